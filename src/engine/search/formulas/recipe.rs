//! The last step of a formula.

use super::node_ref::NodeRef;
use crate::engine::Op;
use crate::engine::search::values::Join;

/// How a node is made. Subtraction is the addition of a negated operand, and a unary operation
/// has its operand on both sides.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub op: Op,
    pub left: NodeRef,
    pub right: NodeRef,
}

impl Recipe {
    #[inline]
    pub fn joining(join: Join, small: NodeRef, large: NodeRef) -> Recipe {
        let (left, right) = join.operands(small, large);
        let (left, right) = (left.negated_if(join.negates[0]), right.negated_if(join.negates[1]));
        Recipe { op: join.op, left, right }
    }
}

/// The kind of run that a formula is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Sum,
    Product,
    /// A card, or the result of an extra operation.
    Opaque,
}

impl Kind {
    pub fn of(op: Op) -> Kind {
        match op {
            Op::Add | Op::Sub => Kind::Sum,
            Op::Mul | Op::Div => Kind::Product,
            _ => Kind::Opaque,
        }
    }
}
