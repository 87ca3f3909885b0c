//! The places that a formula can take in a run, which decide what it may be joined to.

use std::ops::BitOr;

use crate::engine::Op;

/// What a formula can be to a run. For a value, what any of its formulas can be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Roles(u8);

impl Roles {
    pub const NONE: Roles = Roles(0);
    /// One term, being no sum.
    pub const TERM: Roles = Roles(1);
    /// One factor, being no product.
    pub const FACTOR: Roles = Roles(2);
    /// What is divided by, having no divisor of its own.
    pub const DIVISOR: Roles = Roles(4);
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
