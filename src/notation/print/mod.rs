//! Writes expressions and values. Whatever is written here, the answer parser reads back.

// A WebAssembly call saves every register, so hot helpers are inlined, though not in the page.
#![allow(clippy::inline_always)]

mod cards;

use std::fmt::Write;

pub use cards::{AsIn, cards, decimal, hand, hands, term};

use crate::engine::{Exact, Expr, Letter, Op, Rational, Solutions, Step, Term, Token};

/// One mark on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Number(Rational),
    /// A fraction whose decimal ends.
    Decimal(Rational),
    Letter(Letter),
    Term(Term),
    Sign(Op),
    Open,
    Close,
    /// Between the operands of `root` or `log`.
    Comma,
    /// Between two statements.
    Then,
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
        self.print(&mut |piece| match piece {
            // On one line, `4 ÷ 1/6` reads as `4 ÷ 1 ÷ 6`.
            Piece::Number(value) if !value.is_integer() && text.ends_with("÷ ") => {
                text.extend(["(", &pretty(piece), ")"]);
            }
            _ => text += &pretty(piece),
        });
        text
    }
}

#[cfg_attr(not(feature = "page"), inline(always))]
fn push_bare(text: &mut String, piece: Piece) {
    match piece {
        Piece::Number(value) => push_number(text, &value),
        Piece::Decimal(_) | Piece::Letter(_) | Piece::Term(_) => push_uncommon(text, piece),
        Piece::Sign(Op::Add) => text.push('+'),
        Piece::Sign(Op::Sub) => text.push('-'),
        Piece::Sign(Op::Mul) => text.push('*'),
        Piece::Sign(Op::Div) => text.push('/'),
        Piece::Sign(op) => text.push_str(sign(op)),
        Piece::Open => text.push('('),
        Piece::Close => text.push(')'),
        Piece::Comma | Piece::Then => text.push(','),
        Piece::Equals => text.push('='),
    }
}

#[cold]
fn push_uncommon(text: &mut String, piece: Piece) {
    match piece {
        Piece::Decimal(value) => text.extend(decimal(value)),
        Piece::Letter(Letter::X) => text.push('x'),
        Piece::Letter(Letter::Y) => text.push('y'),
        Piece::Term(whole) => term(whole).into_iter().for_each(|mark| push_bare(text, mark)),
        _ => {}
    }
}

fn push_number(text: &mut String, value: &Rational) {
    // Writing to a string cannot fail, and a machine word is written far faster.
    let _ = match i32::try_from(*value.numer()) {
        Ok(small) => write!(text, "{small}"),
        Err(_) => write!(text, "{}", value.numer()),
    };
    if !value.is_integer() {
        let _ = write!(text, "/{}", value.denom());
    }
}

pub fn pretty(piece: Piece) -> String {
    match piece {
        Piece::Sign(op) if Op::BASIC.contains(&op) => [" ", sign(op), " "].concat(),
        Piece::Term(whole) => pretty_term(&term(whole)),
        Piece::Comma | Piece::Then => ", ".into(),
        Piece::Equals => " = ".into(),
        _ => {
            let mut text = String::new();
            push_bare(&mut text, piece);
            text.replace('-', "−")
        }
    }
}

fn pretty_term(marks: &[Piece]) -> String {
    let (mark, rest) = match marks {
        [Piece::Sign(Op::Pow), Piece::Number(two), rest @ ..] if *two == 2.into() => {
            ("²".into(), rest)
        }
        [Piece::Sign(Op::Div), rest @ ..] => ("/".into(), rest),
        [mark, rest @ ..] => (pretty(*mark).trim().to_owned(), rest),
        [] => return String::new(),
    };
    mark + &pretty_term(rest)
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
    /// A fraction card in bare text, where its bar looks like any division.
    BareFraction,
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

/// Lays out one operation, with the brackets its operands need and no others, except that a root
/// sign beside `!` or `^` always gets them.
#[inline]
fn print_operation(op: Op, operands: &mut impl Operands) {
    if matches!(op, Op::Add | Op::Sub | Op::Mul | Op::Div) {
        print_operand(op, false, operands);
        operands.put(Piece::Sign(op));
        print_operand(op, true, operands);
    } else {
        print_extra(op, operands);
    }
}

#[cold]
fn print_extra(op: Op, operands: &mut impl Operands) {
    let is_call = matches!(op, Op::Root | Op::Log);
    if is_call || op == Op::Sqrt {
        operands.put(Piece::Sign(op));
        is_call.then(|| operands.put(Piece::Open));
    }
    print_operand(op, false, operands);
    if op != Op::Sqrt {
        operands.put(if is_call { Piece::Comma } else { Piece::Sign(op) });
    }
    if !op.is_unary() {
        print_operand(op, true, operands);
    }
    is_call.then(|| operands.put(Piece::Close));
}

#[cfg_attr(not(feature = "page"), inline(always))]
fn print_operand(op: Op, is_right: bool, operands: &mut impl Operands) {
    let (own, inner) = (binding(Some(op)), operands.next_binding(op));
    let bracketed = match op {
        Op::Root | Op::Log => inner == Binding::BareFraction,
        Op::Sqrt => inner != Binding::Atom && inner != Binding::Root,
        Op::Pow | Op::Fact if inner == Binding::Root => true,
        // `3!!` is read here as `(3!)!`, but means something else in print.
        Op::Pow | Op::Fact => inner <= own && !(op == Op::Pow && is_right && inner == own),
        _ => inner < own || is_right && inner == own,
    };
    bracketed.then(|| operands.put(Piece::Open));
    operands.print_next();
    bracketed.then(|| operands.put(Piece::Close));
}

/// Operands waiting their turn, and the place that their pieces go.
trait Operands {
    /// How tightly the next holds together as an operand of `op`.
    fn next_binding(&self, op: Op) -> Binding;
    fn print_next(&mut self);
    fn put(&mut self, piece: Piece);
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

/// An expression laid flat, printed as it is read.
struct Row<'a, P> {
    tokens: std::slice::Iter<'a, Token>,
    page: P,
}

/// Takes pieces. Text has its own way, with no call for each: solutions come by the thousand.
trait Page {
    const IS_BARE: bool = false;

    fn put(&mut self, piece: Piece);

    fn put_small(&mut self, small: u8) {
        self.put(Piece::Number(i128::from(small).into()));
    }
}

impl Page for Sink<'_> {
    fn put(&mut self, piece: Piece) {
        self(piece);
    }
}

impl Page for String {
    const IS_BARE: bool = true;

    #[cfg_attr(not(feature = "page"), inline(always))]
    fn put(&mut self, piece: Piece) {
        push_bare(self, piece);
    }

    #[inline]
    fn put_small(&mut self, small: u8) {
        if small >= 10 {
            self.push(char::from(b'0' + small / 10));
        }
        self.push(char::from(b'0' + small % 10));
    }
}

impl<P: Page> Operands for Row<'_, P> {
    #[cfg_attr(not(feature = "page"), inline(always))]
    fn next_binding(&self, op: Op) -> Binding {
        match self.tokens.as_slice().first() {
            Some(Token::Number(value)) if P::IS_BARE && !value.is_integer() => {
                Binding::BareFraction
            }
            Some(Token::Number(value)) => number_binding(**value, op),
            Some(&Token::Op(inner)) => binding(Some(inner)),
            Some(Token::Small(_)) | None => Binding::Atom,
        }
    }

    #[cfg_attr(not(feature = "page"), inline(always))]
    fn print_next(&mut self) {
        match self.tokens.next() {
            Some(&Token::Small(small)) => self.page.put_small(small),
            Some(Token::Number(value)) => self.put(Piece::Number(**value)),
            Some(&Token::Op(op)) => print_operation(op, self),
            None => {}
        }
    }

    #[cfg_attr(not(feature = "page"), inline(always))]
    fn put(&mut self, piece: Piece) {
        self.page.put(piece);
    }
}

impl Print for Expr {
    fn print(&self, sink: Sink) {
        let mut tokens = Vec::new();
        self.push_tokens(&mut tokens);
        Row { tokens: tokens.iter(), page: sink }.print_next();
    }

    fn bare(&self) -> String {
        let mut tokens = Vec::new();
        self.push_tokens(&mut tokens);
        bare_row(&tokens)
    }
}

#[inline]
fn bare_row(tokens: &[Token]) -> String {
    let mut row = Row { tokens: tokens.iter(), page: String::with_capacity(24) };
    row.print_next();
    row.page
}

/// Every solution as [`Print::bare`] writes it, simplest first.
pub fn solutions(solutions: &mut Solutions) -> Vec<String> {
    let (count, mut tokens) = (solutions.len(), Vec::new());
    let text = |solution| {
        tokens.clear();
        tokens.reserve(16);
        solutions.write(solution, &mut tokens);
        bare_row(&tokens)
    };
    (0..count).map(text).collect()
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

/// The one or two values of a step.
struct Values<'a, 's> {
    next: Option<&'a Exact>,
    then: Option<&'a Exact>,
    sink: Sink<'s>,
}

impl Operands for Values<'_, '_> {
    fn next_binding(&self, op: Op) -> Binding {
        match self.next.map(|value| (value.as_rational(), value.terms())) {
            Some((Some(value), _)) => number_binding(value, op),
            Some((_, [(_, times)])) if times.into_raw() == (1, 1) => Binding::Root,
            _ => Binding::Negative,
        }
    }

    fn print_next(&mut self) {
        if let Some(value) = std::mem::replace(&mut self.next, self.then.take()) {
            value.print(self.sink);
        }
    }

    fn put(&mut self, piece: Piece) {
        (self.sink)(piece);
    }
}

/// The left side of a step, such as `8 ÷ 3`.
pub struct Operation<'a>(pub &'a Step);

impl Print for Operation<'_> {
    fn print(&self, sink: Sink) {
        let Step { op, left, right, .. } = self.0;
        print_operation(*op, &mut Values { next: Some(left), then: right.as_ref(), sink });
    }
}

impl Print for Step {
    fn print(&self, sink: Sink) {
        Operation(self).print(sink);
        sink(Piece::Equals);
        self.result.print(sink);
    }
}

impl Print for Piece {
    fn print(&self, sink: Sink) {
        sink(*self);
    }
}

impl Print for i32 {
    fn print(&self, sink: Sink) {
        sink(Piece::Number(i128::from(*self).into()));
    }
}

/// An expression and the whole number that it makes.
pub struct Equation<'a>(pub &'a dyn Print, pub i128);

impl Print for Equation<'_> {
    fn print(&self, sink: Sink) {
        self.0.print(sink);
        sink(Piece::Equals);
        sink(Piece::Number(self.1.into()));
    }
}
