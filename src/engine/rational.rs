//! Every operation on fractions, checked: a result is exact or it is an error.

use num_integer::Integer;
use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub, One, Signed, Zero};

use super::Op;

/// Holds anything that `+ − × ÷` can make of a legal hand and its target: about 10^34 at most.
pub type Rational = Ratio<i128>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MathError {
    DivisionByZero,
    ZeroToTheZero,
    EvenRootOfNegative,
    RootIndex,
    LogDomain,
    FactorialDomain,
    /// The value exists, but does not fit.
    TooLarge,
    /// The value exists, but is of a kind that cannot be held exactly.
    Inexact,
}

impl MathError {
    /// Whether the expression has no value at all, as opposed to one that is out of reach.
    pub fn is_undefined(self) -> bool {
        !matches!(self, MathError::TooLarge | MathError::Inexact)
    }
}

type Outcome = Result<Rational, MathError>;

/// Applies `op`. A unary operation reads `left` alone.
pub fn apply(op: Op, left: Rational, right: Rational) -> Outcome {
    match op {
        Op::Add => fitting(left.checked_add(&right)),
        Op::Sub => fitting(left.checked_sub(&right)),
        Op::Mul => fitting(left.checked_mul(&right)),
        Op::Div if right.is_zero() => Err(MathError::DivisionByZero),
        Op::Div => fitting(left.checked_div(&right)),
        Op::Pow => power(left, right),
        Op::Root if !left.is_integer() || !left.is_positive() => Err(MathError::RootIndex),
        Op::Root => power(right, left.recip()),
        Op::Log => logarithm(left, right),
        Op::Sqrt => power(left, Ratio::new_raw(1, 2)),
        Op::Fact => factorial(left),
    }
}

/// Refuses `i128::MIN` too, so that every value can be negated.
fn fitting(value: Option<Rational>) -> Outcome {
    value.filter(|value| *value.numer() != i128::MIN).ok_or(MathError::TooLarge)
}

fn power(base: Rational, exponent: Rational) -> Outcome {
    if base.is_zero() {
        return match exponent.numer().signum() {
            0 => Err(MathError::ZeroToTheZero),
            1 => Ok(base),
            _ => Err(MathError::DivisionByZero),
        };
    }
    if base.is_negative() && exponent.denom().is_even() {
        return Err(MathError::EvenRootOfNegative);
    }
    let raise = |whole: i128| {
        let root = whole_root(whole.abs(), *exponent.denom()).ok_or(MathError::Inexact)?;
        whole_power(root, exponent.numer().abs()).ok_or(MathError::TooLarge)
    };
    let size = Ratio::new_raw(raise(*base.numer())?, raise(*base.denom())?);
    let size = if exponent.is_negative() { size.recip() } else { size };
    let negative = base.is_negative() && exponent.numer().is_odd();
    Ok(if negative { -size } else { size })
}

fn whole_root(whole: i128, index: i128) -> Option<i128> {
    if whole == 1 || index == 1 {
        return Some(whole);
    }
    // A root of 2 or more needs at least `index` bits.
    let index = u32::try_from(index).ok().filter(|&index| index <= whole.ilog2())?;
    // Bit by bit from the top. The library's `nth_root` would add 3 KB to the page.
    let root = (0..=whole.ilog2() / index).rev().fold(0, |root: i128, bit| {
        let larger = root | 1 << bit;
        if larger.checked_pow(index).is_some_and(|power| power <= whole) { larger } else { root }
    });
    (root.checked_pow(index) == Some(whole)).then_some(root)
}

fn whole_power(whole: i128, exponent: i128) -> Option<i128> {
    if whole == 1 {
        return Some(1);
    }
    whole.checked_pow(u32::try_from(exponent).ok()?)
}

/// Euclid's algorithm on the exponents: if both numbers are powers of one fraction, dividing the
/// larger by the smaller ends at 1, and every division on the way is exact in both of its terms.
fn logarithm(base: Rational, value: Rational) -> Outcome {
    if !base.is_positive() || base.is_one() || !value.is_positive() {
        return Err(MathError::LogDomain);
    }
    let above_one = |x: Rational| {
        let (numer, denom) = x.into_raw();
        (numer.max(denom), numer.min(denom))
    };
    let size = exponent_ratio(above_one(base), above_one(value)).ok_or(MathError::Inexact)?;
    let same_side = (base.numer() > base.denom()) == (value.numer() > value.denom());
    Ok(if same_side { size } else { -size })
}

fn exponent_ratio(base: (i128, i128), mut value: (i128, i128)) -> Option<Rational> {
    let mut times = 0;
    while value.0 >= base.0 {
        if value.0 % base.0 != 0 || value.1 % base.1 != 0 {
            return None;
        }
        value = (value.0 / base.0, value.1 / base.1);
        times += 1;
    }
    match value {
        (1, 1) => Some(times.into()),
        (numer, denom) if numer <= denom => None,
        _ => {
            let rest = exponent_ratio(value, base)?.recip();
            Some(Ratio::new_raw(rest.numer() + times * rest.denom(), *rest.denom()))
        }
    }
}

fn factorial(value: Rational) -> Outcome {
    if !value.is_integer() || value.is_negative() {
        return Err(MathError::FactorialDomain);
    }
    (1..=*value.numer())
        .try_fold(1, i128::checked_mul)
        .map(Rational::from)
        .ok_or(MathError::TooLarge)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outcome(op: Op, left: &str, right: &str) -> Result<String, MathError> {
        apply(op, left.parse().unwrap(), right.parse().unwrap()).map(|value| value.to_string())
    }

    #[test]
    fn exact_results() {
        for (op, left, right, expected) in [
            (Op::Pow, "8/27", "-2/3", "9/4"),
            (Op::Pow, "-2", "3", "-8"),
            (Op::Pow, "-1", "99999999999999999998", "1"),
            (Op::Root, "3", "-8", "-2"),
            (Op::Log, "4", "8", "3/2"),
            (Op::Log, "4/9", "27/8", "-3/2"),
            (Op::Log, "7", "1", "0"),
            (Op::Fact, "0", "0", "1"),
        ] {
            assert_eq!(outcome(op, left, right), Ok(expected.into()), "{op:?} {left} {right}");
        }
    }

    #[test]
    fn errors_name_their_cause() {
        for (op, left, right, expected) in [
            (Op::Pow, "0", "0", MathError::ZeroToTheZero),
            (Op::Pow, "0", "-1", MathError::DivisionByZero),
            (Op::Pow, "9", "387420489", MathError::TooLarge),
            (Op::Sqrt, "-4", "0", MathError::EvenRootOfNegative),
            (Op::Root, "1/2", "4", MathError::RootIndex),
            (Op::Log, "1", "1", MathError::LogDomain),
            (Op::Log, "2", "6", MathError::Inexact),
            (Op::Log, "2", "4/3", MathError::Inexact),
            (Op::Fact, "6227020800", "0", MathError::TooLarge),
        ] {
            assert_eq!(outcome(op, left, right), Err(expected), "{op:?} {left} {right}");
        }
    }
}
