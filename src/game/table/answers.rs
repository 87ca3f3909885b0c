//! The answers that the table shows once a hand is settled.

use super::{Outcome, Phase, Table};
use crate::game::answer::FullAnswer;
use crate::game::judge::judge;

impl Table {
    /// What the winner of the hand entered, unless they only said it.
    pub fn winning_answer(&self) -> Option<FullAnswer> {
        let Phase::Settled(Outcome::Won { answer, .. }) = &self.phase else { return None };
        self.in_full(answer.as_ref()?)
    }

    /// One way to solve the hand, told only once it is settled.
    pub fn solution(&self) -> Option<FullAnswer> {
        let hand = self.hand.as_ref().filter(|_| matches!(self.phase, Phase::Settled(_)))?;
        self.in_full(hand.solution.as_ref()?)
    }

    fn in_full(&self, text: &str) -> Option<FullAnswer> {
        let puzzle = self.puzzle()?;
        FullAnswer::of(puzzle, &judge(puzzle, text))
    }
}
