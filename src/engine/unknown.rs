//! The letters on a card, and the values that a player gives them.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::rational::apply;
use super::{Op, Rational};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Letter {
    X,
    Y,
}

impl Letter {
    pub const ALL: [Letter; 2] = [Letter::X, Letter::Y];
    pub const VALUES: RangeInclusive<u8> = 1..=9;
}

/// A value for some of the letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assignment([Option<u8>; 2]);

impl Assignment {
    /// Every way to give each of `letters` a value, ascending.
    pub fn all(letters: &[Letter]) -> Vec<Assignment> {
        letters.iter().fold(vec![Assignment::default()], |so_far, &letter| {
            let each_value =
                |it: Assignment| Letter::VALUES.map(move |value| it.with(letter, value));
            so_far.into_iter().flat_map(each_value).collect()
        })
    }

    pub fn get(self, letter: Letter) -> Option<u8> {
        self.0[letter as usize].filter(|value| Letter::VALUES.contains(value))
    }

    #[must_use]
    pub fn with(mut self, letter: Letter, value: u8) -> Assignment {
        self.0[letter as usize] = Some(value);
        self
    }

    pub fn iter(self) -> impl Iterator<Item = (Letter, u8)> {
        Letter::ALL.into_iter().filter_map(move |letter| Some((letter, self.get(letter)?)))
    }

    /// Its own values, and those of `fallback` for the other letters.
    #[must_use]
    pub fn or(self, fallback: Assignment) -> Assignment {
        self.iter().fold(fallback, |values, (letter, value)| values.with(letter, value))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Part {
    Letter(Letter),
    Number(u8),
    Op(Op),
}

/// What is written on an unknown card, such as `2(x+y)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Term([Option<Part>; Term::MAX_PARTS]);

impl Term {
    /// Five operands: more would not fit on a card.
    const MAX_PARTS: usize = 9;

    /// `parts` has each operation ahead of its two operands.
    pub fn new(parts: &[Part]) -> Option<Term> {
        (parts.len() <= Term::MAX_PARTS)
            .then(|| Term(std::array::from_fn(|at| parts.get(at).copied())))
    }

    pub fn parts(self) -> impl Iterator<Item = Part> + Clone {
        self.0.into_iter().flatten()
    }

    pub fn has(self, part: Part) -> bool {
        self.0.contains(&Some(part))
    }

    pub fn value(self, values: Assignment) -> Option<Rational> {
        fn next(parts: &mut impl Iterator<Item = Part>, values: Assignment) -> Option<Rational> {
            match parts.next()? {
                Part::Letter(letter) => Some(i128::from(values.get(letter)?).into()),
                Part::Number(number) => Some(i128::from(number).into()),
                Part::Op(op) => apply(op, next(parts, values)?, next(parts, values)?).ok(),
            }
        }
        next(&mut self.parts(), values)
    }
}
