//! The last step of a formula, and the rule that lets each formula have only one.
//!
//! A run such as `a + b − c` could be cut in many places. Only one cut is allowed: the part that
//! holds the lowest card is joined last, to all the rest. And `a ÷ (b ÷ c)` is made as
//! `a × (c ÷ b)`. Both are demands on the [`Roles`] of the operands, so the one rule prunes values
//! before any formula is made, and then picks among the formulas.

use super::hand::Cut;
use super::roles::Roles;
use super::signs::Signs;
use crate::engine::Op;
use crate::engine::search::common::Number;

/// A way to join the smaller half of a cut to the larger. A unary join is given its operand twice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Join {
    pub op: Op,
    /// Whether the larger half is the left operand.
    pub swapped: bool,
    /// Whether the left operand is negated, and whether the right is.
    pub negates: [bool; 2],
    /// Whether the result is negative, as only that of an extra operation can be.
    pub negative: bool,
}

impl Join {
    pub const SUM: Join = Join::of(Op::Add);
    pub const SMALL_MINUS_LARGE: Join = Join { negates: [false, true], ..Join::SUM };
    pub const LARGE_MINUS_SMALL: Join = Join { swapped: true, ..Join::SMALL_MINUS_LARGE };
    pub const PRODUCT: Join = Join::of(Op::Mul);
    pub const SMALL_OVER_LARGE: Join = Join::of(Op::Div);
    pub const LARGE_OVER_SMALL: Join = Join { swapped: true, ..Join::SMALL_OVER_LARGE };

    pub const fn of(op: Op) -> Join {
        Join { op, swapped: false, negates: [false; 2], negative: false }
    }

    /// The left operand and the right.
    #[inline]
    pub fn operands<T>(self, small: T, large: T) -> (T, T) {
        if self.swapped { (large, small) } else { (small, large) }
    }

    /// The signs that the result can be written with.
    #[inline]
    pub fn signs(self, small: Signs, large: Signs) -> Signs {
        let (left, right) = self.operands(small, large);
        match self.op {
            Op::Add => left | right.flipped_if(self.negates[1]),
            Op::Mul | Op::Div => left.times(right),
            _ => Signs::PLAIN.flipped_if(self.negative),
        }
    }

    /// The value that the larger half must have to make `wanted` with `known`, if one value does. A
    /// sum that would need a negative one becomes a difference.
    #[cfg_attr(not(feature = "page"), inline(always))]
    pub fn needs<N: Number>(self, known: N, wanted: N) -> Option<(Join, N)> {
        let needed = match (self.op, self.swapped) {
            (Op::Add, false) => {
                let gap = wanted.minus(known)?;
                if gap.signum() < 0 {
                    // For a result of 0 that would only be the other difference, turned round.
                    return (!wanted.is_zero()).then(|| (Join::SMALL_MINUS_LARGE, gap.negated()));
                }
                gap
            }
            (Op::Add, true) => wanted.plus(known)?,
            (Op::Mul, _) => wanted.over(known)?,
            (_, false) => known.over(wanted)?,
            (_, true) => wanted.times(known)?,
        };
        Some((self, needed))
    }

    /// The roles that the larger half must have for this to be the allowed cut, if any will do.
    #[inline]
    pub fn demand(self, cut: Cut, small: Roles) -> Option<Roles> {
        let (one_part, divisor) = match self.op {
            Op::Add => (Roles::TERM, Roles::NONE),
            Op::Mul => (Roles::FACTOR, Roles::NONE),
            Op::Div if !self.swapped => (Roles::FACTOR, Roles::DIVISOR),
            Op::Div if small.include(Roles::DIVISOR) => (Roles::FACTOR, Roles::NONE),
            Op::Div => return None,
            _ => return Some(Roles::NONE),
        };
        // Equal cards can put the lowest in both halves.
        if cut.small_has_lowest() && small.include(one_part) {
            Some(divisor)
        } else {
            cut.large_has_lowest().then_some(one_part | divisor)
        }
    }
}
