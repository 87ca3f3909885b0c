//! A hand in play with all that follows from it: what a board shows.

use super::attempt::Attempt;
use super::help::{Advice, Remark};
use super::in_play::{Ending, HandInPlay};
use super::judge::Verdict;
use super::policy::{Entry, Policy};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OnShow {
    pub hand: HandInPlay,
    pub policy: Policy,
    pub attempt: Attempt,
    pub advice: Vec<Advice>,
}

impl OnShow {
    /// Whether cards and keys can be pressed.
    pub fn is_live(&self) -> bool {
        self.hand.ending.is_none() && self.policy.entry != Entry::Watched
    }

    pub fn is_won(&self) -> bool {
        self.hand.ending.is_some_and(Ending::is_right) && self.policy.entry != Entry::Watched
    }

    /// Whether the player has typed on after solving it.
    pub fn is_another_try(&self) -> bool {
        self.hand.ending == Some(Ending::Solved) && !self.attempt.is_correct()
    }

    /// The `data-state` of the answer's status. A claim is right or wrong once the search has said so.
    pub fn state(&self) -> &'static str {
        let is_claim = self.attempt.judgement.verdict == Verdict::NoSolution;
        let is_disproved = self.hand.remark == Some(Remark::NotImpossible);
        match self.hand.ending {
            Some(Ending::Impossible) if is_claim => "correct",
            Some(Ending::Solved | Ending::Miscalled) if is_claim => "wrong",
            _ if is_claim && is_disproved => "wrong",
            _ => self.attempt.state(),
        }
    }

    pub fn uses(&self, advice: &Advice) -> Option<String> {
        advice.uses(&self.hand.board())
    }

    /// The status speaks for a claim that was typed.
    pub fn remark(&self) -> Option<Remark> {
        let is_claim = self.attempt.judgement.verdict == Verdict::NoSolution;
        self.hand.remark.clone().filter(|remark| !is_claim || *remark != Remark::NotImpossible)
    }

    /// The slots of the tiles to merge next, if the player has been told.
    pub fn advised_slots(&self) -> Vec<usize> {
        let told = self.advice.iter().any(|advice| matches!(advice, Advice::Try(_)));
        let next = || {
            let board = self.hand.board();
            let answer = self.hand.help.answer_from(&board, self.hand.found.is_empty())?;
            board.along(&answer)?.moves().get(board.history.len()).copied()
        };
        told.then(next).flatten().map_or_else(Vec::new, |it| vec![it.left, it.slot()])
    }
}
