//! Formulas: expressions up to algebra, and up to sign.
//!
//! `a − b` and `b − a` are one node, turned so that its value is not negative; a [`Ref`] says which
//! way round it is meant. That halves the search. There is no leading minus in the game, so a node
//! records which of its two signs can be written down: `a + b` has one, and `a − b` has both.
//!
//! A node is a binary tree, but stands for its whole run of terms or factors. Its fingerprint
//! ignores order and grouping within the run, so two nodes are algebraically equal exactly when
//! their fingerprints are. Cards of equal value get the same one, which makes them interchangeable.

use std::ops::{Index, IndexMut, Neg};

use super::number::Number;
use super::{extras, fingerprint};
use crate::engine::{Op, Rational};

/// A node, or its negation.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Ref(u32);

impl Ref {
    pub fn to(index: usize) -> Ref {
        Ref((index as u32) << 1)
    }

    pub fn index(self) -> usize {
        (self.0 >> 1) as usize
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

/// The signs with which a formula can be written.
#[derive(Clone, Copy)]
pub struct Signs {
    pub plain: bool,
    pub negated: bool,
}

impl Signs {
    pub const PLAIN: Signs = Signs { plain: true, negated: false };

    fn flipped_if(self, flip: bool) -> Signs {
        if flip { Signs { plain: self.negated, negated: self.plain } } else { self }
    }

    /// A sum can be written if any one term can lead it; the others are added or subtracted.
    fn plus(self, other: Signs) -> Signs {
        Signs { plain: self.plain | other.plain, negated: self.negated | other.negated }
    }

    pub fn times(self, other: Signs) -> Signs {
        Signs {
            plain: self.plain & other.plain | self.negated & other.negated,
            negated: self.plain & other.negated | self.negated & other.plain,
        }
    }
}

/// How a node is made. Subtraction is the addition of a negated operand, and a unary operation
/// reads `left` alone.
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

#[derive(Clone, Copy)]
pub struct Node<N> {
    /// Never negative.
    pub value: N,
    /// `None` for a card.
    pub recipe: Option<Recipe>,
    pub kind: Kind,
    pub signs: Signs,
    /// The fingerprint that the formula shares with its negation.
    pub shape: u64,
    /// Tells the two apart: 1 or −1, or 0 where swapping equal cards turns one into the other.
    facing: i8,
    /// The shapes of the run's parts summed, and summed with the part's sign or exponent.
    tally: (u64, u64),
    /// How hard it is to see. Lower is simpler.
    pub cost: u16,
    /// Whether a finished run inside it is not a whole number, which no rewriting avoids.
    holds_fraction: bool,
    /// Whether it is a product with a divisor.
    pub divides: bool,
    /// Set once it is known to hold no idle part.
    pub is_bare: bool,
}

impl<N: Number> Node<N> {
    fn opaque(value: N, shape: u64) -> Node<N> {
        let negative = value.signum() < 0;
        Node {
            value: value.negated_if(negative),
            recipe: None,
            kind: Kind::Opaque,
            signs: Signs::PLAIN.flipped_if(negative),
            shape,
            facing: if negative { -1 } else { 1 },
            tally: (0, 0),
            cost: 0,
            holds_fraction: false,
            divides: false,
            is_bare: false,
        }
    }

    pub fn card(value: Rational) -> Node<N> {
        Node::opaque(N::from_rational(value), fingerprint::of_number(value))
    }

    pub fn needs_fraction(&self) -> bool {
        self.holds_fraction || self.recipe.is_some() && !self.value.is_whole()
    }

    /// What this node brings to a run of `kind`: its cost, and whether it needs a fraction.
    fn burden(&self, kind: Kind) -> (u16, bool) {
        if self.recipe.is_none() || self.kind == kind && kind != Kind::Opaque {
            return (self.cost, self.holds_fraction);
        }
        let size = self.value.roughly();
        let brackets = u16::from(self.kind == Kind::Sum);
        (
            self.cost + brackets + u16::from(size > 24.0) + 2 * u16::from(size > 100.0),
            self.needs_fraction(),
        )
    }

    /// What this node adds to the tally of a run of `kind`, as a part of the given sign or exponent.
    fn share(&self, kind: Kind, inverted: bool) -> (u64, u64) {
        let (plain, signed) = match kind {
            _ if self.kind == kind => self.tally,
            Kind::Sum => (self.shape, self.shape.wrapping_mul(self.facing as u64)),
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

    pub fn push(&mut self, node: Node<N>) -> Ref {
        // Growing by a quarter, not by half again, keeps the largest hands within their memory.
        if self.0.len() == self.0.capacity() {
            self.0.reserve_exact(self.0.len() / 4 + 64);
        }
        self.0.push(node);
        Ref::to(self.0.len() - 1)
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
        self[node].shape.wrapping_add(self.facing(node) as u64)
    }

    /// The node for a recipe, or `None` if it has no value. A sum that comes out negative is turned
    /// round, which shows in the recipe of the result.
    #[inline]
    pub fn make(&self, recipe: Recipe) -> Option<Node<N>> {
        match recipe.op {
            Op::Add => self.sum(recipe.left, recipe.right),
            Op::Mul | Op::Div => self.product(recipe),
            _ => self.extra(recipe),
        }
    }

    fn sum(&self, left: Ref, right: Ref) -> Option<Node<N>> {
        let value = self.value(left).plus(self.value(right))?;
        let turn = value.signum() < 0;
        let (left, right) = (left.negated_if(turn), right.negated_if(turn));
        let (a, b) = (&self[left], &self[right]);
        let tally =
            add(a.share(Kind::Sum, left.is_negated()), b.share(Kind::Sum, right.is_negated()));
        let (burden_a, burden_b) = (a.burden(Kind::Sum), b.burden(Kind::Sum));
        Some(Node {
            value: value.negated_if(turn),
            recipe: Some(Recipe { op: Op::Add, left, right }),
            kind: Kind::Sum,
            signs: self.signs(left).plus(self.signs(right)),
            shape: fingerprint::of_pair(Op::Add, tally.0, (tally.1 as i64).unsigned_abs()),
            facing: (tally.1 as i64).signum() as i8,
            tally,
            cost: burden_a.0 + burden_b.0 + 4 + u16::from(left.is_negated() | right.is_negated()),
            holds_fraction: burden_a.1 | burden_b.1,
            divides: false,
            is_bare: false,
        })
    }

    /// Neither operand may be negated.
    fn product(&self, recipe: Recipe) -> Option<Node<N>> {
        let Recipe { op, left, right } = recipe;
        let (a, b, divide) = (&self[left], &self[right], op == Op::Div);
        let value = if divide { a.value.over(b.value) } else { a.value.times(b.value) }?;
        let tally = add(a.share(Kind::Product, false), b.share(Kind::Product, divide));
        let (burden_a, burden_b) = (a.burden(Kind::Product), b.burden(Kind::Product));
        Some(Node {
            value,
            recipe: Some(recipe),
            kind: Kind::Product,
            signs: a.signs.times(b.signs),
            shape: fingerprint::of_pair(Op::Mul, tally.0, tally.1),
            facing: a.facing * b.facing,
            tally,
            cost: burden_a.0 + burden_b.0 + if divide { 8 } else { 5 },
            holds_fraction: burden_a.1 | burden_b.1,
            divides: divide | a.divides | b.divides,
            is_bare: false,
        })
    }

    #[inline(never)]
    fn extra(&self, recipe: Recipe) -> Option<Node<N>> {
        let Recipe { op, left, right } = recipe;
        let operands = &[left, right][..if op.is_unary() { 1 } else { 2 }];
        if !operands.iter().all(|&operand| self.signs(operand).plain) {
            return None;
        }
        let value = extras::apply(op, self.value(left), self.value(right))?;
        let second = if op.is_unary() { 0 } else { self.fingerprint(right) };
        let mut node =
            Node::opaque(value, fingerprint::of_pair(op, self.fingerprint(left), second));
        node.recipe = Some(recipe);
        node.cost = if matches!(op, Op::Root | Op::Log) { 18 } else { 14 };
        for &operand in operands {
            let (cost, fraction) = self[operand].burden(Kind::Opaque);
            node.cost += cost + 6 * u16::from(operand.is_negated());
            node.holds_fraction |= fraction;
        }
        Some(node)
    }
}

fn add(a: (u64, u64), b: (u64, u64)) -> (u64, u64) {
    (a.0.wrapping_add(b.0), a.1.wrapping_add(b.1))
}
