//! One player's turn at a hand, and what is remembered of it if they miss.

use serde::{Deserialize, Serialize};

use super::call::{Call, is_as_called, read_call};
use crate::engine::{Puzzle, Step};
use crate::game::answer::{Attempt, Method, Work};
use crate::game::judge::{Fault, Judgement, Verdict};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub seat: usize,
    pub left_ms: u32,
    pub work: Work,
    /// Present where the last step must be named first.
    pub call: Option<Call>,
}

impl Turn {
    /// What has been written of a last step that is still to be named.
    pub fn naming(&self) -> Option<&str> {
        self.call.as_ref().filter(|call| !call.is_made).map(|call| call.text.as_str())
    }

    pub fn called(&self, puzzle: &Puzzle) -> Option<Step> {
        read_call(puzzle, &self.call.as_ref().filter(|call| call.is_made)?.text).ok()
    }

    /// None until the last step is named. An answer that ends in another step is not right.
    pub fn attempt(&self, puzzle: &Puzzle, usual: Method) -> Option<Attempt> {
        let mut attempt =
            self.naming().is_none().then(|| Attempt::new(puzzle, &self.work, usual))?;
        let unmet = self.called(puzzle).filter(|called| !ends_in(&attempt.judgement, called));
        if let Some(called) = unmet.filter(|_| attempt.is_correct()) {
            let whole_text = 0..attempt.text().chars().count();
            attempt.judgement.verdict =
                Verdict::Invalid(Fault::EndsOtherwise(Box::new(called)), whole_text);
        }
        Some(attempt)
    }
}

/// Of two hands, either may be the one that was meant.
fn ends_in(judgement: &Judgement, called: &Step) -> bool {
    let boards = judgement.first_hand.as_deref().into_iter().chain([&judgement.board]);
    boards.filter_map(|board| board.history.last()).any(|(_, last)| is_as_called(last, called))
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
    /// The host accepted an answer to a hand that has none.
    Impossible,
}

impl Miss {
    /// The work that was left, if something was wrong with it.
    pub fn faulty_attempt(&self, puzzle: &Puzzle) -> Option<Attempt> {
        let attempt = self.turn.as_ref()?.attempt(puzzle, Method::Typing)?;
        let is_faulty =
            matches!(attempt.judgement.verdict, Verdict::Wrong(_) | Verdict::Invalid(..));
        is_faulty.then_some(attempt)
    }
}
