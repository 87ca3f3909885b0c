//! The part of a ledger that keeps dates for good: days played, sprints and the rating.
//!
//! It is stored under a key of its own, so that tabs of a release without it can share the rest.

use serde::{Deserialize, Serialize};

use crate::notation::Day;
use crate::store::{Id, Saved};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Journal {
    /// The first and last day of each run of days with any play.
    pub days: Vec<(Day, Day)>,
    /// Oldest first.
    pub sprints: Vec<SprintScore>,
    /// The rating as each day ended, with the order of the play that left it so.
    pub(super) ratings: Vec<(Day, i64, u32)>,
    /// The plays of easy dailies, which a log holds as practice.
    pub(super) easy_dailies: Vec<Id>,
}

impl Saved for Journal {
    const VERSION: u64 = 3;
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SprintScore {
    /// When it began, which tells it from any other.
    pub at: i64,
    pub solved: u32,
    pub day: Day,
    pub seconds: u32,
    /// Its deck and level. A friend's hands have none.
    pub class: Option<String>,
}

impl Journal {
    pub fn is_empty(&self) -> bool {
        *self == Journal::default()
    }

    pub fn merge(&mut self, other: Journal) {
        self.days.extend(other.days);
        self.sprints.extend(other.sprints);
        self.ratings.extend(other.ratings);
        self.easy_dailies.extend(other.easy_dailies);
        self.tidy();
    }

    pub(super) fn tidy(&mut self) {
        join_runs(&mut self.days);
        keep_greatest(&mut self.sprints, |it| it.at);
        keep_greatest(&mut self.ratings, |it| it.0.into());
        keep_greatest(&mut self.easy_dailies, |it| it.0 as i64);
    }

    pub fn has_day(&self, day: Day) -> bool {
        self.days.iter().any(|&(first, last)| (first..=last).contains(&day))
    }

    pub fn ratings(&self) -> Vec<(Day, u32)> {
        self.ratings.iter().map(|&(day, _, rating)| (day, rating)).collect()
    }

    /// The sprints that can be compared with one another.
    pub fn sprints_of(
        &self,
        class: Option<&str>,
        seconds: u32,
    ) -> impl Iterator<Item = &SprintScore> {
        self.sprints.iter().filter(move |it| it.class.as_deref() == class && it.seconds == seconds)
    }
}

/// Sorts items, and leaves the greatest of those that have one `key`.
fn keep_greatest<T: Ord>(items: &mut Vec<T>, key: fn(&T) -> i64) {
    items.sort_unstable_by(|one, other| other.cmp(one));
    items.dedup_by_key(|it| key(it));
    items.reverse();
}

/// Sorts runs of days, and joins those that meet.
pub(super) fn join_runs(runs: &mut Vec<(Day, Day)>) {
    runs.sort_unstable();
    runs.dedup_by(|later, earlier| {
        let runs_on = later.0 <= earlier.1.saturating_add(1);
        if runs_on {
            earlier.1 = earlier.1.max(later.1);
        }
        runs_on
    });
}

pub(super) fn length((first, last): (Day, Day)) -> u32 {
    last.abs_diff(first).saturating_add(1)
}

/// The run that is still alive. A wrong clock can leave several, so it is the longest.
pub(super) fn live_run(runs: &[(Day, Day)], today: Day) -> u32 {
    runs.iter()
        .filter(|(_, last)| today.saturating_sub(*last) <= 1)
        .copied()
        .map(length)
        .max()
        .unwrap_or(0)
}
