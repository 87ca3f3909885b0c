//! The last step called first, as at tournaments: `6×4=24, 9−5=4, 4+2=6, 6×4=24`.

use super::state::{Judge, symbol};
use super::verdict::{Fault, Prompt, Verdict};
use crate::engine::{Exact, Op, Rules, Step};
use crate::notation::tokens::{Symbol, Token};

/// With more cards than this, nearly any call can be met, and finding out takes too long for a key.
const MOST_CARDS_SEARCHED: usize = 4;

impl Judge {
    /// Judges `tokens` as a call and its working, if they could be that.
    pub(super) fn called_answer(&mut self, tokens: &[Token]) -> Option<Verdict> {
        let states_result = symbol(tokens.get(3..).unwrap_or_default()) != Some(Symbol::Comma);
        let (call, working) = tokens.split_at(tokens.len().min(if states_result { 5 } else { 3 }));
        if !self.may_be_call(call, tokens) {
            return None;
        }
        let working = &working[usize::from(symbol(working) == Some(Symbol::Comma))..];
        if working.is_empty() {
            return Some(Verdict::Incomplete(Prompt::ShowWorking));
        }
        let verdict = self.verdict(working);
        Some(match (&verdict, self.board.history.last()) {
            (Verdict::Correct(_), Some((_, last))) if !self.is_called(last, tokens) => {
                Verdict::Invalid(Fault::NotAsCalled, call[0].span.start..call[2].span.end)
            }
            (Verdict::Incomplete(Prompt::StillToUse(_)), Some(_)) => {
                self.finish(&call[..3]).unwrap_or(verdict)
            }
            // Where cards may be left, the working is not over until it reaches the call.
            (Verdict::Wrong(_), last) if self.board.tiles().count() > 1 => {
                let ending = if last.is_some() { self.finish(&call[..3]) } else { None };
                ending.unwrap_or(Verdict::Incomplete(Prompt::KeepGoing))
            }
            _ => verdict,
        })
    }

    /// Takes the called step if that wins, since it need not be said twice.
    fn finish(&mut self, step: &[Token]) -> Option<Verdict> {
        let mut finished = self.clone();
        let verdict = finished.verdict(step);
        matches!(verdict, Verdict::Correct(_)).then(|| {
            *self = finished;
            verdict
        })
    }

    /// Whether `call`, which opens `tokens`, is all or the start of a step that could end the hand.
    fn may_be_call(&self, call: &[Token], tokens: &[Token]) -> bool {
        let puzzle = &self.board.puzzle;
        let (rules, target) = (puzzle.rules(), Exact::from(puzzle.target()));
        let Some(Symbol::Number(Some(left))) = symbol(call) else { return false };
        let left = Exact::from(left);
        let adds_up = match call.get(1).map(|token| token.symbol) {
            None => true,
            Some(Symbol::Sign(op)) if rules.ops.contains(op) => {
                right_operand(op, &left, &target).is_some_and(|right| self.fits(tokens, 2, &right))
            }
            Some(_) => false,
        };
        let is_searched = !self.is_guess
            && puzzle.cards().len() <= MOST_CARDS_SEARCHED
            && !rules.may_leave_cards()
            && rules.ops.iter().all(|op| Op::BASIC.contains(&op));
        let values: Vec<Exact> = self.board.tiles().map(|(_, tile)| tile.value.clone()).collect();
        adds_up
            && call.get(3).is_none_or(|token| token.symbol == Symbol::Equals)
            && (call.len() < 5 || self.fits(tokens, 4, &target))
            && (!is_searched || self.can_meet(&values, tokens))
    }

    fn can_meet(&self, values: &[Exact], tokens: &[Token]) -> bool {
        if values.len() == 2 && !values.iter().any(|value| self.fits(tokens, 0, value)) {
            return false;
        }
        let (rules, target) = (self.board.puzzle.rules(), self.board.puzzle.target().into());
        let places = 0..values.len();
        let pairs = places.clone().flat_map(|left| places.clone().map(move |right| (left, right)));
        pairs.filter(|(left, right)| left != right).any(|(left, right)| {
            let ops =
                rules.ops.iter().filter(|op| left < right || !matches!(op, Op::Add | Op::Mul));
            let take =
                |op| Step::take(rules, op, values[left].clone(), Some(values[right].clone())).ok();
            ops.filter_map(take).any(|step| {
                if values.len() == 2 {
                    return step.result == target && self.is_called(&step, tokens);
                }
                let others = places.clone().filter(|at| ![left, right].contains(at));
                let rest: Vec<Exact> =
                    others.map(|at| values[at].clone()).chain([step.result]).collect();
                self.can_meet(&rest, tokens)
            })
        })
    }

    fn is_called(&self, step: &Step, tokens: &[Token]) -> bool {
        let Some(right) = &step.right else { return false };
        let fit = |left, right| self.fits(tokens, 0, left) && self.fits(tokens, 2, right);
        tokens.get(1).is_none_or(|token| token.symbol == Symbol::Sign(step.op))
            && (fit(&step.left, right)
                || matches!(step.op, Op::Add | Op::Mul) && fit(right, &step.left))
    }

    /// Whether the token `at` is `value`, or could still be typed as that.
    fn fits(&self, tokens: &[Token], at: usize, value: &Exact) -> bool {
        tokens.get(at).is_none_or(|token| {
            value.is_whole()
                && (token.symbol == Symbol::Number(value.as_rational())
                    || self.is_start_of(&tokens[at..], value))
        })
    }
}

/// What `left op …` needs to make `target`, if that is a whole number.
fn right_operand(op: Op, left: &Exact, target: &Exact) -> Option<Exact> {
    let (inverse, from, by) = match op {
        Op::Add => (Op::Sub, target, left),
        Op::Mul => (Op::Div, target, left),
        Op::Sub | Op::Div => (op, left, target),
        _ => return None,
    };
    let right = Rules::default().apply(inverse, from, by).ok()?;
    right.is_whole().then_some(right)
}
