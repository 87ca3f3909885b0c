//! Parses an expression, finished or not.
//!
//! ```text
//! sum     = product { ("+" | "−") product }
//! product = power { ("×" | "÷" | nothing, beside a bracket or before a root) power }
//! power   = postfix [ "^" power ]
//! postfix = atom { "!" }
//! atom    = number | "(" sum ")" | "√" atom | "sqrt" atom | ("root" | "log") "(" sum "," sum ")"
//! ```
//!
//! Text that ends early still gives a tree, with a hole where each operand is missing. A minus sign
//! or a fraction bar is part of a number only where the player holds that very value.

use super::Span;
use super::tokens::{Form, Symbol, Token};
use crate::engine::{Op, OpSet, Rational};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Syntax {
    pub shape: Shape,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    Number(Option<Rational>),
    Hole,
    Brackets { inner: Box<Syntax>, closed: bool },
    Apply(Op, Vec<Syntax>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SyntaxError {
    Stray,
    OpOff(Op),
    LeadingMinus,
    /// A sign, comma or closing bracket where a number should be.
    NumberExpected,
    SignExpected,
    NeverOpened,
    WrongBracket,
    NeverClosed,
    /// As in `8/2(2+4)`.
    AmbiguousProduct,
    /// A bare `除`, which divides one way at school and the other in speech.
    AmbiguousDivision,
    /// As in `√9!`.
    AmbiguousRoot,
    /// `root` or `log` without its two operands in brackets.
    TwoOperands(Op),
}

type Parsed = Result<Syntax, (SyntaxError, Span)>;

struct Parser<'a> {
    tokens: &'a [Token],
    ops: OpSet,
    /// The values that the player holds and has not yet written.
    held: Vec<Rational>,
    holds_fractions: bool,
    /// Where the last token taken ends.
    end: usize,
}

/// Parses the expression at the start of `tokens`, and returns it with the tokens after it.
pub fn parse(
    tokens: &[Token],
    ops: OpSet,
    held: Vec<Rational>,
) -> Result<(Syntax, &[Token]), (SyntaxError, Span)> {
    let holds_fractions = !held.iter().all(Rational::is_integer);
    let mut parser = Parser { tokens, ops, held, holds_fractions, end: 0 };
    let syntax = parser.sum()?;
    match parser.peek() {
        Some(Symbol::Close(_)) => parser.fail(SyntaxError::NeverOpened),
        _ => Ok((syntax, parser.tokens)),
    }
}

impl Parser<'_> {
    fn peek(&self) -> Option<Symbol> {
        let has_only_powers = self.ops.contains(Op::Pow) && !self.ops.contains(Op::Mul);
        match self.tokens {
            // A closing `*` can then only be the first half of `**`.
            [Token { symbol: Symbol::Sign(Op::Mul), .. }] if has_only_powers => {
                Some(Symbol::Sign(Op::Pow))
            }
            tokens => tokens.first().map(|token| token.symbol),
        }
    }

    fn next_span(&self) -> Span {
        self.tokens.first().map_or(self.end..self.end, |token| token.span.clone())
    }

    fn skip(&mut self, count: usize) {
        self.end = self.tokens[count - 1].span.end;
        self.tokens = &self.tokens[count..];
    }

    fn fail<T>(&self, error: SyntaxError) -> Result<T, (SyntaxError, Span)> {
        Err((error, self.next_span()))
    }

    fn require(&self, op: Op) -> Result<(), (SyntaxError, Span)> {
        if self.ops.contains(op) { Ok(()) } else { self.fail(SyntaxError::OpOff(op)) }
    }

    /// Takes the next token if it is the sign of one of `ops`.
    fn sign(&mut self, ops: &[Op]) -> Result<Option<Op>, (SyntaxError, Span)> {
        match self.peek() {
            Some(Symbol::Sign(op)) if ops.contains(&op) => {
                self.require(op)?;
                self.skip(1);
                Ok(Some(op))
            }
            _ => Ok(None),
        }
    }

    fn node(&self, start: usize, shape: Shape) -> Syntax {
        Syntax { shape, span: start..self.end }
    }

    fn sum(&mut self) -> Parsed {
        let mut left = self.product()?;
        while let Some(op) = self.sign(&[Op::Add, Op::Sub])? {
            let right = self.product()?;
            left = self.node(left.span.start, Shape::Apply(op, vec![left, right]));
        }
        Ok(left)
    }

    fn product(&mut self) -> Parsed {
        let mut left = self.power()?;
        loop {
            let op = match self.sign(&[Op::Mul, Op::Div])? {
                Some(op) => op,
                None if self.unwritten_product(&left)? => Op::Mul,
                None => return Ok(left),
            };
            let right = self.power()?;
            left = self.node(left.span.start, Shape::Apply(op, vec![left, right]));
        }
    }

    /// Whether a factor follows `left` with no sign between them.
    fn unwritten_product(&self, left: &Syntax) -> Result<bool, (SyntaxError, Span)> {
        let last = match &left.shape {
            Shape::Apply(Op::Mul | Op::Div, operands) => &operands[1],
            _ => left,
        };
        let after_bracket = matches!(last.shape, Shape::Brackets { .. });
        let bare_root = |operands: &[Syntax]| !matches!(operands[0].shape, Shape::Brackets { .. });
        let ambiguous = matches!(left.shape, Shape::Apply(Op::Div, _))
            || matches!(last.shape, Shape::Apply(Op::Pow, _))
            || matches!(&last.shape, Shape::Apply(Op::Sqrt, operands) if bare_root(operands));
        match self.peek() {
            Some(Symbol::Stray(error)) => self.fail(error),
            Some(Symbol::Number(_)) if !after_bracket => {
                Err((SyntaxError::SignExpected, last.span.start..self.next_span().end))
            }
            Some(Symbol::Open(_) | Symbol::Number(_)) if ambiguous => {
                self.fail(SyntaxError::AmbiguousProduct)
            }
            Some(Symbol::Close(_) | Symbol::Equals | Symbol::Comma) | None => Ok(false),
            Some(Symbol::Sign(op)) if op != Op::Sqrt => Ok(false),
            _ if matches!(left.shape, Shape::Apply(Op::Div, _)) => {
                self.fail(SyntaxError::AmbiguousProduct)
            }
            _ => self.require(Op::Mul).map(|()| true),
        }
    }

    fn power(&mut self) -> Parsed {
        let under_root_sign = self.peek() == Some(Symbol::Sign(Op::Sqrt));
        let mut base = self.atom()?;
        if under_root_sign && self.peek() == Some(Symbol::Sign(Op::Fact)) {
            self.require(Op::Fact)?;
            return self.fail(SyntaxError::AmbiguousRoot);
        }
        while self.sign(&[Op::Fact])?.is_some() {
            base = self.node(base.span.start, Shape::Apply(Op::Fact, vec![base]));
        }
        if self.sign(&[Op::Pow])?.is_none() {
            return Ok(base);
        }
        let exponent = self.power()?;
        Ok(self.node(base.span.start, Shape::Apply(Op::Pow, vec![base, exponent])))
    }

    fn atom(&mut self) -> Parsed {
        let start = self.next_span().start;
        let shape = match self.peek() {
            None => Shape::Hole,
            Some(Symbol::Number(_) | Symbol::Sign(Op::Sub)) => self.number()?,
            Some(Symbol::Open(close)) => {
                self.skip(1);
                let inner = Box::new(self.sum()?);
                Shape::Brackets { inner, closed: self.close(close, start)? }
            }
            Some(Symbol::Sign(Op::Sqrt) | Symbol::Name(Op::Sqrt) | Symbol::HalfName(Op::Sqrt)) => {
                self.require(Op::Sqrt)?;
                self.skip(1);
                Shape::Apply(Op::Sqrt, vec![self.atom()?])
            }
            Some(Symbol::Name(op) | Symbol::HalfName(op)) => self.call(op, start)?,
            Some(Symbol::Stray(error)) => return self.fail(error),
            Some(_) => return self.fail(SyntaxError::NumberExpected),
        };
        Ok(self.node(start, shape))
    }

    /// Takes the closing bracket, and says whether it was there or is still to be typed.
    fn close(&mut self, close: char, opened_at: usize) -> Result<bool, (SyntaxError, Span)> {
        match self.peek() {
            None => Ok(false),
            Some(Symbol::Close(found)) if found == close => {
                self.skip(1);
                Ok(true)
            }
            Some(Symbol::Close(_)) => self.fail(SyntaxError::WrongBracket),
            Some(_) => Err((SyntaxError::NeverClosed, opened_at..opened_at + 1)),
        }
    }

    fn call(&mut self, op: Op, start: usize) -> Result<Shape, (SyntaxError, Span)> {
        self.require(op)?;
        self.skip(1);
        let mut close = ')';
        let mut operands = Vec::new();
        for is_first in [true, false] {
            match self.peek() {
                None => {}
                Some(Symbol::Open(pair)) if is_first => {
                    close = pair;
                    self.skip(1);
                }
                Some(Symbol::Comma) if !is_first => self.skip(1),
                Some(_) => return self.fail(SyntaxError::TwoOperands(op)),
            }
            operands.push(self.sum()?);
        }
        if self.peek() == Some(Symbol::Comma) {
            return self.fail(SyntaxError::TwoOperands(op));
        }
        let closed = self.close(close, start)?;
        let inner = Box::new(self.node(start, Shape::Apply(op, operands)));
        Ok(Shape::Brackets { inner, closed })
    }

    fn number(&mut self) -> Result<Shape, (SyntaxError, Span)> {
        let minus = self.peek() == Some(Symbol::Sign(Op::Sub));
        let readings = literals(self.tokens);
        let held = readings.iter().find_map(|&(value, len)| {
            Some((self.held.iter().position(|held| *held == value)?, len))
        });
        if let Some((at, len)) = held {
            self.skip(len);
            return Ok(Shape::Number(Some(self.held.remove(at))));
        }
        if minus && !self.held.iter().any(|held| *held.numer() < 0) {
            return self.fail(SyntaxError::LeadingMinus);
        }
        // Neither is held, so this only decides which is named as missing.
        match if self.holds_fractions { readings.first() } else { readings.last() } {
            Some(&(value, len)) => {
                self.skip(len);
                Ok(Shape::Number(Some(value)))
            }
            None if minus && self.tokens.len() > 1 => self.fail(SyntaxError::LeadingMinus),
            None => {
                self.skip(1);
                Ok(if minus { Shape::Hole } else { Shape::Number(None) })
            }
        }
    }
}

/// The ways to read one signed number at the start of `tokens`, each with the tokens it takes: as a
/// fraction written without spaces, and then as a plain number.
pub fn literals(tokens: &[Token]) -> Vec<(Rational, usize)> {
    let minus = tokens.first().is_some_and(|token| token.symbol == Symbol::Sign(Op::Sub));
    let signed =
        |value: Rational, len| (if minus { -value } else { value }, len + usize::from(minus));
    let tokens = &tokens[usize::from(minus)..];
    let Some(Token { symbol: Symbol::Number(Some(top)), span, .. }) = tokens.first() else {
        return Vec::new();
    };
    let mut readings = Vec::new();
    if let [_, bar, Token { symbol: Symbol::Number(Some(bottom)), span: below, .. }, ..] = tokens
        && bar.symbol == Symbol::Sign(Op::Div)
        && bar.form != Form::Division
        && (below.start == span.end + 1 || bar.form == Form::FractionBar)
        && top.is_integer()
        && bottom.is_integer()
        && *bottom.numer() != 0
        && top.numer() % bottom.numer() != 0
    {
        readings.push(signed(Rational::new(*top.numer(), *bottom.numer()), 3));
    }
    readings.push(signed(*top, 1));
    readings
}
