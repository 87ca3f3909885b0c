//! The idea behind a solution of four cards, as a teacher would name it.
//!
//! It is read from the formula, and not from the order in which that is written: `12 × 8 ÷ (1 + 3)`
//! and `12 × (8 ÷ (1 + 3))` both make the 12 its partner.

mod approaches;
mod structure;

pub use approaches::{Approach, approaches};

use super::{Expr, Puzzle};
use crate::engine::keyed;

keyed! {
    /// In the order in which they are taught.
    #[derive(PartialOrd, Ord, Hash)]
    pub enum Technique {
        AddAll = "add-all",
        AddSubtract = "add-subtract",
        Partner = "partner",
        LoseCards = "lose-cards",
        TwoPairs = "two-pairs",
        MultiplyAdd = "multiply-add",
        MultiplySubtract = "multiply-subtract",
        TwoProducts = "two-products",
        DivideAdd = "divide-add",
        BigDivide = "big-divide",
        Fraction = "fraction",
        DivideByFraction = "divide-by-fraction",
    }
}

impl Technique {
    /// Of a solution of `hand`, if that is four cards under the classic rules.
    pub fn of(hand: &Puzzle, solution: &Expr) -> Option<Technique> {
        Technique::applies_to(hand).then(|| structure::classify(solution)).flatten()
    }

    fn applies_to(hand: &Puzzle) -> bool {
        hand.rules().is_classic() && hand.cards().len() == 4 && !hand.has_unknowns()
    }

    /// Those of the hand's solutions, each once, in the order of teaching.
    pub fn all_of(hand: &Puzzle) -> Vec<Technique> {
        if !Technique::applies_to(hand) {
            return Vec::new();
        }
        let mut all: Vec<_> =
            hand.problem().solve().exprs().filter_map(|it| structure::classify(&it)).collect();
        all.sort_unstable();
        all.dedup();
        all
    }

    /// That of the solution which people find easiest, for a rated hand.
    pub fn natural_for(hand: &Puzzle) -> Option<Technique> {
        approaches(hand).first().map(|easiest| easiest.technique)
    }
}
