//! Finds the least awkward writing of a formula, where the natural one may not be legal or best.
//!
//! The rules are tried from the strictest up, until one of them lets some form through.

use super::forms::Forms;
use super::formula::{Arena, Ref};
use super::natural::natural;
use super::number::Number;
use crate::engine::{Expr, Rules};

/// Which awkward steps a formula's best writing has: bit 1 a fraction, bit 0 a negative.
pub type Awkwardness = u8;
pub const FRACTION: Awkwardness = 2;
const NEGATIVE: Awkwardness = 1;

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
    formula: Ref,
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
pub fn writing<N: Number>(
    arena: &Arena<N>,
    formula: Ref,
    rules: Rules,
    awkwardness: Awkwardness,
) -> Option<Expr> {
    let rules = strictly(rules, awkwardness);
    let natural = natural(arena, formula).filter(|expr| expr.steps(rules).is_ok());
    natural.or_else(|| Forms::new(arena, rules, 1).exprs(formula).pop())
}
