//! A signed reference to a node.
//!
//! `a − b` and `b − a` are one node, turned so that its value is not negative. The reference says
//! which way round it is meant. That halves the search.

use std::ops::{Neg, Range};

/// A node, or its negation.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct NodeRef(u32);

impl NodeRef {
    pub fn to(index: u32) -> NodeRef {
        NodeRef(index << 1)
    }

    pub fn index(self) -> usize {
        (self.0 >> 1) as usize
    }

    /// The stretch of the arena that holds this node and no other.
    pub fn alone(self) -> Range<u32> {
        self.0 >> 1..(self.0 >> 1) + 1
    }

    pub fn is_negated(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn negated_if(self, negate: bool) -> NodeRef {
        NodeRef(self.0 ^ u32::from(negate))
    }

    /// The node itself, whichever way this refers to it.
    pub fn unsigned(self) -> NodeRef {
        NodeRef(self.0 & !1)
    }
}

impl Neg for NodeRef {
    type Output = NodeRef;

    fn neg(self) -> NodeRef {
        self.negated_if(true)
    }
}
