//! What the search asks of a number type.

use super::surd::Surd;
use crate::engine::Rational;

/// An exact number. An operation gives `None` where it has no result.
pub trait Number: Copy + Eq + 'static {
    /// Whether it holds square roots as well as fractions.
    const HAS_ROOTS: bool = false;

    fn from_rational(value: Rational) -> Self;
    /// Of a number that is rational, as every card is.
    fn to_rational(self) -> Rational;
    fn plus(self, other: Self) -> Option<Self>;
    fn times(self, other: Self) -> Option<Self>;
    /// Of a number that is not negative: the search divides only by magnitudes.
    fn reciprocal(self) -> Option<Self>;
    fn negated(self) -> Self;
    fn signum(self) -> i8;
    fn is_one(self) -> bool;
    fn is_whole(self) -> bool;
    fn exceeds(self, limit: u8) -> bool;
    /// The same number, in the terms that are quickest to work with.
    fn simplified(self) -> Self;
    /// Equal for equal numbers. It only picks where to look.
    fn hash_bits(self) -> u64;
    /// Orders cards by their terms, which is all that it takes to bring equal ones together.
    fn precedes(self, other: Self) -> bool;
    /// For ordering only, never for a verdict.
    fn to_f64(self) -> f64;

    fn from_surd(value: Surd) -> Option<Self> {
        value.as_rational().map(Self::from_rational)
    }

    fn to_surd(self) -> Surd {
        Surd::from_rational(self.to_rational())
    }

    fn is_zero(self) -> bool {
        self.signum() == 0
    }

    fn minus(self, other: Self) -> Option<Self> {
        self.plus(other.negated())
    }

    fn magnitude(self) -> Self {
        self.negated_if(self.signum() < 0)
    }

    fn over(self, other: Self) -> Option<Self> {
        self.times(other.reciprocal()?)
    }

    fn negated_if(self, negate: bool) -> Self {
        if negate { self.negated() } else { self }
    }
}
