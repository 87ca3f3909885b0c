//! Powers, roots, logarithms and factorials as the search uses them: bounded and invertible.

use super::graph::Subtotal;
use super::join::Join;
use crate::engine::search::common::{Number, Surd};
use crate::engine::{Op, OpSet};

/// Hands of more cards are searched with `+ − × ÷` alone.
pub const MAX_CARDS_WITH_EXTRAS: usize = 4;
/// How many `√` and `!` may follow each other.
pub const MAX_UNARY_IN_A_ROW: u8 = 2;
/// Bounds both terms of a power, and a factorial: 14! is the last below it. It also bounds those
/// under a root sign, as the judge can factorise no further.
const LARGEST_RESULT: i128 = 1_000_000_000_000;

pub const BINARY: [Op; 3] = [Op::Pow, Op::Root, Op::Log];
pub const UNARY: [Op; 2] = [Op::Sqrt, Op::Fact];

/// Applies an extra operation. A `√` or `!` that changes nothing is idle, and is left out.
pub fn apply<N: Number>(op: Op, left: N, right: N) -> Option<N> {
    let result = Surd::apply(op, left.to_surd(), right.to_surd())?;
    let is_bounded = matches!(op, Op::Pow | Op::Fact) || result.as_rational().is_none();
    let grew_too_far = is_bounded && result.larger_term() > LARGEST_RESULT;
    let result = N::from_surd(result)?;
    (!grew_too_far && (!op.is_unary() || result != left)).then_some(result)
}

/// Each join of two subtotals by one of `ops` that is `allowed`, with the magnitude of its result:
/// in both orders, and with every sign that the operands can be written with.
pub fn outcomes<N: Number>(
    ops: &[Op],
    allowed: OpSet,
    small: &Subtotal<N>,
    large: &Subtotal<N>,
) -> Vec<(Join, N)> {
    let signed = |subtotal: &Subtotal<N>, negate| {
        subtotal.signs.flipped_if(negate).allows_plain().then(|| subtotal.value.negated_if(negate))
    };
    let mut outcomes = Vec::new();
    for &op in ops.iter().filter(|&&op| allowed.contains(op)) {
        for choice in 0..8 {
            let [swapped, negates_left, negates_right] = [4, 2, 1].map(|bit| choice & bit != 0);
            let join = Join { swapped, negates: [negates_left, negates_right], ..Join::of(op) };
            let (left, right) = join.operands(small, large);
            if (!op.is_unary() || !swapped && negates_left == negates_right)
                && let Some(left) = signed(left, negates_left)
                && let Some(right) = signed(right, negates_right)
                && let Some(value) = apply(op, left, right)
            {
                outcomes.push((Join { negative: value.signum() < 0, ..join }, value.magnitude()));
            }
        }
    }
    outcomes
}

/// The operand from which a unary operation makes `wanted`.
pub fn unary_operand<N: Number>(op: Op, wanted: N) -> Option<N> {
    if op == Op::Sqrt {
        return wanted.times(wanted).filter(|square| *square != wanted);
    }
    let (wanted, 1) = wanted.to_surd().as_rational()?.into_raw() else { return None };
    let (mut operand, mut factorial) = (0, 1);
    while factorial < wanted.min(LARGEST_RESULT) {
        operand += 1;
        factorial *= operand;
    }
    (factorial == wanted).then(|| N::from_rational(operand.into()))
}

/// Every magnitude that the other operand of a power, root or logarithm can have, given the
/// magnitude of one operand and of the result. `None` means any, as in `1^x`, `0^x`, `x^0` and
/// `log(x, 1)`.
pub fn other_operands<N: Number>(known: N, wanted: N) -> Option<Vec<N>> {
    let (known, wanted) = (known.to_surd(), wanted.to_surd());
    let trivial = |value: Surd| value.is_zero() || value.is_one();
    if trivial(known) && trivial(wanted) {
        return None;
    }
    let mut magnitudes = Vec::new();
    let mut offer = |value: Option<Surd>| {
        let magnitude = value.and_then(N::from_surd).map(N::magnitude);
        magnitudes.extend(magnitude.filter(|magnitude| !magnitudes.contains(magnitude)));
    };
    for (base, other) in [(known, wanted), (wanted, known)] {
        offer(Surd::apply(Op::Log, base, other));
        for exponent in [Some(other), other.reciprocal()].into_iter().flatten() {
            let power = Surd::apply(Op::Pow, base, exponent);
            offer(power);
            offer(power.and_then(Surd::reciprocal));
        }
    }
    Some(magnitudes)
}
