//! The last step, which a tournament's player names before showing the way to it.

use serde::{Deserialize, Serialize};

use crate::engine::{Exact, Op, Puzzle, Rules, Step, StepFault};
use crate::notation::tokens::{Symbol, tokenize};
use crate::notation::{MAX_CHARS, Print, within_limit};

/// Kept as it was written, and read again when it is needed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    #[serde(serialize_with = "within_limit")]
    pub text: String,
    /// Once it is, it cannot be changed.
    pub is_made: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CallFault {
    Unfinished,
    NotOneStep,
    /// After its `=` stands something other than the target.
    OtherResult,
    Forbidden(StepFault),
    /// It makes this, and not the target.
    Makes(Exact),
}

/// Reads `3 × 8`, `8 ÷ 1/3`, `20 − (−4) = 24` or `4!`. Whether the cards can lead there is for the
/// player to show.
pub fn read_call(puzzle: &Puzzle, text: &str) -> Result<Step, CallFault> {
    if text.chars().count() > MAX_CHARS {
        return Err(CallFault::NotOneStep);
    }
    let written: Vec<Symbol> = tokenize(text).into_iter().map(|token| token.symbol).collect();
    let mut sides = written.split(|symbol| *symbol == Symbol::Equals);
    let (step, stated) = (sides.next().unwrap_or_default(), sides.next().unwrap_or_default());
    // Each symbol with the number of brackets round it.
    let mut depth = 0;
    let nested = step.iter().filter_map(|&symbol| {
        depth += i32::from(matches!(symbol, Symbol::Open(_)))
            - i32::from(matches!(symbol, Symbol::Close(_)));
        (!matches!(symbol, Symbol::Open(_) | Symbol::Close(_))).then_some((symbol, depth))
    });
    let (symbols, depths): (Vec<Symbol>, Vec<i32>) = nested.unzip();
    let is_sign = |&at: &usize| matches!(symbols[at], Symbol::Sign(_) | Symbol::Name(_));
    let outermost = (0..symbols.len()).filter(is_sign).map(|at| depths[at]).min();
    let target = Exact::from(puzzle.target());
    if value(stated).is_some_and(|stated| !target.bare().starts_with(&stated.bare())) {
        return Err(CallFault::OtherResult);
    }
    let is_unfinished = symbols.len() < 3 || !matches!(symbols.last(), Some(Symbol::Number(_)));
    let mut fault = if is_unfinished { CallFault::Unfinished } else { CallFault::NotOneStep };
    // A slash may be the step's sign or a fraction's bar, so each outermost sign is tried in turn.
    for at in (0..symbols.len()).rev().filter(|&at| Some(depths[at]) == outermost) {
        match step_at(&symbols, at, puzzle.rules()) {
            Some(Ok(step)) if step.result == target => return Ok(step),
            Some(Ok(step)) => fault = CallFault::Makes(step.result),
            Some(Err(broken)) => fault = CallFault::Forbidden(broken),
            None => {}
        }
    }
    Err(fault)
}

fn step_at(symbols: &[Symbol], at: usize, rules: Rules) -> Option<Result<Step, StepFault>> {
    let (Symbol::Sign(op) | Symbol::Name(op)) = symbols[at] else { return None };
    let (left, right) = match (op, &symbols[..at], &symbols[at + 1..]) {
        (Op::Sqrt, [], operand) | (Op::Fact, operand, []) => (value(operand)?, None),
        (Op::Sqrt | Op::Fact, ..) => return None,
        (Op::Root | Op::Log, [], [left, Symbol::Comma, right @ ..]) => {
            (value(&[*left])?, Some(value(right)?))
        }
        (_, left, right) => (value(left)?, Some(value(right)?)),
    };
    Some(Step::take(rules, op, left, right))
}

/// A number or a fraction, with or without a minus sign.
fn value(symbols: &[Symbol]) -> Option<Exact> {
    match *symbols {
        [Symbol::Number(number)] => Some(number?.into()),
        [Symbol::Number(top), Symbol::Sign(Op::Div), Symbol::Number(bottom)] => {
            Exact::apply(Op::Div, &top?.into(), &bottom?.into()).ok()
        }
        [Symbol::Sign(Op::Sub), Symbol::Number(_), ..] => {
            Exact::apply(Op::Sub, &Exact::default(), &value(&symbols[1..])?).ok()
        }
        _ => None,
    }
}
