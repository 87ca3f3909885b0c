//! Judges an answer as it is typed.
//!
//! An answer is one expression, or steps such as `8/8=1, 7-1=6, 6*4=24`. Each is played out on the
//! board: its numbers claim tiles, its operations are moves, and its result is a tile for the next.

mod call;
mod evaluation;
mod fraction_bars;
mod left_to_right;
mod unknowns;
mod verdict;

pub use verdict::{Fault, Judgement, Prompt, Verdict};

use super::board::Board;
use crate::engine::{Assignment, Exact, Expr, Op, Puzzle, Rational};
use crate::notation::print::{self, Piece, Print};
use crate::notation::tokens::{Form, Symbol, Token, tokenize};
use crate::notation::{MAX_CHARS, Span, answer, decoration, vocabulary};
use evaluation::Evaluation;

pub fn judge(puzzle: &Puzzle, text: &str) -> Judgement {
    judge_given(puzzle, Assignment::default(), text)
}

/// The same, once values have been `picked` for some of the hand's unknowns.
pub fn judge_given(puzzle: &Puzzle, picked: Assignment, text: &str) -> Judgement {
    if puzzle.has_unknowns() {
        unknowns::judge(puzzle, picked, text)
    } else {
        ordinary(puzzle, text)
    }
}

fn ordinary(puzzle: &Puzzle, text: &str) -> Judgement {
    let judgement = as_typed(puzzle, text);
    if !matches!(&judgement.verdict, Verdict::Invalid(fault, _) if *fault != Fault::TooLong) {
        return judgement;
    }
    // Half a word is no fault if some ending mends it.
    let mends = |ending: &&str| {
        !matches!(as_typed(puzzle, &[text, ending].concat()).verdict, Verdict::Invalid(..))
    };
    // A closing dot may open a decimal.
    let decimals = "0 1 2 3 4 5 6 7 8 9".split(' ').filter(|_| text.ends_with('.'));
    if vocabulary::endings(text).into_iter().chain(decimals).any(|ending| mends(&ending)) {
        return Judgement { verdict: Verdict::Incomplete(Prompt::KeepGoing), ..judgement };
    }
    judgement
}

fn as_typed(puzzle: &Puzzle, text: &str) -> Judgement {
    let mut judge = Judge {
        board: Board::new(puzzle),
        used: vec![false; puzzle.cards().len()],
        unsettled: 0,
        length: text.chars().count(),
        left_to_right: None,
    };
    let (verdict, misstated) = if judge.length > MAX_CHARS {
        (Verdict::Invalid(Fault::TooLong, MAX_CHARS..judge.length), None)
    } else {
        let arithmetic = decoration::strip(text);
        let verdict = match judge.best_of_bars(&arithmetic.tokens) {
            Verdict::Empty | Verdict::Wrong(_) | Verdict::Unknown(_) | Verdict::Correct(_)
                if arithmetic.is_unfinished =>
            {
                Verdict::Incomplete(Prompt::KeepGoing)
            }
            verdict => verdict,
        };
        (verdict, judge.misstated(&arithmetic.tokens))
    };
    Judgement {
        left_to_right: judge.left_to_right.filter(|_| matches!(verdict, Verdict::Wrong(_))),
        verdict,
        board: judge.board,
        used: judge.used,
        unsettled: judge.unsettled,
        misstated,
        values: Assignment::default(),
        first_hand: None,
    }
}

#[derive(Clone)]
struct Judge {
    board: Board,
    used: Vec<bool>,
    unsettled: usize,
    /// Of the text, in characters.
    length: usize,
    left_to_right: Option<Expr>,
}

/// An error is a verdict reached before the end.
type Judged<T> = Result<T, Verdict>;

fn symbol(tokens: &[Token]) -> Option<Symbol> {
    tokens.first().map(|token| token.symbol)
}

impl Judge {
    /// Reads each bar as part of a card that is held, unless another reading does better.
    fn best_of_bars(&mut self, tokens: &[Token]) -> Verdict {
        let afresh = self.clone();
        let mut best = self.best_reading(tokens);
        for tokens in fraction_bars::other_readings(&afresh.board.puzzle, tokens) {
            let mut other = afresh.clone();
            match (&best, other.best_reading(&tokens)) {
                (Verdict::Correct(_), _) => break,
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

    fn verdict(&mut self, tokens: &[Token]) -> Verdict {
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
                Verdict::Wrong(_) => left_to_right::mended(&syntax, &self.board.puzzle),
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

    fn misstated(&self, tokens: &[Token]) -> Option<Span> {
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

    /// Whether `tokens` end the text, and more typing could make them spell `value`.
    fn is_start_of(&self, tokens: &[Token], value: &Exact) -> bool {
        let written = |token: &Token| match token.symbol {
            Symbol::Number(Some(number)) => Exact::from(number).bare(),
            Symbol::Sign(op) => Piece::Sign(op).bare(),
            _ => "?".into(),
        };
        let (typed, spelt) = (tokens.iter().map(written).collect::<String>(), value.bare());
        // A decimal on its way to a fraction's value, such as the `0.2` of `0.25`.
        let decimal = value.as_rational().filter(|it| !it.is_integer()).and_then(print::decimal);
        let is_short_decimal = decimal.is_some_and(|decimal| {
            let minus = usize::from(typed.starts_with('-'));
            let is_cut_at = |end: usize| {
                let cut = tokenize(&decimal[minus..end]);
                tokens.len() == minus + 1 && symbol(&cut) == symbol(&tokens[minus..])
            };
            decimal.starts_with('-') == (minus == 1) && (minus + 1..decimal.len()).any(is_cut_at)
        });
        // A number in words grows otherwise than its digits do: `twenty`, `twenty-one`.
        let is_short_words = matches!(tokens, [Token { form: Form::Word, symbol: Symbol::Number(Some(number)), .. }]
            if value.is_whole() && value.as_rational() > Some(*number) && typed.get(..1) == spelt.get(..1));
        // A root is written in several marks, which may have spaces between them.
        let is_open = |last: &Token| {
            last.span.end == self.length
                || last.form != Form::Plain
                || value.as_rational().is_none()
        };
        tokens.last().is_some_and(is_open)
            && (is_short_decimal || is_short_words || spelt != typed && spelt.starts_with(&typed))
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
