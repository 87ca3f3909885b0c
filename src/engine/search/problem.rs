//! What the search is asked, and what can be told about it without searching.

use num_traits::Signed;

use super::values::extras::MAX_CARDS_WITH_EXTRAS;
use crate::engine::{OpSet, Rational, Rules};

/// Values to make a target from: a dealt hand, or what is left of one in mid-play.
#[derive(Clone, Debug)]
pub struct Problem {
    /// One to seven of them.
    pub values: Vec<Rational>,
    pub target: Rational,
    pub rules: Rules,
}

impl Problem {
    /// Whether the whole search fits easily within one frame.
    pub fn is_instant(&self) -> bool {
        self.values.len() <= 4 && self.rules.is_decidable()
    }

    /// Whether the forms are few enough to count.
    pub fn has_countable_forms(&self) -> bool {
        self.values.len() <= 5 && self.rules.is_decidable()
    }

    /// The rules' operations, without the extra ones where the hand is too large for them.
    pub fn searched_ops(&self) -> OpSet {
        if self.values.len() <= MAX_CARDS_WITH_EXTRAS {
            self.rules.ops
        } else {
            self.rules.ops.basic_only()
        }
    }

    /// Whether each formula's natural writing is certain to be legal and the least awkward.
    pub(super) fn has_only_natural_writings(&self) -> bool {
        let Rules { ops, fractions, negatives, .. } = self.rules;
        let any_negative = self.target.is_negative() || self.values.iter().any(Signed::is_negative);
        ops.has_all_basic() && fractions && negatives && !any_negative
    }
}
