//! Reads a player's expression as a formula, to compare it with those found.

use super::arena::Arena;
use super::node::Node;
use super::node_ref::NodeRef;
use crate::engine::Expr;
use crate::engine::search::common::{Number, Surd};

impl<N: Number> Arena<N> {
    /// The formula that an expression is a writing of.
    pub fn read(&mut self, expr: &Expr) -> Option<NodeRef> {
        match expr {
            Expr::Number(value) => {
                Some(self.push(Node::card(N::from_rational(*value))).negated_if(*value.numer() < 0))
            }
            Expr::Unary(op, operand) => {
                let operand = self.read(operand)?;
                // The search makes no idle `√` or `!`, so one is passed over here.
                let value = self.value(operand).to_surd();
                let is_idle = Surd::apply(*op, value, value) == Some(value);
                if is_idle { Some(operand) } else { self.step(*op, operand, operand) }
            }
            Expr::Binary(op, pair) => {
                let (left, right) = (self.read(&pair[0])?, self.read(&pair[1])?);
                self.step(*op, left, right)
            }
        }
    }
}
