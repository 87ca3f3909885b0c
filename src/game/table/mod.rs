//! The card games for two to four players at one screen, as a state machine.

mod computer;
mod keys;
mod saved;
mod setup;

use std::mem::{Discriminant, discriminant};

use serde::{Deserialize, Serialize};

pub use computer::Strength;
pub use keys::{BUZZER_KEYS, KeyUse};
pub use saved::SavedTable;
pub use setup::{ANSWER_TIMES_MS, CardGame, HAND_LIMITS, Player, SEATS, Setup};

use super::answer::{Attempt, Input, Method, Work};
use super::deck::hands_within;
use super::random::Random;
use super::saves::Saved;
use crate::engine::{Card, Puzzle, Rules};
use crate::notation::print::Print;
use computer::{Act, Plan};

const HAND: usize = 4;

/// Where a player stands in the present hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    #[default]
    In,
    Missed,
    GaveUp,
    /// Out of the game, with no cards.
    Out,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    /// The top card is the first.
    pub pile: Vec<Card>,
    pub standing: Standing,
    plan: Option<Plan>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Open,
    Answering {
        seat: usize,
        left_ms: u32,
        work: Work,
    },
    /// The cards have been taken or put back. `answer` is the winner's, or else one that was missed.
    Settled {
        winner: Option<usize>,
        answer: Option<String>,
    },
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Tick(u32),
    Buzz(usize),
    Input(Input),
    /// Whoever is answering admits a miss.
    Concede,
    GiveUp(usize),
    /// Every person gives up, and the computer players take their turns at once.
    AllGiveUp,
    Deal,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub setup: Setup,
    pub seats: Vec<Seat>,
    pub stock: Vec<Card>,
    /// The cards face up, which stay on show after they are settled.
    pub hand: [Card; HAND],
    /// In the long game, whose pile each of them came from.
    owners: [usize; HAND],
    pub hands_dealt: u32,
    pub phase: Phase,
    /// How long the table has been in this phase.
    #[serde(skip)]
    phase_ms: u32,
    seed: u32,
}

impl Saved for Table {
    const IS_PERSONAL: bool = false;

    fn is_sound(&self) -> bool {
        let seat = match self.phase {
            Phase::Answering { seat, .. } | Phase::Settled { winner: Some(seat), .. } => seat,
            _ => 0,
        };
        SEATS.contains(&self.seats.len())
            && self.seats.len() == self.setup.players.len()
            && self.owners.iter().chain([&seat]).all(|&seat| seat < self.seats.len())
            && (self.setup.game == CardGame::Short || self.stock.is_empty())
            && self.hand.iter().all(|card| card.is_rank())
            && self.cards() == self.setup.deck.cards()
    }
}

impl Table {
    pub fn new(setup: Setup, seed: u32) -> Table {
        let mut table = Table {
            seats: vec![Seat::default(); setup.players.len()],
            stock: setup.deck.cards(),
            setup,
            hand: [Card::KING; HAND],
            owners: [0; HAND],
            hands_dealt: 0,
            phase: Phase::Over,
            phase_ms: 0,
            seed,
        };
        table.random().shuffle(&mut table.stock);
        if table.setup.game == CardGame::Long {
            for (card, seat) in table.stock.drain(..).zip((0..table.seats.len()).cycle()) {
                table.seats[seat].pile.push(card);
            }
        }
        table.deal();
        table
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::classic(self.hand)
    }

    /// Every card in the game, ascending.
    pub fn cards(&self) -> Vec<Card> {
        let in_play = matches!(self.phase, Phase::Open | Phase::Answering { .. });
        let piles = self.seats.iter().flat_map(|seat| &seat.pile);
        let all = piles.chain(&self.stock).chain(self.hand.iter().filter(|_| in_play));
        let mut cards: Vec<Card> = all.copied().collect();
        cards.sort_unstable();
        cards
    }

    /// The seats with the most cards.
    pub fn leaders(&self) -> Vec<usize> {
        let most = self.seats.iter().map(|seat| seat.pile.len()).max();
        (0..self.seats.len()).filter(|&seat| Some(self.seats[seat].pile.len()) == most).collect()
    }

    /// How many cards were left in the deck, if the game ended because they hold no solvable hand.
    pub fn cards_stranded(&self) -> Option<usize> {
        Some(self.stock.len()).filter(|&left| self.phase == Phase::Over && left >= HAND)
    }

    /// Differs whenever a hand is dealt, or someone else has the floor.
    pub fn turn(&self) -> (u32, Discriminant<Phase>, Option<usize>) {
        let answering =
            if let Phase::Answering { seat, .. } = self.phase { Some(seat) } else { None };
        (self.hands_dealt, discriminant(&self.phase), answering)
    }

    /// The answer under way, if someone has buzzed.
    pub fn attempt(&self, usual: Method) -> Option<Attempt> {
        let Phase::Answering { work, .. } = &self.phase else { return None };
        Some(Attempt::new(&self.puzzle(), work, usual))
    }

    /// Whether the seat is answering, has just taken the cards, or has won.
    pub fn is_in_the_light(&self, seat: usize) -> bool {
        match self.phase {
            Phase::Answering { seat: lit, .. } | Phase::Settled { winner: Some(lit), .. } => {
                lit == seat
            }
            Phase::Over => self.leaders().contains(&seat),
            _ => false,
        }
    }

    pub fn may_buzz(&self, seat: usize) -> bool {
        self.phase == Phase::Open
            && self
                .seats
                .get(seat)
                .is_some_and(|seat| seat.standing == Standing::In && seat.plan.is_none())
    }

    /// An action that does not fit the moment changes nothing.
    pub fn act(&mut self, action: Action) {
        let turn = self.turn();
        if let Action::Tick(ms) = action {
            self.phase_ms = self.phase_ms.saturating_add(ms);
        }
        self.apply(action);
        if self.turn() != turn {
            self.phase_ms = 0;
        }
    }

    fn apply(&mut self, action: Action) {
        let puzzle = self.puzzle();
        let may_buzz =
            matches!(action, Action::Buzz(seat) | Action::GiveUp(seat) if self.may_buzz(seat));
        match (action, &mut self.phase) {
            (Action::Tick(ms), Phase::Open) => self.let_computers_think(ms),
            (Action::Tick(ms), Phase::Answering { left_ms, .. }) if ms < *left_ms => *left_ms -= ms,
            (Action::Tick(_) | Action::Concede, &mut Phase::Answering { seat, .. }) => {
                self.withdraw(seat, Standing::Missed);
            }
            (Action::Input(input), Phase::Answering { seat, work, .. }) => {
                work.apply(&puzzle, input);
                let (seat, judgement) = (*seat, work.judge(&puzzle));
                if let Some(answer) = judgement.answer() {
                    self.settle(Some(seat), Some(answer.bare()));
                }
            }
            (Action::Deal, Phase::Settled { .. }) => self.deal(),
            (Action::AllGiveUp, Phase::Open) => {
                (0..self.seats.len()).for_each(|seat| self.apply(Action::GiveUp(seat)));
                self.apply(Action::Tick(u32::MAX));
            }
            (Action::Buzz(seat), _) if may_buzz => {
                self.phase =
                    Phase::Answering { seat, left_ms: self.setup.answer_ms, work: Work::default() };
            }
            (Action::GiveUp(seat), _) if may_buzz => self.withdraw(seat, Standing::GaveUp),
            _ => {}
        }
    }

    fn random(&mut self) -> Random {
        let mut random = Random::new(u64::from(self.hands_dealt) << 32 | u64::from(self.seed));
        self.seed = random.seed();
        random
    }

    fn solution(&self) -> Option<String> {
        self.puzzle().problem().good_solution().map(|expr| expr.bare())
    }

    fn let_computers_think(&mut self, ms: u32) {
        while self.phase == Phase::Open {
            let plans =
                self.seats.iter().enumerate().filter_map(|(at, seat)| Some((at, seat.plan?)));
            let Some((seat, plan)) =
                plans.filter(|(_, plan)| plan.in_ms <= ms).min_by_key(|(_, plan)| plan.in_ms)
            else {
                break;
            };
            match plan.act {
                Act::Answer => self.settle(Some(seat), self.solution()),
                Act::Miss => self.withdraw(seat, Standing::Missed),
                Act::GiveUp => self.withdraw(seat, Standing::GaveUp),
            }
        }
        for plan in self.seats.iter_mut().filter_map(|seat| seat.plan.as_mut()) {
            plan.in_ms = plan.in_ms.saturating_sub(ms);
        }
    }

    fn withdraw(&mut self, seat: usize, standing: Standing) {
        (self.seats[seat].standing, self.seats[seat].plan) = (standing, None);
        self.phase = Phase::Open;
        if self.seats.iter().all(|seat| seat.standing != Standing::In) {
            self.settle(None, self.solution());
        }
    }

    fn settle(&mut self, winner: Option<usize>, answer: Option<String>) {
        let mut random = self.random();
        for (card, owner) in self.hand.into_iter().zip(self.owners) {
            let pile = match (winner, self.setup.game) {
                (Some(winner), _) => &mut self.seats[winner].pile,
                (None, CardGame::Short) => &mut self.stock,
                (None, CardGame::Long) => &mut self.seats[owner].pile,
            };
            pile.push(card);
            if winner.is_none() {
                random.shuffle(pile);
            }
        }
        for seat in self
            .seats
            .iter_mut()
            .filter(|seat| self.setup.game == CardGame::Long && seat.pile.is_empty())
        {
            seat.standing = Standing::Out;
        }
        self.phase = Phase::Settled { winner, answer };
    }

    /// Whether the hand just settled was the last.
    pub fn is_finished(&self) -> bool {
        match self.setup.game {
            CardGame::Short => {
                let is_solvable = |cards| {
                    Puzzle::new(cards, Puzzle::USUAL_TARGET, Rules::default())
                        .is_ok_and(|hand| hand.problem().any_solution().is_some())
                };
                !hands_within(&self.stock, HAND).into_iter().any(is_solvable)
            }
            CardGame::Long => {
                self.seats.iter().filter(|seat| !seat.pile.is_empty()).count() < 2
                    || self.setup.limit.is_some_and(|limit| self.hands_dealt >= limit)
            }
        }
    }

    fn deal(&mut self) {
        if self.is_finished() {
            self.phase = Phase::Over;
            return;
        }
        // The turn to give a card carries on from the last hand, so uneven shares go round.
        let mut turn = self.owners[HAND - 1];
        for at in 0..HAND {
            let pile = if self.setup.game == CardGame::Short {
                &mut self.stock
            } else {
                let mut onwards =
                    (1..=self.seats.len()).map(|step| (turn + step) % self.seats.len());
                turn = onwards.find(|&seat| !self.seats[seat].pile.is_empty()).unwrap_or(turn);
                &mut self.seats[turn].pile
            };
            (self.hand[at], self.owners[at]) = (pile.remove(0), turn);
        }
        self.hands_dealt = self.hands_dealt.saturating_add(1);
        let (puzzle, mut random) = (self.puzzle(), self.random());
        for (seat, player) in self.seats.iter_mut().zip(&self.setup.players) {
            let is_in = seat.standing != Standing::Out;
            seat.standing = if is_in { Standing::In } else { Standing::Out };
            seat.plan = player
                .computer
                .filter(|_| is_in)
                .map(|strength| strength.plan(&puzzle, &mut random));
        }
        self.phase = Phase::Open;
    }
}
