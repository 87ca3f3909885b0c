//! The moments that are worth a cheer.

use super::journal::length;
use super::progress::Progress;

const HANDS: [u32; 9] = [1, 10, 25, 50, 100, 250, 500, 1_000, 5_000];
const STREAKS: [u32; 5] = [5, 10, 25, 50, 100];
const DAYS: [u32; 6] = [3, 7, 14, 30, 100, 365];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    Solved(u32),
    Streak(u32),
    /// Days in a row with any play.
    Days(u32),
}

impl Progress {
    /// All that were ever reached.
    pub fn milestones(&self) -> Vec<Milestone> {
        let days = self.journal.days.iter().copied().map(length).max().unwrap_or(0);
        let reached =
            |marks: &'static [u32], so_far| marks.iter().copied().filter(move |it| *it <= so_far);
        let solved = reached(&HANDS, self.totals.solved).map(Milestone::Solved);
        solved
            .chain(reached(&STREAKS, self.best_streak).map(Milestone::Streak))
            .chain(reached(&DAYS, days).map(Milestone::Days))
            .collect()
    }

    /// The one that the latest hand reached.
    pub fn milestone(&self) -> Option<Milestone> {
        self.history.last().filter(|play| play.outcome.is_win())?;
        let solved =
            HANDS.contains(&self.totals.solved).then_some(Milestone::Solved(self.totals.solved));
        solved.or(STREAKS.contains(&self.streak).then_some(Milestone::Streak(self.streak)))
    }
}
