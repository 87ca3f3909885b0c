//! Groups formulas into solutions by dropping their idle parts.
//!
//! An idle part is a group of terms that comes to 0 or of factors that comes to 1, a power of 1, or
//! a first root. A formula is linked to each formula that one drop leaves, and those to theirs, and
//! a solution is a connected group. Every order of dropping counts: `2×3×4×6÷6` leaves both `2×3×4`
//! and `4×6`, and so joins them.

use super::formula::{Arena, BARE, BARE_GROUPS, BARE_PARTS, Kind, Node, Recipe, Ref};
use super::number::Number;
use super::room;
use super::run::Part;
use super::signs::Signs;
use super::table::Table;
use crate::engine::Op;

pub struct Sameness<N> {
    /// A union–find forest of groups.
    parents: Vec<u32>,
    /// The group of each formula that a drop can leave, by fingerprint.
    groups: Table<u32>,
    /// A stack of formulas left by drops and not yet followed.
    left_over: Vec<Ref>,
    /// Scratch space: the value of each group of a run's parts, by its bits.
    totals: Vec<N>,
}

impl<N: Number> Sameness<N> {
    pub fn new() -> Sameness<N> {
        Sameness {
            parents: Vec::new(),
            groups: Table::new(),
            left_over: Vec::new(),
            totals: Vec::new(),
        }
    }

    /// The number of groups made, counting those that have since been joined.
    pub fn len(&self) -> usize {
        self.parents.len()
    }

    /// The group that `group` has become part of.
    pub fn root(&mut self, mut group: u32) -> u32 {
        while self.parents[group as usize] != group {
            let grandparent = self.parents[self.parents[group as usize] as usize];
            self.parents[group as usize] = grandparent;
            group = grandparent;
        }
        group
    }

    /// The group of a formula that a drop may also leave. It is remembered.
    #[inline]
    pub fn group_of_part_hand(&mut self, arena: &mut Arena<N>, formula: Ref) -> u32 {
        let fingerprint = arena.fingerprint(formula);
        if let Some(known) = self.groups.find(fingerprint, |_| true) {
            return self.groups[known];
        }
        let group = self.group_of(arena, formula);
        self.groups.insert(fingerprint, group);
        group
    }

    /// The group of a formula, joining the groups of all that it drops to.
    pub fn group_of(&mut self, arena: &mut Arena<N>, formula: Ref) -> u32 {
        let (nodes, start) = (arena.len(), self.left_over.len());
        self.drop_once(arena, formula);
        let mut group = None;
        for at in start..self.left_over.len() {
            let rest = self.left_over[at];
            // Otherwise no added term is left over, however the formula is written.
            if arena.signs(rest).plain() {
                let other = self.group_of_part_hand(arena, rest);
                let own = *group.get_or_insert(other);
                if own != other {
                    let (own, other) = (self.root(own), self.root(other));
                    self.parents[own.max(other) as usize] = own.min(other);
                }
            }
        }
        self.left_over.truncate(start);
        arena.truncate(nodes);
        group.unwrap_or_else(|| {
            let group = self.parents.len() as u32;
            room::push(&mut self.parents, group);
            group
        })
    }

    /// Pushes every formula that dropping one idle part of `formula` leaves.
    #[cfg_attr(not(feature = "page"), inline(always))]
    fn drop_once(&mut self, arena: &mut Arena<N>, formula: Ref) {
        self.drop_in_operands(arena, formula);
        if arena[formula].bareness & BARE_GROUPS == 0 {
            let start = self.left_over.len();
            match arena[formula].kind {
                Kind::Opaque => self.drop_power_of_one(arena, formula),
                kind => self.drop_groups(arena, kind, formula),
            }
            arena[formula].bareness |= BARE_GROUPS * u8::from(self.left_over.len() == start);
        }
    }

    /// Drops within each part of a run or operand of an extra operation.
    #[cfg_attr(not(feature = "page"), inline(always))]
    fn drop_in_operands(&mut self, arena: &mut Arena<N>, formula: Ref) {
        let Node { recipe: Some(Recipe { op, left, right }), kind, .. } = arena[formula] else {
            return;
        };
        let may_drop = |node: &Node<N>| {
            let bare = if node.extends(kind) { BARE_PARTS } else { BARE };
            node.bareness & bare != bare
        };
        let start = self.left_over.len();
        if may_drop(&arena[left]) {
            self.drop_in_operand(arena, formula, true);
        }
        if may_drop(&arena[right]) && !op.is_unary() {
            self.drop_in_operand(arena, formula, false);
        }
        arena[formula].bareness |= BARE_PARTS * u8::from(self.left_over.len() == start);
    }

    /// Drops within one operand, and rebuilds `formula` around each result.
    fn drop_in_operand(&mut self, arena: &mut Arena<N>, formula: Ref, is_left: bool) {
        let Node { recipe: Some(Recipe { op, left, right }), kind, .. } = arena[formula] else {
            return;
        };
        let (operand, start) = (if is_left { left } else { right }, self.left_over.len());
        if arena[operand].extends(kind) {
            self.drop_in_operands(arena, operand);
        } else {
            self.drop_once(arena, operand);
        }
        let mut kept = start;
        for at in start..self.left_over.len() {
            // No drop changes a value.
            let Node { value, signs, .. } = arena[formula];
            let value = value.negated_if(kind == Kind::Opaque && !signs.plain());
            let rest = self.left_over[at];
            let left = if is_left { rest } else { left };
            let right = if is_left && !op.is_unary() { right } else { rest };
            if let Some(rebuilt) = arena.make(Recipe { op, left, right }, value) {
                self.left_over[kept] = rebuilt.negated_if(formula.is_negated());
                kept += 1;
            }
        }
        self.left_over.truncate(kept);
    }

    /// Drops each idle group of a run's parts.
    #[cfg_attr(not(feature = "page"), inline(always))]
    fn drop_groups(&mut self, arena: &mut Arena<N>, kind: Kind, formula: Ref) {
        let Some(Recipe { op, left, right }) = arena[formula].recipe else { return };
        if arena[formula].parts_in(kind) > 2 {
            self.drop_groups_of_long_run(arena, kind, formula);
            return;
        }
        // Most runs have two parts, where a group is one of them and the rest is the other.
        if op != Op::Div && is_idle(kind, arena[left].value, arena[left].signs) {
            self.left_over.push(right.negated_if(formula.is_negated()));
        }
        if is_idle(kind, arena[right].value, arena[right].signs) {
            self.left_over.push(left.negated_if(formula.is_negated()));
        }
    }

    /// Each part doubles the list of groups. A total too large to hold ends the scan.
    #[inline(never)]
    fn drop_groups_of_long_run(
        &mut self,
        arena: &mut Arena<N>,
        kind: Kind,
        formula: Ref,
    ) -> Option<()> {
        let run = arena.run(formula);
        let groups = 1 << run.parts().len();
        let nothing = N::from_rational(i128::from(kind == Kind::Product).into());
        if self.totals.len() < groups {
            self.totals.resize(groups.max(16), nothing);
        }
        self.totals[0] = nothing;
        for (at, part) in run.parts().iter().enumerate() {
            let value = arena.value(part.node);
            let value = if part.divisor { value.reciprocal()? } else { value };
            let (without, with) = self.totals[..2 << at].split_at_mut(1 << at);
            let mut idle = 0u64;
            for (others, (without, with)) in without.iter().zip(with).enumerate() {
                *with = if kind == Kind::Sum { without.plus(value) } else { without.times(value) }?;
                idle |= u64::from(is_idle(kind, *with, Signs::PLAIN)) << others;
            }
            while idle != 0 {
                let group = idle.trailing_zeros() as usize | 1 << at;
                idle &= idle - 1;
                if (kind == Kind::Sum || arena.signs_of_product(&run, group).plain())
                    && let Some(Part { node, divisor: false }) = arena.without(kind, formula, group)
                {
                    self.left_over.push(node);
                }
            }
        }
        Some(())
    }

    /// Drops a power of 1, or a first root.
    fn drop_power_of_one(&mut self, arena: &Arena<N>, formula: Ref) {
        let (one, kept) = match arena[formula].recipe {
            Some(Recipe { op: Op::Pow, left, right }) => (right, left),
            Some(Recipe { op: Op::Root, left, right }) => (left, right),
            _ => return,
        };
        if arena.value(one).is_one() {
            let turned = arena.value(kept).signum() < 0;
            self.left_over.push(kept.negated_if(turned ^ formula.is_negated()));
        }
    }
}

/// A group of factors that can only be written as −1 is not idle.
fn is_idle(kind: Kind, total: impl Number, signs: Signs) -> bool {
    if kind == Kind::Sum { total.is_zero() } else { total.is_one() && signs.plain() }
}
