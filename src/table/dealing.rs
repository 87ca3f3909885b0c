//! Where hands come from, and where their cards go afterwards.

use super::setup::Dealing;
use super::state::{GameEnd, Phase, Table};
use crate::deal::{Deal, Order, hands_within};
use crate::engine::{Card, Puzzle};
use crate::hand::Report;

/// How often the piles are shuffled in search of a solvable hand.
const MOST_SHUFFLES: usize = 500;
const HANDS_REMEMBERED: usize = 50;

impl Table {
    /// The hand that it is waiting for, which comes back as [`TableCommand::Dealt`](super::TableCommand).
    pub fn deal_wanted(&self) -> Option<Deal> {
        let (dealer, recent) = (self.setup.order.dealer(), self.recent.clone());
        (self.phase == Phase::Dealing(None)).then_some(Deal {
            dealer,
            seed: self.seed,
            count: 1,
            recent,
        })
    }

    /// The hand whose facts it is waiting for.
    pub fn report_wanted(&self) -> Option<&Puzzle> {
        if let Phase::Dealing(drawn) = &self.phase { drawn.as_ref() } else { None }
    }

    /// Every card of the pack that the game is played with, ascending.
    pub fn cards(&self) -> Vec<Card> {
        let is_in_play = matches!(self.phase, Phase::Open | Phase::Answering(_))
            && self.setup.dealing() != Dealing::Fresh;
        let face_up = self.puzzle().filter(|_| is_in_play).map_or(&[][..], Puzzle::cards);
        let piles = self.seats.iter().flat_map(|seat| &seat.pile);
        let mut cards: Vec<Card> = piles.chain(&self.stock).chain(face_up).copied().collect();
        cards.sort_unstable();
        cards
    }

    pub(super) fn lay_out_pack(&mut self) {
        let dealing = self.setup.dealing();
        self.stock = self.setup.pack().filter(|_| dealing != Dealing::Fresh).unwrap_or_default();
        self.random().shuffle(&mut self.stock);
        if dealing == Dealing::Piles {
            for (card, seat) in self.stock.drain(..).zip((0..self.seats.len()).cycle()) {
                self.seats[seat].pile.push(card);
            }
        }
    }

    /// Turns up the next hand, or asks for one.
    pub(super) fn draw(&mut self) {
        let mut random = self.random();
        let drawn = match self.setup.dealing() {
            Dealing::Stock => self.draw_from_stock(),
            Dealing::Piles => self.draw_from_piles(),
            Dealing::Fresh => {
                let as_it_falls = (!self.setup.deals_solvable())
                    .then(|| self.setup.order.dealer().draw(&mut random))
                    .flatten();
                self.phase = Phase::Dealing(as_it_falls);
                return;
            }
        };
        match drawn {
            Some(report) => self.open(&report),
            None => self.phase = Phase::Over(GameEnd::NothingFits),
        }
    }

    pub(super) fn take_from_dealer(&mut self, hand: Option<Puzzle>) {
        let Some(hand) = hand else {
            self.phase = Phase::Over(GameEnd::NothingFits);
            return;
        };
        self.recent.insert(0, hand.clone());
        self.recent.truncate(HANDS_REMEMBERED);
        self.phase = Phase::Dealing(Some(hand));
    }

    fn report_on(&self, cards: &[Card]) -> Option<Report> {
        let Order { target, rules, .. } = self.setup.order;
        Puzzle::new(cards.to_vec(), target, rules).ok().as_ref().map(Report::new)
    }

    fn is_solvable(&self, cards: &[Card]) -> bool {
        self.report_on(cards).is_some_and(|report| report.solvable() == Some(true))
    }

    fn draw_from_stock(&mut self) -> Option<Report> {
        let (size, mut random) = (self.setup.order.hand_size, self.random());
        let mut cards = self.stock.get(..size)?.to_vec();
        if self.setup.deals_solvable() && !self.is_solvable(&cards) {
            let mut hands = hands_within(&self.stock, size);
            random.shuffle(&mut hands);
            cards = hands.into_iter().find(|cards| self.is_solvable(cards))?;
            random.shuffle(&mut cards);
        }
        for card in &cards {
            self.stock.remove(self.stock.iter().position(|other| other == card)?);
        }
        self.report_on(&cards)
    }

    fn draw_from_piles(&mut self) -> Option<Report> {
        self.take_stakes(self.setup.order.hand_size);
        let mut random = self.random();
        for _ in 0..MOST_SHUFFLES {
            let mut piles: Vec<_> = self.seats.iter().map(|seat| seat.pile.iter()).collect();
            let tops = self.owners.iter().map(|&owner| piles[owner].next().copied());
            let cards: Vec<Card> = tops.collect::<Option<_>>()?;
            if !self.setup.deals_solvable() || self.is_solvable(&cards) {
                for &owner in &self.owners {
                    self.seats[owner].pile.remove(0);
                }
                return self.report_on(&cards);
            }
            self.seats.iter_mut().for_each(|seat| random.shuffle(&mut seat.pile));
        }
        self.return_stakes();
        None
    }

    /// The winner takes the cards. With none, they are shuffled back where they came from.
    pub(super) fn clear_cards(&mut self, winner: Option<usize>) {
        let (dealing, mut random) = (self.setup.dealing(), self.random());
        let cards = self.puzzle().map(|hand| hand.cards().to_vec()).unwrap_or_default();
        for (at, card) in cards.into_iter().enumerate() {
            let pile = match (dealing, winner.or(self.owners.get(at).copied())) {
                (Dealing::Fresh, _) => return,
                (_, Some(seat)) => &mut self.seats[seat].pile,
                (_, None) => &mut self.stock,
            };
            pile.push(card);
            if winner.is_none() {
                random.shuffle(pile);
            }
        }
    }

    /// How the game ends, if the stock has no more hands worth dealing.
    pub(super) fn stock_ending(&self) -> Option<GameEnd> {
        let (size, left) = (self.setup.order.hand_size, self.stock.len());
        let is_spent = self.setup.dealing() == Dealing::Stock
            && !hands_within(&self.stock, size).iter().any(|cards| self.is_solvable(cards));
        is_spent.then_some(match self.hands_dealt {
            0 => GameEnd::NothingFits,
            _ if left < size => GameEnd::PlayedOut,
            _ => GameEnd::Stranded(left),
        })
    }
}
