//! The moments that are worth a cheer.

use super::Progress;

const HANDS: [u32; 9] = [1, 10, 25, 50, 100, 250, 500, 1_000, 5_000];
const STREAKS: [u32; 5] = [5, 10, 25, 50, 100];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    Solved(u32),
    Streak(u32),
}

impl Progress {
    /// The one that the latest hand reached.
    pub fn milestone(&self) -> Option<Milestone> {
        self.history.last().filter(|play| play.outcome.is_win())?;
        let solved =
            HANDS.contains(&self.totals.solved).then_some(Milestone::Solved(self.totals.solved));
        solved.or(STREAKS.contains(&self.streak).then_some(Milestone::Streak(self.streak)))
    }
}
