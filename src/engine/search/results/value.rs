//! What the pass asks of a number type.

use super::keepers::Keeper;
use crate::engine::{Op, Rational, Rules};

/// A number whose arithmetic is never checked, for cards that provably fit.
pub trait Value: Copy + Eq {
    /// The largest tables are of sets this many cards short of the hand.
    const CARDS_LEFT_BY_TABLES: u32;

    /// Whether every value that the cards can make fits.
    fn can_hold(cards: &[Rational]) -> bool;
    fn of_card(card: Rational) -> Self;
    /// Appends the result of each allowed step with one of `others`, in either order.
    fn make(self, others: &[Self], allowed: Allowed, made: &mut Vec<Self>);
    /// Offers `keeper` those of the same results that are whole.
    fn finish(self, others: &[Self], allowed: Allowed, keeper: &mut impl Keeper);
    /// Shows `visit` the whole numbers that a reduced value stands for.
    fn each_whole(self, visit: impl FnMut(i128));
    /// The same number, in terms that are equal for equal numbers.
    fn reduced(self) -> Self;
    /// Of a reduced number. Its low bits pick where to look.
    fn hash_bits(self) -> u64;
}

/// The rules, in the shape that an inner loop wants.
#[derive(Clone, Copy)]
#[allow(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Allowed {
    pub add: bool,
    pub sub: bool,
    pub mul: bool,
    pub div: bool,
    pub fractions: bool,
    /// No step may give a numerator below this.
    pub least: i128,
    /// A whole number above this is of no use, and may be dropped.
    pub most: i128,
}

impl From<Rules> for Allowed {
    fn from(rules: Rules) -> Allowed {
        let [add, sub, mul, div] = Op::BASIC.map(|op| rules.ops.contains(op));
        let forbids_zero = rules.step_fault(true, 0).is_some();
        let least = if rules.negatives { i128::MIN } else { forbids_zero.into() };
        Allowed { add, sub, mul, div, fractions: rules.fractions, least, most: i128::MAX }
    }
}

/// Bounds both terms of whatever the cards make, reduced or not, as `Narrow::can_hold` explains.
pub fn product_of_heights(cards: &[Rational]) -> Option<i128> {
    cards.iter().try_fold(1, |product: i128, card| {
        product.checked_mul(card.numer().checked_abs()?.checked_add(*card.denom())?)
    })
}
