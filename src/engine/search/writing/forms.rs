//! Lists the forms of a formula that the rules allow.
//!
//! A run is cut in two in every way, and each side is written in every way. A step that breaks the
//! rules ends that line of trial, and fingerprints drop the forms that differ only in order. Most
//! forms are only counted, so they are kept as links in one list and become expressions on request.

use crate::engine::search::common::{Number, fingerprint};
use crate::engine::search::formulas::{Arena, Kind, NodeRef, Recipe, Run};
use crate::engine::{Expr, Op, Rules};

/// A form's last step, over two other forms.
#[derive(Clone, Copy)]
enum LastStep {
    Card(NodeRef),
    /// A unary operation reads the first operand alone.
    Step(Op, usize, usize),
}

#[derive(Clone, Copy)]
struct Form {
    last: LastStep,
    /// Equal for forms that differ only in order and grouping within runs of `+` and of `×`.
    fingerprint: u64,
    /// What it adds to the fingerprint of a run of its own operation.
    contribution: u64,
    next: usize,
}

/// Some forms of one formula, chained in the order they were found.
#[derive(Clone, Copy, Default)]
struct FormList {
    first: usize,
    last: usize,
    len: usize,
}

pub struct Forms<'a, N> {
    arena: &'a Arena<N>,
    rules: Rules,
    /// No list grows past this.
    most: usize,
    made: Vec<Form>,
    /// The formulas already listed. Each cut of a run asks for its parts again.
    listed: Vec<(NodeRef, FormList)>,
}

impl<'a, N: Number> Forms<'a, N> {
    pub fn new(arena: &'a Arena<N>, rules: Rules, most: usize) -> Forms<'a, N> {
        Forms { arena, rules, most, made: Vec::with_capacity(32), listed: Vec::with_capacity(16) }
    }

    pub fn count(mut self, formula: NodeRef) -> usize {
        self.of(formula).len
    }

    pub fn exprs(mut self, formula: NodeRef) -> Vec<Expr> {
        let list = self.of(formula);
        self.members(list).map(|form| self.expr(form)).collect()
    }

    fn members(&self, list: FormList) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(list.first), |&at| self.made.get(at).map(|form| form.next))
            .take(list.len)
    }

    fn expr(&self, form: usize) -> Expr {
        match self.made[form].last {
            LastStep::Card(card) => Expr::Number(self.arena.value(card).to_rational()),
            LastStep::Step(op, left, right) => {
                Expr::of(op, self.expr(left), (!op.is_unary()).then(|| self.expr(right)))
            }
        }
    }

    fn of(&mut self, formula: NodeRef) -> FormList {
        let (arena, mut list) = (self.arena, FormList::default());
        if !arena.signs(formula).allows_plain() {
            return list;
        }
        if let Some(&(_, list)) = self.listed.iter().find(|(known, _)| *known == formula) {
            return list;
        }
        match (arena[formula].kind, arena[formula].recipe) {
            (_, None) => {
                self.add(&mut list, LastStep::Card(formula), arena.fingerprint(formula), 0);
            }
            (Kind::Opaque, Some(Recipe { op, left, right })) => {
                if self.allows(arena.value(formula)) {
                    let lefts = self.of(left);
                    let rights =
                        if op.is_unary() { FormList { len: 1, ..lefts } } else { self.of(right) };
                    self.cross(op, lefts, rights, &mut list);
                }
            }
            (kind, _) => list = self.of_run(kind, &arena.run(formula)),
        }
        self.listed.push((formula, list));
        list
    }

    fn allows(&self, value: N) -> bool {
        let is_whole = self.rules.fractions || value.is_whole();
        self.rules.step_fault(is_whole, value.signum().into()).is_none()
    }

    fn of_run(&mut self, kind: Kind, run: &Run) -> FormList {
        let mut list = FormList::default();
        if let [part] = run.parts() {
            return if part.inverted { list } else { self.of(part.node.negated_if(run.negated)) };
        }
        if !self.value(kind, run).is_some_and(|value| self.allows(value))
            || run
                .parts()
                .iter()
                .any(|part| self.of(part.node).len == 0 && self.of(-part.node).len == 0)
        {
            return list;
        }
        let (forward, backward) =
            if kind == Kind::Sum { (Op::Add, Op::Sub) } else { (Op::Mul, Op::Div) };
        let (parts, turns) = (run.parts().len(), if kind == Kind::Sum { 1 } else { 2 });
        let whole_run = (1usize << parts) - 1;
        // A short right side first, so that of equal forms the one kept needs the fewest brackets.
        for right_parts in 1..parts as u32 {
            for cut in (1..whole_run).rev().filter(|cut| cut.count_ones() == right_parts) {
                let (mut left, mut right) = (run.select(whole_run ^ cut), run.select(cut));
                for turn_both in (0..turns).map(|turn| turn == 1) {
                    (left.negated, right.negated) = (run.negated ^ turn_both, turn_both);
                    let lefts = self.if_writable(kind, &left);
                    for op in [forward, backward] {
                        if lefts.len > 0 && self.rules.ops.contains(op) {
                            let rights = self.if_writable(kind, &right);
                            self.cross(op, lefts, rights, &mut list);
                        }
                        if list.len >= self.most {
                            return list;
                        }
                        invert(kind, &mut right);
                    }
                }
            }
        }
        list
    }

    fn if_writable(&mut self, kind: Kind, run: &Run) -> FormList {
        let is_writable = if kind == Kind::Sum {
            run.parts().iter().any(|part| self.arena.signs(part.node).allows_plain())
        } else {
            run.parts().iter().any(|part| !part.inverted)
                && self
                    .arena
                    .signs_of_product(run, usize::MAX)
                    .flipped_if(run.negated)
                    .allows_plain()
        };
        if is_writable { self.of_run(kind, run) } else { FormList::default() }
    }

    fn value(&self, kind: Kind, run: &Run) -> Option<N> {
        let mut values = run.parts().iter().map(|part| {
            let value = self.arena.value(part.node);
            if part.inverted { value.reciprocal() } else { Some(value) }
        });
        let first = values.next()??;
        let total = values.try_fold(first, |total, value| match kind {
            Kind::Sum => total.plus(value?),
            _ => total.times(value?),
        });
        Some(total?.negated_if(run.negated))
    }

    /// Adds each new form that joins one of `lefts` to one of `rights`.
    fn cross(&mut self, op: Op, lefts: FormList, rights: FormList, list: &mut FormList) {
        let mut left = lefts.first;
        for _ in 0..lefts.len {
            let mut right = rights.first;
            for _ in 0..rights.len {
                let contribution =
                    self.contribution(op, left).wrapping_add(self.contribution(op, right));
                let fingerprint = match op {
                    Op::Add | Op::Mul => fingerprint::of_pair(op, contribution, 0),
                    _ => fingerprint::of_pair(
                        op,
                        self.made[left].fingerprint,
                        self.made[right].fingerprint,
                    ),
                };
                self.add(list, LastStep::Step(op, left, right), fingerprint, contribution);
                if list.len >= self.most {
                    return;
                }
                right = self.made[right].next;
            }
            left = self.made[left].next;
        }
    }

    fn contribution(&self, op: Op, form: usize) -> u64 {
        let Form { last, fingerprint, contribution, .. } = self.made[form];
        if matches!(last, LastStep::Step(own, ..) if own == op) {
            contribution
        } else {
            fingerprint
        }
    }

    fn add(&mut self, list: &mut FormList, step: LastStep, fingerprint: u64, contribution: u64) {
        if self.members(*list).any(|form| self.made[form].fingerprint == fingerprint) {
            return;
        }
        let at = self.made.len();
        self.made.push(Form { last: step, fingerprint, contribution, next: at });
        if list.len == 0 {
            list.first = at;
        } else {
            self.made[list.last].next = at;
        }
        (list.last, list.len) = (at, list.len + 1);
    }
}

/// Turns a sum into its negation, and a product into its reciprocal.
fn invert(kind: Kind, run: &mut Run) {
    for part in run.parts_mut() {
        match kind {
            Kind::Sum => part.node = -part.node,
            _ => part.inverted ^= true,
        }
    }
}
