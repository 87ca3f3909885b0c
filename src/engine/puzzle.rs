//! A hand, its target and its rules, within the limits that the engine is exact for.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::difficulty::{self, Rating};
use super::{Card, Limit, Preset, Problem, Rules};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Puzzle {
    cards: Vec<Card>,
    target: i32,
    rules: Rules,
}

impl Puzzle {
    pub const MIN_CARDS: usize = 2;
    pub const MAX_CARDS: usize = 7;
    pub const HAND_SIZES: RangeInclusive<usize> = Puzzle::MIN_CARDS..=Puzzle::MAX_CARDS;
    pub const MAX_TARGET: i32 = 999_999;
    pub const USUAL_TARGET: i32 = 24;

    pub fn new(cards: Vec<Card>, target: i32, rules: Rules) -> Result<Puzzle, Limit> {
        let target = Puzzle::check_target(target)?;
        match cards.len() {
            ..Puzzle::MIN_CARDS => Err(Limit::TooFewCards),
            Puzzle::MIN_CARDS..=Puzzle::MAX_CARDS => Ok(Puzzle { cards, target, rules }),
            _ => Err(Limit::TooManyCards),
        }
    }

    pub fn of_numbers(numbers: &[i32], target: i32, rules: Rules) -> Result<Puzzle, Limit> {
        let cards = numbers.iter().map(|&number| Card::new(number)).collect::<Result<_, _>>()?;
        Puzzle::new(cards, target, rules)
    }

    /// Four cards, to make 24 under the classic rules.
    pub fn classic(cards: [impl Into<Card>; 4]) -> Puzzle {
        let cards = cards.map(Into::into).into();
        Puzzle { cards, target: Puzzle::USUAL_TARGET, rules: Rules::default() }
    }

    pub fn check_target(target: i32) -> Result<i32, Limit> {
        let range = -Puzzle::MAX_TARGET..=Puzzle::MAX_TARGET;
        range.contains(&target).then_some(target).ok_or(Limit::Target)
    }

    /// The cards in the order they were dealt.
    pub fn cards(&self) -> &[Card] {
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
        sorted.cards.sort_unstable();
        sorted
    }

    /// Whether it is the same puzzle, with its cards in any order.
    pub fn is_same_as(&self, other: &Puzzle) -> bool {
        self.sorted() == other.sorted()
    }

    #[must_use]
    pub fn with_rules(&self, rules: Rules) -> Puzzle {
        Puzzle { rules, ..self.clone() }
    }

    pub fn problem(&self) -> Problem {
        Problem {
            values: self.cards.iter().map(|card| card.value()).collect(),
            target: i128::from(self.target).into(),
            rules: self.rules,
        }
    }

    /// Whether this is the game that players were timed on: the classic one, to 24.
    pub fn is_standard_game(rules: Rules, hand_size: usize, target: i32) -> bool {
        rules.is_classic()
            && hand_size == Preset::Classic.hand_size()
            && target == Puzzle::USUAL_TARGET
    }

    pub fn is_standard(&self) -> bool {
        Puzzle::is_standard_game(self.rules, self.cards.len(), self.target)
    }

    /// How hard people find it, for a solvable hand of playing cards in the standard game.
    pub fn rating(&self) -> Option<Rating> {
        self.estimated_rating().filter(|_| self.is_standard())
    }

    /// The rating, carried over to other targets too, where it has not been checked.
    pub fn estimated_rating(&self) -> Option<Rating> {
        let cards: [Card; 4] =
            self.cards[..].try_into().ok().filter(|_| self.rules.is_classic())?;
        difficulty::rate(cards.map(Card::number), self.target)
    }
}
