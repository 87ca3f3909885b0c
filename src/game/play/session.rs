//! A game as it is saved. Each mode keeps its own, so that leaving one loses nothing.

use serde::{Deserialize, Serialize};

use super::modes::sprint::Run;
use super::round::Round;
use crate::game::calendar::Day;
use crate::game::progress::ModeName;
use crate::game::saves::Saved;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    pub mode: ModeName,
    /// The day that the hand belongs to.
    pub day: Day,
    /// When the player last acted on it.
    #[serde(default)]
    pub at: i64,
    pub round: Round,
    pub sprint: Option<Run>,
    /// Countdown's running score.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<u32>,
}

impl Saved for Session {
    fn is_sound(&self) -> bool {
        (self.mode == ModeName::Sprint) == self.sprint.is_some()
            && (self.mode != ModeName::FindAll || self.round.puzzle().is_instant())
    }
}
