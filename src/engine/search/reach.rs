//! Rules out a target without a search, where operations are switched off.
//!
//! The search tries `+ − × ÷` whatever the rules, so it is no quicker to fail with fewer of them.

use num_traits::Signed;

use super::problem::Problem;
use crate::engine::rational::apply;
use crate::engine::{Op, Rational};

impl Problem {
    /// True only if there is no solution. False proves nothing.
    pub(super) fn is_out_of_reach(&self) -> bool {
        let ops = self.searched_ops();
        if ops.has_extras() {
            false
        } else if !ops.contains(Op::Mul) && !ops.contains(Op::Div) {
            !self.one_run_reaches(0.into(), Op::Add, Op::Sub)
        } else if !ops.contains(Op::Add) && !ops.contains(Op::Sub) {
            !self.one_run_reaches(1.into(), Op::Mul, Op::Div)
        } else {
            !ops.contains(Op::Div) && self.ceiling().is_some_and(|most| self.target.abs() > most)
        }
    }

    /// However it is bracketed, a run takes each value either `forward` or `backward`.
    fn one_run_reaches(&self, nothing: Rational, forward: Op, backward: Op) -> bool {
        let ops = [forward, if self.rules.ops.contains(backward) { backward } else { forward }];
        let mut totals = vec![nothing];
        for &value in &self.values {
            let taken = |&total| ops.into_iter().filter_map(move |op| apply(op, total, value).ok());
            let left_out = totals.iter().copied().filter(|_| self.rules.may_leave_cards());
            totals = totals.iter().flat_map(taken).chain(left_out).collect();
        }
        totals.contains(&self.target)
    }

    /// What no result exceeds without division: from 2 up, a product is at least a sum.
    fn ceiling(&self) -> Option<Rational> {
        let mut factors = self.values.iter().map(|value| value.abs().max(2.into()));
        factors.try_fold(1.into(), |product, factor| apply(Op::Mul, product, factor).ok())
    }
}
