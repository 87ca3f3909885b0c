//! The number type of the extra operations: a fraction, or a rational multiple of one square root.
//!
//! A multiple is held as its square, so `2√6` is `√24`. That names each value in one way with no
//! factorising. Products and powers work on the squares, and two roots have a sum of this kind only
//! where one is a rational multiple of the other.

use super::number::Number;
use super::wide::Wide;
use crate::engine::{MathError, Op, Rational, rational};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Surd {
    /// The value. For a root, its square with its sign.
    held: Wide,
    /// Never set for a rational value.
    is_root: bool,
}

impl Surd {
    /// The value whose square is the magnitude of `square`, with the sign of `square`.
    fn root_of(square: Wide) -> Surd {
        rational_root(square).map_or(Surd { held: square, is_root: true }, Surd::from)
    }

    /// Its square, with its sign.
    fn square(self) -> Option<Wide> {
        if self.is_root { Some(self.held) } else { self.held.times(self.held.magnitude()) }
    }

    pub fn as_rational(self) -> Option<Rational> {
        (!self.is_root).then(|| self.held.to_rational())
    }

    /// The larger term of the fraction, or of the one under the root sign.
    pub fn larger_term(self) -> i128 {
        let (numer, denom) = self.held.to_rational().into_raw();
        numer.abs().max(denom)
    }

    /// Applies an extra operation. A unary one reads `left` alone.
    pub fn apply(op: Op, left: Surd, right: Surd) -> Option<Surd> {
        if let (Some(left), Some(right)) = (left.as_rational(), right.as_rational()) {
            match rational::apply(op, left, right) {
                Err(MathError::Inexact) if op != Op::Log => {}
                outcome => return outcome.ok().map(Surd::from_rational),
            }
        }
        match op {
            Op::Pow => left.power(right.as_rational()?),
            Op::Root if left.is_whole() && left.signum() > 0 => {
                right.power(left.reciprocal()?.as_rational()?)
            }
            Op::Sqrt => left.power(Rational::new_raw(1, 2)),
            Op::Log => {
                let (base, value) = (left.square()?.to_rational(), right.square()?.to_rational());
                rational::apply(Op::Log, base, value).ok().map(Surd::from_rational)
            }
            _ => None,
        }
    }

    /// A power of the square, sign and all, is the square of the power.
    fn power(self, exponent: Rational) -> Option<Surd> {
        let square = rational::apply(Op::Pow, self.square()?.to_rational(), exponent).ok()?;
        Some(Surd::root_of(Wide::from_rational(square)))
    }
}

/// With the sign of `square`.
fn rational_root(square: Wide) -> Option<Wide> {
    let whole_root = |whole: i128| Some(whole.isqrt()).filter(|root| root * root == whole);
    let (numer, denom) = square.to_rational().into_raw();
    let root = Rational::new_raw(whole_root(numer.abs())?, whole_root(denom)?);
    Some(Wide::from_rational(root).negated_if(numer < 0))
}

impl From<Wide> for Surd {
    fn from(held: Wide) -> Surd {
        Surd { held, is_root: false }
    }
}

impl Number for Surd {
    const HAS_ROOTS: bool = true;

    fn from_rational(value: Rational) -> Surd {
        Wide::from_rational(value).into()
    }

    fn to_rational(self) -> Rational {
        self.held.to_rational()
    }

    fn from_surd(value: Surd) -> Option<Surd> {
        Some(value)
    }

    fn to_surd(self) -> Surd {
        self
    }

    fn plus(self, other: Surd) -> Option<Surd> {
        match (self.is_root, other.is_root) {
            (false, false) => self.held.plus(other.held).map(Surd::from),
            (true, false) => other.is_zero().then_some(self),
            (false, true) => self.is_zero().then_some(other),
            // `a + b` is `(a ÷ |b| ± 1) × |b|`.
            (true, true) => {
                let unit = other.magnitude();
                let sign = Wide::from_rational(i128::from(other.signum()).into());
                let multiple = rational_root(self.held.over(unit.held)?)?.plus(sign)?;
                unit.times(multiple.into())
            }
        }
    }

    fn times(self, other: Surd) -> Option<Surd> {
        if self.is_root || other.is_root {
            self.square()?.times(other.square()?).map(Surd::root_of)
        } else {
            self.held.times(other.held).map(Surd::from)
        }
    }

    fn reciprocal(self) -> Option<Surd> {
        Some(Surd { held: self.held.reciprocal()?, ..self })
    }

    fn negated(self) -> Surd {
        Surd { held: self.held.negated(), ..self }
    }

    fn signum(self) -> i8 {
        self.held.signum()
    }

    fn is_one(self) -> bool {
        self.held.is_one()
    }

    fn is_whole(self) -> bool {
        !self.is_root && self.held.is_whole()
    }

    fn exceeds(self, limit: u8) -> bool {
        if self.is_root { self.to_f64() > limit.into() } else { self.held.exceeds(limit) }
    }

    fn precedes(self, other: Surd) -> bool {
        self.held.precedes(other.held)
    }

    fn simplified(self) -> Surd {
        self
    }

    fn hash_bits(self) -> u64 {
        self.held.hash_bits().rotate_left(self.is_root.into())
    }

    fn to_f64(self) -> f64 {
        let held = self.held.to_f64();
        if self.is_root { held.abs().sqrt().copysign(held) } else { held }
    }
}
