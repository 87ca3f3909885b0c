//! The fast number type.

use super::number::Number;
use crate::engine::Rational;

/// A machine fraction that is never reduced and never checked, for hands that provably fit.
#[derive(Clone, Copy)]
pub struct Narrow(i64, i64);

impl Narrow {
    /// Call `|numerator| + denominator` the height of a fraction. The height of `a + b`, `a − b`,
    /// `a × b` or `a ÷ b` is at most the product of the two heights, and the search uses each of
    /// its inputs at most once in any value. So the product of their heights bounds everything it
    /// computes.
    pub fn can_hold(inputs: impl IntoIterator<Item = Rational>) -> bool {
        // A product of whole floats is exact below the bound, and never rounds down past it.
        let height = |value: Rational| {
            let height = value.numer().unsigned_abs() + value.denom().unsigned_abs();
            u32::try_from(height).map_or(f64::INFINITY, f64::from)
        };
        inputs.into_iter().map(height).product::<f64>() < (1u64 << f64::MANTISSA_DIGITS) as f64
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

    fn magnitude(self) -> Narrow {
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

    fn simplified(self) -> Narrow {
        if self.1 != 1 && self.is_whole() { Narrow(self.0 / self.1, 1) } else { self }
    }

    /// Both terms convert exactly and division rounds correctly, so equal fractions give equal
    /// floats, without the cost of a gcd.
    fn hash_bits(self) -> u64 {
        self.to_f64().to_bits()
    }

    fn to_f64(self) -> f64 {
        self.0 as f64 / self.1 as f64
    }
}
