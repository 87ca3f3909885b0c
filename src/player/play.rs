//! One hand that was played to its end.

use serde::{Deserialize, Serialize};

use crate::engine::{Level, Puzzle, Technique, keyed};
use crate::notation::{Day, MINUTE_MS};
use crate::store::Id;

/// How long a hand rests before it comes up for review, and a shown answer spoils it.
pub const REST_MS: i64 = 10 * MINUTE_MS;
pub const DAILY_HANDS: usize = 4;
const EASY_DAILY_HANDS: usize = 3;

keyed! {
    /// Which way a hand was played.
    pub enum ModeName {
        Practice = "practice",
        Daily = "daily",
        Sprint = "sprint",
        FindAll = "all",
        Review = "review",
        /// A daily played after its day, which counts toward no run.
        PastDaily = "past-daily",
EasyDaily = "easy-daily",
    }
}

impl ModeName {
    /// Those that have a link of their own.
    pub const TABS: [ModeName; 6] =
        [Self::Practice, Self::Daily, Self::EasyDaily, Self::Sprint, Self::FindAll, Self::Review];

    /// Of either daily.
    pub fn hands_a_day(self) -> usize {
        if self == Self::EasyDaily { EASY_DAILY_HANDS } else { DAILY_HANDS }
    }

    #[must_use]
    pub fn tab(self) -> ModeName {
        if self == Self::PastDaily { Self::Daily } else { self }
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
    /// Ended on a near miss, which neither adds to a streak nor breaks it.
    Declared,
}

impl Outcome {
    /// Whether the answer was right, whatever it earned.
    pub fn is_right(self) -> bool {
        self.is_win() || self == Outcome::Copied
    }

    pub fn is_win(self) -> bool {
        matches!(self, Outcome::Solved | Outcome::Helped)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    /// Given at the deal, so that a hand finished in two tabs is one play.
    #[serde(default)]
    pub id: Id,
    /// Its place in its device's log, from 1. The ledger fills in this and `order`.
    #[serde(default)]
    pub number: u32,
    /// Sorts it after every play that its device knew of, whatever the clocks said. It is `at`,
    /// unless that would not.
    #[serde(default)]
    pub order: i64,
    pub at: i64,
    pub day: Day,
    pub mode: ModeName,
    pub hand: Puzzle,
    pub level: Option<Level>,
    pub outcome: Outcome,
    pub ms: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub par_ms: Option<u32>,
    /// That of the answer, or else of the way that was missed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub technique: Option<Technique>,
    /// Whether it was solved, but far more slowly than is usual for the player.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_slow: bool,
}

impl Play {
    /// The hand's expected time, which version 1 did not save.
    pub fn par(&self) -> Option<u32> {
        self.par_ms.or_else(|| self.level.and_then(|_| self.hand.par_ms()))
    }
}

/// Adds `more`, leaving the plays in order and each there once.
pub fn unite(plays: &mut Vec<Play>, more: impl IntoIterator<Item = Play>) {
    plays.extend(more);
    plays.sort_by_key(|play| (play.order, play.id));
    plays.dedup_by_key(|play| (play.order, play.id));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Totals {
    pub played: u32,
    pub solved: u32,
}

impl Totals {
    #[must_use]
    pub fn plus(self, other: Totals) -> Totals {
        Totals {
            played: self.played.saturating_add(other.played),
            solved: self.solved.saturating_add(other.solved),
        }
    }

    pub fn of(plays: &[Play]) -> Totals {
        let solved = plays.iter().filter(|play| play.outcome.is_win()).count();
        Totals { played: plays.len() as u32, solved: solved as u32 }
    }
}

/// Something that bears on the streak, at a place in the order of plays.
#[derive(Clone, Copy, Debug)]
pub enum Beat {
    Wins(i64, u32),
    Break(i64),
}

impl Beat {
    pub fn of(play: &Play) -> Beat {
        match play.outcome {
            Outcome::GaveUp => Beat::Break(play.order),
            outcome => Beat::Wins(play.order, outcome.is_win().into()),
        }
    }

    /// The wins since the last break.
    pub fn streak(beats: impl Iterator<Item = Beat> + Clone) -> u32 {
        let breaks = beats.clone().filter_map(|beat| match beat {
            Beat::Break(order) => Some(order),
            Beat::Wins(..) => None,
        });
        let last_break = breaks.max();
        beats.fold(0, |streak, beat| match beat {
            Beat::Wins(order, wins) if Some(order) > last_break => streak.saturating_add(wins),
            _ => streak,
        })
    }
}
