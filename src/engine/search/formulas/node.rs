//! A formula: an expression up to algebra, and up to sign.
//!
//! A node is a binary tree, but stands for its whole run of terms or factors. Its fingerprint
//! ignores order and grouping within the run, so two nodes are algebraically equal exactly when
//! their fingerprints are. Cards of equal value get the same one, which makes them interchangeable.

use super::cost::Cost;
use super::recipe::{Kind, Recipe};
use crate::engine::search::common::{Number, fingerprint};
use crate::engine::search::values::{Roles, Signs};

/// Where a formula is known to hold nothing idle, as bits, so that nowhere is searched twice.
pub type IdleChecks = u8;
/// Within any one part of its run.
pub const NO_IDLE_IN_PARTS: IdleChecks = 1;
/// Among the groups of those parts.
pub const NO_IDLE_GROUP: IdleChecks = 2;
pub const NO_IDLE: IdleChecks = NO_IDLE_IN_PARTS | NO_IDLE_GROUP;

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
    pub(super) parts: u8,
    /// The fingerprint that the formula shares with its negation.
    pub unsigned_fingerprint: u64,
    /// Tells the two apart: 1 or −1, or 0 where swapping equal cards turns one into the other.
    pub(super) orientation: i8,
    /// The parts' unsigned fingerprints summed, and summed again with each part's sign or exponent.
    pub(super) part_sums: (u64, u64),
    /// These two are filled in only for formulas that may be listed.
    pub cost: Cost,
    pub closing_cost: Cost,
    pub idle_checks: IdleChecks,
}

impl<N: Number> Node<N> {
    pub(super) fn opaque(value: N, unsigned_fingerprint: u64, recipe: Option<Recipe>) -> Node<N> {
        let negative = value.signum() < 0;
        Node {
            value: value.negated_if(negative),
            recipe,
            kind: Kind::Opaque,
            signs: Signs::PLAIN.flipped_if(negative),
            roles: Roles::ALL,
            parts: 1,
            unsigned_fingerprint,
            orientation: if negative { -1 } else { 1 },
            part_sums: (0, 0),
            cost: Cost::default(),
            closing_cost: Cost::default(),
            idle_checks: if recipe.is_none() { NO_IDLE } else { 0 },
        }
    }

    pub fn card(value: N) -> Node<N> {
        Node::opaque(value, fingerprint::of_number(value.to_rational()), None)
    }

    /// Whether a finished run in it is not a whole number, which no rewriting avoids.
    pub fn needs_fraction(&self) -> bool {
        (self.cost + self.closing_cost).has_fraction()
    }

    /// Whether, as an operand in a run of `kind`, it is several parts of that run and not one.
    pub fn extends(&self, kind: Kind) -> bool {
        self.kind == kind && kind != Kind::Opaque
    }

    /// How many parts it brings to a run of `kind`.
    pub fn parts_in(&self, kind: Kind) -> u8 {
        if self.kind == kind { self.parts } else { 1 }
    }

    /// What it adds to the cost of a run of `kind`.
    pub(super) fn cost_in(&self, kind: Kind) -> Cost {
        if self.extends(kind) { self.cost } else { self.cost + self.closing_cost }
    }

    /// What it adds to the `part_sums` of a run of `kind`, as a part of the given sign or exponent.
    #[inline]
    pub(super) fn contribution(&self, kind: Kind, inverted: bool) -> (u64, u64) {
        let own = self.unsigned_fingerprint;
        let (plain, signed) = match kind {
            _ if self.kind == kind => self.part_sums,
            Kind::Sum => (own, own.wrapping_mul(i64::from(self.orientation) as u64)),
            _ => (own, own),
        };
        (plain, if inverted { signed.wrapping_neg() } else { signed })
    }
}
