//! What a player has done: history, streaks, bests and hands to review.

use serde::{Deserialize, Serialize};

use super::calendar::{Day, MINUTE_MS, Moment};
use super::saves::{Hand, Saved};
use crate::engine::Puzzle;
use crate::engine::difficulty::Level;

/// Older plays live on only in the totals, so that the save stays near 120 KB for good.
pub const MAX_HISTORY: usize = 1_000;
pub const MAX_REVIEW: usize = 200;
/// How long a hand rests before it comes up for review, and a shown answer spoils it.
pub const REST_MS: i64 = 10 * MINUTE_MS;
const RECENT_HANDS: usize = 60;

/// The times that count as a player's present form.
pub const LATEST_TIMES: usize = 20;
pub const DAILY_HANDS: usize = 4;
/// A player is a beginner until they have solved this many hands.
const BEGINNER_HANDS: u32 = 10;

/// Which way a hand was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ModeName {
    Practice,
    Daily,
    Sprint,
    #[serde(rename = "all")]
    FindAll,
    Review,
}

impl ModeName {
    pub const ALL: [ModeName; 5] =
        [Self::Practice, Self::Daily, Self::Sprint, Self::FindAll, Self::Review];

    /// The name in links and storage keys.
    pub fn key(self) -> &'static str {
        match self {
            Self::Practice => "practice",
            Self::Daily => "daily",
            Self::Sprint => "sprint",
            Self::FindAll => "all",
            Self::Review => "review",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Solved,
    /// Solved after a hint.
    Helped,
    GaveUp,
    /// Solved soon after its answer was shown, which earns nothing.
    Copied,
}

impl Outcome {
    pub fn is_win(self) -> bool {
        matches!(self, Outcome::Solved | Outcome::Helped)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    pub at: i64,
    pub day: Day,
    pub mode: ModeName,
    pub hand: Hand,
    pub level: Option<Level>,
    pub outcome: Outcome,
    pub ms: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    pub hand: Hand,
    pub due: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub class: String,
    pub solved: u32,
}

/// The plays that have dropped out of the history.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Earlier {
    pub played: u32,
    pub solved: u32,
    /// When the latest of them was.
    pub until: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub streak: u32,
    pub best_streak: u32,
    /// The last day whose daily hands were finished, and how many days in a row that made.
    pub daily_run: (Day, u32),
    pub sprints: Vec<Best>,
    pub review: Vec<Review>,
    pub earlier: Earlier,
    /// Oldest first.
    pub history: Vec<Play>,
}

impl Saved for Progress {}

/// Progress changes only through these, so that one can be applied to whatever another tab saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Play(Play),
    Sprint { class: String, solved: u32 },
    Import(Progress),
}

impl Progress {
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Play(play) => self.record(play),
            Change::Sprint { class, solved } => self.record_sprint(class, *solved),
            Change::Import(other) => self.merge(other),
        }
        self.review.drain(..self.review.len().saturating_sub(MAX_REVIEW));
        for play in self.history.drain(..self.history.len().saturating_sub(MAX_HISTORY)) {
            self.earlier = Earlier {
                played: self.earlier.played.saturating_add(1),
                solved: self.earlier.solved.saturating_add(play.outcome.is_win().into()),
                until: self.earlier.until.max(play.at),
            };
        }
    }

    fn record(&mut self, play: &Play) {
        // A second tab may hold a daily hand that is already done.
        if play.mode == ModeName::Daily && self.daily(play.day).any(|done| done.hand == play.hand) {
            return;
        }
        match play.outcome {
            Outcome::Solved | Outcome::Helped => self.streak = self.streak.saturating_add(1),
            Outcome::GaveUp => self.streak = 0,
            Outcome::Copied => {}
        }
        self.best_streak = self.best_streak.max(self.streak);
        if play.mode != ModeName::FindAll {
            self.review.retain(|review| !review.hand.0.is_same_as(&play.hand.0));
            if play.outcome != Outcome::Solved {
                self.review
                    .push(Review { hand: play.hand.clone(), due: play.at.saturating_add(REST_MS) });
            }
        }
        self.history.push(play.clone());
        if play.mode == ModeName::Daily && self.daily(play.day).count() == DAILY_HANDS {
            self.daily_run = (play.day, self.days_in_a_row(play.day).saturating_add(1));
        }
    }

    fn record_sprint(&mut self, class: &str, solved: u32) {
        match self.sprints.iter_mut().find(|best| best.class == class) {
            Some(best) => best.solved = best.solved.max(solved),
            None => self.sprints.push(Best { class: class.into(), solved }),
        }
    }

    /// Adds what `other` knows and this does not. Merging the same file twice adds nothing more.
    fn merge(&mut self, other: &Progress) {
        let latest = |progress: &Progress| progress.history.last().map(|play| play.at);
        if latest(other) > latest(self) {
            self.streak = other.streak;
        }
        self.best_streak = self.best_streak.max(other.best_streak);
        self.daily_run = self.daily_run.max(other.daily_run);
        other.sprints.iter().for_each(|best| self.record_sprint(&best.class, best.solved));
        for review in &other.review[other.review.len().saturating_sub(MAX_REVIEW)..] {
            let solved_since = |play: &Play| {
                play.at > review.due.saturating_sub(REST_MS)
                    && play.hand.0.is_same_as(&review.hand.0)
            };
            if !self.review.iter().any(|own| own.hand.0.is_same_as(&review.hand.0))
                && !self.history.iter().any(solved_since)
            {
                self.review.push(review.clone());
            }
        }
        for play in other.history.iter().filter(|play| play.at > self.earlier.until) {
            let place = self.history.partition_point(|own| own.at <= play.at);
            if !self.history[..place]
                .iter()
                .rev()
                .take_while(|own| own.at == play.at)
                .any(|own| own == play)
            {
                self.history.insert(place, play.clone());
            }
        }
        if other.earlier.played > self.earlier.played {
            self.earlier = other.earlier;
        }
    }

    /// All the hands ever played, and how many of them were solved.
    pub fn totals(&self) -> (u32, u32) {
        let solved = self.history.iter().filter(|play| play.outcome.is_win()).count() as u32;
        (
            self.earlier.played.saturating_add(self.history.len() as u32),
            self.earlier.solved.saturating_add(solved),
        )
    }

    pub fn daily(&self, day: Day) -> impl Iterator<Item = &Play> {
        self.history.iter().filter(move |play| play.mode == ModeName::Daily && play.day == day)
    }

    pub fn days_in_a_row(&self, today: Day) -> u32 {
        let (last, run) = self.daily_run;
        if today.saturating_sub(last) <= 1 { run } else { 0 }
    }

    pub fn sprint_best(&self, class: &str) -> Option<u32> {
        self.sprints.iter().find(|best| best.class == class).map(|best| best.solved)
    }

    /// How long until the next hand is ready for review, rounded up.
    pub fn minutes_to_review(&self, now: Moment) -> Option<i64> {
        let due = self.review.iter().map(|review| review.due).min()?;
        Some((due.saturating_sub(now.at).max(1) - 1) / MINUTE_MS + 1)
    }

    /// The hands that are ready for review, longest waiting first.
    pub fn due(&self, now: Moment) -> impl Iterator<Item = &Puzzle> {
        self.review.iter().filter(move |review| review.due <= now.at).map(|review| &review.hand.0)
    }

    pub fn has_no_win(&self) -> bool {
        self.totals().1 == 0
    }

    /// A beginner is spared talk of scoring, and of how fast others are.
    pub fn is_beginner(&self) -> bool {
        self.totals().1 < BEGINNER_HANDS
    }

    /// The hands not to deal again yet.
    pub fn recent(&self) -> Vec<Puzzle> {
        self.history.iter().rev().take(RECENT_HANDS).map(|play| play.hand.0.clone()).collect()
    }

    /// The plays of a hand that are still fresh in the mind.
    pub fn lately(&self, hand: &Puzzle, now: Moment) -> impl Iterator<Item = &Play> {
        let fresh =
            self.history.iter().filter(move |play| now.at.saturating_sub(play.at) < REST_MS);
        fresh.filter(|play| play.hand.0.is_same_as(hand))
    }

    /// Whether the answer to a hand was shown too lately for it to earn anything.
    pub fn is_spoiled(&self, hand: &Puzzle, now: Moment) -> bool {
        self.lately(hand, now)
            .any(|play| play.outcome == Outcome::GaveUp && play.mode != ModeName::Sprint)
    }

    /// The median time for hands of a level solved unaided: the latest of them, and those before.
    pub fn typical_times(&self, level: Level) -> (Option<u32>, Option<u32>) {
        let is_timed = |play: &&Play| {
            play.level == Some(level)
                && play.outcome == Outcome::Solved
                && play.mode != ModeName::FindAll
        };
        let times: Vec<_> = self.history.iter().filter(is_timed).map(|play| play.ms).collect();
        let (before, latest) = times.split_at(times.len().saturating_sub(LATEST_TIMES));
        (median(latest), median(before))
    }
}

fn median(times: &[u32]) -> Option<u32> {
    let mut sorted = times.to_vec();
    sorted.sort_unstable();
    sorted.get(times.len().checked_sub(1)? / 2).copied()
}
