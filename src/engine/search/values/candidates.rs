//! The joins still worth trying, as a set, so that working backwards can rule most out at once.

use std::ops::BitAnd;

use super::hand::Cut;
use super::join::Join;
use super::roles::Roles;
use crate::engine::Op;
use crate::engine::search::common::Number;

/// One bit for each join that needs a single value, and two for the kinds that do not.
#[derive(Clone, Copy)]
pub struct Candidates(u8);

impl Candidates {
    /// The lowest five bits.
    const SINGLE: [Join; 5] = [
        Join::SUM,
        Join::LARGE_MINUS_SMALL,
        Join::PRODUCT,
        Join::SMALL_OVER_LARGE,
        Join::LARGE_OVER_SMALL,
    ];
    const SUMS: Candidates = Candidates(0b00011);
    const PRODUCT: Candidates = Candidates(0b00100);
    const QUOTIENTS: Candidates = Candidates(0b11000);
    /// `0 × x` and `0 ÷ x`, which need no one value.
    pub const WITH_ZERO: Candidates = Candidates(1 << 5);
    pub const EXTRAS: Candidates = Candidates(1 << 6);

    fn only_if(self, condition: bool) -> u8 {
        self.0 * u8::from(condition)
    }

    /// Those whose result can meet `demand`.
    #[inline]
    pub fn meeting(demand: Roles, wants_zero: bool, has_extras: bool) -> Candidates {
        let meets = |op| Roles::of(op, Roles::ALL, Roles::ALL).include(demand);
        Candidates(
            Candidates::SUMS.only_if(meets(Op::Add))
                | Candidates::PRODUCT.only_if(meets(Op::Mul))
                | Candidates::QUOTIENTS.only_if(meets(Op::Div))
                | Candidates::WITH_ZERO.only_if(meets(Op::Mul) & wants_zero)
                | Candidates::EXTRAS.only_if(has_extras),
        )
    }

    /// Those that can be the allowed cut, for a value of the smaller half.
    #[inline]
    pub fn open_to(cut: Cut, small: Roles, is_zero: bool) -> Candidates {
        let is_open = |one_part| cut.large_has_lowest() | small.include(one_part);
        let products = if is_zero {
            Candidates::WITH_ZERO
        } else {
            Candidates(Candidates::PRODUCT.0 | Candidates::QUOTIENTS.0)
        };
        Candidates(
            Candidates::SUMS.only_if(is_open(Roles::TERM))
                | products.only_if(is_open(Roles::FACTOR))
                | Candidates::EXTRAS.0,
        )
    }

    pub fn has(self, any_of: Candidates) -> bool {
        self.0 & any_of.0 != 0
    }

    /// Each of those that need one value.
    #[inline]
    pub fn singles(mut self) -> impl Iterator<Item = Join> {
        std::iter::from_fn(move || {
            let join = *Candidates::SINGLE.get(self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(join)
        })
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Leaves out those that need a value that fails `test`. This is [`Join::needs`] for all five
    /// at once, with no branch on the outcome.
    #[cfg_attr(not(feature = "page"), inline(always))]
    pub fn needing<N: Number>(self, known: N, wanted: N, test: impl Fn(N) -> bool) -> Candidates {
        let bit = |at: u8, needed: Option<N>| u8::from(needed.is_some_and(&test)) << at;
        let mut passed = Candidates::WITH_ZERO.0 | Candidates::EXTRAS.0;
        if self.has(Candidates::SUMS) {
            passed |= bit(0, wanted.minus(known).map(N::magnitude)) | bit(1, wanted.plus(known));
        }
        if self.has(Candidates::PRODUCT) {
            passed |= bit(2, wanted.over(known))
                | bit(3, known.over(wanted))
                | bit(4, wanted.times(known));
        }
        Candidates(self.0 & passed)
    }
}

impl BitAnd for Candidates {
    type Output = Candidates;

    fn bitand(self, other: Candidates) -> Candidates {
        Candidates(self.0 & other.0)
    }
}
