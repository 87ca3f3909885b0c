//! How hard a formula is to see, which orders the solutions.
//!
//! Each operation has a price. A run pays a toll once it is finished, for needing brackets, for a
//! large value and for being a fraction. Steps within a run pay none, since a rewriting avoids them.

use std::ops::Add;

use super::formula::{Arena, Kind, Recipe, Ref};
use super::number::Number;
use crate::engine::Op;

/// Points, and in the bits above them a count of fractions.
#[derive(Clone, Copy, Default)]
pub struct Cost(u16);

const FRACTION: u16 = 1 << 10;

impl Cost {
    /// The cost of a formula, short of its own toll.
    #[inline]
    pub fn of<N: Number>(arena: &Arena<N>, Recipe { op, left, right }: Recipe) -> Cost {
        let kind = Kind::of(op);
        let brought = |operand: Ref| {
            let node = &arena[operand];
            if node.extends(kind) { node.cost } else { node.cost + node.toll }
        };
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

    /// The toll on a run that ends in `op` and is worth `size`.
    #[inline]
    pub fn toll(op: Op, size: impl Number) -> Cost {
        let points = u16::from(op == Op::Add)
            + u16::from(size.exceeds(24))
            + 2 * u16::from(size.exceeds(100));
        Cost(points + if size.is_whole() { 0 } else { FRACTION })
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
