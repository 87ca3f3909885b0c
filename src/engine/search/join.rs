//! The last step of a formula, and the rule that lets each formula have only one.
//!
//! A run such as `a + b − c` could be cut in many places. Only one cut is allowed: the part that
//! holds the lowest card is joined last, to all the rest. And `a ÷ (b ÷ c)` is made as
//! `a × (c ÷ b)`. Both are demands on the [`Roles`] of the operands, so the one rule prunes values
//! before any formula is made, and then picks among the formulas.

use std::ops::BitOr;

use super::formula::{Recipe, Ref};
use super::hand::Split;
use super::number::Number;
use super::signs::Signs;
use crate::engine::Op;

/// What a formula can be to a run. For a value, what any of its formulas can be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Roles(u8);

impl Roles {
    pub const NONE: Roles = Roles(0);
    /// One term, being no sum.
    const TERM: Roles = Roles(1);
    /// One factor, being no product.
    const FACTOR: Roles = Roles(2);
    /// What is divided by, having no divisor of its own.
    const DIVISOR: Roles = Roles(4);
    pub const ALL: Roles = Roles(7);

    /// The roles of a result, from those of its operands.
    #[inline]
    pub fn of(op: Op, left: Roles, right: Roles) -> Roles {
        match op {
            Op::Add => Roles::FACTOR | Roles::DIVISOR,
            Op::Mul => Roles::TERM | Roles(left.0 & right.0 & Roles::DIVISOR.0),
            Op::Div => Roles::TERM,
            _ => Roles::ALL,
        }
    }

    pub fn include(self, demand: Roles) -> bool {
        self.0 & demand.0 == demand.0
    }

    pub fn bits(self) -> u8 {
        self.0
    }
}

impl BitOr for Roles {
    type Output = Roles;

    fn bitor(self, other: Roles) -> Roles {
        Roles(self.0 | other.0)
    }
}

/// A way to join the smaller half of a cut to the larger. A unary join is given its operand twice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Join {
    pub op: Op,
    /// Whether the larger half is the left operand.
    pub swapped: bool,
    pub negate_left: bool,
    pub negate_right: bool,
    /// Whether the result is negative, as only that of an extra operation can be.
    pub negative: bool,
}

impl Join {
    pub const SUM: Join = Join::plain(Op::Add);
    pub const SMALL_MINUS_LARGE: Join = Join { negate_right: true, ..Join::SUM };
    pub const LARGE_MINUS_SMALL: Join = Join { swapped: true, ..Join::SMALL_MINUS_LARGE };
    pub const PRODUCT: Join = Join::plain(Op::Mul);
    pub const SMALL_OVER_LARGE: Join = Join::plain(Op::Div);
    pub const LARGE_OVER_SMALL: Join = Join { swapped: true, ..Join::SMALL_OVER_LARGE };

    pub const fn plain(op: Op) -> Join {
        Join { op, swapped: false, negate_left: false, negate_right: false, negative: false }
    }

    /// The left operand and the right.
    #[inline]
    pub fn order<T>(self, small: T, large: T) -> (T, T) {
        if self.swapped { (large, small) } else { (small, large) }
    }

    #[inline]
    pub fn recipe(self, small: Ref, large: Ref) -> Recipe {
        let (left, right) = self.order(small, large);
        let (left, right) =
            (left.negated_if(self.negate_left), right.negated_if(self.negate_right));
        Recipe { op: self.op, left, right }
    }

    /// The signs that the result can be written with.
    #[inline]
    pub fn signs(self, small: Signs, large: Signs) -> Signs {
        let (left, right) = self.order(small, large);
        match self.op {
            Op::Add => left | right.flipped_if(self.negate_right),
            Op::Mul | Op::Div => left.times(right),
            _ => Signs::PLAIN.flipped_if(self.negative),
        }
    }

    /// The value that the larger half must have to make `wanted` with `known`, if one value does. A
    /// sum that would need a negative one becomes a difference.
    #[inline(always)]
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
            _ if known.is_zero() => return None,
            (Op::Mul, _) => wanted.over(known)?,
            (_, false) => known.over(wanted)?,
            (_, true) => wanted.times(known)?,
        };
        Some((self, needed))
    }

    /// The roles that the larger half must have for this to be the allowed cut, if any will do.
    #[inline]
    pub fn demand(self, split: Split, small: Roles) -> Option<Roles> {
        let (one_part, divisor) = match self.op {
            Op::Add => (Roles::TERM, Roles::NONE),
            Op::Mul => (Roles::FACTOR, Roles::NONE),
            Op::Div if !self.swapped => (Roles::FACTOR, Roles::DIVISOR),
            Op::Div if small.include(Roles::DIVISOR) => (Roles::FACTOR, Roles::NONE),
            Op::Div => return None,
            _ => return Some(Roles::NONE),
        };
        // Equal cards can put the lowest in both halves.
        if split.small_has_lowest() && small.include(one_part) {
            Some(divisor)
        } else {
            split.large_has_lowest().then_some(one_part | divisor)
        }
    }
}

/// Some of the five joins that working backwards tries, one bit each.
#[derive(Clone, Copy)]
pub struct Joins(u32);

impl Joins {
    const ALL: [Join; 5] = [
        Join::SUM,
        Join::LARGE_MINUS_SMALL,
        Join::PRODUCT,
        Join::SMALL_OVER_LARGE,
        Join::LARGE_OVER_SMALL,
    ];
    const SUMS: u32 = 0b00011;
    const PRODUCT: u32 = 0b00100;
    const QUOTIENTS: u32 = 0b11000;

    /// Those whose result can meet `demand`.
    pub fn meeting(demand: Roles) -> Joins {
        let bits =
            |op, bits| if Roles::of(op, Roles::ALL, Roles::ALL).include(demand) { bits } else { 0 };
        Joins(
            bits(Op::Add, Joins::SUMS)
                | bits(Op::Mul, Joins::PRODUCT)
                | bits(Op::Div, Joins::QUOTIENTS),
        )
    }

    /// Those that can be the allowed cut, given the roles of the smaller half.
    #[inline]
    pub fn allowed(self, split: Split, small: Roles) -> Joins {
        let bits = |join: Join, bits| if join.demand(split, small).is_some() { bits } else { 0 };
        Joins(
            self.0
                & (bits(Join::SUM, Joins::SUMS)
                    | bits(Join::PRODUCT, Joins::PRODUCT | Joins::QUOTIENTS)),
        )
    }

    pub fn has_products(self) -> bool {
        self.0 & Joins::PRODUCT != 0
    }

    /// Those that need a value that passes `test`. Written out, it compiles to a straight line.
    #[inline(always)]
    pub fn needing<N: Number>(self, known: N, wanted: N, test: impl Fn(N) -> bool) -> Joins {
        let bit = |at: u32, needed: Option<N>| u32::from(needed.is_some_and(&test)) << at;
        let mut passed = 0;
        if self.0 & Joins::SUMS != 0 {
            passed |= bit(0, wanted.minus(known).map(N::size)) | bit(1, wanted.plus(known));
        }
        if self.has_products() {
            passed |= bit(2, wanted.over(known))
                | bit(3, known.over(wanted))
                | bit(4, wanted.times(known));
        }
        Joins(self.0 & passed)
    }
}

impl Iterator for Joins {
    type Item = Join;

    fn next(&mut self) -> Option<Join> {
        let join = *Joins::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(join)
    }
}
