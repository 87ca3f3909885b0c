//! Makes formulas from other formulas, and keeps them.

use std::ops::{Index, IndexMut};

use super::cost::Cost;
use super::node::Node;
use super::node_ref::NodeRef;
use super::recipe::{Kind, Recipe};
use crate::engine::Op;
use crate::engine::search::common::{Number, fingerprint, growth};
use crate::engine::search::values::{Roles, Signs, extras};

/// Owns every node of one search.
pub struct Arena<N>(Vec<Node<N>>);

impl<N> Index<NodeRef> for Arena<N> {
    type Output = Node<N>;

    fn index(&self, node: NodeRef) -> &Node<N> {
        &self.0[node.index()]
    }
}

impl<N> IndexMut<NodeRef> for Arena<N> {
    fn index_mut(&mut self, node: NodeRef) -> &mut Node<N> {
        &mut self.0[node.index()]
    }
}

impl<N: Number> Arena<N> {
    pub fn with_capacity(nodes: usize) -> Arena<N> {
        Arena(Vec::with_capacity(nodes))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    #[cfg_attr(not(feature = "page"), inline(always))]
    pub fn push(&mut self, node: Node<N>) -> NodeRef {
        const WORST_CASE: usize = 600_000;
        growth::push_up_to(&mut self.0, node, WORST_CASE);
        NodeRef::to(self.0.len() as u32 - 1)
    }

    /// Forgets the nodes made since the arena had this length.
    pub fn truncate(&mut self, len: usize) {
        self.0.truncate(len);
    }

    pub fn value(&self, node: NodeRef) -> N {
        self[node].value.negated_if(node.is_negated())
    }

    pub fn signs(&self, node: NodeRef) -> Signs {
        self[node].signs.flipped_if(node.is_negated())
    }

    fn orientation(&self, node: NodeRef) -> i8 {
        if node.is_negated() { -self[node].orientation } else { self[node].orientation }
    }

    /// Names the formula, sign included.
    pub fn fingerprint(&self, node: NodeRef) -> u64 {
        self[node].unsigned_fingerprint.wrapping_add_signed(self.orientation(node).into())
    }

    /// Makes `left op right`, or gives `None` if it has no value.
    pub fn step(&mut self, op: Op, left: NodeRef, right: NodeRef) -> Option<NodeRef> {
        let (a, b) = (self.value(left), self.value(right));
        match op {
            Op::Add | Op::Sub => {
                let right = right.negated_if(op == Op::Sub);
                let value = a.plus(self.value(right))?;
                let turn = value.signum() < 0;
                let (left, right) = (left.negated_if(turn), right.negated_if(turn));
                Some(self.sum(left, right, value.magnitude()).negated_if(turn))
            }
            Op::Mul | Op::Div => {
                let factor =
                    if op == Op::Div { b.magnitude().reciprocal()? } else { b.magnitude() };
                Some(self.product(op, left, right, a.magnitude().times(factor)?))
            }
            _ => {
                let value = extras::apply(op, a, b)?;
                Some(self.extra(Recipe { op, left, right }, value)?.negated_if(value.signum() < 0))
            }
        }
    }

    /// Makes a recipe whose value is known, and is negative only if an extra operation gave it. The
    /// result stands for its magnitude. Gives `None` if such an operation's operand cannot be
    /// written, or if a sum mixes roots.
    #[cfg_attr(not(feature = "page"), inline(always))]
    pub fn make(&mut self, recipe: Recipe, value: N) -> Option<NodeRef> {
        let Recipe { op, left, right } = recipe;
        match Kind::of(op) {
            Kind::Sum if N::HAS_ROOTS && self.mixes_roots(left, right) => None,
            Kind::Sum => Some(self.sum(left, right, value)),
            Kind::Product => Some(self.product(op, left, right, value)),
            Kind::Opaque => self.extra(recipe, value),
        }
    }

    /// Whether a sum would have terms that cannot be added, as `√2 − √2 + 5` has. Its other orders
    /// would have no value, and `5 × √2 ÷ √2` is the same solution.
    fn mixes_roots(&self, left: NodeRef, right: NodeRef) -> bool {
        let (a, b) = (self.nonzero_term(left), self.nonzero_term(right));
        a.zip(b).is_some_and(|(a, b)| a.minus(b).is_none())
    }

    /// The magnitude of any one term that is not 0.
    fn nonzero_term(&self, sum: NodeRef) -> Option<N> {
        match self[sum].recipe {
            Some(Recipe { op: Op::Add, left, right }) => {
                self.nonzero_term(left).or_else(|| self.nonzero_term(right))
            }
            _ => Some(self[sum].value).filter(|value| !value.is_zero()),
        }
    }

    #[cfg_attr(not(feature = "page"), inline(always))]
    fn sum(&mut self, left: NodeRef, right: NodeRef, value: N) -> NodeRef {
        let (a, b, kind) = (&self[left], &self[right], Kind::Sum);
        let part_sums =
            add(a.contribution(kind, left.is_negated()), b.contribution(kind, right.is_negated()));
        self.push(Node {
            value,
            recipe: Some(Recipe { op: Op::Add, left, right }),
            kind,
            signs: self.signs(left) | self.signs(right),
            roles: Roles::of(Op::Add, a.roles, b.roles),
            parts: a.parts_in(kind) + b.parts_in(kind),
            unsigned_fingerprint: fingerprint::of_pair(
                Op::Add,
                part_sums.0,
                (part_sums.1 as i64).unsigned_abs(),
            ),
            orientation: (part_sums.1 as i64).signum() as i8,
            part_sums,
            cost: Cost::default(),
            closing_cost: Cost::default(),
            idle_checks: 0,
        })
    }

    /// The operands' signs move out, to the reference that is returned.
    #[cfg_attr(not(feature = "page"), inline(always))]
    fn product(&mut self, op: Op, left: NodeRef, right: NodeRef, value: N) -> NodeRef {
        let (a, b, kind) = (&self[left], &self[right], Kind::Product);
        let part_sums = add(a.contribution(kind, false), b.contribution(kind, op == Op::Div));
        let node = self.push(Node {
            value,
            recipe: Some(Recipe { op, left: left.unsigned(), right: right.unsigned() }),
            kind,
            signs: a.signs.times(b.signs),
            roles: Roles::of(op, a.roles, b.roles),
            parts: a.parts_in(kind) + b.parts_in(kind),
            unsigned_fingerprint: fingerprint::of_pair(Op::Mul, part_sums.0, part_sums.1),
            orientation: a.orientation * b.orientation,
            part_sums,
            cost: Cost::default(),
            closing_cost: Cost::default(),
            idle_checks: 0,
        });
        node.negated_if(left.is_negated() != right.is_negated())
    }

    #[cold]
    fn extra(&mut self, recipe: Recipe, value: N) -> Option<NodeRef> {
        let Recipe { op, left, right } = recipe;
        if !self.signs(left).allows_plain() || !self.signs(right).allows_plain() {
            return None;
        }
        let unsigned_fingerprint =
            fingerprint::of_pair(op, self.fingerprint(left), self.fingerprint(right));
        Some(self.push(Node::opaque(value, unsigned_fingerprint, Some(recipe))))
    }
}

fn add(a: (u64, u64), b: (u64, u64)) -> (u64, u64) {
    (a.0.wrapping_add(b.0), a.1.wrapping_add(b.1))
}
