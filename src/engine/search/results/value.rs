//! What the pass asks of a number type.

use crate::engine::{Op, Rational, Rules};

/// A number whose arithmetic is never checked, for cards that provably fit.
pub trait Value: Copy + Eq {
    /// The largest tables are of sets this many cards short of the hand.
    const CARDS_LEFT_BY_TABLES: u32;

    /// Whether every value that the cards can make fits.
    fn can_hold(cards: &[Rational]) -> bool;
    fn of_card(card: Rational) -> Self;
    /// Shows `visit` the result of each allowed step on the two, in either order.
    fn each_step(self, other: Self, allowed: Allowed, visit: impl FnMut(Self));
    /// Says no only if no step on the two gives a whole number.
    fn may_make_whole(self, other: Self) -> bool;
    fn to_whole(self) -> Option<i128>;
    /// The same number, in terms that are equal for equal numbers.
    fn reduced(self) -> Self;
    /// Of a reduced number. It only picks where to look.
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
}

impl From<Rules> for Allowed {
    fn from(rules: Rules) -> Allowed {
        let [add, sub, mul, div] = Op::BASIC.map(|op| rules.ops.contains(op));
        let forbids_zero = rules.step_fault(true, 0).is_some();
        let least = if rules.negatives { i128::MIN } else { forbids_zero.into() };
        Allowed { add, sub, mul, div, fractions: rules.fractions, least }
    }
}

/// Bounds both terms of whatever the cards make, reduced or not, as `Narrow::can_hold` explains.
pub fn product_of_heights(cards: &[Rational]) -> Option<i128> {
    cards.iter().try_fold(1, |product: i128, card| {
        product.checked_mul(card.numer().checked_abs()?.checked_add(*card.denom())?)
    })
}
