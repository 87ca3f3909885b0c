//! Writes expressions and values. Whatever is written here, the answer parser reads back.

use std::fmt::Write;

use crate::engine::{Exact, Expr, Op, Rational, Step};

/// One mark on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Number(Rational),
    Sign(Op),
    Open,
    Close,
    Comma,
    Equals,
}

pub type Sink<'a> = &'a mut dyn FnMut(Piece);

/// Something that can be laid out as a row of pieces.
pub trait Print {
    fn print(&self, sink: Sink);

    /// For programs: `8/(3-8/3)`.
    fn bare(&self) -> String {
        let mut text = String::with_capacity(32);
        self.print(&mut |piece| push_bare(&mut text, piece));
        text
    }

    /// For people: `8 ÷ (3 − 8 ÷ 3)`.
    fn pretty(&self) -> String {
        let mut text = String::new();
        self.print(&mut |piece| text += &pretty(piece));
        text
    }
}

fn push_bare(text: &mut String, piece: Piece) {
    text.push_str(match piece {
        Piece::Number(value) => {
            // Writing to a string cannot fail, and a machine word is written far faster.
            let _ = match i32::try_from(*value.numer()) {
                Ok(small) => write!(text, "{small}"),
                Err(_) => write!(text, "{}", value.numer()),
            };
            if !value.is_integer() {
                let _ = write!(text, "/{}", value.denom());
            }
            return;
        }
        Piece::Sign(Op::Sub) => "-",
        Piece::Sign(Op::Mul) => "*",
        Piece::Sign(Op::Div) => "/",
        Piece::Sign(op) => sign(op),
        Piece::Open => "(",
        Piece::Close => ")",
        Piece::Comma => ",",
        Piece::Equals => "=",
    });
}

pub fn pretty(piece: Piece) -> String {
    match piece {
        Piece::Sign(op) if Op::BASIC.contains(&op) => [" ", sign(op), " "].concat(),
        Piece::Comma => ", ".into(),
        Piece::Equals => " = ".into(),
        _ => {
            let mut text = String::new();
            push_bare(&mut text, piece);
            text.replace('-', "−")
        }
    }
}

pub fn sign(op: Op) -> &'static str {
    match op {
        Op::Add => "+",
        Op::Sub => "−",
        Op::Mul => "×",
        Op::Div => "÷",
        Op::Pow => "^",
        Op::Sqrt => "√",
        Op::Fact => "!",
        Op::Root | Op::Log => op.key(),
    }
}

/// How tightly something holds together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Binding {
    Negative,
    Sum,
    Product,
    Power,
    Root,
    Factorial,
    Atom,
}

fn binding(op: Option<Op>) -> Binding {
    match op {
        Some(Op::Add | Op::Sub) => Binding::Sum,
        Some(Op::Mul | Op::Div) => Binding::Product,
        Some(Op::Pow) => Binding::Power,
        Some(Op::Sqrt) => Binding::Root,
        Some(Op::Fact) => Binding::Factorial,
        Some(Op::Root | Op::Log) | None => Binding::Atom,
    }
}

trait Operand: Print {
    /// How tightly it holds together when it is an operand of `op`.
    fn binding(&self, op: Op) -> Binding;
}

/// Lays out one operation, with the brackets its operands need and no others, except that a root
/// sign beside `!` or `^` always gets them.
fn print_operation<T: Operand>(op: Op, left: &T, right: Option<&T>, sink: Sink) {
    let own = binding(Some(op));
    let operand = |operand: &T, is_right: bool, sink: Sink| {
        let inner = operand.binding(op);
        let bracketed = match op {
            Op::Root | Op::Log => false,
            Op::Sqrt => inner != Binding::Atom && inner != Binding::Root,
            Op::Pow | Op::Fact if inner == Binding::Root => true,
            // `3!!` is read here as `(3!)!`, but means something else in print.
            Op::Pow | Op::Fact => inner <= own && !(op == Op::Pow && is_right && inner == own),
            _ => inner < own || is_right && inner == own,
        };
        bracketed.then(|| sink(Piece::Open));
        operand.print(sink);
        bracketed.then(|| sink(Piece::Close));
    };
    match op {
        Op::Root | Op::Log => [Piece::Sign(op), Piece::Open].into_iter().for_each(&mut *sink),
        Op::Sqrt => sink(Piece::Sign(op)),
        _ => {}
    }
    operand(left, false, sink);
    match op {
        Op::Root | Op::Log => sink(Piece::Comma),
        Op::Sqrt => {}
        _ => sink(Piece::Sign(op)),
    }
    if let Some(right) = right {
        operand(right, true, sink);
    }
    if matches!(op, Op::Root | Op::Log) {
        sink(Piece::Close);
    }
}

/// A fraction is one number beside `+ − × ÷`, where it is stacked or set without spaces.
fn number_binding(value: Rational, op: Op) -> Binding {
    if *value.numer() < 0 {
        Binding::Negative
    } else if value.is_integer() || Op::BASIC.contains(&op) {
        Binding::Atom
    } else {
        Binding::Product
    }
}

impl Print for Expr {
    fn print(&self, sink: Sink) {
        match self {
            Expr::Number(value) => sink(Piece::Number(*value)),
            Expr::Unary(op, operand) => print_operation(*op, &**operand, None, sink),
            Expr::Binary(op, pair) => print_operation(*op, &pair[0], Some(&pair[1]), sink),
        }
    }
}

impl Operand for Expr {
    fn binding(&self, op: Op) -> Binding {
        match self {
            Expr::Number(value) => number_binding(*value, op),
            _ => binding(self.op()),
        }
    }
}

impl Print for Exact {
    fn print(&self, sink: Sink) {
        if let Some(value) = self.as_rational() {
            return sink(Piece::Number(value));
        }
        for (at, &(radicand, mut times)) in self.terms().iter().enumerate() {
            if at > 0 {
                let negative = *times.numer() < 0;
                sink(Piece::Sign(if negative { Op::Sub } else { Op::Add }));
                times = if negative { -times } else { times };
            }
            if radicand == 1 || times.into_raw() != (1, 1) {
                sink(Piece::Number(times));
            }
            if radicand != 1 {
                (!times.is_integer()).then(|| sink(Piece::Sign(Op::Mul)));
                sink(Piece::Sign(Op::Sqrt));
                sink(Piece::Number(radicand.into()));
            }
        }
    }
}

impl Operand for Exact {
    fn binding(&self, op: Op) -> Binding {
        match (self.as_rational(), self.terms()) {
            (Some(value), _) => number_binding(value, op),
            (_, [(_, times)]) if times.into_raw() == (1, 1) => Binding::Root,
            _ => Binding::Negative,
        }
    }
}

/// The left side of a step, such as `8 ÷ 3`.
pub struct Operation<'a>(pub &'a Step);

impl Print for Operation<'_> {
    fn print(&self, sink: Sink) {
        print_operation(self.0.op, &self.0.left, self.0.right.as_ref(), sink);
    }
}

impl Print for Step {
    fn print(&self, sink: Sink) {
        Operation(self).print(sink);
        sink(Piece::Equals);
        self.result.print(sink);
    }
}

impl Print for i32 {
    fn print(&self, sink: Sink) {
        sink(Piece::Number(i128::from(*self).into()));
    }
}

/// Cards with `separator` between them.
pub fn cards(cards: &[i32], separator: &str) -> String {
    cards.iter().map(i32::to_string).collect::<Vec<_>>().join(separator)
}
