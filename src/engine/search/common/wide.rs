//! The number type that takes any hand.

use num_integer::Integer;

use super::fingerprint;
use super::number::Number;
use crate::engine::rational::apply;
use crate::engine::{Op, Rational};

/// A reduced, checked fraction, for large cards.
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

    fn simplified(self) -> Wide {
        self
    }

    fn hash_bits(self) -> u64 {
        fingerprint::of_number(self.to_rational())
    }

    fn to_f64(self) -> f64 {
        self.0 as f64 / self.1 as f64
    }
}
