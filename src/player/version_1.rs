//! Progress as version 1 saved and exported it.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::journal::Journal;
use super::ledger::{Ledger, sprint_name};
use super::lineage::{Edge, Lineage};
use super::play::{DAILY_HANDS, ModeName, Play, REST_MS, Totals};
use super::review::ReviewNote;
use crate::engine::Puzzle;
use crate::notation::{Day, Link};
use crate::store::{Id, Saved};

#[derive(Serialize, Deserialize)]
pub struct Version1 {
    streak: u32,
    best_streak: u32,
    /// The last day whose daily hands were finished, and how many days in a row that made.
    daily_run: (Day, u32),
    sprints: Vec<Best>,
    review: Vec<Review>,
    earlier: Earlier,
    history: Vec<Play>,
}

impl Saved for Version1 {
    const VERSION: u64 = 1;
}

#[derive(Serialize, Deserialize)]
struct Best {
    class: String,
    solved: u32,
}

#[derive(Serialize, Deserialize)]
struct Review {
    hand: Puzzle,
    due: i64,
}

#[derive(Serialize, Deserialize)]
struct Earlier {
    played: u32,
    solved: u32,
    until: i64,
}

impl From<Version1> for Ledger {
    fn from(old: Version1) -> Ledger {
        let (last_day, days) = old.daily_run;
        let stated_run =
            days.checked_sub(1).map(|it| (last_day.saturating_sub_unsigned(it), last_day));
        let mark = |Review { hand, due }| {
            let at = due.saturating_sub(REST_MS);
            ReviewNote { hand, order: at, at, is_cleared: false, stage: 0 }
        };
        let Earlier { played, solved, until } = old.earlier;
        let start = Edge { totals: Totals { played, solved }, at: until };
        let identify = |play: Play| Play { id: identity(&play), number: 0, order: play.at, ..play };
        Ledger {
            journal: Journal::default(),
            logs: Vec::new(),
            best_streak: old.best_streak,
            bests: old.sprints.iter().map(|best| (sprint_name(&best.class), best.solved)).collect(),
            daily_runs: finished_days(&old.history)
                .map(|day| (day, day))
                .chain(stated_run)
                .collect(),
            marks: old.review.into_iter().map(mark).collect(),
            lineages: vec![Lineage::of_save(
                start,
                old.history.into_iter().map(identify).collect(),
                old.streak,
            )],
        }
    }
}

/// The same for a play in every save that holds it.
fn identity(play: &Play) -> Id {
    Id::of_text(&format!("{} {} {}", play.at, play.ms, Link::query_of(&play.hand)))
}

fn finished_days(history: &[Play]) -> impl Iterator<Item = Day> + use<> {
    let dailies = history.iter().filter(|play| play.mode == ModeName::Daily);
    let hands: FxHashSet<_> = dailies.map(|play| (play.day, &play.hand)).collect();
    let mut counts = FxHashMap::<Day, usize>::default();
    for (day, _) in hands {
        *counts.entry(day).or_default() += 1;
    }
    counts.into_iter().filter(|(_, hands)| *hands >= DAILY_HANDS).map(|(day, _)| day)
}
