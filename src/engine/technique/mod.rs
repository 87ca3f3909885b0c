//! The idea behind a solution of four cards, as a teacher would name it.
//!
//! It is read from the formula, and not from the order in which that is written: `12 × 8 ÷ (1 + 3)`
//! and `12 × (8 ÷ (1 + 3))` both make the 12 its partner.

mod approaches;
mod structure;

use serde::{Deserialize, Serialize};

pub use approaches::{Approach, approaches};

use super::{Expr, Puzzle};

/// In the order in which they are taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Technique {
    AddAll,
    AddSubtract,
    Partner,
    LoseCards,
    TwoPairs,
    MultiplyAdd,
    MultiplySubtract,
    TwoProducts,
    DivideAdd,
    BigDivide,
    Fraction,
    DivideByFraction,
}

impl Technique {
    pub const ALL: [Technique; 12] = [
        Technique::AddAll,
        Technique::AddSubtract,
        Technique::Partner,
        Technique::LoseCards,
        Technique::TwoPairs,
        Technique::MultiplyAdd,
        Technique::MultiplySubtract,
        Technique::TwoProducts,
        Technique::DivideAdd,
        Technique::BigDivide,
        Technique::Fraction,
        Technique::DivideByFraction,
    ];

    /// The name in links.
    pub fn key(self) -> &'static str {
        match self {
            Technique::AddAll => "add-all",
            Technique::AddSubtract => "add-subtract",
            Technique::Partner => "partner",
            Technique::LoseCards => "lose-cards",
            Technique::TwoPairs => "two-pairs",
            Technique::MultiplyAdd => "multiply-add",
            Technique::MultiplySubtract => "multiply-subtract",
            Technique::TwoProducts => "two-products",
            Technique::DivideAdd => "divide-add",
            Technique::BigDivide => "big-divide",
            Technique::Fraction => "fraction",
            Technique::DivideByFraction => "divide-by-fraction",
        }
    }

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
