//! Writes cards, and numbers in the way that a hand writes its own.

use super::{Piece, Print, Sink};
use crate::engine::{Assignment, Card, Op, Part, Puzzle, Rational, Term};

/// A decimal with more places is harder to read than its fraction.
const MOST_PLACES: u32 = 6;

/// `0.25`, for a fraction whose decimal ends.
pub fn decimal(value: Rational) -> Option<String> {
    let (numer, denom) = value.into_raw();
    let places = (1..=MOST_PLACES).find(|&places| 10i128.pow(places) % denom == 0)?;
    let (whole, rest) = (numer.abs() / denom, numer.abs() % denom * 10i128.pow(places) / denom);
    Some(format!(
        "{}{whole}.{rest:0width$}",
        if numer < 0 { "-" } else { "" },
        width = places as usize
    ))
}

/// Arithmetic on some cards. Each card is shown as it was written, and any other number is a decimal
/// if the hand has decimals and no fractions.
pub struct AsIn<'a>(pub &'a [Card], pub &'a dyn Print);

impl Print for AsIn<'_> {
    fn print(&self, sink: Sink) {
        let fractions = self.0.iter().filter(|card| card.is_fraction());
        let has_only_decimals = fractions.clone().map(|card| card.is_decimal()).min() == Some(true);
        let is_decimal = |value: Rational| {
            let card = fractions.clone().find(|card| card.value() == value);
            card.map_or(has_only_decimals, |card| card.is_decimal()) && decimal(value).is_some()
        };
        self.1.print(&mut |piece| match piece {
            Piece::Number(value) if !value.is_integer() && is_decimal(value) => {
                sink(Piece::Decimal(value));
            }
            piece => sink(piece),
        });
    }
}

impl Print for Card {
    fn print(&self, sink: Sink) {
        sink(match self.term() {
            Some(term) => Piece::Term(term),
            None if self.is_decimal() => Piece::Decimal(self.value()),
            None => Piece::Number(self.value()),
        });
    }
}

/// `x = 3, y = 2`.
impl Print for Assignment {
    fn print(&self, sink: Sink) {
        for (at, (letter, value)) in self.iter().enumerate() {
            (at > 0).then(|| sink(Piece::Then));
            sink(Piece::Letter(letter));
            sink(Piece::Equals);
            sink(Piece::Number(i128::from(value).into()));
        }
    }
}

/// The marks of a term as algebra writes it: `2(x+y)`, `−x`.
pub fn term(term: Term) -> Vec<Piece> {
    /// Also gives how tightly they hold together.
    fn next(parts: &mut impl Iterator<Item = Part>) -> (Vec<Piece>, u8) {
        let op = match parts.next() {
            Some(Part::Op(op)) => op,
            Some(Part::Letter(letter)) => return (vec![Piece::Letter(letter)], 3),
            Some(Part::Number(number)) => {
                return (vec![Piece::Number(i128::from(number).into())], 3);
            }
            None => return (Vec::new(), 3),
        };
        let own = match op {
            Op::Add | Op::Sub => 0,
            Op::Mul | Op::Div => 1,
            _ => 2,
        };
        let mut operand = |needs: u8| match next(parts) {
            (marks, holds) if holds < needs => {
                [&[Piece::Open], &marks[..], &[Piece::Close]].concat()
            }
            (marks, _) => marks,
        };
        let (mut left, right) = (operand(own + u8::from(op == Op::Pow)), operand(own + 1));
        if op == Op::Sub && left == [Piece::Number(0.into())] {
            left.clear();
        }
        let is_unwritten = op == Op::Mul
            && matches!(right[..], [Piece::Letter(_) | Piece::Open, ..])
            && !left.contains(&Piece::Sign(Op::Div));
        left.extend((!is_unwritten).then_some(Piece::Sign(op)));
        ([left, right].concat(), own)
    }
    next(&mut term.parts()).0
}

/// Cards with `separator` between them.
pub fn cards(cards: &[Card], separator: &str) -> String {
    cards.iter().map(Print::bare).collect::<Vec<_>>().join(separator)
}

/// The same, and any second hand after the word `with`.
pub fn hands(first: &[Card], second: &[Card], separator: &str) -> String {
    let first = cards(first, separator);
    if second.is_empty() {
        first
    } else {
        [first, "with".into(), cards(second, separator)].join(separator)
    }
}

pub fn hand(puzzle: &Puzzle, separator: &str) -> String {
    hands(puzzle.cards(), puzzle.second_hand(), separator)
}
