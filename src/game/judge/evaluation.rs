//! Plays one expression, finished or not, on the board.

use super::{Fault, Judge, Judged, Prompt, Verdict};
use crate::engine::{Exact, MathError, Op, Rational, StepFault};
use crate::game::board::Move;
use crate::notation::Span;
use crate::notation::answer::{Shape, Syntax};
use crate::notation::print::Print;
use crate::notation::tokens::Token;

pub struct Evaluation<'a> {
    judge: &'a mut Judge,
    tokens: &'a [Token],
    /// The slot that each number claimed, by the number's place in the text.
    claims: Vec<(usize, usize)>,
    holes: usize,
    has_open_bracket: bool,
    /// Whether the last number could still grow into another that is held.
    may_grow: bool,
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
            judge,
            tokens,
            claims: Vec::new(),
            holes: 0,
            has_open_bracket: false,
            may_grow: false,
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

    /// The tiles that no number has claimed.
    fn spare(&self) -> impl Iterator<Item = (usize, &Exact)> {
        let tiles = self.judge.board.tiles();
        tiles
            .filter(|(slot, _)| self.claims.iter().all(|claim| claim.1 != *slot))
            .map(|(slot, tile)| (slot, &tile.value))
    }

    fn claim_all(&mut self, syntax: &Syntax, whole: &Syntax) -> Judged<()> {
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

    fn claim(&mut self, number: Option<Rational>, span: &Span, whole: &Syntax) -> Judged<()> {
        let onwards =
            &self.tokens[self.tokens.partition_point(|token| token.span.start < span.start)..];
        let may_grow = self.spare().any(|(_, value)| self.judge.is_start_of(onwards, value));
        self.may_grow |= may_grow;
        // An earlier result is taken before an equal card, which is what people mean.
        let equal =
            self.spare().filter(|(_, value)| number.is_some() && value.as_rational() == number);
        match equal.map(|(slot, _)| slot).min_by_key(|&slot| !self.judge.used[slot]) {
            Some(slot) => {
                self.claims.push((span.start, slot));
                self.judge.used[slot] = true;
                Ok(())
            }
            None if may_grow => Err(Verdict::Incomplete(Prompt::KeepGoing)),
            None => Err(Verdict::Invalid(
                number.map_or(Fault::NotHeld, |number| self.why_not_held(number, whole)),
                span.clone(),
            )),
        }
    }

    fn why_not_held(&self, number: Rational, whole: &Syntax) -> Fault {
        let (board, value) = (&self.judge.board, Exact::from(number));
        let cards = board.puzzle.cards();
        let held = board.tiles().filter(|(_, tile)| tile.value == value).count();
        let is_dealt = |number: Rational| cards.iter().any(|card| number == card.value());
        let digits = value.bare();
        let is_two_cards = |at: usize| {
            [&digits[..at], &digits[at..]]
                .iter()
                .all(|part| cards.iter().any(|card| card.bare() == *part))
        };
        if held > 0 {
            Fault::Overused { held, used: times_written(whole, number) }
        } else if is_dealt(number) {
            Fault::Spent
        } else if is_dealt(-number) && *number.numer() > 0 {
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
        let (op, operands) = match &syntax.shape {
            Shape::Hole => return Ok(None),
            Shape::Number(_) => {
                return Ok(self
                    .claims
                    .iter()
                    .find(|claim| claim.0 == syntax.span.start)
                    .map(|claim| claim.1));
            }
            Shape::Brackets { inner, closed } => {
                return self.play(inner, is_last && !closed, has_spare);
            }
            Shape::Apply(op, operands) => (*op, operands),
        };
        let mut slots = Vec::new();
        for (at, operand) in operands.iter().enumerate() {
            slots.push(self.play(
                operand,
                is_last && at + 1 == operands.len() && op != Op::Fact,
                has_spare,
            )?);
        }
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
            Ok(slot) => return Ok(Some(slot)),
            Err(StepFault::Math(error)) if !error.is_undefined() => self.beyond = Some(error),
            Err(_)
                if is_last
                    && (self.may_grow || has_spare && self.could_bind_tighter(op, operands)) =>
            {
                self.is_waiting = true;
            }
            Err(fault) => return Err(Verdict::Invalid(Fault::Step(fault), syntax.span.clone())),
        }
        Ok(None)
    }

    fn take(&mut self, next: Move) -> Result<usize, StepFault> {
        self.judge.board.play(next).map(|_| next.slot())
    }

    /// Whether an operation typed next could take the last operand away from `op`.
    fn could_bind_tighter(&self, op: Op, operands: &[Syntax]) -> bool {
        let ops = self.judge.board.puzzle.rules().ops;
        matches!(op, Op::Add | Op::Sub | Op::Root | Op::Log)
            || ops.contains(Op::Pow)
            || ops.contains(Op::Fact)
            || operands
                .last()
                .is_some_and(|last| matches!(last.shape, Shape::Brackets { closed: false, .. }))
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
