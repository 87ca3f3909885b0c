//! `1/2` may be the card one half, or 1 ÷ 2. An answer is right if any reading makes it so.

use crate::engine::Puzzle;
use crate::notation::answer::literals;
use crate::notation::tokens::{Form, Token};

/// As many as a hand's cards can need. Later ones are read as cards while any is held.
const MOST_BARS: usize = Puzzle::MAX_CARDS;

/// The tokens with each choice of those bars taken as divisions, other than none.
pub fn other_readings(puzzle: &Puzzle, tokens: &[Token]) -> impl Iterator<Item = Vec<Token>> {
    let is_bar = |&at: &usize| {
        let mut cards =
            puzzle.cards().iter().filter(|card| card.is_fraction()).map(|it| it.value());
        cards.any(|card| {
            let written = literals(&tokens[at - 1..]);
            matches!(written[..], [(value, 3), _] if value == card || value == -card)
        })
    };
    let bars: Vec<usize> = (1..tokens.len()).filter(is_bar).take(MOST_BARS).collect();
    (1..1 << bars.len()).map(move |divisions| {
        let mut tokens = tokens.to_vec();
        for (_, &at) in bars.iter().enumerate().filter(|(bit, _)| divisions >> bit & 1 == 1) {
            tokens[at].form = Form::Division;
        }
        tokens
    })
}
