//! Takes sums and products apart, and builds formulas from parts and from expressions.

use super::formula::{Arena, Kind, Node, Recipe, Ref};
use super::number::Number;
use crate::engine::{Expr, Op, Puzzle};

/// A term of a sum, or a factor of a product.
#[derive(Clone, Copy, Default)]
pub struct Part {
    pub node: Ref,
    /// Whether a factor divides.
    pub divisor: bool,
}

/// A sum or product taken apart. A term carries its own sign; a product has one for all.
#[derive(Clone, Copy, Default)]
pub struct Run {
    parts: [Part; Puzzle::MAX_CARDS],
    len: usize,
    pub negated: bool,
}

impl Run {
    pub fn parts(&self) -> &[Part] {
        &self.parts[..self.len]
    }

    pub fn parts_mut(&mut self) -> &mut [Part] {
        &mut self.parts[..self.len]
    }

    fn push(&mut self, part: Part) {
        self.parts[self.len] = part;
        self.len += 1;
    }

    /// The parts whose bits are set in `chosen`.
    pub fn select(&self, chosen: usize) -> Run {
        let mut run = Run { negated: self.negated, ..Run::default() };
        let parts = self.parts().iter().enumerate();
        parts.filter(|(at, _)| chosen >> at & 1 == 1).for_each(|(_, &part)| run.push(part));
        run
    }
}

impl<N: Number> Arena<N> {
    /// Takes a sum or a product apart.
    pub fn run(&self, node: Ref) -> Run {
        let mut run = Run::default();
        self.gather(self[node].kind, Part { node, divisor: false }, &mut run);
        run
    }

    fn gather(&self, kind: Kind, mut part: Part, run: &mut Run) {
        if kind == Kind::Product {
            run.negated ^= part.node.is_negated();
            part.node = part.node.unsigned();
        }
        let node = &self[part.node];
        let Some(Recipe { op, left, right }) = node.recipe.filter(|_| node.kind == kind) else {
            return run.push(part);
        };
        let negate = part.node.is_negated();
        let divisor = part.divisor ^ (op == Op::Div);
        self.gather(kind, Part { node: left.negated_if(negate), ..part }, run);
        self.gather(kind, Part { node: right.negated_if(negate), divisor }, run);
    }

    /// Puts a run together again. A product needs a factor that is not a divisor.
    pub fn join(&mut self, kind: Kind, run: &Run) -> Option<Ref> {
        let lead = run.parts().iter().position(|part| !part.divisor)?;
        let mut joined = run.parts()[lead].node;
        for (_, part) in run.parts().iter().enumerate().filter(|(at, _)| *at != lead) {
            let op = match kind {
                Kind::Sum => Op::Add,
                _ if part.divisor => Op::Div,
                _ => Op::Mul,
            };
            joined = self.step(op, joined, part.node)?;
        }
        Some(joined.negated_if(run.negated))
    }

    /// The formula that an expression is a writing of.
    pub fn read(&mut self, expr: &Expr) -> Option<Ref> {
        match expr {
            Expr::Number(value) => {
                Some(self.push(Node::card(*value)).negated_if(*value.numer() < 0))
            }
            Expr::Unary(op, operand) => {
                let operand = self.read(operand)?;
                // The search makes no idle `√` or `!`, so one is passed over here.
                self.step(*op, operand, operand).or(Some(operand))
            }
            Expr::Binary(op, pair) => {
                let (left, right) = (self.read(&pair[0])?, self.read(&pair[1])?);
                self.step(*op, left, right)
            }
        }
    }

    /// Makes and stores `left op right`, whatever their signs.
    fn step(&mut self, op: Op, left: Ref, right: Ref) -> Option<Ref> {
        let (recipe, negated) = match op {
            Op::Sub => (Recipe { op: Op::Add, left, right: -right }, false),
            Op::Mul | Op::Div => {
                let recipe = Recipe { op, left: left.unsigned(), right: right.unsigned() };
                (recipe, left.is_negated() != right.is_negated())
            }
            _ => (Recipe { op, left, right }, false),
        };
        let node = self.make(recipe)?;
        let turned = match node.kind {
            Kind::Opaque => !node.signs.plain,
            _ => node.recipe.is_some_and(|made| made.left != recipe.left),
        };
        Some(self.push(node).negated_if(negated != turned))
    }
}
