//! Sets of joins, so that working backwards can rule most of them out at once.

use std::ops::BitAnd;

use super::hand::Split;
use super::join::{Join, Roles};
use super::number::Number;
use crate::engine::Op;

/// Some of the things that working backwards tries, one bit each.
#[derive(Clone, Copy)]
pub struct Joins(u8);

impl Joins {
    /// The lowest five bits.
    const SINGLE: [Join; 5] = [
        Join::SUM,
        Join::LARGE_MINUS_SMALL,
        Join::PRODUCT,
        Join::SMALL_OVER_LARGE,
        Join::LARGE_OVER_SMALL,
    ];
    const SUMS: Joins = Joins(0b00011);
    const PRODUCT: Joins = Joins(0b00100);
    const QUOTIENTS: Joins = Joins(0b11000);
    /// `0 × x` and `0 ÷ x`, which need no one value.
    pub const WITH_ZERO: Joins = Joins(1 << 5);
    pub const EXTRAS: Joins = Joins(1 << 6);

    fn only_if(self, condition: bool) -> u8 {
        self.0 * u8::from(condition)
    }

    /// Those whose result can meet `demand`.
    #[inline]
    pub fn meeting(demand: Roles, wants_zero: bool, has_extras: bool) -> Joins {
        let meets = |op| Roles::of(op, Roles::ALL, Roles::ALL).include(demand);
        Joins(
            Joins::SUMS.only_if(meets(Op::Add))
                | Joins::PRODUCT.only_if(meets(Op::Mul))
                | Joins::QUOTIENTS.only_if(meets(Op::Div))
                | Joins::WITH_ZERO.only_if(meets(Op::Mul) & wants_zero)
                | Joins::EXTRAS.only_if(has_extras),
        )
    }

    /// Those that can be the allowed cut, for a value of the smaller half.
    #[inline]
    pub fn open_to(split: Split, small: Roles, is_zero: bool) -> Joins {
        let is_open = |one_part| split.large_has_lowest() | small.include(one_part);
        let products =
            if is_zero { Joins::WITH_ZERO } else { Joins(Joins::PRODUCT.0 | Joins::QUOTIENTS.0) };
        Joins(
            Joins::SUMS.only_if(is_open(Roles::TERM))
                | products.only_if(is_open(Roles::FACTOR))
                | Joins::EXTRAS.0,
        )
    }

    pub fn has(self, any_of: Joins) -> bool {
        self.0 & any_of.0 != 0
    }

    /// Each of those that need one value.
    #[inline]
    pub fn singles(mut self) -> impl Iterator<Item = Join> {
        std::iter::from_fn(move || {
            let join = *Joins::SINGLE.get(self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(join)
        })
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Leaves out those that need a value that fails `test`. This is [`Join::needs`] for all five at
    /// once, with no branch on the outcome.
    #[cfg_attr(not(feature = "page"), inline(always))]
    pub fn needing<N: Number>(self, known: N, wanted: N, test: impl Fn(N) -> bool) -> Joins {
        let bit = |at: u8, needed: Option<N>| u8::from(needed.is_some_and(&test)) << at;
        let mut passed = Joins::WITH_ZERO.0 | Joins::EXTRAS.0;
        if self.has(Joins::SUMS) {
            passed |= bit(0, wanted.minus(known).map(N::size)) | bit(1, wanted.plus(known));
        }
        if self.has(Joins::PRODUCT) {
            passed |= bit(2, wanted.over(known))
                | bit(3, known.over(wanted))
                | bit(4, wanted.times(known));
        }
        Joins(self.0 & passed)
    }
}

impl BitAnd for Joins {
    type Output = Joins;

    fn bitand(self, other: Joins) -> Joins {
        Joins(self.0 & other.0)
    }
}
