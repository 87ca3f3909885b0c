//! Tells a formula's technique by its runs: whole sums such as `a + b − c`, and whole products.

use super::Technique;
use crate::engine::rational::apply;
use crate::engine::{Expr, Op, Rational, Rules, Step};

/// An operation, and its inverse.
type Signs = [Op; 2];
const SUM: Signs = [Op::Add, Op::Sub];
const PRODUCT: Signs = [Op::Mul, Op::Div];

/// A term or a factor.
#[derive(Clone, Copy)]
struct Part<'a> {
    /// Whether it is taken away, or divided by.
    is_inverse: bool,
    expr: &'a Expr,
}

/// `None` for a formula with other operations, or no value.
pub fn classify(formula: &Expr) -> Option<Technique> {
    let steps = formula.steps(Rules::default()).ok()?;
    let divides_by_fraction =
        |step: &Step| step.op == Op::Div && step.right.as_ref().is_some_and(|it| !it.is_whole());
    if steps.iter().any(divides_by_fraction) {
        return Some(Technique::DivideByFraction);
    } else if steps.iter().any(Step::has_fraction) {
        return Some(Technique::Fraction);
    } else if idle_cards(formula) > 1 {
        return Some(Technique::LoseCards);
    }
    // A lone 1 that only multiplies leaves the idea to the other three cards.
    let (rest, target) = (without_ones(formula), value(formula)?);
    let technique =
        if signs(&rest)? == SUM { of_sum(&rest, target) } else { of_product(&rest, target) };
    let only_adds = technique <= Technique::AddSubtract;
    Some(if only_adds && rest != *formula { Technique::LoseCards } else { technique })
}

fn of_sum(sum: &Expr, target: Rational) -> Technique {
    let terms = parts(sum, SUM);
    let multiplies =
        |term: &&Part| parts(term.expr, PRODUCT).iter().filter(|it| !it.is_inverse).count() > 1;
    match terms.iter().filter(multiplies).collect::<Vec<_>>()[..] {
        [] if terms.iter().any(|term| term.expr.op().is_some()) => Technique::DivideAdd,
        [] if terms.iter().any(|term| term.is_inverse) => Technique::AddSubtract,
        [] => Technique::AddAll,
        [product] if product.is_inverse || value(product.expr) > Some(target) => {
            Technique::MultiplySubtract
        }
        [_] => Technique::MultiplyAdd,
        _ => Technique::TwoProducts,
    }
}

fn of_product(product: &Expr, target: Rational) -> Technique {
    let factors = parts(product, PRODUCT);
    let has_partner = |factor: &Part| match factor.expr {
        Expr::Number(card) if !factor.is_inverse && *card != target => {
            apply(Op::Div, target, *card).is_ok_and(|partner| partner.is_integer())
        }
        _ => false,
    };
    let is_pair = |group: &[Part]| {
        cards(group) == 2 && total(group, PRODUCT).is_some_and(|it| it.is_integer())
    };
    if factors.iter().any(has_partner) {
        Technique::Partner
    } else if splits(&factors).any(|(one, other)| is_pair(&one) && is_pair(&other)) {
        Technique::TwoPairs
    } else if factors.iter().any(|factor| factor.is_inverse) {
        Technique::BigDivide
    } else {
        Technique::Partner
    }
}

/// The most cards that go in a group of terms that comes to 0, or of factors that comes to 1.
fn idle_cards(expr: &Expr) -> usize {
    let Some(signs) = signs(expr) else { return 0 };
    let run = parts(expr, signs);
    let is_idle = |(group, rest): &(Vec<Part>, Vec<Part>)| {
        total(group, signs) == total(&[], signs) && rest.iter().any(|part| !part.is_inverse)
    };
    let within = |rest: &[Part]| rest.iter().map(|part| idle_cards(part.expr)).sum::<usize>();
    let dropped = splits(&run).filter(is_idle).map(|(group, rest)| cards(&group) + within(&rest));
    dropped.max().unwrap_or(0)
}

fn without_ones(expr: &Expr) -> Expr {
    let one = Expr::Number(1.into());
    match (expr.op(), expr.operands()) {
        (Some(Op::Mul | Op::Div), [kept, other]) | (Some(Op::Mul), [other, kept])
            if *other == one =>
        {
            without_ones(kept)
        }
        (Some(op), [left, right]) => Expr::binary(op, without_ones(left), without_ones(right)),
        _ => expr.clone(),
    }
}

fn signs(expr: &Expr) -> Option<Signs> {
    [SUM, PRODUCT].into_iter().find(|signs| expr.op().is_some_and(|op| signs.contains(&op)))
}

fn parts(expr: &Expr, signs: Signs) -> Vec<Part<'_>> {
    match (expr.op(), expr.operands()) {
        (Some(op), [left, right]) if signs.contains(&op) => {
            let turn = |part| Part {
                is_inverse: (op == signs[1]) != matches!(part, Part { is_inverse: true, .. }),
                ..part
            };
            parts(left, signs)
                .into_iter()
                .chain(parts(right, signs).into_iter().map(turn))
                .collect()
        }
        _ => vec![Part { is_inverse: false, expr }],
    }
}

/// Every way to take some of a run's parts, perhaps none, with those that are left.
fn splits<'a>(run: &[Part<'a>]) -> impl Iterator<Item = (Vec<Part<'a>>, Vec<Part<'a>>)> {
    (0..1usize << run.len()).map(move |taken| {
        let side =
            |bit| (0..run.len()).filter(|at| taken >> at & 1 == bit).map(|at| run[at]).collect();
        (side(1), side(0))
    })
}

fn total(group: &[Part], signs: Signs) -> Option<Rational> {
    let nothing = i128::from(signs == PRODUCT).into();
    group.iter().try_fold(nothing, |so_far, part| {
        apply(signs[usize::from(part.is_inverse)], so_far, value(part.expr)?).ok()
    })
}

fn value(expr: &Expr) -> Option<Rational> {
    match expr {
        Expr::Number(value) => Some(*value),
        Expr::Binary(op, pair) => apply(*op, value(&pair[0])?, value(&pair[1])?).ok(),
        Expr::Unary(..) => None,
    }
}

fn cards(group: &[Part]) -> usize {
    fn count(expr: &Expr) -> usize {
        expr.operands().iter().map(count).sum::<usize>().max(1)
    }
    group.iter().map(|part| count(part.expr)).sum()
}
