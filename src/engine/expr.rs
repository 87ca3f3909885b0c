//! Expressions as trees, and their worked steps.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Card, Exact, Op, Rational, Rules, StepFault};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Expr {
    Number(Rational),
    Unary(Op, Arc<Expr>),
    Binary(Op, Arc<[Expr; 2]>),
}

/// An expression laid flat is a row of these, with each operation ahead of its operands.
#[derive(Clone, Debug)]
pub enum Token {
    Op(Op),
    /// A whole number below 100, as nearly every card is.
    Small(u8),
    Number(Box<Rational>),
}

impl Token {
    #[inline]
    pub fn number(value: Rational) -> Token {
        match value.into_raw() {
            (small @ 0..100, 1) => Token::Small(small as u8),
            _ => Token::Number(Box::new(value)),
        }
    }
}

/// One line of working, such as `8 ÷ 3 = 8/3`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub op: Op,
    pub left: Exact,
    /// Absent for a unary operation.
    pub right: Option<Exact>,
    pub result: Exact,
}

impl Step {
    pub fn take(
        rules: Rules,
        op: Op,
        left: Exact,
        right: Option<Exact>,
    ) -> Result<Step, StepFault> {
        let result = rules.apply(op, &left, right.as_ref().unwrap_or(&Exact::default()))?;
        Ok(Step { op, left, right, result })
    }

    /// Whether it takes or makes anything but a whole number.
    pub fn has_fraction(&self) -> bool {
        [&self.left, &self.result].into_iter().chain(&self.right).any(|value| !value.is_whole())
    }
}

impl Expr {
    pub fn card(card: Card) -> Expr {
        Expr::Number(card.value())
    }

    pub fn binary(op: Op, left: Expr, right: Expr) -> Expr {
        Expr::Binary(op, Arc::new([left, right]))
    }

    /// A binary expression if there is a `right`, and otherwise a unary one.
    pub fn of(op: Op, left: Expr, right: Option<Expr>) -> Expr {
        match right {
            Some(right) => Expr::binary(op, left, right),
            None => Expr::Unary(op, Arc::new(left)),
        }
    }

    /// Takes one expression off the front of a row.
    pub fn from_tokens(tokens: &mut std::slice::Iter<Token>) -> Option<Expr> {
        Some(match *tokens.next()? {
            Token::Small(card) => Expr::card(card.into()),
            Token::Number(ref value) => Expr::Number(**value),
            Token::Op(op) => {
                let left = Expr::from_tokens(tokens)?;
                Expr::of(op, left, if op.is_unary() { None } else { Expr::from_tokens(tokens) })
            }
        })
    }

    pub fn push_tokens(&self, tokens: &mut Vec<Token>) {
        tokens.push(match *self {
            Expr::Number(value) => Token::number(value),
            Expr::Unary(op, _) | Expr::Binary(op, _) => Token::Op(op),
        });
        for operand in self.operands() {
            operand.push_tokens(tokens);
        }
    }

    pub fn op(&self) -> Option<Op> {
        match self {
            Expr::Number(_) => None,
            Expr::Unary(op, _) | Expr::Binary(op, _) => Some(*op),
        }
    }

    pub fn operands(&self) -> &[Expr] {
        match self {
            Expr::Number(_) => &[],
            Expr::Unary(_, operand) => std::slice::from_ref(operand),
            Expr::Binary(_, operands) => &operands[..],
        }
    }

    /// The working, innermost step first, or the first step that the rules forbid.
    pub fn steps(&self, rules: Rules) -> Result<Vec<Step>, StepFault> {
        let mut steps = Vec::new();
        self.work(rules, &mut steps)?;
        Ok(steps)
    }

    fn work(&self, rules: Rules, steps: &mut Vec<Step>) -> Result<Exact, StepFault> {
        let (op, left, right) = match self {
            Expr::Number(value) => return Ok((*value).into()),
            Expr::Unary(op, operand) => (op, operand.work(rules, steps)?, None),
            Expr::Binary(op, pair) => {
                (op, pair[0].work(rules, steps)?, Some(pair[1].work(rules, steps)?))
            }
        };
        let step = Step::take(rules, *op, left, right)?;
        let result = step.result.clone();
        steps.push(step);
        Ok(result)
    }
}
