//! Plays one expression, finished or not, on the board.

use super::state::{Judge, Judged};
use super::verdict::{Fault, Prompt, Taken, Verdict};
use crate::engine::{Exact, MathError, Op, Rational, Step, StepFault};
use crate::hand::board::Move;
use crate::notation::answer::{Shape, Syntax};
use crate::notation::tokens::{Form, Token, tokenize};
use crate::notation::{Print, Span};

pub struct Evaluation<'a> {
    judge: &'a mut Judge,
    tokens: &'a [Token],
    /// How many of the judge's claims were made by earlier steps.
    earlier: usize,
    holes: usize,
    has_open_bracket: bool,
    /// Where a number starts that could still grow into another that is held.
    growing: Option<usize>,
    is_waiting: bool,
    beyond: Option<MathError>,
}

impl Evaluation<'_> {
    /// Returns the slot of the result, if the expression is finished and has one.
    pub fn run(
        judge: &mut Judge,
        syntax: &Syntax,
        tokens: &[Token],
        ends_text: bool,
    ) -> Judged<usize> {
        let mut evaluation = Evaluation {
            earlier: judge.claims.len(),
            judge,
            tokens,
            holes: 0,
            has_open_bracket: false,
            growing: None,
            is_waiting: false,
            beyond: None,
        };
        evaluation.claim_all(syntax, syntax)?;
        let spare = evaluation.spare().count();
        if evaluation.holes > spare {
            let last = tokens.last().map_or(0..0, |token| token.span.clone());
            return Err(Verdict::Invalid(Fault::NoCardsLeft, last));
        }
        let slot = evaluation.play(syntax, ends_text, spare > 0)?;
        let is_whole =
            evaluation.holes == 0 && !evaluation.has_open_bracket && !evaluation.is_waiting;
        let uses_enough = spare == 0 || evaluation.judge.board.puzzle.rules().may_leave_cards();
        match (slot, evaluation.beyond) {
            (_, Some(error)) if is_whole && uses_enough => Err(Verdict::Unknown(error)),
            (_, Some(error)) => Err(Verdict::Incomplete(Prompt::Beyond(error))),
            (Some(slot), _) if is_whole => Ok(slot),
            _ if evaluation.has_open_bracket && spare == 0 => {
                Err(Verdict::Incomplete(Prompt::CloseBracket))
            }
            _ => Err(Verdict::Incomplete(Prompt::KeepGoing)),
        }
    }

    fn claims(&self) -> &[Taken] {
        &self.judge.claims[self.earlier..]
    }

    /// The tiles that no number has claimed.
    fn spare(&self) -> impl Iterator<Item = (usize, &Exact)> {
        let tiles = self.judge.board.tiles();
        tiles
            .filter(|(slot, _)| self.claims().iter().all(|claim| claim.slot != *slot))
            .map(|(slot, tile)| (slot, &tile.value))
    }

    fn claim_all(&mut self, syntax: &Syntax, whole: &Syntax) -> Judged<()> {
        if self.claim_one(self.roots_spelt_at(&syntax.span), &syntax.span) {
            return Ok(());
        }
        match &syntax.shape {
            Shape::Hole => self.holes += 1,
            Shape::Number(number) => self.claim(*number, &syntax.span, whole)?,
            Shape::Brackets { inner, closed } => {
                self.has_open_bracket |= !closed;
                self.claim_all(inner, whole)?;
            }
            Shape::Apply(_, operands) => {
                operands.iter().try_for_each(|operand| self.claim_all(operand, whole))?;
            }
        }
        Ok(())
    }

    /// An earlier result such as `2√3` is one value, though it is written with signs.
    fn roots_spelt_at(&self, span: &Span) -> Vec<usize> {
        let written = self.tokens.iter().filter(|token| span.contains(&token.span.start));
        let is_spelt = |value: &Exact| {
            tokenize(&value.bare())
                .iter()
                .map(|it| it.symbol)
                .eq(written.clone().map(|it| it.symbol))
        };
        // Beside an earlier `√2`, the same marks may mean the root of another 2.
        let meant = self.spare().find(|(slot, _)| Some(*slot) == self.meant());
        self.spare()
            .filter(|(_, value)| value.as_rational().is_none() && is_spelt(value))
            .filter(|(_, value)| meant.is_none_or(|(_, meant)| meant == *value))
            .map(|(slot, _)| slot)
            .collect()
    }

    fn meant(&self) -> Option<usize> {
        self.judge.meant.get(self.judge.claims.len()).copied()
    }

    /// Unless another is meant, an earlier result is taken before an equal card.
    fn claim_one(&mut self, mut equal: Vec<usize>, span: &Span) -> bool {
        let is_card = self.tokens.iter().any(|it| it.form == Form::Term && it.span == *span);
        equal.sort_by_key(|&slot| (Some(slot) != self.meant(), self.judge.used[slot] == is_card));
        let Some(&slot) = equal.first() else { return false };
        equal.retain(|&other| self.judge.board.tile(other) != self.judge.board.tile(slot));
        equal.dedup_by_key(|other| self.judge.board.tile(*other));
        self.judge.claims.push(Taken { span: span.clone(), slot, others: equal });
        self.judge.used[slot] = true;
        true
    }

    fn claim(&mut self, number: Option<Rational>, span: &Span, whole: &Syntax) -> Judged<()> {
        let onwards =
            &self.tokens[self.tokens.partition_point(|token| token.span.start < span.start)..];
        let may_grow = self.spare().any(|(_, value)| self.judge.is_start_of(onwards, value));
        self.growing = self.growing.or(may_grow.then_some(span.start));
        let equal =
            self.spare().filter(|(_, value)| number.is_some() && value.as_rational() == number);
        if self.claim_one(equal.map(|(slot, _)| slot).collect(), span) {
            Ok(())
        } else if may_grow {
            Err(Verdict::Incomplete(Prompt::KeepGoing))
        } else {
            let fault = number.map_or(Fault::NotHeld, |number| self.why_not_held(number, whole));
            Err(Verdict::Invalid(fault, span.clone()))
        }
    }

    fn why_not_held(&self, number: Rational, whole: &Syntax) -> Fault {
        let (board, value) = (&self.judge.board, Exact::from(number));
        let cards = board.puzzle.cards();
        let held = board.tiles().filter(|(_, tile)| tile.value == value).count();
        let is_operand = |step: &Step| step.left == value || step.right.as_ref() == Some(&value);
        let digits = value.bare();
        let is_two_cards = |at: usize| {
            [&digits[..at], &digits[at..]]
                .iter()
                .all(|part| cards.iter().any(|card| card.bare() == *part))
        };
        if board.history.iter().any(|(_, step)| is_operand(step)) {
            Fault::Spent
        } else if held > 0 {
            Fault::Overused { held, used: times_written(whole, number) }
        } else if *number.numer() > 0
            && board.tiles().any(|(_, tile)| tile.value == (-number).into())
        {
            Fault::HeldNegative
        } else if (1..digits.len()).any(is_two_cards) {
            Fault::Glued
        } else {
            Fault::NotHeld
        }
    }

    /// Takes every step that has its operands. `is_last` says that nothing follows `syntax`, so more
    /// typing could still change what it means.
    fn play(&mut self, syntax: &Syntax, is_last: bool, has_spare: bool) -> Judged<Option<usize>> {
        if let Some(claim) = self.claims().iter().find(|claim| claim.span == syntax.span) {
            return Ok(Some(claim.slot));
        }
        let (op, operands) = match &syntax.shape {
            Shape::Hole | Shape::Number(_) => return Ok(None),
            Shape::Brackets { inner, closed } => {
                return self.play(inner, is_last && !closed, has_spare);
            }
            Shape::Apply(op, operands) => (*op, operands),
        };
        // A closing `*` may be the first half of `**`.
        let may_be_power =
            op == Op::Mul && operands[1].shape == Shape::Hole && self.allows(Op::Pow);
        let (mut slots, unsettled) = (Vec::new(), self.judge.unsettled);
        for operand in operands {
            let ends_step = operand.span.end == syntax.span.end || may_be_power;
            slots.push(self.play(operand, is_last && ends_step, has_spare)?);
        }
        let may_change = self.judge.unsettled > unsettled
            || self.growing.is_some_and(|start| start < syntax.span.end)
            || is_last && self.could_extend(op, operands, has_spare);
        let is_zero = |slot| self.judge.board.tile(slot).is_some_and(|tile| tile.value == 0.into());
        let outcome = match slots[..] {
            [Some(left)] => self.take(Move { op, left, right: None }),
            [Some(left), right @ Some(_)] => self.take(Move { op, left, right }),
            [None, Some(right)] if op == Op::Div && is_zero(right) => {
                Err(MathError::DivisionByZero.into())
            }
            _ => return Ok(None),
        };
        match outcome {
            Ok(slot) => {
                self.judge.unsettled += usize::from(may_change);
                return Ok(Some(slot));
            }
            Err(StepFault::Math(error)) if !error.is_undefined() => self.beyond = Some(error),
            Err(_) if may_change => self.is_waiting = true,
            Err(fault) => return Err(Verdict::Invalid(Fault::Step(fault), syntax.span.clone())),
        }
        Ok(None)
    }

    fn take(&mut self, next: Move) -> Result<usize, StepFault> {
        self.judge.board.play(next).map(|_| next.slot())
    }

    fn allows(&self, op: Op) -> bool {
        self.judge.board.puzzle.rules().ops.contains(op)
    }

    /// Whether what is typed next could become part of the last operand of `op`.
    fn could_extend(&self, op: Op, operands: &[Syntax], has_spare: bool) -> bool {
        let is_open = operands.last().is_some_and(ends_in_open_bracket);
        let takes_any_sign = is_open || matches!(op, Op::Add | Op::Sub | Op::Root | Op::Log);
        (is_open || !op.is_unary())
            && (self.allows(Op::Fact) || has_spare && (takes_any_sign || self.allows(Op::Pow)))
    }
}

fn ends_in_open_bracket(syntax: &Syntax) -> bool {
    match &syntax.shape {
        Shape::Hole | Shape::Number(_) => false,
        Shape::Brackets { closed, .. } => !closed,
        Shape::Apply(_, operands) => operands.last().is_some_and(ends_in_open_bracket),
    }
}

fn times_written(syntax: &Syntax, number: Rational) -> usize {
    match &syntax.shape {
        Shape::Hole => 0,
        Shape::Number(written) => usize::from(*written == Some(number)),
        Shape::Brackets { inner, .. } => times_written(inner, number),
        Shape::Apply(_, operands) => {
            operands.iter().map(|operand| times_written(operand, number)).sum()
        }
    }
}
