//! Cards and expressions in words, for screen readers.

use super::{Phrase, phrases};
use crate::engine::{Card, Op};
use crate::notation::print::{Piece, Print};

phrases!("spoken");

pub fn sign(op: Op) -> Phrase {
    match op {
        Op::Add => PLUS,
        Op::Sub => MINUS,
        Op::Mul => TIMES,
        Op::Div => DIVIDED_BY,
        Op::Pow => POWER,
        Op::Root => ROOT,
        Op::Log => LOG,
        Op::Sqrt => SQRT,
        Op::Fact => FACTORIAL,
    }
}

/// A key that shows a word is called by it too, so that it can be pressed by voice.
pub fn key(op: Op) -> String {
    match op {
        Op::Root | Op::Log => format!("{}: {}", op.key(), sign(op)),
        _ => sign(op).into(),
    }
}

pub fn card(card: Card) -> String {
    match card.number() {
        1 => ACE.into(),
        11 => JACK.into(),
        12 => QUEEN.into(),
        13 => KING.into(),
        _ => math(&card),
    }
}

pub fn math(math: &dyn Print) -> String {
    let mut words: Vec<String> = Vec::new();
    math.print(&mut |piece| {
        words.push(match piece {
            Piece::Number(value) => {
                let top = value.numer().abs();
                let size = if value.is_integer() {
                    top.to_string()
                } else {
                    FRACTION.with(&[&top, value.denom()])
                };
                if *value.numer() < 0 { NEGATIVE.with(&[&size]) } else { size }
            }
            Piece::Sign(op) => sign(op).into(),
            Piece::Open => OPEN.into(),
            Piece::Close => CLOSE.into(),
            Piece::Comma => OF.into(),
            Piece::Equals => EQUALS.into(),
        });
    });
    words.join(" ")
}
