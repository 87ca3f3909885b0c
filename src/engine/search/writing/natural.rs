//! Writes a formula the way a person would.
//!
//! It adds before it subtracts and multiplies before it divides, with every bracket turned
//! positive. With no negative card, no other writing has fewer fractional or negative steps.

use crate::engine::search::common::{Number, insertion_sort};
use crate::engine::search::formulas::{Arena, Kind, Node, NodeRef, Recipe, Run};
use crate::engine::{Expr, Op, Token};

pub fn natural_form<N: Number>(arena: &Arena<N>, formula: NodeRef) -> Option<Expr> {
    let mut tokens = Vec::new();
    write_natural(arena, formula, &mut tokens);
    Expr::from_tokens(&mut tokens.iter())
}

#[cfg_attr(not(feature = "page"), inline(always))]
pub fn write_natural<N: Number>(arena: &Arena<N>, formula: NodeRef, tokens: &mut Vec<Token>) {
    match arena[formula].recipe {
        None => tokens.push(Token::number(arena.value(formula).to_rational())),
        Some(recipe) => write_operation(arena, formula, recipe, tokens),
    }
}

fn write_operation<N: Number>(
    arena: &Arena<N>,
    formula: NodeRef,
    recipe: Recipe,
    tokens: &mut Vec<Token>,
) {
    let kind = arena[formula].kind;
    let (forward, backward) = match kind {
        Kind::Sum => (Op::Add, Op::Sub),
        Kind::Product => (Op::Mul, Op::Div),
        Kind::Opaque => {
            tokens.push(Token::Op(recipe.op));
            if !recipe.op.is_unary() {
                write_natural(arena, recipe.left, tokens);
            }
            return write_natural(arena, recipe.right, tokens);
        }
    };
    // Most runs are two parts that need no turning, and are spared the general way.
    let (left, right) = (&arena[recipe.left], &arena[recipe.right]);
    if arena[formula].parts_in(kind) == 2
        && !(formula.is_negated() | recipe.left.is_negated())
        && left.signs.allows_plain() & right.signs.allows_plain()
    {
        let is_backward = recipe.op == Op::Div || recipe.right.is_negated();
        let mut pair = [recipe.left, recipe.right.unsigned()];
        if !is_backward && is_written_before(right, left) {
            pair.swap(0, 1);
        }
        tokens.push(Token::Op(if is_backward { backward } else { forward }));
        write_natural(arena, pair[0], tokens);
        return write_natural(arena, pair[1], tokens);
    }
    write_run(arena, formula, (forward, backward), tokens);
}

#[inline(never)]
fn write_run<N: Number>(
    arena: &Arena<N>,
    formula: NodeRef,
    (forward, backward): (Op, Op),
    tokens: &mut Vec<Token>,
) {
    let mut run = arena.run(formula);
    turn_writable(arena, arena[formula].kind, &mut run);
    insertion_sort(run.parts_mut(), |a, b| {
        if a.inverted == b.inverted {
            is_written_before(&arena[a.node], &arena[b.node])
        } else {
            b.inverted
        }
    });
    for part in run.parts()[1..].iter().rev() {
        tokens.push(Token::Op(if part.inverted { backward } else { forward }));
    }
    for part in run.parts() {
        write_natural(arena, part.node, tokens);
    }
}

/// Brackets and products lead, then larger values: `(1+2+3)×4`, `8×4+2−10`. Ties go by fingerprint.
#[inline]
fn is_written_before<N: Number>(a: &Node<N>, b: &Node<N>) -> bool {
    if a.recipe.is_some() != b.recipe.is_some() {
        return a.recipe.is_some();
    }
    (b.value.to_f64(), a.unsigned_fingerprint) < (a.value.to_f64(), b.unsigned_fingerprint)
}

/// Turns each part to a sign it can be written with, positive where there is a choice. A term that
/// is then subtracted is marked as inverted.
fn turn_writable<N: Number>(arena: &Arena<N>, kind: Kind, run: &mut Run) {
    let mut sign_is_wrong = run.negated;
    for part in run.parts_mut() {
        let written = part.node.unsigned().negated_if(!arena[part.node].signs.allows_plain());
        match kind {
            Kind::Sum => part.inverted = written != part.node,
            _ => sign_is_wrong ^= written != part.node,
        }
        part.node = written;
    }
    if (sign_is_wrong || run.parts().iter().all(|part| part.inverted))
        && let Some(part) =
            run.parts_mut().iter_mut().find(|part| arena.signs(part.node).allows_negated())
    {
        part.node = -part.node;
        part.inverted &= kind == Kind::Product;
    }
}
