//! The judge's numbers: sums of rational multiples of square roots.
//!
//! Square roots of different square-free numbers are independent over the rationals, so a sum kept
//! in that shape is equal to another only if they match term by term. Division and the sign both
//! work by splitting a sum into `a + b√p` and multiplying by `a − b√p`, which removes `√p`.

use num_integer::Integer;
use num_traits::{One, Zero};
use serde::{Deserialize, Serialize};

use super::Op;
use super::rational::{self, MathError, Rational};

/// Square factors are looked for by trial division up to here.
const LARGEST_TRIAL_DIVISOR: i128 = 10_000;
/// Keeps a product of many sums from growing without bound.
const MAX_TERMS: usize = 64;

type Outcome = Result<Exact, MathError>;

/// Terms `(radicand, coefficient)`: radicands square-free and ascending, no coefficient zero.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exact(Vec<(i128, Rational)>);

impl From<Rational> for Exact {
    fn from(value: Rational) -> Exact {
        Exact::term(1, value)
    }
}

impl From<i32> for Exact {
    fn from(value: i32) -> Exact {
        Rational::from(i128::from(value)).into()
    }
}

impl Exact {
    fn term(radicand: i128, coefficient: Rational) -> Exact {
        Exact(if coefficient.is_zero() { vec![] } else { vec![(radicand, coefficient)] })
    }

    pub fn terms(&self) -> &[(i128, Rational)] {
        &self.0
    }

    pub fn as_rational(&self) -> Option<Rational> {
        match self.0[..] {
            [] => Some(Rational::zero()),
            [(1, value)] => Some(value),
            _ => None,
        }
    }

    pub fn is_whole(&self) -> bool {
        self.as_rational().is_some_and(|value| value.is_integer())
    }

    /// Applies `op`. A unary operation reads `left` alone.
    pub fn apply(op: Op, left: &Exact, right: &Exact) -> Outcome {
        if let (Some(left), Some(right)) = (left.as_rational(), right.as_rational()) {
            match rational::apply(op, left, right) {
                Err(MathError::Inexact) => {}
                outcome => return outcome.map(Exact::from),
            }
        }
        match op {
            Op::Add => left.plus(right),
            Op::Sub => left.plus(&right.negated()),
            Op::Mul => left.times(right),
            Op::Div => left.times(&right.reciprocal()?),
            Op::Pow => left.power(right.as_rational().ok_or(MathError::Inexact)?),
            Op::Root if !left.is_whole() || left.signum()? < 1 => Err(MathError::RootIndex),
            Op::Root => Exact::apply(Op::Pow, right, &left.reciprocal()?),
            Op::Log => left.logarithm(right),
            Op::Sqrt => left.power(Rational::new_raw(1, 2)),
            Op::Fact => Err(MathError::FactorialDomain),
        }
    }

    /// −1, 0 or 1.
    pub fn signum(&self) -> Result<i128, MathError> {
        if let [] | [_] = self.0[..] {
            return Ok(self.0.first().map_or(0, |(_, value)| value.numer().signum()));
        }
        let (plain, rooted) = self.split();
        let (plain_sign, rooted_sign) = (plain.signum()?, rooted.lone_signum()?);
        if plain_sign == rooted_sign || plain_sign == 0 {
            return Ok(rooted_sign);
        }
        Ok(plain_sign * self.times(&plain.plus(&rooted.negated())?)?.signum()?)
    }

    /// The sign of terms that share a root, which is positive and so can be taken out.
    fn lone_signum(&self) -> Result<i128, MathError> {
        let shared = self.0.iter().fold(0, |shared, (radicand, _)| radicand.gcd(&shared));
        let terms = self.0.iter().map(|&(radicand, value)| (radicand / shared, value));
        Exact(terms.collect()).signum()
    }

    /// The terms without and with some root, chosen so that each term has all of it or none.
    fn split(&self) -> (Exact, Exact) {
        let largest = self.0.last().map_or(1, |term| term.0);
        let root = self.0.iter().fold(largest, |root, (radicand, _)| match root.gcd(radicand) {
            1 => root,
            shared => shared,
        });
        let (rooted, plain) = self.0.iter().partition(|(radicand, _)| radicand % root == 0);
        (Exact(plain), Exact(rooted))
    }

    fn negated(&self) -> Exact {
        Exact(self.0.iter().map(|&(radicand, value)| (radicand, -value)).collect())
    }

    fn plus(&self, other: &Exact) -> Outcome {
        let mut terms = self.0.clone();
        for &(radicand, value) in &other.0 {
            match terms.binary_search_by_key(&radicand, |term| term.0) {
                Ok(at) => terms[at].1 = rational::apply(Op::Add, terms[at].1, value)?,
                Err(at) => terms.insert(at, (radicand, value)),
            }
        }
        terms.retain(|(_, value)| !value.is_zero());
        if terms.len() > MAX_TERMS {
            return Err(MathError::TooLarge);
        }
        Ok(Exact(terms))
    }

    fn times(&self, other: &Exact) -> Outcome {
        let mut product = Exact::default();
        for &(left_root, left) in &self.0 {
            for &(right_root, right) in &other.0 {
                let shared = left_root.gcd(&right_root);
                let radicand = (left_root / shared).checked_mul(right_root / shared);
                let value = rational::apply(Op::Mul, left, right)?;
                let value = rational::apply(Op::Mul, value, shared.into())?;
                product =
                    product.plus(&Exact::term(radicand.ok_or(MathError::TooLarge)?, value))?;
            }
        }
        Ok(product)
    }

    fn reciprocal(&self) -> Outcome {
        if let Some(value) = self.as_rational() {
            return rational::apply(Op::Div, Rational::one(), value).map(Exact::from);
        }
        let (plain, rooted) = self.split();
        let conjugate = plain.plus(&rooted.negated())?;
        conjugate.times(&self.times(&conjugate)?.reciprocal()?)
    }

    fn power(&self, exponent: Rational) -> Outcome {
        let (numer, index) = exponent.into_raw();
        let root = if index == 1 { self.clone() } else { self.root(index)? };
        let mut square = if numer < 0 { root.reciprocal()? } else { root };
        let (mut result, mut bits) = (Exact::from(1), numer.abs());
        loop {
            if bits.is_odd() {
                result = result.times(&square)?;
            }
            bits /= 2;
            if bits == 0 {
                return Ok(result);
            }
            square = square.times(&square)?;
        }
    }

    /// Found when the root's square is rational.
    fn root(&self, index: i128) -> Outcome {
        let negative = self.signum()? < 0;
        if negative && index.is_even() {
            return Err(MathError::EvenRootOfNegative);
        }
        let square = rational::apply(Op::Root, index.into(), self.rational_square()?)?;
        let root = Exact::whole_square_root(*square.numer())?
            .times(&Exact::whole_square_root(*square.denom())?.reciprocal()?)?;
        Ok(if negative { root.negated() } else { root })
    }

    fn rational_square(&self) -> Result<Rational, MathError> {
        self.times(self)?.as_rational().ok_or(MathError::Inexact)
    }

    fn whole_square_root(mut rest: i128) -> Outcome {
        let (mut outside, mut inside) = (1, 1);
        let mut divisor = 2;
        while divisor <= LARGEST_TRIAL_DIVISOR && divisor * divisor * divisor <= rest {
            while rest % (divisor * divisor) == 0 {
                rest /= divisor * divisor;
                outside *= divisor;
            }
            if rest % divisor == 0 {
                rest /= divisor;
                inside *= divisor;
            }
            divisor += 1;
        }
        // With at most two prime factors left, the rest is a square or is square-free.
        match rest.isqrt() {
            root if root * root == rest => Ok(Exact::term(inside, (outside * root).into())),
            _ if divisor * divisor * divisor > rest => {
                Ok(Exact::term(inside * rest, outside.into()))
            }
            _ => Err(MathError::TooLarge),
        }
    }

    fn logarithm(&self, value: &Exact) -> Outcome {
        if self.signum()? < 1 || *self == Exact::from(1) || value.signum()? < 1 {
            return Err(MathError::LogDomain);
        }
        if self == value || *value == Exact::from(1) {
            return Ok(i32::from(self == value).into());
        }
        rational::apply(Op::Log, self.rational_square()?, value.rational_square()?).map(Exact::from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn root(n: i32) -> Exact {
        Exact::apply(Op::Sqrt, &n.into(), &Exact::default()).unwrap()
    }

    fn sum(terms: &[(i32, i32)]) -> Exact {
        terms.iter().fold(Exact::default(), |sum, &(times, radicand)| {
            sum.plus(&root(radicand).times(&times.into()).unwrap()).unwrap()
        })
    }

    #[test]
    fn roots_cancel() {
        assert_eq!(root(3).times(&root(12)), Ok(6.into()));
        assert_eq!(sum(&[(1, 8), (-2, 2)]), 0.into());
        assert_eq!(Exact::apply(Op::Pow, &root(2), &6.into()), Ok(8.into()));
        assert_eq!(Exact::apply(Op::Log, &root(2), &4.into()), Ok(4.into()));
        assert_eq!(Exact::apply(Op::Root, &3.into(), &root(8)), Ok(root(2)));
    }

    #[test]
    fn signs_and_reciprocals_agree_with_floating_point() {
        let radicands = [1, 2, 6, 15, 10];
        for code in 1..3i32.pow(5) {
            let terms: Vec<_> = (0..5)
                .map(|i| ([0, 2, -3][(code / 3i32.pow(i) % 3) as usize], radicands[i as usize]))
                .collect();
            let value = sum(&terms);
            let close: f64 = terms.iter().map(|&(c, r)| f64::from(c) * f64::from(r).sqrt()).sum();
            assert_eq!(value.signum(), Ok(close.signum() as i128), "{terms:?}");
            assert_eq!(value.times(&value.reciprocal().unwrap()), Ok(1.into()), "{terms:?}");
        }
    }

    #[test]
    fn what_cannot_be_held_is_said() {
        assert_eq!(Exact::apply(Op::Root, &3.into(), &2.into()), Err(MathError::Inexact));
        assert_eq!(Exact::apply(Op::Pow, &2.into(), &root(2)), Err(MathError::Inexact));
        assert_eq!(Exact::apply(Op::Pow, &root(2), &9999.into()), Err(MathError::TooLarge));
    }
}
