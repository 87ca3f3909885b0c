//! One player's plays on one device.
//!
//! Only that device adds to its log, and the plays that age out are settled by their numbers alone.
//! So any two copies of a log agree on all that both have, and the longer says what has aged out.

use serde::{Deserialize, Serialize};

use super::play::{Beat, Outcome, Play, Totals, unite};
use crate::store::Id;

/// Older plays live on only in the totals, so that a log stays near 210 KB for good.
pub const MAX_PLAYS: u32 = 1_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log {
    pub device: Id,
    aged: Aged,
    pub plays: Vec<Play>,
}

/// What is left of the plays that have aged out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Aged {
    /// The number of the last.
    through: u32,
    totals: Totals,
    /// The order of the last that was given up.
    last_break: Option<i64>,
    /// The wins since then: the order of the first, and how many.
    run: Option<(i64, u32)>,
}

impl Aged {
    fn take_in(&mut self, play: &Play) {
        self.totals = self.totals.plus(Totals::of(std::slice::from_ref(play)));
        if play.outcome == Outcome::GaveUp {
            (self.last_break, self.run) = (Some(play.order), None);
        } else if play.outcome.is_win() {
            let (_, wins) = self.run.get_or_insert((play.order, 0));
            *wins = wins.saturating_add(1);
        }
    }
}

impl Log {
    pub fn new(device: Id) -> Log {
        Log { device, aged: Aged::default(), plays: Vec::new() }
    }

    fn length(&self) -> u32 {
        self.plays.iter().map(|play| play.number).fold(self.aged.through, u32::max)
    }

    pub fn append(&mut self, play: Play) {
        self.plays.push(Play { number: self.length().saturating_add(1), ..play });
        self.age();
    }

    /// The log that some copies of it add up to. There must be one at least.
    pub fn of_copies(copies: &[Log]) -> Log {
        let mut log = Log::new(copies[0].device);
        log.aged = copies.iter().map(|copy| copy.aged).max().unwrap_or_default();
        unite(&mut log.plays, copies.iter().flat_map(|copy| copy.plays.clone()));
        log.age();
        log
    }

    fn age(&mut self) {
        let counted = self.aged.through;
        let through = counted.max(self.length().saturating_sub(MAX_PLAYS));
        for play in self.plays.extract_if(.., |play| play.number <= through) {
            if play.number > counted {
                self.aged.take_in(&play);
            }
        }
        self.aged.through = through;
    }

    pub fn aged_totals(&self) -> Totals {
        self.aged.totals
    }

    pub fn aged_beats(&self) -> [Option<Beat>; 2] {
        let run = self.aged.run.map(|(first, wins)| Beat::Wins(first, wins));
        [self.aged.last_break.map(Beat::Break), run]
    }
}
