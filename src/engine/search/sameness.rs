//! Groups formulas into solutions by dropping their idle parts.
//!
//! An idle part is a group of terms that comes to 0 or of factors that comes to 1, a power of 1, or
//! a first root. A formula is linked to each formula that one drop leaves, and those to theirs, and
//! a solution is a connected group. Every order of dropping counts: `2×3×4×6÷6` leaves both `2×3×4`
//! and `4×6`, and so joins them.

use rustc_hash::FxHashMap;

use super::formula::{Arena, Kind, Recipe, Ref, Signs};
use super::number::Number;
use super::run::Run;
use crate::engine::Op;

pub struct Sameness<N> {
    /// A union–find forest of groups.
    parents: Vec<u32>,
    /// The group of each formula that a drop can leave, by fingerprint.
    groups: FxHashMap<u64, u32>,
    /// A stack of formulas left by drops and not yet followed.
    left_over: Vec<Ref>,
    /// Scratch space: the value of each group of a run's parts.
    totals: Vec<Option<N>>,
}

impl<N: Number> Sameness<N> {
    pub fn new() -> Sameness<N> {
        Sameness {
            parents: Vec::new(),
            groups: FxHashMap::default(),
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
    pub fn group_of_part_hand(&mut self, arena: &mut Arena<N>, formula: Ref) -> u32 {
        let fingerprint = arena.fingerprint(formula);
        if let Some(&group) = self.groups.get(&fingerprint) {
            return group;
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
            if arena.signs(rest).plain {
                let other = self.group_of_part_hand(arena, rest);
                let other = self.root(other);
                let own = self.root(*group.get_or_insert(other));
                self.parents[other as usize] = own;
            }
        }
        self.left_over.truncate(start);
        arena.truncate(nodes);
        group.unwrap_or_else(|| {
            self.parents.push(self.parents.len() as u32);
            self.parents.len() as u32 - 1
        })
    }

    /// Pushes every formula that dropping one idle part of `formula` leaves.
    fn drop_once(&mut self, arena: &mut Arena<N>, formula: Ref) {
        let node = &arena[formula];
        let (Some(recipe), false) = (node.recipe, node.is_bare) else { return };
        let (kind, start) = (node.kind, self.left_over.len());
        if kind == Kind::Opaque {
            self.drop_in_extra(arena, formula, recipe);
        } else {
            self.drop_in_run(arena, kind, &arena.run(formula));
        }
        arena[formula].is_bare = self.left_over.len() == start;
    }

    fn drop_in_run(&mut self, arena: &mut Arena<N>, kind: Kind, run: &Run) {
        for (at, part) in run.parts().iter().enumerate() {
            self.drop_within(arena, part.node, |arena, rest| {
                let mut changed = *run;
                changed.parts_mut()[at].node = rest;
                arena.join(kind, &changed)
            });
        }

        self.totals.clear();
        self.totals.push(None);
        let whole_run = (1 << run.parts().len()) - 1;
        for group in 1..whole_run {
            let newest = usize::ilog2(group) as usize;
            let (part, others) = (run.parts()[newest], group ^ 1 << newest);
            let value = arena.value(part.node);
            let value = if part.divisor { value.reciprocal() } else { Some(value) };
            let total = match (self.totals[others], value) {
                _ if others == 0 => value,
                (Some(total), Some(value)) if kind == Kind::Sum => total.plus(value),
                (Some(total), Some(value)) => total.times(value),
                _ => None,
            };
            self.totals.push(total);
            let is_idle = total.is_some_and(|total| match kind {
                Kind::Sum => total.is_zero(),
                // A group that can only be written as −1 is not idle.
                _ => total.is_one() && writes_plain(arena, &run.select(group)),
            });
            if is_idle {
                self.left_over.extend(arena.join(kind, &run.select(whole_run ^ group)));
            }
        }
    }

    fn drop_in_extra(&mut self, arena: &mut Arena<N>, formula: Ref, recipe: Recipe) {
        let Recipe { op, left, right } = recipe;
        let remake = |arena: &mut Arena<N>, left, right| {
            let node = arena.make(Recipe { op, left, right })?;
            Some(arena.push(node).negated_if(formula.is_negated()))
        };
        if op.is_unary() {
            return self.drop_within(arena, left, |arena, rest| remake(arena, rest, rest));
        }
        self.drop_within(arena, left, |arena, rest| remake(arena, rest, right));
        self.drop_within(arena, right, |arena, rest| remake(arena, left, rest));

        let (one, kept) = if op == Op::Pow { (right, left) } else { (left, right) };
        if op != Op::Log && arena.value(one).is_one() {
            let turned = arena.value(kept).signum() < 0;
            self.left_over.push(kept.negated_if(turned ^ formula.is_negated()));
        }
    }

    /// Drops within `part`, and pushes what `rebuild` makes around each result.
    fn drop_within(
        &mut self,
        arena: &mut Arena<N>,
        part: Ref,
        rebuild: impl Fn(&mut Arena<N>, Ref) -> Option<Ref>,
    ) {
        let start = self.left_over.len();
        self.drop_once(arena, part);
        let mut kept = start;
        for at in start..self.left_over.len() {
            if let Some(rebuilt) = rebuild(arena, self.left_over[at]) {
                self.left_over[kept] = rebuilt;
                kept += 1;
            }
        }
        self.left_over.truncate(kept);
    }
}

fn writes_plain<N: Number>(arena: &Arena<N>, factors: &Run) -> bool {
    let signs = factors.parts().iter().map(|part| arena.signs(part.node));
    signs.fold(Signs::PLAIN, Signs::times).plain
}
