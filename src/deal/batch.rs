//! Many solvable hands for a seed, no two with the same cards.
//!
//! Test sets are published by their seeds, so the order in which chance is drawn on here is fixed.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::deck::hands_within;
use super::order::Order;
use super::random::Random;
use crate::engine::{Card, Level, Puzzle, Targets, Technique};

/// Up to this many hands are gone through, which tells exactly how many fit.
const MOST_LISTED: usize = 200_000;
/// Where there are more, it gives up after so many draws in a row that do not fit.
const MOST_MISSES: usize = 20_000;

pub struct Batch {
    /// Its level and technique are both held to.
    pub order: Order,
    /// In place of the deck, any of which may come any number of times.
    pub cards: Option<RangeInclusive<i32>>,
    pub targets: Option<RangeInclusive<i32>>,
    /// The cards, ascending, of hands to leave out whatever their targets.
    pub except: FxHashSet<Vec<Card>>,
}

/// Fewer were found than were asked for.
#[derive(Debug, PartialEq, Eq)]
pub struct Shortage {
    pub found: usize,
    /// Whether every hand was tried.
    pub is_exact: bool,
}

impl Batch {
    pub fn deal(&self, count: usize, seed: u64) -> Result<Vec<Puzzle>, Shortage> {
        let (mut random, mut hands, mut taken) =
            (Random::new(seed), Vec::new(), self.except.clone());
        let (mut listed, mut misses) = (self.every_hand(), 0);
        random.shuffle(listed.as_deref_mut().unwrap_or_default());
        while hands.len() < count {
            let drawn = match listed.as_mut().map(Vec::pop) {
                Some(Some(cards)) => self.puzzle(cards),
                None if misses < MOST_MISSES => self.draw(&mut random),
                _ => return Err(Shortage { found: hands.len(), is_exact: listed.is_some() }),
            };
            let new = drawn.map(|it| it.sorted()).filter(|it| !taken.contains(it.cards()));
            let hand = new.and_then(|it| self.with_fitting_target(&it, &mut random));
            misses = if hand.is_some() { 0 } else { misses + 1 };
            taken.extend(hand.as_ref().map(|it| it.cards().to_vec()));
            hands.extend(hand);
        }
        Ok(hands)
    }

    /// As `check` gives it, or as an edition grades its own hands.
    pub fn level_of(&self, hand: &Puzzle) -> Option<Level> {
        self.order.level_of(hand).or_else(|| Some(hand.estimated_rating()?.level))
    }

    fn puzzle(&self, cards: Vec<Card>) -> Option<Puzzle> {
        Puzzle::new(cards, self.order.target, self.order.rules).ok()
    }

    fn every_hand(&self) -> Option<Vec<Vec<Card>>> {
        let size = self.order.hand_size;
        let pack = match (&self.cards, &self.order.rules.preset.terms().targets) {
            (Some(range), _) => {
                range.clone().flat_map(|it| vec![Card::new(it); size]).flatten().collect()
            }
            (None, Targets::NextCard) => return None,
            (None, _) => self.order.dealer().pack()?,
        };
        let values = pack.iter().collect::<FxHashSet<_>>().len();
        let at_most =
            (0..size).fold(1_usize, |ways, more| ways.saturating_mul(values + more) / (more + 1));
        (at_most <= MOST_LISTED).then(|| hands_within(&pack, size))
    }

    fn draw(&self, random: &mut Random) -> Option<Puzzle> {
        let Some(range) = &self.cards else { return self.order.dealer().draw(random) };
        self.puzzle(
            (0..self.order.hand_size)
                .filter_map(|_| Card::new(random.within(range.clone())).ok())
                .collect(),
        )
    }

    fn with_fitting_target(&self, hand: &Puzzle, random: &mut Random) -> Option<Puzzle> {
        let Some(range) = &self.targets else {
            return Some(hand.clone()).filter(|it| it.is_solvable() && self.fits(it));
        };
        let mut made = hand
            .problem()
            .whole_results((*range.start()).into()..=(*range.end()).into(), &mut |_| {});
        random.shuffle(&mut made);
        made.into_iter()
            .filter_map(|target| hand.with_target(target as i32).ok())
            .find(|it| self.fits(it))
    }

    fn fits(&self, hand: &Puzzle) -> bool {
        self.order.level.is_none_or(|level| self.level_of(hand) == Some(level))
            && self.order.technique.is_none_or(|it| Technique::all_of(hand).contains(&it))
    }
}
