//! The two number types that the search runs on.

use std::hash::{Hash, Hasher};

use crate::engine::rational::apply;
use crate::engine::{Op, Rational};

/// A fraction with a positive denominator. An operation gives `None` where it has no result.
pub trait Number: Copy + Eq + Hash + 'static {
    fn from_rational(value: Rational) -> Self;
    fn to_rational(self) -> Rational;
    fn plus(self, other: Self) -> Option<Self>;
    fn times(self, other: Self) -> Option<Self>;
    fn reciprocal(self) -> Option<Self>;
    fn negated(self) -> Self;
    fn signum(self) -> i8;
    fn is_one(self) -> bool;
    fn is_whole(self) -> bool;
    /// For ranking and ordering only, never for a verdict.
    fn roughly(self) -> f64;

    fn is_zero(self) -> bool {
        self.signum() == 0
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
        let size = inputs.into_iter().try_fold(1u64, |size, value| {
            let own = u64::try_from(value.numer().unsigned_abs() + *value.denom() as u128).ok()?;
            size.checked_mul(own)
        });
        size.is_some_and(|size| size < 1 << f64::MANTISSA_DIGITS)
    }
}

impl PartialEq for Narrow {
    fn eq(&self, other: &Narrow) -> bool {
        let cross = |a: i64, b: i64| i128::from(a) * i128::from(b);
        if self.1 == other.1 {
            self.0 == other.0
        } else {
            cross(self.0, other.1) == cross(other.0, self.1)
        }
    }
}

impl Eq for Narrow {}

impl Hash for Narrow {
    /// Both terms convert exactly and division rounds correctly, so equal fractions give equal
    /// floats. That picks a bucket without the cost of a gcd; equality stays exact.
    fn hash<H: Hasher>(&self, state: &mut H) {
        let bits = self.roughly().to_bits();
        state.write_u32((bits >> 32) as u32 ^ bits as u32);
    }
}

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
        (self.0 != 0).then(|| Narrow(self.1 * self.0.signum(), self.0.abs()))
    }

    fn negated(self) -> Narrow {
        Narrow(-self.0, self.1)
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

    fn roughly(self) -> f64 {
        self.0 as f64 / self.1 as f64
    }
}

/// A reduced, checked fraction, for large cards and the extra operations.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Wide(i128, i128);

impl Wide {
    fn apply(self, op: Op, other: Wide) -> Option<Wide> {
        apply(op, self.to_rational(), other.to_rational()).ok().map(Wide::from_rational)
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
        (self.0 != 0).then(|| Wide(self.1 * self.0.signum(), self.0.abs()))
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

    fn roughly(self) -> f64 {
        self.0 as f64 / self.1 as f64
    }
}
