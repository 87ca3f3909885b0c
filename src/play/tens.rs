//! Practice comes in rounds of ten hands. They are read from the history, so that reloads, links and
//! other tabs all count toward the same one.

use super::session::Session;
use crate::hand::is_countdown;
use crate::notation::MINUTE_MS;
use crate::player::{ModeName, Outcome, Play, Progress};

pub const HANDS_A_ROUND: usize = 10;
/// After a longer break, the count starts again.
const BREAK_MS: i64 = 60 * MINUTE_MS;

/// The hands of one round that have been played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ten(pub Vec<(Outcome, u32)>);

impl Ten {
    /// The round that a hand belongs to, with that hand last if it is over. The player last acted `at`
    /// some time.
    pub fn around(session: &Session, at: i64, progress: &Progress) -> Ten {
        // Countdown scores its rounds, so it counts its own.
        let is_alike =
            |play: &&Play| is_countdown(&play.hand) == is_countdown(&session.hand.puzzle);
        let practised =
            progress.history.iter().filter(|play| play.mode == ModeName::Practice).filter(is_alike);
        let mut before: Vec<&Play> = practised.take_while(|play| play.id != session.id).collect();
        let own = progress.history.iter().rfind(|play| play.id == session.id);
        let mut later = own.map_or(at, |play| play.order);
        let is_before_break = |play: &&Play| {
            std::mem::replace(&mut later, play.order).saturating_sub(play.order) > BREAK_MS
        };
        let start = before.iter().rposition(is_before_break).map_or(0, |last| last + 1);
        before.drain(..before.len() - (before.len() - start) % HANDS_A_ROUND);
        let own = session.outcome().map(|outcome| (outcome, session.hand.elapsed_ms));
        Ten(before.iter().map(|play| (play.outcome, play.ms)).chain(own).collect())
    }

    pub fn is_complete(&self) -> bool {
        self.0.len() == HANDS_A_ROUND
    }

    pub fn wins(&self) -> usize {
        self.0.iter().filter(|(outcome, _)| outcome.is_right()).count()
    }

    pub fn ms(&self) -> u32 {
        self.0.iter().fold(0, |total, (_, ms)| total.saturating_add(*ms))
    }
}
