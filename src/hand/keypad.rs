//! The on-screen keys that type into the answer box.

use crate::engine::{Card, Op};
use crate::notation::{Print, print};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypingKey {
    Card(Card),
    Sign(Op),
    Open,
    Close,
    Comma,
    Delete,
}

impl TypingKey {
    /// Changes the text that is `before` the caret. Any selection has been taken out already.
    pub fn edit(self, before: &mut String, had_selection: bool) {
        match self {
            TypingKey::Card(card) => {
                // Two cards tapped in a row must not read as one number.
                if before.ends_with(|c: char| c.is_ascii_digit()) {
                    before.push(' ');
                }
                let (open, close) =
                    if card.value() < 0.into() || card.is_fraction() && !card.is_decimal() {
                        ("(", ")")
                    } else {
                        ("", "")
                    };
                before.extend([open, &card.pretty(), close]);
            }
            TypingKey::Sign(op @ (Op::Root | Op::Log)) => before.extend([print::sign(op), "("]),
            TypingKey::Sign(op) => before.push_str(print::sign(op)),
            TypingKey::Open => before.push('('),
            TypingKey::Close => before.push(')'),
            TypingKey::Comma => before.push(','),
            TypingKey::Delete if had_selection => {}
            // A whole card, name or sign.
            TypingKey::Delete => {
                match before.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '.') {
                    rest if rest.len() < before.len() => before.truncate(rest.len()),
                    _ => drop(before.pop()),
                }
            }
        }
    }
}
