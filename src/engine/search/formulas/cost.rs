//! How hard a formula is to see, which orders the solutions.
//!
//! Each operation has a price. A finished run also has a closing cost: for needing brackets, for a
//! large value and for being a fraction. Steps within a run have none, as a rewriting avoids them.

use std::ops::Add;

use super::node_ref::NodeRef;
use super::recipe::Recipe;
use crate::engine::Op;
use crate::engine::search::common::Number;

/// Points, and in the bits above them a count of fractions.
#[derive(Clone, Copy, Default)]
pub struct Cost(u16);

const FRACTION: u16 = 1 << 10;

impl Cost {
    /// The cost of a formula, short of its closing cost, given what each operand brings to it.
    #[inline]
    pub fn of(Recipe { op, left, right }: Recipe, brought: impl Fn(NodeRef) -> Cost) -> Cost {
        let negations = u16::from(left.is_negated()) + u16::from(right.is_negated());
        let price = match op {
            Op::Add | Op::Sub => 4 + negations,
            Op::Mul => 5,
            Op::Div => 8,
            Op::Pow => 14 + 6 * negations,
            Op::Root | Op::Log => 18 + 6 * negations,
            Op::Sqrt | Op::Fact => return brought(left) + Cost(14 + 3 * negations),
        };
        brought(left) + brought(right) + Cost(price)
    }

    /// The closing cost of a run that ends in `op` and is worth `magnitude`.
    #[inline]
    pub fn closing(op: Op, magnitude: impl Number) -> Cost {
        let points = u16::from(op == Op::Add)
            + u16::from(magnitude.exceeds(24))
            + 2 * u16::from(magnitude.exceeds(100));
        Cost(points + if magnitude.is_whole() { 0 } else { FRACTION })
    }

    /// Lower is simpler.
    pub fn points(self) -> u16 {
        self.0 % FRACTION
    }

    pub fn has_fraction(self) -> bool {
        self.0 >= FRACTION
    }
}

impl Add for Cost {
    type Output = Cost;

    fn add(self, other: Cost) -> Cost {
        Cost(self.0 + other.0)
    }
}
