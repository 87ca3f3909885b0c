//! The operations, and sets of them.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Op {
    Add,
    Sub,
    Mul,
    Div,
    Pow,
    /// The left operand is the index.
    Root,
    /// The left operand is the base.
    Log,
    Sqrt,
    Fact,
}

impl Op {
    pub const BASIC: [Op; 4] = [Op::Add, Op::Sub, Op::Mul, Op::Div];
    pub const EXTRA: [Op; 5] = [Op::Pow, Op::Root, Op::Log, Op::Sqrt, Op::Fact];

    pub fn all() -> impl Iterator<Item = Op> {
        Op::BASIC.into_iter().chain(Op::EXTRA)
    }

    pub fn is_unary(self) -> bool {
        matches!(self, Op::Sqrt | Op::Fact)
    }

    /// The name in links.
    pub fn key(self) -> &'static str {
        match self {
            Op::Add => "add",
            Op::Sub => "sub",
            Op::Mul => "mul",
            Op::Div => "div",
            Op::Pow => "pow",
            Op::Root => "root",
            Op::Log => "log",
            Op::Sqrt => "sqrt",
            Op::Fact => "fact",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct OpSet(u16);

impl OpSet {
    pub const BASIC: OpSet = OpSet(0b1111);

    pub fn contains(self, op: Op) -> bool {
        self.0 & (1 << op as u16) != 0
    }

    #[must_use]
    pub fn with(self, op: Op, on: bool) -> OpSet {
        OpSet(self.0 & !(1 << op as u16) | u16::from(on) << op as u16)
    }

    pub fn iter(self) -> impl Iterator<Item = Op> {
        Op::all().filter(move |&op| self.contains(op))
    }

    pub fn has_all_basic(self) -> bool {
        self.basic_only() == OpSet::BASIC
    }

    pub fn has_extras(self) -> bool {
        self.basic_only() != self
    }

    #[must_use]
    pub fn basic_only(self) -> OpSet {
        OpSet(self.0 & OpSet::BASIC.0)
    }

    #[must_use]
    pub fn with_all_extras(self) -> OpSet {
        Op::EXTRA.iter().fold(self, |ops, &op| ops.with(op, true))
    }
}
