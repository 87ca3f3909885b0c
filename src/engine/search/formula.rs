//! Formulas: expressions up to algebra, and up to sign.
//!
//! `a − b` and `b − a` are one node, turned so that its value is not negative; a [`Ref`] says which
//! way round it is meant. That halves the search.
//!
//! A node is a binary tree, but stands for its whole run of terms or factors. Its fingerprint
//! ignores order and grouping within the run, so two nodes are algebraically equal exactly when
//! their fingerprints are. Cards of equal value get the same one, which makes them interchangeable.

use std::ops::{Index, IndexMut, Neg, Range};

use super::cost::Cost;
use super::join::Roles;
use super::number::Number;
use super::signs::Signs;
use super::{extras, fingerprint, room};
use crate::engine::Op;

/// A node, or its negation.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Ref(u32);

impl Ref {
    pub fn to(index: u32) -> Ref {
        Ref(index << 1)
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

    pub fn negated_if(self, negate: bool) -> Ref {
        Ref(self.0 ^ u32::from(negate))
    }

    /// The node itself, whichever way this refers to it.
    pub fn unsigned(self) -> Ref {
        Ref(self.0 & !1)
    }
}

impl Neg for Ref {
    type Output = Ref;

    fn neg(self) -> Ref {
        self.negated_if(true)
    }
}

/// How a node is made. Subtraction is the addition of a negated operand, and a unary operation
/// has its operand on both sides.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub op: Op,
    pub left: Ref,
    pub right: Ref,
}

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

/// Where a formula is known to hold nothing idle, as bits.
pub type Bareness = u8;
/// Within any one part of its run.
pub const BARE_PARTS: Bareness = 1;
/// Among the groups of those parts.
pub const BARE_GROUPS: Bareness = 2;
pub const BARE: Bareness = BARE_PARTS | BARE_GROUPS;

#[derive(Clone, Copy)]
pub struct Node<N> {
    /// Never negative.
    pub value: N,
    /// `None` for a card.
    pub recipe: Option<Recipe>,
    pub kind: Kind,
    pub signs: Signs,
    pub roles: Roles,
    /// How many terms or factors its run has.
    parts: u8,
    /// The fingerprint that the formula shares with its negation.
    pub shape: u64,
    /// Tells the two apart: 1 or −1, or 0 where swapping equal cards turns one into the other.
    facing: i8,
    /// The shapes of the run's parts summed, and summed with the part's sign or exponent.
    tally: (u64, u64),
    /// These two are filled in only for formulas that may be listed.
    pub cost: Cost,
    pub toll: Cost,
    pub bareness: Bareness,
}

impl<N: Number> Node<N> {
    fn opaque(value: N, shape: u64, recipe: Option<Recipe>) -> Node<N> {
        let negative = value.signum() < 0;
        Node {
            value: value.negated_if(negative),
            recipe,
            kind: Kind::Opaque,
            signs: Signs::PLAIN.flipped_if(negative),
            roles: Roles::ALL,
            parts: 1,
            shape,
            facing: if negative { -1 } else { 1 },
            tally: (0, 0),
            cost: Cost::default(),
            toll: Cost::default(),
            bareness: if recipe.is_none() { BARE } else { 0 },
        }
    }

    pub fn card(value: N) -> Node<N> {
        Node::opaque(value, fingerprint::of_number(value.to_rational()), None)
    }

    /// Whether a finished run in it is not a whole number, which no rewriting avoids.
    pub fn needs_fraction(&self) -> bool {
        (self.cost + self.toll).has_fraction()
    }

    /// Whether, as an operand in a run of `kind`, it is several parts of that run and not one.
    pub fn extends(&self, kind: Kind) -> bool {
        self.kind == kind && kind != Kind::Opaque
    }

    /// How many parts it brings to a run of `kind`.
    pub fn parts_in(&self, kind: Kind) -> u8 {
        if self.kind == kind { self.parts } else { 1 }
    }

    /// What it adds to the tally of a run of `kind`, as a part of the given sign or exponent.
    #[inline]
    fn share(&self, kind: Kind, inverted: bool) -> (u64, u64) {
        let (plain, signed) = match kind {
            _ if self.kind == kind => self.tally,
            Kind::Sum => (self.shape, self.shape.wrapping_mul(i64::from(self.facing) as u64)),
            _ => (self.shape, self.shape),
        };
        (plain, if inverted { signed.wrapping_neg() } else { signed })
    }
}

/// Owns every node of one search.
pub struct Arena<N>(Vec<Node<N>>);

impl<N> Index<Ref> for Arena<N> {
    type Output = Node<N>;

    fn index(&self, node: Ref) -> &Node<N> {
        &self.0[node.index()]
    }
}

impl<N> IndexMut<Ref> for Arena<N> {
    fn index_mut(&mut self, node: Ref) -> &mut Node<N> {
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
    pub fn push(&mut self, node: Node<N>) -> Ref {
        const WORST_CASE: usize = 600_000;
        room::push_up_to(&mut self.0, node, WORST_CASE);
        Ref::to(self.0.len() as u32 - 1)
    }

    /// Forgets the nodes made since the arena had this length.
    pub fn truncate(&mut self, len: usize) {
        self.0.truncate(len);
    }

    pub fn value(&self, node: Ref) -> N {
        self[node].value.negated_if(node.is_negated())
    }

    pub fn signs(&self, node: Ref) -> Signs {
        self[node].signs.flipped_if(node.is_negated())
    }

    fn facing(&self, node: Ref) -> i8 {
        if node.is_negated() { -self[node].facing } else { self[node].facing }
    }

    /// Names the formula, sign included.
    pub fn fingerprint(&self, node: Ref) -> u64 {
        self[node].shape.wrapping_add_signed(self.facing(node).into())
    }

    /// Makes `left op right`, or gives `None` if it has no value.
    pub fn step(&mut self, op: Op, left: Ref, right: Ref) -> Option<Ref> {
        let (a, b) = (self.value(left), self.value(right));
        match op {
            Op::Add | Op::Sub => {
                let right = right.negated_if(op == Op::Sub);
                let value = a.plus(self.value(right))?;
                let turn = value.signum() < 0;
                let (left, right) = (left.negated_if(turn), right.negated_if(turn));
                Some(self.sum(left, right, value.size()).negated_if(turn))
            }
            Op::Mul | Op::Div => {
                let factor = if op == Op::Div { b.size().reciprocal()? } else { b.size() };
                Some(self.product(op, left, right, a.size().times(factor)?))
            }
            _ => {
                let value = extras::apply(op, a, b)?;
                Some(self.extra(Recipe { op, left, right }, value)?.negated_if(value.signum() < 0))
            }
        }
    }

    /// Makes a recipe whose value is known, and is negative only if an extra operation gave it. The
    /// result stands for its size. Gives `None` if such an operation's operand cannot be written.
    #[cfg_attr(not(feature = "page"), inline(always))]
    pub fn make(&mut self, recipe: Recipe, value: N) -> Option<Ref> {
        let Recipe { op, left, right } = recipe;
        match Kind::of(op) {
            Kind::Sum => Some(self.sum(left, right, value)),
            Kind::Product => Some(self.product(op, left, right, value)),
            Kind::Opaque => self.extra(recipe, value),
        }
    }

    #[cfg_attr(not(feature = "page"), inline(always))]
    fn sum(&mut self, left: Ref, right: Ref, value: N) -> Ref {
        let (a, b, kind) = (&self[left], &self[right], Kind::Sum);
        let tally = add(a.share(kind, left.is_negated()), b.share(kind, right.is_negated()));
        self.push(Node {
            value,
            recipe: Some(Recipe { op: Op::Add, left, right }),
            kind,
            signs: self.signs(left) | self.signs(right),
            roles: Roles::of(Op::Add, a.roles, b.roles),
            parts: a.parts_in(kind) + b.parts_in(kind),
            shape: fingerprint::of_pair(Op::Add, tally.0, (tally.1 as i64).unsigned_abs()),
            facing: (tally.1 as i64).signum() as i8,
            tally,
            cost: Cost::default(),
            toll: Cost::default(),
            bareness: 0,
        })
    }

    /// The operands' signs move out, to the reference that is returned.
    #[cfg_attr(not(feature = "page"), inline(always))]
    fn product(&mut self, op: Op, left: Ref, right: Ref, value: N) -> Ref {
        let (a, b, kind) = (&self[left], &self[right], Kind::Product);
        let tally = add(a.share(kind, false), b.share(kind, op == Op::Div));
        let node = self.push(Node {
            value,
            recipe: Some(Recipe { op, left: left.unsigned(), right: right.unsigned() }),
            kind,
            signs: a.signs.times(b.signs),
            roles: Roles::of(op, a.roles, b.roles),
            parts: a.parts_in(kind) + b.parts_in(kind),
            shape: fingerprint::of_pair(Op::Mul, tally.0, tally.1),
            facing: a.facing * b.facing,
            tally,
            cost: Cost::default(),
            toll: Cost::default(),
            bareness: 0,
        });
        node.negated_if(left.is_negated() != right.is_negated())
    }

    #[cold]
    fn extra(&mut self, recipe: Recipe, value: N) -> Option<Ref> {
        let Recipe { op, left, right } = recipe;
        if !self.signs(left).plain() || !self.signs(right).plain() {
            return None;
        }
        let shape = fingerprint::of_pair(op, self.fingerprint(left), self.fingerprint(right));
        Some(self.push(Node::opaque(value, shape, Some(recipe))))
    }
}

fn add(a: (u64, u64), b: (u64, u64)) -> (u64, u64) {
    (a.0.wrapping_add(b.0), a.1.wrapping_add(b.1))
}
