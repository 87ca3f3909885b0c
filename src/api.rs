//! The library's stable API, beyond the two functions at its root.

use std::fmt;
use std::str::FromStr;

use crate::engine::{Limit, Puzzle, Rules};
use crate::hand::{every_answer, grade};
use crate::notation::Link;
use crate::notation::hand::{self, HandError};
use crate::words::{check, faults};

const RULE_NAMES: [&str; 5] = ["rules", "ops", "without", "fractions", "negatives"];

/// Cards, a target and rules. It is parsed from what a person would type: `3 3 8 8`, `A J Q K`, or
/// `-3 8 2 = 10` for a target other than 24. A card may be a fraction, a decimal or an unknown:
/// `1/2 0.25 7 x+5`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand(Puzzle);

/// Why a hand or its rules were refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// Fewer than two.
    TooFewCards,
    /// More than seven.
    TooManyCards,
    /// Beyond ±9,999, or a fraction whose denominator is above 100.
    CardOutOfRange,
    /// Beyond ±999,999.
    TargetOutOfRange,
    /// The message names the text that could not be read.
    Unreadable(String),
}

/// What is made of an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// `correct`; `wrong`, if it is legal but misses; `invalid`, if it breaks a rule or is unfinished;
    /// `unknown`, if it cannot be checked exactly; or `empty`.
    pub state: &'static str,
    /// A sentence in English, whose wording may change.
    pub reason: String,
}

impl FromStr for Hand {
    type Err = Error;

    fn from_str(text: &str) -> Result<Hand, Error> {
        let puzzle =
            hand::read(text).and_then(|hand| hand.puzzle(Puzzle::USUAL_TARGET, Rules::default()));
        puzzle.map(Hand).map_err(|error| match error {
            HandError::Past(Limit::TooFewCards) => Error::TooFewCards,
            HandError::Past(Limit::TooManyCards) => Error::TooManyCards,
            HandError::Past(Limit::Card | Limit::Fraction) => Error::CardOutOfRange,
            HandError::Past(Limit::Target) => Error::TargetOutOfRange,
            other => Error::Unreadable(faults::hand(&other)),
        })
    }
}

impl Hand {
    /// The same hand under rules written as in the app's links, such as `rules=countdown` or
    /// `ops=pow,fact&fractions=off`. The other names are `without` and `negatives`.
    pub fn with_rules(&self, rules: &str) -> Result<Hand, Error> {
        let is_rule =
            |part: &&str| part.split_once('=').is_some_and(|(name, _)| RULE_NAMES.contains(&name));
        if let Some(part) = rules.split('&').find(|part| !part.is_empty() && !is_rule(part)) {
            return Err(Error::Unreadable(faults::NOT_A_RULE.with(&[&part])));
        }
        let rules = Link::parse(&format!("?{rules}")).rules();
        rules
            .map(|rules| Hand(self.0.with_rules(rules)))
            .map_err(|error| Error::Unreadable(faults::link(&error)))
    }

    /// One expression for each distinct solution found, simplest first. With unknowns, each opens
    /// with its values, as in `x=4, 6*4`, and any second hand's solution follows it.
    pub fn solutions(&self) -> Vec<String> {
        every_answer(&self.0)
    }

    /// `None` if extra operations are on and their bounded search found nothing.
    pub fn is_solvable(&self) -> Option<bool> {
        let is_solved = self.0.is_solvable();
        (is_solved || self.0.rules().is_decidable()).then_some(is_solved)
    }

    /// Judges an answer, a claim that there is no solution, or the final answer of a longer reply.
    pub fn judge(&self, answer: &str) -> Verdict {
        let grade = grade(&self.0, answer, || self.is_solvable());
        Verdict {
            state: grade.mark.state(),
            reason: check::reason(&self.0, &grade.answer, grade.mark),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let limit = match self {
            Error::TooFewCards => Limit::TooFewCards,
            Error::TooManyCards => Limit::TooManyCards,
            Error::CardOutOfRange => Limit::Card,
            Error::TargetOutOfRange => Limit::Target,
            Error::Unreadable(message) => return f.write_str(message),
        };
        f.write_str(&faults::hand(&HandError::Past(limit)))
    }
}

impl std::error::Error for Error {}
