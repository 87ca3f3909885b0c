//! Subsets of a hand, with cards of equal value treated as one kind.

use crate::engine::{Puzzle, Rational};

/// A subset of the sorted cards, one bit a card. Of equal cards it always holds the first ones.
pub type Set = usize;

pub const SETS: usize = 1 << Puzzle::MAX_CARDS;

#[derive(Clone, Copy)]
pub struct Hand {
    pub all: Set,
    /// The cards that equal the card before them.
    repeats: Set,
}

/// A set cut in two. `small` has no more cards than `large`.
#[derive(Clone, Copy)]
pub struct Split {
    pub small: Set,
    pub large: Set,
}

impl Hand {
    pub fn new(sorted: &[Rational]) -> Hand {
        let repeats =
            (1..sorted.len()).filter(|&at| sorted[at].into_raw() == sorted[at - 1].into_raw());
        Hand { all: (1 << sorted.len()) - 1, repeats: repeats.map(|at| 1 << at).sum() }
    }

    pub fn has_repeats(self, set: Set) -> bool {
        set & self.repeats != 0
    }

    /// The cards of `bits` that stand in for an equal card left out just before them.
    fn stand_ins(self, bits: usize) -> usize {
        bits & self.repeats & !(bits << 1)
    }

    fn normalise(self, mut bits: usize) -> Set {
        while self.stand_ins(bits) != 0 {
            bits ^= self.stand_ins(bits) | self.stand_ins(bits) >> 1;
        }
        bits
    }

    /// Every different subset of `size` cards.
    pub fn sets(self, size: u32) -> impl Iterator<Item = Set> {
        (1..=self.all).filter(move |&bits| bits.count_ones() == size && self.stand_ins(bits) == 0)
    }

    /// Every different way to cut `set` in two.
    pub fn splits(self, set: Set) -> impl Iterator<Item = Split> {
        let next = move |&bits: &usize| Some((bits - 1) & set).filter(|&bits| bits != 0);
        std::iter::successors(next(&set), next).filter_map(move |small| {
            if 2 * small.count_ones() > set.count_ones() || self.stand_ins(small) != 0 {
                return None;
            }
            let large = self.normalise(set ^ small);
            (small.count_ones() < large.count_ones() || small <= large)
                .then_some(Split { small, large })
        })
    }
}
