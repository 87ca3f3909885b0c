//! The limits that a hand can be past.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    TooFewCards,
    TooManyCards,
    Card,
    Fraction,
    /// A term that is too long, or gives no card for some value of its letters.
    Unknown,
    /// Two hands, and no unknown to link them.
    NothingShared,
    Target,
}

/// For programs. What players are told is in `words`.
impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Limit::TooFewCards => "too few cards",
            Limit::TooManyCards => "too many cards",
            Limit::Card | Limit::Fraction | Limit::Unknown => "a card is out of range",
            Limit::NothingShared => "two hands have no unknown",
            Limit::Target => "the target is out of range",
        })
    }
}
