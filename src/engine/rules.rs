//! Rules as a value: which operations and which steps are allowed.

use serde::{Deserialize, Serialize};

use super::preset::Steps;
use super::{Exact, MathError, Op, OpSet, Preset};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules {
    pub preset: Preset,
    pub ops: OpSet,
    /// Whether a step may give something other than a whole number.
    pub fractions: bool,
    /// Whether a step may give a negative number. A negative card is not a step.
    pub negatives: bool,
}

/// Why a step cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepFault {
    OpOff(Op),
    Fraction,
    Negative,
    Zero,
    Math(MathError),
}

impl From<MathError> for StepFault {
    fn from(error: MathError) -> StepFault {
        StepFault::Math(error)
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::of(Preset::Classic)
    }
}

impl Rules {
    pub fn of(preset: Preset) -> Rules {
        let free = preset.terms().steps == Steps::Any;
        Rules { preset, ops: OpSet::BASIC, fractions: free, negatives: free }
    }

    pub fn is_classic(self) -> bool {
        self == Rules::default()
    }

    pub fn may_leave_cards(self) -> bool {
        self.preset.terms().may_leave_cards
    }

    /// Whether a search that finds nothing proves that there is nothing. The extra operations are
    /// searched within bounds, so with them it does not.
    pub fn is_decidable(self) -> bool {
        !self.ops.has_extras()
    }

    /// What is wrong with a step that gives a value of this kind, if anything.
    pub fn step_fault(self, whole: bool, signum: i128) -> Option<StepFault> {
        if !whole && !self.fractions {
            Some(StepFault::Fraction)
        } else if self.negatives || signum > 0 {
            None
        } else if signum < 0 {
            Some(StepFault::Negative)
        } else {
            (self.preset.terms().steps == Steps::WholeFromOne).then_some(StepFault::Zero)
        }
    }

    /// Takes one step. Every verdict on a player's work comes through here.
    pub fn apply(self, op: Op, left: &Exact, right: &Exact) -> Result<Exact, StepFault> {
        if !self.ops.contains(op) {
            return Err(StepFault::OpOff(op));
        }
        let value = Exact::apply(op, left, right)?;
        let signum = if self.negatives { 1 } else { value.signum()? };
        self.step_fault(value.is_whole(), signum).map_or(Ok(value), Err)
    }
}
