//! Spots an answer that misses only because × and ÷ go before + and −.

use crate::engine::{Expr, Op, Puzzle};
use crate::notation::answer::{Shape, Syntax};

/// `syntax` read from left to right, if that makes the target.
pub fn mended(syntax: &Syntax, puzzle: &Puzzle) -> Option<Expr> {
    let expr = read(syntax, None)?;
    let last = expr.steps(puzzle.rules()).ok()?.pop()?;
    (last.result == puzzle.target().into()).then_some(expr)
}

/// `before` is everything to the left, and the sign that follows it.
fn read(syntax: &Syntax, before: Option<(Expr, Op)>) -> Option<Expr> {
    let operand = match &syntax.shape {
        Shape::Apply(op, operands) if Op::BASIC.contains(op) => {
            return read(&operands[1], Some((read(&operands[0], before)?, *op)));
        }
        Shape::Apply(op, operands) => {
            let mut operands = operands.iter().map(|operand| read(operand, None));
            Expr::of(*op, operands.next()??, operands.next().flatten())
        }
        Shape::Brackets { inner, .. } => read(inner, None)?,
        Shape::Number(number) => Expr::Number((*number)?),
        Shape::Hole => return None,
    };
    Some(match before {
        Some((left, op)) => Expr::binary(op, left, operand),
        None => operand,
    })
}
