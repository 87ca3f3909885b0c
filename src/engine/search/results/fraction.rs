//! The number type that takes any legal hand.

use num_integer::Integer;

use super::keepers::Keeper;
use super::value::{Allowed, Value, product_of_heights};
use crate::engine::Rational;
use crate::engine::search::common::fingerprint;

/// Reduced only to go in a table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fraction {
    numer: i128,
    /// Positive.
    denom: i128,
    /// Whether it stands for its negation too, which halves the work. That holds of a difference
    /// where steps may be negative, and then of all that is made from one.
    has_both_signs: bool,
}

impl Fraction {
    #[cfg_attr(not(feature = "page"), inline(always))]
    fn each_step(self, other: Fraction, allowed: Allowed, mut visit: impl FnMut(Fraction)) {
        let ((a, b), (c, d)) = ((self.numer, self.denom), (other.numer, other.denom));
        let (ad, cb, bd) = (a * d, c * b, b * d);
        let either = self.has_both_signs || other.has_both_signs;
        let mut offer = |is_on: bool, numer: i128, denom: i128, has_both_signs: bool| {
            let numer = if denom < 0 { -numer } else { numer };
            if is_on
                && numer >= allowed.least
                && (allowed.fractions || exact_quotient(numer, denom).is_some())
            {
                visit(Fraction { numer, denom: denom.abs(), has_both_signs });
            }
        };
        // With both signs to hand, subtracting one adds the other.
        offer(allowed.add || either, ad + cb, bd, either);
        offer(allowed.sub, (ad - cb).abs(), bd, allowed.least < 0);
        offer(allowed.mul, a * c, bd, either);
        offer(allowed.div && c != 0, ad, cb, either);
        offer(allowed.div && a != 0, cb, ad, either);
    }

    /// A step on `a/b` and `c/d` can give a whole number only where `ad/b`, `ac/b` or `cb/a` is one,
    /// and that is seldom.
    #[cfg_attr(not(feature = "page"), inline(always))]
    fn each_whole_step(self, other: Fraction, allowed: Allowed, mut visit: impl FnMut(i128)) {
        let ((a, b), (c, d)) = ((self.numer, self.denom), (other.numer, other.denom));
        let either = self.has_both_signs || other.has_both_signs;
        let mut offer = |is_on: bool, numer: i128, denom: i128, has_both_signs: bool| {
            if is_on
                && let Some(numer) = exact_quotient(numer, denom)
                && numer >= allowed.least
            {
                Fraction { numer, denom: 1, has_both_signs }.each_whole(&mut visit);
            }
        };
        if let Some(ad_b) = exact_quotient(a * d, b) {
            offer(allowed.add || either, ad_b + c, d, either);
            offer(allowed.sub, (ad_b - c).abs(), d, allowed.least < 0);
            offer(allowed.div, ad_b, c, either);
        }
        if let Some(ac_b) = exact_quotient(a * c, b) {
            offer(allowed.mul, ac_b, d, either);
        }
        if let Some(cb_a) = exact_quotient(c * b, a) {
            offer(allowed.div, cb_a, d, either);
        }
    }
}

impl Value for Fraction {
    /// Reducing a value costs more than meeting it a few times over.
    const CARDS_LEFT_BY_TABLES: u32 = 2;

    fn can_hold(cards: &[Rational]) -> bool {
        product_of_heights(cards).is_some()
    }

    fn of_card(card: Rational) -> Fraction {
        Fraction { numer: *card.numer(), denom: *card.denom(), has_both_signs: false }
    }

    fn make(self, others: &[Fraction], allowed: Allowed, made: &mut Vec<Fraction>) {
        for other in others {
            other.each_step(self, allowed, |value| made.push(value));
        }
    }

    fn finish(self, others: &[Fraction], allowed: Allowed, keeper: &mut impl Keeper) {
        for other in others {
            other.each_whole_step(self, allowed, |result| keeper.offer(result));
        }
    }

    #[inline]
    fn each_whole(self, mut visit: impl FnMut(i128)) {
        if self.denom == 1 {
            visit(self.numer);
            if self.has_both_signs {
                visit(-self.numer);
            }
        }
    }

    fn reduced(self) -> Fraction {
        let numer = if self.has_both_signs { self.numer.abs() } else { self.numer };
        let (numer, denom) = match (i64::try_from(numer), i64::try_from(self.denom)) {
            (Ok(numer), Ok(denom)) => {
                let shared = denom.gcd(&(numer % denom));
                ((numer / shared).into(), (denom / shared).into())
            }
            _ => Rational::new(numer, self.denom).into_raw(),
        };
        Fraction { numer, denom, ..self }
    }

    fn hash_bits(self) -> u64 {
        fingerprint::scramble(self.numer as u64 ^ (self.denom as u64).rotate_left(32))
    }
}

/// The quotient, if it is whole. WebAssembly divides 128 bits in software, so that is kept for the
/// terms that need it.
#[cfg_attr(not(feature = "page"), inline(always))]
fn exact_quotient(number: i128, divisor: i128) -> Option<i128> {
    if divisor == 1 {
        return Some(number);
    }
    let (size, unit) = (number.unsigned_abs(), divisor.unsigned_abs());
    let quotient = match u64::try_from(size | unit) {
        Ok(_) => {
            let (size, unit) = (size as u64, unit as u64);
            (size.checked_rem(unit)? == 0).then(|| i128::from(size / unit))
        }
        Err(_) => (size.checked_rem(unit)? == 0).then(|| (size / unit) as i128),
    }?;
    Some(if (number < 0) == (divisor < 0) { quotient } else { -quotient })
}
