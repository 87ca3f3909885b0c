//! The two number types that the search runs on.

use num_integer::Integer;

use super::fingerprint;
use crate::engine::rational::apply;
use crate::engine::{Op, Rational};

/// A fraction with a positive denominator. An operation gives `None` where it has no result.
pub trait Number: Copy + Eq + 'static {
    fn from_rational(value: Rational) -> Self;
    fn to_rational(self) -> Rational;
    fn plus(self, other: Self) -> Option<Self>;
    fn times(self, other: Self) -> Option<Self>;
    /// Of a number that is not negative: the search divides only by sizes.
    fn reciprocal(self) -> Option<Self>;
    fn negated(self) -> Self;
    fn signum(self) -> i8;
    fn is_one(self) -> bool;
    fn is_whole(self) -> bool;
    fn exceeds(self, limit: u8) -> bool;
    /// The same number, in the terms that are quickest to work with.
    fn tidied(self) -> Self;
    /// Equal for equal numbers. It only picks where to look.
    fn digest(self) -> u64;
    /// Orders cards by their terms, which is all that it takes to bring equal ones together.
    fn precedes(self, other: Self) -> bool;
    /// For ordering only, never for a verdict.
    fn roughly(self) -> f64;

    fn is_zero(self) -> bool {
        self.signum() == 0
    }

    fn minus(self, other: Self) -> Option<Self> {
        self.plus(other.negated())
    }

    fn size(self) -> Self {
        self.negated_if(self.signum() < 0)
    }

    fn over(self, other: Self) -> Option<Self> {
        self.times(other.reciprocal()?)
    }

    fn negated_if(self, negate: bool) -> Self {
        if negate { self.negated() } else { self }
    }
}

/// A machine fraction that is never reduced and never checked, for hands that provably fit.
#[derive(Clone, Copy)]
pub struct Narrow(i64, i64);

impl Narrow {
    /// Call `|numerator| + denominator` the size of a fraction. The size of `a + b`, `a − b`, `a × b`
    /// or `a ÷ b` is at most the product of the two sizes, and the search uses each of its inputs at
    /// most once in any value. So the product of their sizes bounds everything it computes.
    pub fn holds(inputs: impl IntoIterator<Item = Rational>) -> bool {
        // A product of whole floats is exact below the bound, and never rounds down past it.
        let size = |value: Rational| {
            let size = value.numer().unsigned_abs() + value.denom().unsigned_abs();
            u32::try_from(size).map_or(f64::INFINITY, f64::from)
        };
        inputs.into_iter().map(size).product::<f64>() < (1u64 << f64::MANTISSA_DIGITS) as f64
    }
}

impl PartialEq for Narrow {
    #[inline]
    fn eq(&self, other: &Narrow) -> bool {
        // WebAssembly has no wide multiplication, so it is kept for the terms that need it.
        if (self.0.abs() | self.1 | other.0.abs() | other.1) < 1 << 31 {
            return self.0 * other.1 == other.0 * self.1;
        }
        i128::from(self.0) * i128::from(other.1) == i128::from(other.0) * i128::from(self.1)
    }
}

impl Eq for Narrow {}

impl Number for Narrow {
    fn from_rational(value: Rational) -> Narrow {
        Narrow(*value.numer() as i64, *value.denom() as i64)
    }

    fn to_rational(self) -> Rational {
        match self {
            Narrow(whole, 1) => i128::from(whole).into(),
            Narrow(numer, denom) => Rational::new(numer.into(), denom.into()),
        }
    }

    fn plus(self, other: Narrow) -> Option<Narrow> {
        Some(Narrow(self.0 * other.1 + other.0 * self.1, self.1 * other.1))
    }

    fn times(self, other: Narrow) -> Option<Narrow> {
        Some(Narrow(self.0 * other.0, self.1 * other.1))
    }

    fn reciprocal(self) -> Option<Narrow> {
        (self.0 != 0).then_some(Narrow(self.1, self.0))
    }

    fn negated(self) -> Narrow {
        Narrow(-self.0, self.1)
    }

    fn size(self) -> Narrow {
        Narrow(self.0.abs(), self.1)
    }

    fn signum(self) -> i8 {
        self.0.signum() as i8
    }

    fn is_one(self) -> bool {
        self.0 == self.1
    }

    fn is_whole(self) -> bool {
        self.1 == 1 || self.0 % self.1 == 0
    }

    fn exceeds(self, limit: u8) -> bool {
        self.0 > i64::from(limit) * self.1
    }

    fn precedes(self, other: Narrow) -> bool {
        (self.0, self.1) < (other.0, other.1)
    }

    fn tidied(self) -> Narrow {
        if self.1 != 1 && self.is_whole() { Narrow(self.0 / self.1, 1) } else { self }
    }

    /// Both terms convert exactly and division rounds correctly, so equal fractions give equal
    /// floats, without the cost of a gcd.
    fn digest(self) -> u64 {
        self.roughly().to_bits()
    }

    fn roughly(self) -> f64 {
        self.0 as f64 / self.1 as f64
    }
}

/// A reduced, checked fraction, for large cards and the extra operations.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Wide(i128, i128);

impl Wide {
    /// Terms below 2^62 cannot overflow in one operation, and most are. They are spared the checks,
    /// and mostly the wide gcd, which WebAssembly does in software.
    fn apply(self, op: Op, other: Wide) -> Option<Wide> {
        let (Wide(a, b), Wide(c, d)) = (self, other);
        if (a.abs() | b | c.abs() | d) >= 1 << 62 {
            return apply(op, self.to_rational(), other.to_rational())
                .ok()
                .map(Wide::from_rational);
        }
        let (numer, denom) = (if op == Op::Add { a * d + c * b } else { a * c }, b * d);
        Some(match (i64::try_from(numer), i64::try_from(denom)) {
            (_, Ok(1)) => Wide(numer, 1),
            (Ok(numer), Ok(denom)) => {
                let shared = denom.gcd(&(numer % denom));
                Wide((numer / shared).into(), (denom / shared).into())
            }
            _ => Wide::from_rational(Rational::new(numer, denom)),
        })
    }
}

impl Number for Wide {
    fn from_rational(value: Rational) -> Wide {
        Wide(*value.numer(), *value.denom())
    }

    fn to_rational(self) -> Rational {
        Rational::new_raw(self.0, self.1)
    }

    fn plus(self, other: Wide) -> Option<Wide> {
        self.apply(Op::Add, other)
    }

    fn times(self, other: Wide) -> Option<Wide> {
        self.apply(Op::Mul, other)
    }

    fn reciprocal(self) -> Option<Wide> {
        (self.0 != 0).then_some(Wide(self.1, self.0))
    }

    fn negated(self) -> Wide {
        Wide(-self.0, self.1)
    }

    fn signum(self) -> i8 {
        self.0.signum() as i8
    }

    fn is_one(self) -> bool {
        self.0 == self.1
    }

    fn is_whole(self) -> bool {
        self.1 == 1
    }

    fn exceeds(self, limit: u8) -> bool {
        self.0 > self.1.saturating_mul(limit.into())
    }

    fn precedes(self, other: Wide) -> bool {
        (self.0, self.1) < (other.0, other.1)
    }

    fn tidied(self) -> Wide {
        self
    }

    fn digest(self) -> u64 {
        fingerprint::of_number(self.to_rational())
    }

    fn roughly(self) -> f64 {
        self.0 as f64 / self.1 as f64
    }
}
