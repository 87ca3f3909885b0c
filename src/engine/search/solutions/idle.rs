//! Drops the idle parts of a formula, one at a time.
//!
//! An idle part is a group of terms that comes to 0 or of factors that comes to 1, a power of 1, or
//! a first root.

use crate::engine::Op;
use crate::engine::search::common::Number;
use crate::engine::search::formulas::{
    Arena, Kind, NO_IDLE, NO_IDLE_GROUP, NO_IDLE_IN_PARTS, Node, NodeRef, Part, Recipe,
};
use crate::engine::search::values::Signs;

#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

pub struct Dropper<N> {
    /// A stack of formulas left by drops and not yet followed.
    pub remainders: Vec<NodeRef>,
    /// Scratch space: the value of each group of a run's parts, by its bits.
    totals: Vec<N>,
}

impl<N: Number> Dropper<N> {
    pub fn new() -> Dropper<N> {
        Dropper { remainders: Vec::new(), totals: Vec::new() }
    }

    /// Pushes every formula that dropping one idle part of `formula` leaves.
    #[cfg_attr(not(feature = "page"), inline(always))]
    pub fn drop_once(&mut self, arena: &mut Arena<N>, formula: NodeRef) {
        self.drop_in_operands(arena, formula);
        if arena[formula].idle_checks & NO_IDLE_GROUP == 0 {
            let start = self.remainders.len();
            match arena[formula].kind {
                Kind::Opaque => self.drop_power_of_one(arena, formula),
                kind => self.drop_groups(arena, kind, formula),
            }
            arena[formula].idle_checks |= NO_IDLE_GROUP * u8::from(self.remainders.len() == start);
        }
    }

    /// Drops within each part of a run or operand of an extra operation.
    #[cfg_attr(not(feature = "page"), inline(always))]
    fn drop_in_operands(&mut self, arena: &mut Arena<N>, formula: NodeRef) {
        let Node { recipe: Some(Recipe { op, left, right }), kind, .. } = arena[formula] else {
            return;
        };
        let may_drop = |node: &Node<N>| {
            let needed = if node.extends(kind) { NO_IDLE_IN_PARTS } else { NO_IDLE };
            node.idle_checks & needed != needed
        };
        let start = self.remainders.len();
        if may_drop(&arena[left]) {
            self.drop_in_operand(arena, formula, Side::Left);
        }
        if may_drop(&arena[right]) && !op.is_unary() {
            self.drop_in_operand(arena, formula, Side::Right);
        }
        arena[formula].idle_checks |= NO_IDLE_IN_PARTS * u8::from(self.remainders.len() == start);
    }

    /// Drops within one operand, and rebuilds `formula` around each result.
    fn drop_in_operand(&mut self, arena: &mut Arena<N>, formula: NodeRef, side: Side) {
        let Node { recipe: Some(Recipe { op, left, right }), kind, .. } = arena[formula] else {
            return;
        };
        let operand = match side {
            Side::Left => left,
            Side::Right => right,
        };
        let start = self.remainders.len();
        if arena[operand].extends(kind) {
            self.drop_in_operands(arena, operand);
        } else {
            self.drop_once(arena, operand);
        }
        let mut kept = start;
        for at in start..self.remainders.len() {
            // No drop changes a value.
            let Node { value, signs, .. } = arena[formula];
            let value = value.negated_if(kind == Kind::Opaque && !signs.allows_plain());
            let rest = self.remainders[at];
            let (left, right) = match side {
                Side::Left if op.is_unary() => (rest, rest),
                Side::Left => (rest, right),
                Side::Right => (left, rest),
            };
            if let Some(rebuilt) = arena.make(Recipe { op, left, right }, value) {
                self.remainders[kept] = rebuilt.negated_if(formula.is_negated());
                kept += 1;
            }
        }
        self.remainders.truncate(kept);
    }

    /// Drops each idle group of a run's parts.
    #[cfg_attr(not(feature = "page"), inline(always))]
    fn drop_groups(&mut self, arena: &mut Arena<N>, kind: Kind, formula: NodeRef) {
        let Some(Recipe { op, left, right }) = arena[formula].recipe else { return };
        if arena[formula].parts_in(kind) > 2 {
            self.drop_groups_of_long_run(arena, kind, formula);
            return;
        }
        // Most runs have two parts, where a group is one of them and the rest is the other.
        if op != Op::Div && is_idle(kind, arena[left].value, arena[left].signs) {
            self.remainders.push(right.negated_if(formula.is_negated()));
        }
        if is_idle(kind, arena[right].value, arena[right].signs) {
            self.remainders.push(left.negated_if(formula.is_negated()));
        }
    }

    /// Each part doubles the list of groups. A total too large to hold ends the scan.
    #[inline(never)]
    fn drop_groups_of_long_run(
        &mut self,
        arena: &mut Arena<N>,
        kind: Kind,
        formula: NodeRef,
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
            let value = if part.inverted { value.reciprocal()? } else { value };
            let (without, with) = self.totals[..2 << at].split_at_mut(1 << at);
            let mut idle = 0u64;
            for (others, (without, with)) in without.iter().zip(with).enumerate() {
                *with = if kind == Kind::Sum { without.plus(value) } else { without.times(value) }?;
                idle |= u64::from(is_idle(kind, *with, Signs::PLAIN)) << others;
            }
            while idle != 0 {
                let group = idle.trailing_zeros() as usize | 1 << at;
                idle &= idle - 1;
                if (kind == Kind::Sum || arena.signs_of_product(&run, group).allows_plain())
                    && let Some(Part { node, inverted: false }) =
                        arena.without(kind, formula, group)
                {
                    self.remainders.push(node);
                }
            }
        }
        Some(())
    }

    /// Drops a power of 1, or a first root.
    fn drop_power_of_one(&mut self, arena: &Arena<N>, formula: NodeRef) {
        let (one, kept) = match arena[formula].recipe {
            Some(Recipe { op: Op::Pow, left, right }) => (right, left),
            Some(Recipe { op: Op::Root, left, right }) => (left, right),
            _ => return,
        };
        if arena.value(one).is_one() {
            let turned = arena.value(kept).signum() < 0;
            self.remainders.push(kept.negated_if(turned ^ formula.is_negated()));
        }
    }
}

/// A group of factors that can only be written as −1 is not idle.
fn is_idle(kind: Kind, total: impl Number, signs: Signs) -> bool {
    if kind == Kind::Sum { total.is_zero() } else { total.is_one() && signs.allows_plain() }
}
