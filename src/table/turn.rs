//! One player's turn at a hand, and what is remembered of it if they miss.

use serde::{Deserialize, Serialize};

use super::call::{Call, read_call};
use crate::engine::Step;
use crate::hand::{Attempt, Claim, HandInPlay, Method, Policy, Verdict};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub seat: usize,
    pub left_ms: u32,
    pub hand: Box<HandInPlay>,
    /// Present where the last step must be named first.
    pub call: Option<Call>,
}

impl Turn {
    /// What has been written of a last step that is still to be named.
    pub fn naming(&self) -> Option<&str> {
        self.call.as_ref().filter(|call| !call.is_made).map(|call| call.text.as_str())
    }

    pub fn called(&self) -> Option<Step> {
        read_call(&self.hand.puzzle, &self.call.as_ref().filter(|call| call.is_made)?.text).ok()
    }

    pub fn policy(&self) -> Policy {
        Policy { claim: Claim::Staked, last_step: self.called(), ..Policy::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Miss {
    pub seat: usize,
    pub slip: Slip,
    /// As it stood. A computer player shows no work.
    pub turn: Option<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slip {
    Admitted,
    OutOfTime,
    /// They said that it has no solution, and it has.
    Miscalled,
    /// The host accepted an answer to a hand that has none.
    Impossible,
}

impl Miss {
    /// The work that was left, if something was wrong with it.
    pub fn faulty_attempt(&self) -> Option<Attempt> {
        let turn = self.turn.as_ref()?;
        let attempt = turn.hand.attempt(&turn.policy(), Method::Typing);
        let is_faulty =
            matches!(attempt.judgement.verdict, Verdict::Wrong(_) | Verdict::Invalid(..));
        is_faulty.then_some(attempt)
    }
}
