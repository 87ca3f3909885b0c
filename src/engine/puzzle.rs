//! A hand, its target and its rules, within the limits that the engine is exact for.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::difficulty::{self, Rating};
use super::{Assignment, Card, Letter, Limit, Part, Preset, Problem, Rules};

/// The derives give its fields to the worker. How it is saved is for `notation` to say.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Puzzle {
    cards: Vec<Card>,
    /// Empty, unless there is one that shares the unknowns.
    second_hand: Vec<Card>,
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
        Ok(Puzzle { cards: Puzzle::check_size(cards)?, second_hand: Vec::new(), target, rules })
    }

    fn check_size(cards: Vec<Card>) -> Result<Vec<Card>, Limit> {
        match cards.len() {
            ..Puzzle::MIN_CARDS => Err(Limit::TooFewCards),
            Puzzle::MIN_CARDS..=Puzzle::MAX_CARDS => Ok(cards),
            _ => Err(Limit::TooManyCards),
        }
    }

    /// Adds a second hand, if it has any cards. One choice of values must then serve both.
    pub fn sharing_with(self, second_hand: Vec<Card>) -> Result<Puzzle, Limit> {
        if second_hand.is_empty() {
            return Ok(self);
        }
        let both = Puzzle { second_hand: Puzzle::check_size(second_hand)?, ..self };
        if both.has_unknowns() { Ok(both) } else { Err(Limit::NothingShared) }
    }

    pub fn of_numbers(numbers: &[i32], target: i32, rules: Rules) -> Result<Puzzle, Limit> {
        let cards = numbers.iter().map(|&number| Card::new(number)).collect::<Result<_, _>>()?;
        Puzzle::new(cards, target, rules)
    }

    /// Four cards, to make 24 under the classic rules.
    pub fn classic(cards: [impl Into<Card>; 4]) -> Puzzle {
        let cards = cards.map(Into::into).into();
        Puzzle {
            cards,
            second_hand: Vec::new(),
            target: Puzzle::USUAL_TARGET,
            rules: Rules::default(),
        }
    }

    pub fn check_target(target: i32) -> Result<i32, Limit> {
        let range = -Puzzle::MAX_TARGET..=Puzzle::MAX_TARGET;
        range.contains(&target).then_some(target).ok_or(Limit::Target)
    }

    /// The cards in the order they were dealt.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub fn second_hand(&self) -> &[Card] {
        &self.second_hand
    }

    pub fn target(&self) -> i32 {
        self.target
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The same puzzle with its cards ascending, and its decimals as fractions.
    #[must_use]
    pub fn sorted(&self) -> Puzzle {
        let mut sorted = self.clone();
        for cards in [&mut sorted.cards, &mut sorted.second_hand] {
            for card in cards.iter_mut() {
                *card = card.shown_as_decimal(false);
            }
            cards.sort_unstable();
        }
        sorted
    }

    #[must_use]
    pub fn shuffled(mut self, shuffle: impl FnOnce(&mut [Card])) -> Puzzle {
        shuffle(&mut self.cards);
        self
    }

    /// Whether it is the same puzzle, with its cards in any order.
    pub fn is_same_as(&self, other: &Puzzle) -> bool {
        self.sorted() == other.sorted()
    }

    #[must_use]
    pub fn with_rules(&self, rules: Rules) -> Puzzle {
        Puzzle { rules, ..self.clone() }
    }

    pub fn with_target(&self, target: i32) -> Result<Puzzle, Limit> {
        Ok(Puzzle { target: Puzzle::check_target(target)?, ..self.clone() })
    }

    pub fn letters(&self) -> Vec<Letter> {
        let terms = self.cards.iter().chain(&self.second_hand).filter_map(|card| card.term());
        let is_used = |&letter: &Letter| terms.clone().any(|term| term.has(Part::Letter(letter)));
        Letter::ALL.into_iter().filter(is_used).collect()
    }

    pub fn has_unknowns(&self) -> bool {
        !self.letters().is_empty()
    }

    /// Every choice of values for its letters. With no letters there is one, which is empty.
    pub fn assignments(&self) -> Vec<Assignment> {
        Assignment::all(&self.letters())
    }

    /// The one or two ordinary hands that it becomes.
    pub fn given(&self, values: Assignment) -> Vec<Puzzle> {
        let hand = |cards: &Vec<Card>| Puzzle {
            cards: cards.iter().map(|card| card.given(values)).collect(),
            second_hand: Vec::new(),
            ..*self
        };
        [&self.cards, &self.second_hand].into_iter().filter(|it| !it.is_empty()).map(hand).collect()
    }

    pub fn is_solved_by(&self, values: Assignment) -> bool {
        self.given(values).iter().all(|hand| hand.problem().any_solution().is_some())
    }

    /// Whether the search finds a way, for some choice of values.
    pub fn is_solvable(&self) -> bool {
        self.assignments().into_iter().any(|values| self.is_solved_by(values))
    }

    /// The same, but `None` where a bounded search found nothing.
    pub fn solvable(&self) -> Option<bool> {
        Some(self.is_solvable()).filter(|&is_found| is_found || self.rules.is_decidable())
    }

    /// Whether the whole search fits easily within one frame.
    pub fn is_instant(&self) -> bool {
        !self.has_unknowns() && self.problem().is_instant()
    }

    /// Of an ordinary hand. One with unknowns must be [given](Puzzle::given) values first.
    pub fn problem(&self) -> Problem {
        debug_assert!(!self.has_unknowns());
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

    /// The time that a typical player needs, where it is rated.
    pub fn par_ms(&self) -> Option<u32> {
        self.rating().map(Rating::ms)
    }

    /// The rating, carried over to other targets too, where it has not been checked.
    pub fn estimated_rating(&self) -> Option<Rating> {
        difficulty::rate(self.four_numbers()?, self.target)
    }

    /// The cards, of a lone hand of four whole numbers under the classic rules.
    pub fn four_numbers(&self) -> Option<[i32; 4]> {
        let numbers: Vec<i32> =
            self.cards.iter().map(|card| card.whole()).collect::<Option<_>>()?;
        numbers.try_into().ok().filter(|_| self.rules.is_classic() && self.second_hand.is_empty())
    }
}
