//! Takes sums and products apart, and leaves parts out of them.

use super::arena::Arena;
use super::node_ref::NodeRef;
use super::recipe::{Kind, Recipe};
use crate::engine::search::common::Number;
use crate::engine::search::values::Signs;
use crate::engine::{Op, Puzzle};

/// A term of a sum, or a factor of a product.
#[derive(Clone, Copy, Default)]
pub struct Part {
    pub node: NodeRef,
    /// Whether a factor divides. The natural writing also marks a subtracted term with it.
    pub inverted: bool,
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
        let mut left = chosen;
        while left != 0 {
            run.push(self.parts[left.trailing_zeros() as usize]);
            left &= left - 1;
        }
        run
    }
}

impl<N: Number> Arena<N> {
    /// Takes a sum or a product apart.
    #[cfg_attr(not(feature = "page"), inline(always))]
    pub fn run(&self, node: NodeRef) -> Run {
        let kind = self[node].kind;
        let negated = kind == Kind::Product && node.is_negated();
        let mut run = Run { negated, ..Run::default() };
        self.gather(kind, Part { node: node.negated_if(negated), inverted: false }, &mut run);
        run
    }

    #[cfg_attr(not(feature = "page"), inline(always))]
    fn gather(&self, kind: Kind, stretch: Part, run: &mut Run) {
        let Some(Recipe { op, left, right }) = self[stretch.node].recipe else { return };
        let negate = stretch.node.is_negated();
        let left = Part { node: left.negated_if(negate), ..stretch };
        let right =
            Part { node: right.negated_if(negate), inverted: stretch.inverted ^ (op == Op::Div) };
        if self[left.node].kind == kind {
            self.gather_inner(kind, left, run);
        } else {
            run.push(left);
        }
        if self[right.node].kind == kind {
            self.gather_inner(kind, right, run);
        } else {
            run.push(right);
        }
    }

    /// Most runs have two parts, and are spared this call.
    #[inline(never)]
    fn gather_inner(&self, kind: Kind, stretch: Part, run: &mut Run) {
        self.gather(kind, stretch, run);
    }

    /// The signs of the product of the factors whose bits are set in `chosen`.
    pub fn signs_of_product(&self, run: &Run, chosen: usize) -> Signs {
        let factors = run.parts().iter().enumerate().filter(|(at, _)| chosen >> at & 1 == 1);
        factors.fold(Signs::PLAIN, |signs, (_, part)| signs.times(self.signs(part.node)))
    }

    /// What is left of a run, or a stretch of one, without the parts whose bits are set in
    /// `dropped`. Only the nodes above those parts are made again.
    #[cfg_attr(not(feature = "page"), inline(always))]
    pub fn without(&mut self, kind: Kind, stretch: NodeRef, dropped: usize) -> Option<Part> {
        match dropped {
            0 => Some(Part { node: stretch, inverted: false }),
            _ if self[stretch].kind != kind => None,
            _ => self.thin_out(kind, stretch, dropped),
        }
    }

    fn thin_out(&mut self, kind: Kind, stretch: NodeRef, dropped: usize) -> Option<Part> {
        let Recipe { op, left, right } = self[stretch].recipe?;
        let on_left = self[left].parts_in(kind);
        let left = self.without(kind, left, dropped & ((1 << on_left) - 1));
        let right = self.without(kind, right, dropped >> on_left);
        let right = right.map(|part| Part { inverted: part.inverted ^ (op == Op::Div), ..part });
        let rest = match (left, right) {
            (Some(a), Some(b)) if a.inverted == b.inverted => {
                let op = if kind == Kind::Sum { Op::Add } else { Op::Mul };
                Part { node: self.step(op, a.node, b.node)?, ..a }
            }
            (Some(a), Some(b)) => {
                let (above, below) = if a.inverted { (b, a) } else { (a, b) };
                Part { node: self.step(Op::Div, above.node, below.node)?, inverted: false }
            }
            _ => left.or(right)?,
        };
        Some(Part { node: rest.node.negated_if(stretch.is_negated()), ..rest })
    }
}
