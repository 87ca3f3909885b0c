//! The fast number type, for whole cards and whole steps, as in Countdown.

use super::keepers::Keeper;
use super::value::{Allowed, Value, product_of_heights};
use crate::engine::Rational;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Whole(i64);

impl Whole {
    /// Each whole result with one of `others`, of any sign. A loop for each operation is short, and
    /// its branches are easier to predict.
    #[inline(always)]
    fn each_step(self, others: &[Whole], allowed: Allowed, mut visit: impl FnMut(i64)) {
        let (a, others) = (self.0, others.iter().map(|other| other.0));
        if allowed.add {
            others.clone().for_each(|b| visit(a + b));
        }
        if allowed.sub {
            others.clone().for_each(|b| visit((a - b).abs()));
        }
        if allowed.sub && allowed.least < 0 {
            others.clone().for_each(|b| visit(-(a - b).abs()));
        }
        if allowed.mul {
            others.clone().for_each(|b| visit(a * b));
        }
        if allowed.div {
            for b in others {
                // Only 0 is a multiple of a number farther from 0 than itself.
                let (far, near) = if a.abs() < b.abs() { (b, a) } else { (a, b) };
                if near != 0 && far % near == 0 {
                    visit(far / near);
                } else if near == 0 && far != 0 {
                    visit(0);
                }
            }
        }
    }
}

/// In one comparison. `first` is no greater than `last`.
#[inline]
fn is_between(value: i64, first: i64, last: i64) -> bool {
    value.wrapping_sub(first) as u64 <= first.abs_diff(last)
}

/// A bound, brought within the type.
fn narrowed(bound: i128) -> i64 {
    bound.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

impl Value for Whole {
    const CARDS_LEFT_BY_TABLES: u32 = 1;

    fn can_hold(cards: &[Rational]) -> bool {
        cards.iter().all(Rational::is_integer)
            && product_of_heights(cards).is_some_and(|bound| i64::try_from(bound).is_ok())
    }

    fn of_card(card: Rational) -> Whole {
        Whole(*card.numer() as i64)
    }

    fn make(self, others: &[Whole], allowed: Allowed, made: &mut Vec<Whole>) {
        let mut end = made.len();
        made.resize(end + (4 + usize::from(allowed.least < 0)) * others.len(), self);
        let (room, least, most) =
            (&mut made[..], narrowed(allowed.least), narrowed(allowed.most.max(allowed.least)));
        self.each_step(others, allowed, |value| {
            room[end] = Whole(value);
            end += usize::from(is_between(value, least, most));
        });
        made.truncate(end);
    }

    fn finish(self, others: &[Whole], allowed: Allowed, keeper: &mut impl Keeper) {
        let (first, last) = keeper.range().into_inner();
        let (first, last) = (narrowed(first.max(allowed.least)), narrowed(last));
        if first <= last {
            self.each_step(others, allowed, |result| {
                if is_between(result, first, last) {
                    keeper.offer(result.into());
                }
            });
        }
    }

    fn each_whole(self, mut visit: impl FnMut(i128)) {
        visit(self.0.into());
    }

    fn reduced(self) -> Whole {
        self
    }

    /// Most values are small, and this gives those a slot each.
    fn hash_bits(self) -> u64 {
        (self.0 ^ self.0 >> 12) as u64
    }
}
