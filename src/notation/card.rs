//! Reads one card that is not a plain whole number: `1/2`, `½`, `0.25`, `x+5`.
//!
//! ```text
//! term    = [ "-" ] product { ("+" | "-") product }
//! product = power { ("*" | "/" | nothing, before a letter or a bracket) power }
//! power   = atom [ "^" atom | "²" | "³" ]
//! atom    = "x" | "y" | number | "(" term ")"
//! ```
//!
//! A term holds a letter, and so does each of its brackets: `4x(1+5)` is a product, and no card.

use super::chars::{letter, run_of, vulgar_fraction};
use crate::engine::{Card, Limit, Op, Part, Rational, Term};

/// `None` for folded text that is no such card, whatever the limits.
pub fn read(chars: &[char]) -> Option<Result<Card, Limit>> {
    let unsigned = chars.strip_prefix(&['-']).or(chars.strip_prefix(&['+'])).unwrap_or(chars);
    let Some(size) = fraction(unsigned) else {
        let mut parser = Parser(chars);
        let parts = parser.term().filter(|_| parser.0.is_empty())?;
        return Some(Term::new(&parts).ok_or(Limit::Unknown).and_then(Card::unknown));
    };
    let card = Card::of(if chars[0] == '-' { -size } else { size });
    Some(card.map(|card| card.shown_as_decimal(chars.contains(&'.'))))
}

/// Too many digits for any limit come out as a number that is past them all.
fn digits(chars: &[char]) -> Option<i128> {
    let more = |n: i128, c: &char| Some((n * 10 + i128::from(c.to_digit(10)?)).min(1 << 100));
    chars.iter().try_fold(0, more).filter(|_| !chars.is_empty())
}

fn fraction(chars: &[char]) -> Option<Rational> {
    let (whole, rest) = chars.split_at(run_of(chars, |c| c.is_ascii_digit()));
    match rest {
        [single] if whole.is_empty() => vulgar_fraction(*single),
        ['/', bottom @ ..] => {
            Some(Rational::new(digits(whole)?, digits(bottom).filter(|&it| it > 0)?))
        }
        // Much of the world writes 1,250 so.
        ['.', _, _, '0'] if digits(whole).is_some_and(|whole| whole > 0) => None,
        ['.', decimals @ ..] => {
            let scale = 10i128.pow(decimals.len().min(35) as u32);
            Some(Rational::new(digits(&[whole, decimals].concat())?, scale))
        }
        _ => None,
    }
}

struct Parser<'a>(&'a [char]);

fn joined(op: Op, left: &[Part], right: &[Part]) -> Vec<Part> {
    [&[Part::Op(op)], left, right].concat()
}

impl Parser<'_> {
    fn take(&mut self, wanted: char) -> bool {
        self.0.strip_prefix(&[wanted]).map(|rest| self.0 = rest).is_some()
    }

    fn sign(&mut self, signs: [(char, Op); 2]) -> Option<Op> {
        signs.into_iter().find(|&(sign, _)| self.take(sign)).map(|(_, op)| op)
    }

    fn term(&mut self) -> Option<Vec<Part>> {
        let mut left =
            if self.0.first()? == &'-' { vec![Part::Number(0)] } else { self.product()? };
        while let Some(op) = self.sign([('+', Op::Add), ('-', Op::Sub)]) {
            left = joined(op, &left, &self.product()?);
        }
        left.iter().any(|part| matches!(part, Part::Letter(_))).then_some(left)
    }

    fn product(&mut self) -> Option<Vec<Part>> {
        let mut left = self.power()?;
        loop {
            let op = match self.sign([('*', Op::Mul), ('/', Op::Div)]) {
                Some(op) => op,
                // People read `1/2x` in two ways.
                None if left[0] == Part::Op(Op::Div) => return Some(left),
                None if matches!(self.0, ['x' | 'y' | '(', ..]) => Op::Mul,
                None => return Some(left),
            };
            left = joined(op, &left, &self.power()?);
        }
    }

    fn power(&mut self) -> Option<Vec<Part>> {
        let base = self.atom()?;
        let exponent = match () {
            () if self.take('²') => vec![Part::Number(2)],
            () if self.take('³') => vec![Part::Number(3)],
            () if self.take('^') => self.atom()?,
            () => return Some(base),
        };
        Some(joined(Op::Pow, &base, &exponent))
    }

    fn atom(&mut self) -> Option<Vec<Part>> {
        if self.take('(') {
            return self.term().filter(|_| self.take(')'));
        }
        let (part, length) =
            match (letter(*self.0.first()?), run_of(self.0, |c| c.is_ascii_digit())) {
                (Some(letter), _) => (Part::Letter(letter), 1),
                (_, length) => (Part::Number(digits(&self.0[..length])?.try_into().ok()?), length),
            };
        self.0 = &self.0[length..];
        Some(vec![part])
    }
}
