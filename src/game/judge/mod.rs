//! Judges an answer as it is typed.
//!
//! An answer is one expression, or steps such as `8/8=1, 7-1=6, 6*4=24`. Each is played out on the
//! board: its numbers claim tiles, its operations are moves, and its result is a tile for the next.

mod evaluation;
mod verdict;

pub use verdict::{Fault, Judgement, Prompt, Verdict};

use super::board::Board;
use crate::engine::{Exact, Op, Puzzle};
use crate::notation::answer::{self, SyntaxError};
use crate::notation::print::Print;
use crate::notation::tokens::{Symbol, Token, tokenize};
use crate::notation::{MAX_CHARS, Span};
use evaluation::Evaluation;

pub fn judge(puzzle: &Puzzle, text: &str) -> Judgement {
    let mut judge = Judge {
        board: Board::new(puzzle),
        used: vec![false; puzzle.cards().len()],
        unsettled: 0,
        length: text.chars().count(),
    };
    let (verdict, misstated) = if judge.length > MAX_CHARS {
        (Verdict::Invalid(Fault::TooLong, MAX_CHARS..judge.length), None)
    } else {
        let tokens = tokenize(text);
        (judge.answer(&tokens).unwrap_or_else(|early| early), judge.misstated(&tokens))
    };
    Judgement {
        verdict,
        board: judge.board,
        used: judge.used,
        unsettled: judge.unsettled,
        misstated,
    }
}

struct Judge {
    board: Board,
    used: Vec<bool>,
    unsettled: usize,
    /// Of the text, in characters.
    length: usize,
}

/// An error is a verdict reached before the end.
type Judged<T> = Result<T, Verdict>;

fn symbol(tokens: &[Token]) -> Option<Symbol> {
    tokens.first().map(|token| token.symbol)
}

impl Judge {
    fn answer(&mut self, tokens: &[Token]) -> Judged<Verdict> {
        if tokens.is_empty() {
            return Ok(Verdict::Empty);
        }
        let mut tokens = self.after_leading_target(tokens)?;
        let mut step = 0;
        loop {
            step += 1;
            let held =
                self.board.tiles().filter_map(|(_, tile)| tile.value.as_rational()).collect();
            let (syntax, rest) = answer::parse(tokens, self.board.puzzle.rules().ops, held)
                .map_err(|(error, span)| Verdict::Invalid(Fault::Syntax(error), span))?;
            let slot = Evaluation::run(self, &syntax, tokens, rest.is_empty())?;
            let verdict = Verdict::of(&self.board, slot);
            // Once nothing is left to do, a stated result changes nothing.
            let is_over = self.board.tiles().count() == 1 || matches!(verdict, Verdict::Correct(_));
            let goes_on =
                rest.iter().skip_while(|token| token.symbol != Symbol::Comma).nth(1).is_some();
            if let Some(stray) = rest.iter().find(|token| token.symbol == Symbol::Stray) {
                return Err(Verdict::Invalid(
                    Fault::Syntax(SyntaxError::Stray),
                    stray.span.clone(),
                ));
            } else if is_over && !goes_on {
                return Ok(verdict);
            }
            tokens = self.after_stated_result(rest, step, slot, syntax.span)?;
            if tokens.is_empty() {
                return Ok(verdict);
            }
        }
    }

    fn misstated(&self, tokens: &[Token]) -> Option<Span> {
        let [.., Token { symbol: Symbol::Equals, .. }, last] = tokens else { return None };
        let (stated, target) = (std::slice::from_ref(last), self.board.puzzle.target().into());
        let is_other = matches!(stated_result(stated, &target), Err(Some(_)));
        (is_other && !self.is_start_of(stated, &target)).then(|| last.span.clone())
    }

    /// Passes over a leading `24 =`. Text that may yet become one is unfinished.
    fn after_leading_target<'a>(&self, tokens: &'a [Token]) -> Judged<&'a [Token]> {
        let target = self.board.puzzle.target();
        let stated = answer::literals(tokens).pop();
        let length = stated
            .filter(|(value, _)| *value == i128::from(target).into())
            .map_or(0, |(_, length)| length);
        let is_card = |value: Exact| self.board.tiles().any(|(_, tile)| tile.value == value);
        let may_become_target = self.is_start_of(tokens, &target.into()) || length == tokens.len();
        if symbol(&tokens[length..]) == Some(Symbol::Equals) {
            Ok(&tokens[length + 1..])
        } else if may_become_target && !stated.is_some_and(|(value, _)| is_card(value.into())) {
            Err(Verdict::Incomplete(Prompt::KeepGoing))
        } else {
            Ok(tokens)
        }
    }

    /// Checks the `= 6` after a step, and returns the tokens of the next step.
    fn after_stated_result<'a>(
        &self,
        mut rest: &'a [Token],
        step: usize,
        slot: usize,
        span: Span,
    ) -> Judged<&'a [Token]> {
        let value = self.board.tile(slot).map(|tile| tile.value.clone()).unwrap_or_default();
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

    /// Whether `tokens` end the text, and more typing could make them spell `value`.
    fn is_start_of(&self, tokens: &[Token], value: &Exact) -> bool {
        let written = |token: &Token| match token.symbol {
            Symbol::Number(Some(number)) => Exact::from(number).bare(),
            Symbol::Sign(Op::Sub) => "-".into(),
            Symbol::Sign(Op::Div) => "/".into(),
            _ => "?".into(),
        };
        let (typed, spelt) = (tokens.iter().map(written).collect::<String>(), value.bare());
        // A decimal on its way to a fraction's value, such as the `0.2` of `0.25`.
        let is_short_decimal = match (tokens, value.as_rational()) {
            ([Token { symbol: Symbol::Number(Some(number)), .. }], Some(value)) => {
                value.to_integer() == number.to_integer() && value > *number
            }
            _ => false,
        };
        tokens.last().is_some_and(|last| last.span.end == self.length)
            && (is_short_decimal || spelt != typed && spelt.starts_with(&typed))
    }
}

/// How many tokens state `value`, or else where the other number that they state ends.
fn stated_result(stated: &[Token], value: &Exact) -> Result<usize, Option<usize>> {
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
