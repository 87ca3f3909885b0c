//! Exact values, and the steps that join two of them.
//!
//! No step goes below zero. That loses no hand: whatever reaches a positive target through a
//! negative value also reaches it with the subtraction turned round.

use crate::engine::{self, Exact, Op, Rational};

/// A fraction that is never reduced: four small cards cannot overflow it.
#[derive(Clone, Copy)]
pub struct Value {
    numerator: i32,
    denominator: i32,
}

impl Value {
    pub fn of(number: i32) -> Self {
        Self { numerator: number, denominator: 1 }
    }

    pub fn is(self, number: i32) -> bool {
        self.numerator == number * self.denominator
    }

    pub fn whole(self) -> Option<i32> {
        (self.numerator % self.denominator == 0).then_some(self.numerator / self.denominator)
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.numerator * other.denominator == other.numerator * self.denominator
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
}

/// `left` is the larger operand, except in a division that comes to less than 1.
#[derive(Clone, Copy, PartialEq)]
pub struct Step {
    pub operation: Operation,
    pub left: Value,
    pub right: Value,
    pub result: Value,
}

impl From<Step> for engine::Step {
    fn from(Step { operation, left, right, result }: Step) -> engine::Step {
        let exact =
            |it: Value| Exact::from(Rational::new(it.numerator.into(), it.denominator.into()));
        let op = Op::BASIC[operation as usize];
        engine::Step { op, left: exact(left), right: Some(exact(right)), result: exact(result) }
    }
}

/// Visits each way to join two values. `x − 0`, `0 ÷ x` and `x ÷ 1` are left out, since a player
/// sees them as `x + 0`, `x × 0` and `x × 1`.
pub fn for_each_step(a: Value, b: Value, mut visit: impl FnMut(Step)) {
    let scaled_a = a.numerator * b.denominator;
    let scaled_b = b.numerator * a.denominator;
    let (large, small, scaled_large, scaled_small) =
        if scaled_a >= scaled_b { (a, b, scaled_a, scaled_b) } else { (b, a, scaled_b, scaled_a) };
    let common = a.denominator * b.denominator;
    let mut offer = |operation, left, right, numerator, denominator| {
        visit(Step { operation, left, right, result: Value { numerator, denominator } });
    };

    offer(Operation::Add, large, small, scaled_a + scaled_b, common);
    let product = a.numerator * b.numerator;
    offer(Operation::Multiply, large, small, product, common);
    if scaled_small == 0 {
        return;
    }
    let difference = scaled_large - scaled_small;
    offer(Operation::Subtract, large, small, difference, common);
    if !small.is(1) {
        offer(Operation::Divide, large, small, scaled_large, scaled_small);
    }
    if difference != 0 && !large.is(1) {
        offer(Operation::Divide, small, large, scaled_small, scaled_large);
    }
}
