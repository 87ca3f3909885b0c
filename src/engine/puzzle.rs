//! A hand, its target and its rules, within the limits that the engine is exact for.

use serde::{Deserialize, Serialize};

use super::difficulty::{self, Rating};
use super::{Problem, Rational, Rules};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    cards: Vec<i32>,
    target: i32,
    rules: Rules,
}

/// The limit that a puzzle is past.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    TooFewCards,
    TooManyCards,
    Card,
    Target,
}

impl Puzzle {
    pub const MIN_CARDS: usize = 2;
    pub const MAX_CARDS: usize = 7;
    pub const MAX_CARD: i32 = 9_999;
    pub const MAX_TARGET: i32 = 999_999;
    pub const USUAL_TARGET: i32 = 24;

    pub fn new(cards: Vec<i32>, target: i32, rules: Rules) -> Result<Puzzle, Limit> {
        if cards.iter().any(|card| card.unsigned_abs() > Puzzle::MAX_CARD as u32) {
            Err(Limit::Card)
        } else if target.unsigned_abs() > Puzzle::MAX_TARGET as u32 {
            Err(Limit::Target)
        } else if cards.len() > Puzzle::MAX_CARDS {
            Err(Limit::TooManyCards)
        } else if cards.len() < Puzzle::MIN_CARDS {
            Err(Limit::TooFewCards)
        } else {
            Ok(Puzzle { cards, target, rules })
        }
    }

    /// Four playing cards, to make 24 under the classic rules.
    pub fn classic(cards: [u8; 4]) -> Puzzle {
        Puzzle {
            cards: cards.map(i32::from).to_vec(),
            target: Puzzle::USUAL_TARGET,
            rules: Rules::default(),
        }
    }

    /// The cards in the order they were dealt.
    pub fn cards(&self) -> &[i32] {
        &self.cards
    }

    pub fn target(&self) -> i32 {
        self.target
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The same puzzle with its cards ascending.
    #[must_use]
    pub fn sorted(&self) -> Puzzle {
        let mut sorted = self.clone();
        super::insertion_sort(&mut sorted.cards, i32::lt);
        sorted
    }

    #[must_use]
    pub fn with_rules(&self, rules: Rules) -> Puzzle {
        Puzzle { rules, ..self.clone() }
    }

    pub fn problem(&self) -> Problem {
        let whole = |value: i32| Rational::from(i128::from(value));
        Problem {
            values: self.cards.iter().copied().map(whole).collect(),
            target: whole(self.target),
            rules: self.rules,
        }
    }

    /// How hard people find it. Only solvable hands of four playing cards under the classic rules
    /// are rated.
    pub fn rating(&self) -> Option<Rating> {
        let cards = self.cards[..].try_into().ok().filter(|_| self.rules.is_classic())?;
        difficulty::rate(cards, self.target)
    }
}
