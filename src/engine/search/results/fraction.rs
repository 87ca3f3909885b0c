//! The number type that takes any legal hand.

use num_integer::Integer;

use super::value::{Allowed, Value, product_of_heights};
use crate::engine::Rational;

/// A numerator over a positive denominator, reduced only to go in a table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fraction(i128, i128);

impl Value for Fraction {
    /// Reducing a value costs more than meeting it a few times over.
    const CARDS_LEFT_BY_TABLES: u32 = 2;

    fn can_hold(cards: &[Rational]) -> bool {
        product_of_heights(cards).is_some()
    }

    fn of_card(card: Rational) -> Fraction {
        Fraction(*card.numer(), *card.denom())
    }

    #[cfg_attr(not(feature = "page"), inline(always))]
    fn each_step(self, other: Fraction, allowed: Allowed, mut visit: impl FnMut(Fraction)) {
        let (Fraction(a, b), Fraction(c, d)) = (self, other);
        let (ad, cb, bd) = (times(a, d), times(c, b), times(b, d));
        let over =
            |numer: i128, denom: i128| if denom < 0 { (-numer, -denom) } else { (numer, denom) };
        for (is_on, (numer, denom)) in [
            (allowed.add, (ad + cb, bd)),
            (allowed.sub, (ad - cb, bd)),
            (allowed.sub, (cb - ad, bd)),
            (allowed.mul, (times(a, c), bd)),
            (allowed.div && c != 0, over(ad, cb)),
            (allowed.div && a != 0, over(cb, ad)),
        ] {
            if is_on && numer >= allowed.least && (allowed.fractions || divides(denom, numer)) {
                visit(Fraction(numer, denom));
            }
        }
    }

    /// For `a/b ± c/d` or `a/b ÷ c/d` to be whole, `b` must divide `ad`. For `a/b × c/d` it must
    /// divide `ac`, and for `c/d ÷ a/b`, `a` must divide `cb`.
    #[cfg_attr(not(feature = "page"), inline(always))]
    fn may_make_whole(self, other: Fraction) -> bool {
        let (Fraction(a, b), Fraction(c, d)) = (self, other);
        divides(b, times(a, c)) || d != 1 && divides(b, times(a, d)) || divides(a, times(c, b))
    }

    #[inline]
    fn to_whole(self) -> Option<i128> {
        match self {
            Fraction(whole, 1) => Some(whole),
            Fraction(numer, denom) => divides(denom, numer).then(|| numer / denom),
        }
    }

    fn reduced(self) -> Fraction {
        if let (Ok(numer), Ok(denom)) = (i64::try_from(self.0), i64::try_from(self.1)) {
            let shared = denom.gcd(&(numer % denom));
            return Fraction((numer / shared).into(), (denom / shared).into());
        }
        Fraction::of_card(Rational::new(self.0, self.1))
    }

    fn hash_bits(self) -> u64 {
        self.0 as u64 ^ (self.1 as u64).rotate_left(32)
    }
}

#[inline(always)]
fn times(a: i128, b: i128) -> i128 {
    a * b
}

/// WebAssembly divides 128 bits in software, so that is kept for the terms that need it.
#[inline]
fn divides(divisor: i128, number: i128) -> bool {
    let (divisor, number) = (divisor.unsigned_abs(), number.unsigned_abs());
    if divisor > number || divisor == 0 {
        number == 0
    } else if let Ok(number) = u64::try_from(number) {
        number % divisor as u64 == 0
    } else {
        number % divisor == 0
    }
}
