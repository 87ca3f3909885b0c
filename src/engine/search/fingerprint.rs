//! 64-bit names for formulas and forms.
//!
//! A run of terms or factors is named by the sum of its parts' names, which forgets their order and
//! grouping. Scrambling that sum keeps it apart from the run that encloses it. Fingerprints only
//! group solutions; they have no say in whether an expression reaches the target.

use crate::engine::{Expr, Op, Rational};

/// The finaliser of `SplitMix64`.
pub fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// Names an ordered pair of names under an operation.
pub fn of_pair(op: Op, first: u64, second: u64) -> u64 {
    let salt = (op as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    scramble(second.wrapping_mul(0xd6e8_feb8_6659_fd92).wrapping_add(first) ^ salt)
}

pub fn of_number(value: Rational) -> u64 {
    let fold = |term: i128| (term as u64).wrapping_add(scramble((term >> 64) as u64));
    of_pair(Op::Sub, fold(*value.numer()), fold(*value.denom()))
}

/// Equal for expressions that differ only in order and grouping within runs of `+` and of `×`.
pub fn of_form(expr: &Expr) -> u64 {
    fn run(op: Op, expr: &Expr) -> u64 {
        if expr.op() != Some(op) {
            return of_form(expr);
        }
        expr.operands().iter().fold(0, |sum, part| sum.wrapping_add(run(op, part)))
    }
    match expr {
        Expr::Number(value) => of_number(*value),
        Expr::Unary(op, operand) => of_pair(*op, of_form(operand), 0),
        Expr::Binary(op @ (Op::Add | Op::Mul), _) => of_pair(*op, run(*op, expr), 0),
        Expr::Binary(op, pair) => of_pair(*op, of_form(&pair[0]), of_form(&pair[1])),
    }
}
