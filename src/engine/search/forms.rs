//! Lists the forms of a formula that the rules allow.
//!
//! A run is cut in two in every way, and each side is written in every way. A step that breaks the
//! rules ends that line of trial, and fingerprints drop the forms that differ only in order.

use super::fingerprint;
use super::formula::{Arena, Kind, Recipe, Ref};
use super::number::Number;
use super::run::Run;
use super::signs::Signs;
use crate::engine::{Expr, Op, Rules};

pub struct Forms<'a, N> {
    pub arena: &'a Arena<N>,
    pub rules: Rules,
    /// Stop after this many.
    pub most: usize,
}

impl<N: Number> Forms<'_, N> {
    pub fn of(&self, formula: Ref) -> Vec<Expr> {
        let node = &self.arena[formula];
        if !self.arena.signs(formula).plain() {
            return Vec::new();
        }
        let mut forms = Vec::new();
        match node.recipe {
            None => forms.push(Expr::Number(self.arena.value(formula).to_rational())),
            Some(_) if node.kind != Kind::Opaque => {
                return self.of_run(node.kind, &self.arena.run(formula));
            }
            Some(_) if !self.allows(self.arena.value(formula)) => {}
            Some(Recipe { op, left, .. }) if op.is_unary() => {
                forms.extend(self.of(left).into_iter().map(|form| Expr::of(op, form, None)));
            }
            Some(Recipe { op, left, right }) => {
                self.cross(op, &self.of(left), &self.of(right), &mut forms)
            }
        }
        forms
    }

    fn allows(&self, value: N) -> bool {
        self.rules.step_fault(value.is_whole(), value.signum().into()).is_none()
    }

    fn of_run(&self, kind: Kind, run: &Run) -> Vec<Expr> {
        if let [part] = run.parts() {
            return if part.divisor {
                Vec::new()
            } else {
                self.of(part.node.negated_if(run.negated))
            };
        }
        let mut forms = Vec::new();
        if !self.value(kind, run).is_some_and(|value| self.allows(value)) {
            return forms;
        }
        let (forward, backward) =
            if kind == Kind::Sum { (Op::Add, Op::Sub) } else { (Op::Mul, Op::Div) };
        let whole_run = (1usize << run.parts().len()) - 1;
        // A short right side first, so that of equal forms the one kept needs the fewest brackets.
        let cuts = (1..run.parts().len() as u32)
            .flat_map(|size| (1..whole_run).rev().filter(move |cut| cut.count_ones() == size));
        for cut in cuts {
            for turn_both in [false, true].into_iter().take(if kind == Kind::Sum { 1 } else { 2 }) {
                let (mut left, mut right) = (run.select(whole_run ^ cut), run.select(cut));
                (left.negated, right.negated) = (run.negated ^ turn_both, turn_both);
                if !self.is_writable(kind, &left) {
                    continue;
                }
                let lefts = self.of_run(kind, &left);
                for (op, right) in [(forward, right), (backward, inverse(kind, right))] {
                    if !lefts.is_empty()
                        && self.rules.ops.contains(op)
                        && self.is_writable(kind, &right)
                    {
                        self.cross(op, &lefts, &self.of_run(kind, &right), &mut forms);
                    }
                    if forms.len() >= self.most {
                        return forms;
                    }
                }
            }
        }
        forms
    }

    fn is_writable(&self, kind: Kind, run: &Run) -> bool {
        let mut signs = run.parts().iter().map(|part| self.arena.signs(part.node));
        if kind == Kind::Sum {
            return signs.any(|signs| signs.plain());
        }
        let signs = signs.fold(Signs::PLAIN, Signs::times);
        run.parts().iter().any(|part| !part.divisor)
            && if run.negated { signs.negated() } else { signs.plain() }
    }

    fn value(&self, kind: Kind, run: &Run) -> Option<N> {
        let mut values = run.parts().iter().map(|part| {
            let value = self.arena.value(part.node);
            if part.divisor { value.reciprocal() } else { Some(value) }
        });
        let first = values.next()??;
        let total = values.try_fold(first, |total, value| match kind {
            Kind::Sum => total.plus(value?),
            _ => total.times(value?),
        });
        Some(total?.negated_if(run.negated))
    }

    /// Adds each new form that joins one of `lefts` to one of `rights`.
    fn cross(&self, op: Op, lefts: &[Expr], rights: &[Expr], forms: &mut Vec<Expr>) {
        let mut known: Vec<u64> = forms.iter().map(fingerprint::of_form).collect();
        for left in lefts {
            for right in rights {
                if forms.len() >= self.most {
                    return;
                }
                let form = Expr::binary(op, left.clone(), right.clone());
                let name = fingerprint::of_form(&form);
                if !known.contains(&name) {
                    known.push(name);
                    forms.push(form);
                }
            }
        }
    }
}

/// The run that undoes `run`: its negation if a sum, its reciprocal if a product.
fn inverse(kind: Kind, mut run: Run) -> Run {
    for part in run.parts_mut() {
        match kind {
            Kind::Sum => part.node = -part.node,
            _ => part.divisor ^= true,
        }
    }
    run
}
