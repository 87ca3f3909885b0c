//! Writes a formula the way a person would.
//!
//! It adds before it subtracts and multiplies before it divides, with every bracket turned positive.
//! With no negative card, no other writing has fewer fractional or negative steps.

use super::formula::{Arena, Kind, Recipe, Ref};
use super::number::Number;
use super::run::Run;
use super::sort::insertion_sort;
use crate::engine::{Expr, Op, Token};

pub fn natural<N: Number>(arena: &Arena<N>, formula: Ref) -> Option<Expr> {
    let mut tokens = Vec::new();
    write_natural(arena, formula, &mut tokens);
    Expr::from_tokens(&mut tokens.iter())
}

#[inline(always)]
pub fn write_natural<N: Number>(arena: &Arena<N>, formula: Ref, tokens: &mut Vec<Token>) {
    match arena[formula].recipe {
        None => tokens.push(Token::Number(arena.value(formula).to_rational())),
        Some(recipe) => write_operation(arena, formula, recipe, tokens),
    }
}

fn write_operation<N: Number>(
    arena: &Arena<N>,
    formula: Ref,
    recipe: Recipe,
    tokens: &mut Vec<Token>,
) {
    let kind = arena[formula].kind;
    let (forward, backward) = match kind {
        Kind::Sum => (Op::Add, Op::Sub),
        Kind::Product => (Op::Mul, Op::Div),
        Kind::Opaque => {
            tokens.push(Token::Op(recipe.op));
            for &operand in &[recipe.left, recipe.right][usize::from(recipe.op.is_unary())..] {
                write_natural(arena, operand, tokens);
            }
            return;
        }
    };
    let mut run = arena.run(formula);
    turn_writable(arena, kind, &mut run);
    // Brackets and products lead, then larger values: `(1+2+3)×4`, `8×4+2−10`.
    insertion_sort(run.parts_mut(), |a, b| {
        let (first, second) = (&arena[a.node], &arena[b.node]);
        let ranks = ((a.divisor, first.recipe.is_none()), (b.divisor, second.recipe.is_none()));
        if ranks.0 != ranks.1 {
            return ranks.0 < ranks.1;
        }
        (second.value.roughly(), first.shape) < (first.value.roughly(), second.shape)
    });
    for part in run.parts()[1..].iter().rev() {
        tokens.push(Token::Op(if part.divisor { backward } else { forward }));
    }
    for part in run.parts() {
        write_natural(arena, part.node, tokens);
    }
}

/// Turns each part to a sign it can be written with, positive where there is a choice. A term that
/// is then subtracted is marked as a divisor.
fn turn_writable<N: Number>(arena: &Arena<N>, kind: Kind, run: &mut Run) {
    let mut sign_is_wrong = run.negated;
    for part in run.parts_mut() {
        let written = part.node.unsigned().negated_if(!arena[part.node].signs.plain());
        match kind {
            Kind::Sum => part.divisor = written != part.node,
            _ => sign_is_wrong ^= written != part.node,
        }
        part.node = written;
    }
    if (sign_is_wrong || run.parts().iter().all(|part| part.divisor))
        && let Some(part) = run.parts_mut().iter_mut().find(|part| arena.signs(part.node).negated())
    {
        part.node = -part.node;
        part.divisor &= kind == Kind::Product;
    }
}
