//! The fast number type, for whole cards and whole steps, as in Countdown.

use super::value::{Allowed, Value, product_of_heights};
use crate::engine::Rational;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Whole(i64);

impl Value for Whole {
    const CARDS_LEFT_BY_TABLES: u32 = 1;

    fn can_hold(cards: &[Rational]) -> bool {
        cards.iter().all(Rational::is_integer)
            && product_of_heights(cards).is_some_and(|bound| i64::try_from(bound).is_ok())
    }

    fn of_card(card: Rational) -> Whole {
        Whole(*card.numer() as i64)
    }

    #[inline(always)]
    fn each_step(self, other: Whole, allowed: Allowed, mut visit: impl FnMut(Whole)) {
        let least = allowed.least.max(i64::MIN.into()) as i64;
        let mut offer = |value: i64| {
            if value >= least {
                visit(Whole(value));
            }
        };
        let (a, b) = (self.0, other.0);
        if allowed.add {
            offer(a + b);
        }
        if allowed.sub {
            offer((a - b).abs());
            offer(-(a - b).abs());
        }
        if allowed.mul {
            offer(a * b);
        }
        if allowed.div {
            // Only 0 is a multiple of a number farther from 0 than itself.
            let (far, near) = if a.abs() < b.abs() { (b, a) } else { (a, b) };
            if near != 0 && far % near == 0 {
                offer(far / near);
            } else if near == 0 && far != 0 {
                offer(0);
            }
        }
    }

    fn may_make_whole(self, _: Whole) -> bool {
        true
    }

    fn to_whole(self) -> Option<i128> {
        Some(self.0.into())
    }

    fn reduced(self) -> Whole {
        self
    }

    fn hash_bits(self) -> u64 {
        self.0 as u64
    }
}
