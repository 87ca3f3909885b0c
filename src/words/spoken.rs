//! Cards and expressions in words, for screen readers.

use super::{Phrase, list, phrases};
use crate::engine::{Card, Op, Puzzle};
use crate::notation::Print;
use crate::notation::print::{self, Piece};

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
    match card.whole() {
        Some(1) => ACE.into(),
        Some(11) => JACK.into(),
        Some(12) => QUEEN.into(),
        Some(13) => KING.into(),
        _ => math(&card),
    }
}

pub fn cards(cards: &[Card]) -> String {
    list(&cards.iter().map(|card| math(card)).collect::<Vec<_>>())
}

pub fn hand(hand: &Puzzle) -> String {
    match hand.second_hand() {
        [] => cards(hand.cards()),
        second => TWO_HANDS.with(&[&cards(hand.cards()), &cards(second)]),
    }
}

pub fn math(math: &dyn Print) -> String {
    let mut words = Vec::new();
    math.print(&mut |mark| words.push(piece(mark)));
    words.join(" ")
}

fn piece(mark: Piece) -> String {
    match mark {
        Piece::Number(value) if *value.numer() < 0 => {
            NEGATIVE.with(&[&piece(Piece::Number(-value))])
        }
        Piece::Decimal(value) if *value.numer() < 0 => {
            NEGATIVE.with(&[&piece(Piece::Decimal(-value))])
        }
        Piece::Number(value) if !value.is_integer() => {
            FRACTION.with(&[value.numer(), value.denom()])
        }
        Piece::Number(_) | Piece::Decimal(_) | Piece::Letter(_) => print::pretty(mark),
        Piece::Term(term) => print::term(term).into_iter().map(piece).collect::<Vec<_>>().join(" "),
        Piece::Sign(op) => sign(op).into(),
        Piece::Open => OPEN.into(),
        Piece::Close => CLOSE.into(),
        Piece::Comma => OF.into(),
        Piece::Then => ",".into(),
        Piece::Equals => EQUALS.into(),
    }
}
