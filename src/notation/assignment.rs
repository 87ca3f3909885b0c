//! Reads the `x = 3, y = 2` that may open an answer to a hand with unknowns.

use super::Span;
use super::chars::{fold, letter, run_of};
use crate::engine::{Assignment, Letter};

pub struct Opening {
    pub values: Assignment,
    /// How many characters of the answer it takes.
    pub length: usize,
    /// The place of a value that no letter may have.
    pub fault: Option<Span>,
}

/// What may stand before, between and after the values.
const GLUE: [&str; 16] = [
    " ", "\n", ",", ";", ":", "and", "let", "if", "when", "with", "then", "so", "当", "令", "时",
    "取",
];

pub fn read(text: &str) -> Opening {
    let chars: Vec<char> = text.chars().map(fold).collect();
    let glue_at = |at: usize| {
        let is_there =
            |word: &&str| word.chars().eq(chars[at..].iter().copied().take(word.chars().count()));
        GLUE.into_iter().find(is_there).map(|word| word.chars().count())
    };
    let mut opening = Opening { values: Assignment::default(), length: 0, fault: None };
    let mut at = 0;
    loop {
        while let Some(length) = glue_at(at) {
            at += length;
        }
        if opening.length > 0 {
            opening.length = at;
        }
        let Some(named) = chars.get(at).copied().and_then(letter) else { return opening };
        let start = at + 1 + run_of(&chars[at + 1..], |c| matches!(c, ' ' | '='));
        if start < chars.len() && !chars[at..start].contains(&'=') {
            return opening;
        }
        at = start + run_of(&chars[start..], |c| c.is_ascii_digit());
        opening.length = at;
        let value = chars[start..at].iter().collect::<String>().parse().ok();
        match value.filter(|value| Letter::VALUES.contains(value)) {
            Some(value) => opening.values = opening.values.with(named, value),
            None if start == chars.len() => return opening,
            None => return Opening { fault: Some(start..at.max(start + 1)), ..opening },
        }
    }
}

/// Folded and without spaces, so that a term is found however it is typed.
pub fn squeezed(text: &str) -> String {
    text.chars().map(fold).filter(|&c| c != ' ').collect()
}
