//! One race against the clock, through hands that were dealt beforehand.

use serde::{Deserialize, Serialize};

use super::links::{mode_link, with_hands};
use super::pace::{Lap, Pace};
use crate::engine::Puzzle;
use crate::hand::{Ending, HandInPlay};
use crate::notation::{Day, Link, Moment};
use crate::player::{Change, ModeName, Progress, SprintScore, USUAL_SPRINT_SECONDS};

/// Of the longest.
pub const SPRINT_MS: u32 = 1_000 * USUAL_SPRINT_SECONDS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub hands: Vec<Puzzle>,
    /// How many hands are behind the player, solved or not.
    pub played: usize,
    pub solved: u32,
    pub left_ms: u32,
    /// The deck and level that a personal best counts for. A friend's hands count for none.
    pub class: Option<String>,
    #[serde(default)]
    best_before: Option<u32>,
    /// One for each of the latest hands played.
    #[serde(default)]
    laps: Vec<Lap>,
    #[serde(default)]
    pub pace: Pace,
    #[serde(default)]
    began: i64,
}

impl Lap {
    pub fn is_slow(self, hand: &Puzzle) -> bool {
        !self.is_solved && !self.is_cut_short || hand.par_ms().is_some_and(|par| self.ms > par)
    }
}

impl Run {
    pub(super) fn new(
        hands: Vec<Puzzle>,
        class: Option<String>,
        pace: Pace,
        progress: &Progress,
        now: Moment,
    ) -> Run {
        let best_before =
            class.as_ref().and_then(|class| progress.sprint_best(class, pace.seconds));
        Run {
            hands,
            played: 0,
            solved: 0,
            left_ms: 1_000 * pace.seconds,
            class,
            best_before,
            laps: Vec::new(),
            pace,
            began: progress.order_so_far(now),
        }
    }

    pub fn laps(&self) -> impl Iterator<Item = (&Puzzle, Lap)> {
        let hands = self.hands.iter().skip(self.played.saturating_sub(self.laps.len()));
        hands.zip(self.laps.iter().copied())
    }

    /// Those skipped, or that took more than par.
    pub fn slow_hands(&self) -> Vec<Puzzle> {
        self.laps().filter(|(hand, lap)| lap.is_slow(hand)).map(|(hand, _)| hand.clone()).collect()
    }

    pub fn is_new_best(&self) -> bool {
        self.class.is_some() && !self.laps.is_empty() && self.solved > self.best_before.unwrap_or(0)
    }

    pub fn is_over(&self) -> bool {
        self.left_ms == 0 || self.played >= self.hands.len()
    }

    /// Deals a friend the same hands, to race these times.
    pub fn link(&self) -> Link {
        let is_timed = |lap: &Lap| !lap.is_cut_short && self.laps.len() == self.played;
        let pace =
            Pace { rival: self.laps.iter().copied().filter(is_timed).collect(), ..self.pace };
        with_hands(pace.write(mode_link(ModeName::Sprint)), &self.hands)
    }

    pub(super) fn spend(&mut self, ms: u32, hand: &mut HandInPlay) {
        self.left_ms -= hand.pass_time(ms.min(self.left_ms));
        if self.left_ms == 0 {
            self.take_lap(hand);
        }
    }

    /// Gives the next hand.
    pub(super) fn take_lap(&mut self, hand: &HandInPlay) -> Option<Puzzle> {
        let is_solved = hand.ending.is_some_and(Ending::is_right);
        self.laps.push(Lap { ms: hand.elapsed_ms, is_solved, is_cut_short: hand.ending.is_none() });
        self.played += 1;
        self.solved = self.solved.saturating_add(is_solved.into());
        self.hands.get(self.played).cloned()
    }

    pub(super) fn result(&self, day: Day) -> Option<Change> {
        let Run { began: at, solved, .. } = *self;
        let score = || SprintScore {
            at,
            solved,
            day,
            seconds: self.pace.seconds,
            class: self.class.clone(),
        };
        (self.is_over() && solved > 0).then(|| Change::Sprint(score()))
    }
}
