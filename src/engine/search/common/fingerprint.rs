//! 64-bit names for formulas and forms.
//!
//! A run of terms or factors is named by the sum of its parts' names, which forgets their order and
//! grouping. Scrambling that sum keeps it apart from the run that encloses it. Fingerprints only
//! group solutions; they have no say in whether an expression reaches the target.

use crate::engine::{Op, Rational};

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
    let fold = |term: i128| term as u64 ^ ((term >> 64) as u64).wrapping_mul(0x2545_f491_4f6c_dd1d);
    of_pair(Op::Sub, fold(*value.numer()), fold(*value.denom()))
}
