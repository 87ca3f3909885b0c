//! One hand that was played to its end.

use serde::{Deserialize, Serialize};

use crate::engine::Technique;
use crate::engine::difficulty::Level;
use crate::game::calendar::Day;
use crate::game::saves::{Hand, Id};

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
    /// A daily played after its day, which counts toward no run.
    #[serde(rename = "past-daily")]
    PastDaily,
}

impl ModeName {
    /// Those that have a tab and a link of their own.
    pub const ALL: [ModeName; 5] =
        [Self::Practice, Self::Daily, Self::Sprint, Self::FindAll, Self::Review];

    #[must_use]
    pub fn tab(self) -> ModeName {
        if self == Self::PastDaily { Self::Daily } else { self }
    }

    /// The name in links and storage keys.
    pub fn key(self) -> &'static str {
        match self {
            Self::Practice => "practice",
            Self::Daily => "daily",
            Self::Sprint => "sprint",
            Self::FindAll => "all",
            Self::Review => "review",
            Self::PastDaily => "past-daily",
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
    /// Ended on a near miss, which neither adds to a streak nor breaks it.
    Declared,
}

impl Outcome {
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
    pub hand: Hand,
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
        self.par_ms.or_else(|| self.level.and_then(|_| self.hand.0.par_ms()))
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
