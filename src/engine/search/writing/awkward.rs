//! Finds the least awkward writing of a formula, where the natural one may not be legal or best.
//!
//! The rules are tried from the strictest up, until one of them lets some form through.

use super::forms::Forms;
use super::natural::natural_form;
use crate::engine::search::common::Number;
use crate::engine::search::formulas::{Arena, NodeRef};
use crate::engine::search::solutions::{Awkwardness, FRACTION, NEGATIVE};
use crate::engine::{Expr, Rules};

/// The rules that allow no more than this awkwardness.
fn strictly(rules: Rules, awkwardness: Awkwardness) -> Rules {
    Rules {
        fractions: awkwardness & FRACTION != 0,
        negatives: awkwardness & NEGATIVE != 0,
        ..rules
    }
}

/// The awkwardness of a formula's best legal writing, if it has one.
pub fn least_awkwardness<N: Number>(
    arena: &Arena<N>,
    formula: NodeRef,
    rules: Rules,
) -> Option<Awkwardness> {
    let least = if arena[formula].needs_fraction() { FRACTION } else { 0 };
    (least..=FRACTION | NEGATIVE).find(|&awkwardness| {
        let strict = strictly(rules, awkwardness);
        (rules.fractions || !strict.fractions)
            && (rules.negatives || !strict.negatives)
            && Forms::new(arena, strict, 1).count(formula) > 0
    })
}

/// The natural writing of a formula if that is no more awkward than it need be, or else another.
pub fn least_awkward_form<N: Number>(
    arena: &Arena<N>,
    formula: NodeRef,
    rules: Rules,
    awkwardness: Awkwardness,
) -> Option<Expr> {
    let rules = strictly(rules, awkwardness);
    let natural = natural_form(arena, formula).filter(|expr| expr.steps(rules).is_ok());
    natural.or_else(|| Forms::new(arena, rules, 1).exprs(formula).pop())
}
