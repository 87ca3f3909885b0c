//! Hands that come back: soon after they went badly, and then after longer and longer.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::play::{Outcome, Play, REST_MS};
use crate::engine::Puzzle;
use crate::notation::MINUTE_MS;

/// Short of whole days, so that a hand is ready at the same time of day or somewhat before.
const fn days(days: i64) -> i64 {
    (days * 24 - 6) * 60 * MINUTE_MS
}

/// The wait at each stage.
const WAITS_MS: [i64; 4] = [REST_MS, days(1), days(3), days(7)];

/// A hand going into review, moving on in it, or coming out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewNote {
    pub hand: Puzzle,
    pub order: i64,
    pub at: i64,
    pub is_cleared: bool,
    #[serde(default)]
    pub stage: u8,
}

impl ReviewNote {
    pub fn wait_ms(&self) -> i64 {
        WAITS_MS[usize::from(self.stage).min(WAITS_MS.len() - 1)]
    }

    /// The mark that a play leaves, given the hand's last. Solving it early moves it on no further.
    pub(super) fn after(play: &Play, last: Option<&ReviewNote>) -> Option<ReviewNote> {
        let (stage, at) = match last.filter(|last| !last.is_cleared) {
            _ if play.outcome != Outcome::Solved => (0, play.at),
            _ if play.is_slow => (1, play.at),
            Some(last) if (0..last.wait_ms()).contains(&play.at.saturating_sub(last.at)) => {
                (last.stage, last.at)
            }
            Some(last) => (last.stage.saturating_add(1), play.at),
            None => return None,
        };
        let is_cleared = usize::from(stage) >= WAITS_MS.len();
        Some(ReviewNote { hand: play.hand.clone(), order: play.order, at, is_cleared, stage })
    }
}

/// Longest waiting first. A device that did not know a hand was in review leaves no mark on solving
/// it, but its play shows.
pub fn open_marks(marks: &[ReviewNote], history: &[Play]) -> Vec<ReviewNote> {
    let solved = history.iter().filter(|play| play.outcome == Outcome::Solved);
    let last_solved: FxHashMap<_, _> =
        solved.map(|play| (play.hand.sorted(), play.order)).collect();
    let is_open = |mark: &&ReviewNote| {
        !mark.is_cleared && last_solved.get(&mark.hand.sorted()).is_none_or(|&it| it <= mark.order)
    };
    marks.iter().rev().filter(is_open).cloned().collect()
}
