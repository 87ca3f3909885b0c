//! Judges an answer as it is typed.
//!
//! An answer is one expression, or steps such as `8/8=1, 7-1=6, 6*4=24`. Each is played out on the
//! board: its numbers claim tiles, its operations are moves, and its result is a tile for the next.

use super::evaluation::Evaluation;
use super::fraction_bars::other_readings;
use super::left_to_right::mended;
use super::state::{Judge, Judged, symbol};
use super::verdict::{Fault, Prompt, Verdict};
use crate::engine::{Exact, Op, Rational};
use crate::notation::answer::{self, SyntaxError};
use crate::notation::tokens::{Form, Symbol, Token, tokenize};
use crate::notation::{Print, Span};

impl Judge {
    /// Reads each bar as part of a card that is held, unless another reading does better.
    pub fn best_of_bars(&mut self, tokens: &[Token]) -> Verdict {
        let afresh = self.clone();
        let mut best = self.best_reading(tokens);
        let mut faulty: Vec<Vec<Token>> = Vec::new();
        for mut tokens in other_readings(&afresh.board.puzzle, tokens) {
            if matches!(
                best,
                Verdict::Correct(_) | Verdict::Invalid(Fault::Syntax(SyntaxError::Stray), _)
            ) {
                break;
            } else if faulty.iter().any(|start| tokens.starts_with(start)) {
                continue;
            }
            let mut other = afresh.clone();
            match (&best, other.best_reading(&tokens)) {
                // No later bar can bring a number that is not held.
                (_, Verdict::Invalid(Fault::NotHeld | Fault::Glued, place)) => {
                    tokens.truncate(tokens.partition_point(|it| it.span.start < place.end) + 1);
                    faulty.push(tokens);
                }
                (_, Verdict::Invalid(..)) => {}
                (Verdict::Invalid(..), verdict) | (_, verdict @ Verdict::Correct(_)) => {
                    (*self, best) = (other, verdict);
                }
                _ => {}
            }
        }
        best
    }

    /// Reads the steps in order or, if that finds a fault, with the first as a call of the last.
    fn best_reading(&mut self, tokens: &[Token]) -> Verdict {
        let mut afresh = self.clone();
        let verdict = self.verdict(tokens);
        let Verdict::Invalid(_, place) = &verdict else { return verdict };
        let first_end =
            tokens.iter().find(|token| matches!(token.symbol, Symbol::Equals | Symbol::Comma));
        let is_first_sound = first_end.is_some_and(|end| end.span.start < place.start);
        match afresh.called_answer(tokens) {
            None => verdict,
            // Where both readings are faulty, a first step that could be taken was meant as one.
            Some(Verdict::Invalid(..)) if is_first_sound => verdict,
            Some(called) => {
                *self = afresh;
                called
            }
        }
    }

    pub fn verdict(&mut self, tokens: &[Token]) -> Verdict {
        self.answer(tokens).unwrap_or_else(|early| early)
    }

    fn answer(&mut self, tokens: &[Token]) -> Judged<Verdict> {
        if tokens.is_empty() {
            return Ok(Verdict::Empty);
        }
        let start = tokens[0].span.start;
        let (mut claim, mut tokens) = self.after_leading_value(tokens)?;
        let mut step = 0;
        loop {
            step += 1;
            let held =
                self.board.tiles().filter_map(|(_, tile)| tile.value.as_rational()).collect();
            // A result such as `√6` is written with a root sign, whichever operation made it.
            let ops = self.board.puzzle.rules().ops;
            let holds_root = self.board.tiles().any(|(_, tile)| tile.value.as_rational().is_none());
            let ops = ops.with(Op::Sqrt, holds_root || ops.contains(Op::Sqrt));
            let (syntax, rest) = answer::parse(tokens, ops, held)
                .map_err(|(error, span)| Verdict::Invalid(Fault::Syntax(error), span))?;
            let slot = Evaluation::run(self, &syntax, tokens, rest.is_empty())?;
            let verdict = Verdict::of(&self.board, slot);
            // Once nothing is left to do, a stated result changes nothing.
            let is_over = self.board.tiles().count() == 1 || matches!(verdict, Verdict::Correct(_));
            let goes_on =
                rest.iter().skip_while(|token| token.symbol != Symbol::Comma).nth(1).is_some();
            self.left_to_right = match verdict {
                Verdict::Wrong(_) => mended(&syntax, &self.board.puzzle),
                _ => None,
            };
            let stray = rest.iter().find_map(|token| match token.symbol {
                Symbol::Stray(error) => Some((error, token.span.clone())),
                _ => None,
            });
            let value = self.board.tile(slot).map(|tile| tile.value.clone()).unwrap_or_default();
            let is_false_claim = claim.take().is_some_and(|claim| value != claim.into());
            if let Some((error, span)) = stray {
                return Err(Verdict::Invalid(Fault::Syntax(error), span));
            } else if is_false_claim
                && (!rest.is_empty() && !is_over || matches!(verdict, Verdict::Correct(_)))
            {
                return Err(Verdict::Invalid(Fault::Slip { step, value }, start..syntax.span.end));
            } else if is_over && !goes_on {
                return Ok(verdict);
            }
            tokens = self.after_stated_result(rest, step, value, syntax.span)?;
            if tokens.is_empty() {
                return Ok(verdict);
            }
        }
    }

    pub fn misstated(&self, tokens: &[Token]) -> Option<Span> {
        let has_full_stop = tokens.last()?.symbol == Symbol::Comma;
        let tokens = &tokens[..tokens.len() - usize::from(has_full_stop)];
        let [.., Token { symbol: Symbol::Equals, .. }, last] = tokens else { return None };
        let (stated, target) = (std::slice::from_ref(last), self.board.puzzle.target().into());
        let is_other = matches!(stated_result(stated, &target), Err(Some(_)));
        (is_other && !self.is_start_of(stated, &target)).then(|| last.span.clone())
    }

    /// Passes over a leading `24 =`, and returns any other value that is claimed there. Text that may
    /// yet become the target is unfinished.
    fn after_leading_value<'a>(
        &self,
        tokens: &'a [Token],
    ) -> Judged<(Option<Rational>, &'a [Token])> {
        let target = self.board.puzzle.target();
        let stated = answer::literals(tokens).pop();
        let length = stated
            .filter(|(value, _)| *value == i128::from(target).into())
            .map_or(0, |(_, length)| length);
        let is_card = |value: Exact| self.board.tiles().any(|(_, tile)| tile.value == value);
        let may_become_target = self.is_start_of(tokens, &target.into()) || length == tokens.len();
        if symbol(&tokens[length..]) == Some(Symbol::Equals) {
            Ok((None, &tokens[length + 1..]))
        } else if let Some((value, length)) = stated
            && symbol(&tokens[length..]) == Some(Symbol::Equals)
        {
            Ok((Some(value), &tokens[length + 1..]))
        } else if may_become_target && !stated.is_some_and(|(value, _)| is_card(value.into())) {
            Err(Verdict::Incomplete(Prompt::KeepGoing))
        } else {
            Ok((None, tokens))
        }
    }

    /// Checks the `= 6` after a step, and returns the tokens of the next step.
    fn after_stated_result<'a>(
        &self,
        mut rest: &'a [Token],
        step: usize,
        value: Exact,
        span: Span,
    ) -> Judged<&'a [Token]> {
        if symbol(rest) == Some(Symbol::Equals) {
            let stated = &rest[1..];
            if stated.is_empty() || self.is_start_of(stated, &value) {
                return Ok(&[]);
            }
            let length = stated_result(stated, &value).map_err(|end| match end {
                Some(end) => {
                    Verdict::Invalid(Fault::Slip { step, value: value.clone() }, span.start..end)
                }
                None => Verdict::Invalid(Fault::ResultExpected, stated[0].span.clone()),
            })?;
            rest = &stated[length..];
            if matches!(symbol(rest), Some(Symbol::Equals | Symbol::Sign(_)))
                && symbol(rest) != Some(Symbol::Sign(Op::Sqrt))
            {
                return Err(Verdict::Invalid(
                    Fault::RunOn { value },
                    stated[0].span.start..rest[0].span.end,
                ));
            }
        }
        Ok(if symbol(rest) == Some(Symbol::Comma) { &rest[1..] } else { rest })
    }
}

/// How many tokens state `value`, or else where the other number that they state ends.
fn stated_result(stated: &[Token], value: &Exact) -> Result<usize, Option<usize>> {
    // A `\frac` comes in braces, with any minus sign outside them.
    let minus = usize::from(symbol(stated) == Some(Symbol::Sign(Op::Sub)));
    if let [_, top, bar, bottom, close, ..] = &stated[minus..]
        && bar.form == Form::FractionBar
        && close.symbol == Symbol::Close('}')
    {
        let bare = [&stated[..minus], &[top.clone(), bar.clone(), bottom.clone()]].concat();
        let is_right = stated_result(&bare, value) == Ok(bare.len());
        return if is_right { Ok(bare.len() + 2) } else { Err(Some(close.span.end)) };
    }
    let spelt = tokenize(&value.bare());
    if stated
        .iter()
        .map(|token| token.symbol)
        .take(spelt.len())
        .eq(spelt.iter().map(|token| token.symbol))
    {
        return Ok(spelt.len());
    }
    let readings = answer::literals(stated);
    let right = readings.iter().find(|(number, _)| Exact::from(*number) == *value);
    right
        .map(|(_, length)| *length)
        .ok_or(readings.first().map(|(_, length)| stated[length - 1].span.end))
}
