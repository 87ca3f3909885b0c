//! Picks the simplest formula of each solution, and orders the solutions by it.

use super::classes::Classes;
use super::rank::{FRACTION, Rank};
use crate::engine::search::common::Number;
use crate::engine::search::formulas::Recipe;

/// A formula that reaches the target and has a legal writing. Millions may be kept, so it is only
/// the last step, over operands that are in the arena.
#[derive(Clone, Copy)]
pub struct Found {
    /// `None` where a card is the target.
    pub recipe: Option<Recipe>,
    pub negated: bool,
    pub class: u32,
    pub rank: Rank,
}

pub struct Ranking {
    found: Vec<Found>,
    /// For each solution, simplest first, the [`Rank::key`] of the formula that stands for it.
    best: Vec<u64>,
}

impl Ranking {
    pub fn new<N: Number>(mut found: Vec<Found>, classes: &mut Classes<N>) -> Ranking {
        let mut best = vec![u64::MAX; classes.len()];
        for (at, found) in found.iter_mut().enumerate() {
            found.class = classes.root(found.class);
            best[found.class as usize] = found.rank.key(at).min(best[found.class as usize]);
        }
        best.retain(|&key| key != u64::MAX);
        best.sort_unstable();
        Ranking { found, best }
    }

    /// The number of solutions.
    pub fn len(&self) -> usize {
        self.best.len()
    }

    /// The formulas of all the solutions, in the order they were found.
    pub fn found(&self) -> &[Found] {
        &self.found
    }

    pub fn needs_fractions(&self) -> bool {
        !self.found.is_empty()
            && self.found.iter().all(|found| found.rank.awkwardness() & FRACTION != 0)
    }

    /// The formula that stands for a solution.
    pub fn best(&self, solution: usize) -> Option<Found> {
        self.best.get(solution).map(|&key| self.at(key))
    }

    /// The formulas of a class, simplest first.
    pub fn members(&self, class: u32) -> impl Iterator<Item = Found> {
        let members = self.found.iter().enumerate().filter(|(_, found)| found.class == class);
        let mut keys: Vec<u64> = members.map(|(at, found)| found.rank.key(at)).collect();
        keys.sort_unstable();
        keys.into_iter().map(|key| self.at(key))
    }

    /// Which solution a class is.
    pub fn position(&self, class: u32) -> Option<usize> {
        self.best.iter().position(|&key| self.at(key).class == class)
    }

    fn at(&self, key: u64) -> Found {
        self.found[key as u32 as usize]
    }
}
