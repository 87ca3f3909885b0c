//! A way to play and the round in progress. Each way keeps its own, so leaving one loses nothing.

use serde::{Deserialize, Serialize};

use super::daily::Day;
use super::progress::{Change, Moment, Play};
use super::round::{Outcome, Round, Work};
use super::saved::{Hand, Saved};
use crate::engine::Puzzle;
use crate::notation::print::Print;

pub const SPRINT_MS: u32 = 120_000;
/// Enough for a hand every two seconds.
pub const SPRINT_HANDS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Practice,
    All,
    Sprint,
    Daily,
    Review,
}

impl Mode {
    pub const ALL: [Mode; 5] = [Mode::Practice, Mode::All, Mode::Sprint, Mode::Daily, Mode::Review];

    /// The name in links and storage keys.
    pub fn key(self) -> &'static str {
        match self {
            Mode::Practice => "practice",
            Mode::All => "all",
            Mode::Sprint => "sprint",
            Mode::Daily => "daily",
            Mode::Review => "review",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sprint {
    pub hands: Vec<Hand>,
    /// How many hands are behind the player, solved or skipped.
    pub played: usize,
    pub solved: u32,
    pub left_ms: u32,
    /// The deck and level that a personal best counts for. A friend's hands count for none.
    pub class: Option<String>,
}

impl Sprint {
    pub fn is_over(&self) -> bool {
        self.left_ms == 0 || self.played >= self.hands.len()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    pub mode: Mode,
    /// The day the hand was dealt, which a daily hand counts for even if it is finished later.
    pub day: Day,
    pub round: Round,
    pub sprint: Option<Sprint>,
    /// In "find them all", which earlier answer the present one repeats.
    #[serde(skip)]
    pub repeats: Option<usize>,
}

impl Saved for Session {
    fn is_sound(&self) -> bool {
        let is_quick = |hand: &Hand| hand.0.problem().is_instant();
        (self.mode == Mode::Sprint) == self.sprint.is_some()
            && (self.mode != Mode::All || is_quick(&self.round.hand))
    }
}

impl Session {
    pub fn new(mode: Mode, day: Day, round: Round) -> Session {
        Session { mode, day, round, sprint: None, repeats: None }
    }

    pub fn sprint(day: Day, hands: Vec<Puzzle>, class: Option<String>) -> Option<Session> {
        let round = Round::new(hands.first()?.clone(), false);
        let hands = hands.into_iter().map(Hand).collect();
        let sprint = Sprint { hands, played: 0, solved: 0, left_ms: SPRINT_MS, class };
        Some(Session { sprint: Some(sprint), ..Session::new(Mode::Sprint, day, round) })
    }

    pub fn is_running(&self) -> bool {
        self.round.outcome.is_none() && !self.sprint.as_ref().is_some_and(Sprint::is_over)
    }

    /// The time left in a sprint, rounded up to a second, or else the time spent on the hand.
    pub fn clock_ms(&self) -> u32 {
        self.sprint
            .as_ref()
            .map_or(self.round.elapsed_ms, |sprint| sprint.left_ms.saturating_add(999))
    }

    /// Lets time pass. This and the moves below return what they add to the player's progress.
    pub fn tick(&mut self, ms: u32) -> Vec<Change> {
        if !self.is_running() {
            return Vec::new();
        }
        self.round.elapsed_ms = self.round.elapsed_ms.saturating_add(ms);
        if let Some(sprint) = &mut self.sprint {
            sprint.left_ms = sprint.left_ms.saturating_sub(ms);
        }
        self.sprint_result().into_iter().collect()
    }

    pub fn enter(&mut self, mut work: Work, now: Moment) -> Vec<Change> {
        // A sprint moves on at the last card, so the `= 24` of one answer lands in the next.
        if self.sprint.is_some() && work.text.chars().filter(|c| *c != ' ').eq("=24".chars()) {
            work.text.clear();
        }
        let before = self.round.work.judge(self.round.puzzle()).answer().cloned();
        let answer = work.judge(self.round.puzzle()).answer().cloned();
        self.round.work = work;
        // Adding `= 24` to a right answer does not give it again.
        if answer == before {
            return Vec::new();
        }
        self.repeats = None;
        let Some(answer) = answer.filter(|_| self.is_running()) else { return Vec::new() };
        if self.mode == Mode::All {
            let is_last;
            (self.repeats, is_last) = self.round.add_distinct(&answer);
            if !is_last {
                return Vec::new();
            }
        } else {
            self.round.found = vec![answer.bare()];
        }
        self.finish(self.round.success(), now)
    }

    /// Gives up, or in a sprint skips.
    pub fn give_up(&mut self, now: Moment) -> Vec<Change> {
        self.finish(Outcome::GaveUp, now)
    }

    /// Answers "no solution". Being wrong about that is giving up.
    pub fn call_impossible(&mut self, is_impossible: bool, now: Moment) -> Vec<Change> {
        self.finish(if is_impossible { self.round.success() } else { Outcome::GaveUp }, now)
    }

    fn finish(&mut self, outcome: Outcome, now: Moment) -> Vec<Change> {
        if !self.is_running() {
            return Vec::new();
        }
        self.round.outcome = Some(outcome);
        let mut changes = vec![Change::Play(Play {
            at: now.at,
            day: if self.mode == Mode::Daily { self.day } else { now.day },
            mode: self.mode,
            hand: self.round.hand.clone(),
            level: self
                .round
                .puzzle()
                .rating()
                .filter(|_| self.round.puzzle().target() == Puzzle::USUAL_TARGET)
                .map(|rating| rating.level),
            outcome,
            ms: self.round.elapsed_ms,
        })];
        if let Some(sprint) = &mut self.sprint {
            sprint.played += 1;
            sprint.solved = sprint.solved.saturating_add(u32::from(outcome != Outcome::GaveUp));
            if let Some(next) = sprint.hands.get(sprint.played) {
                self.round = Round::new(next.0.clone(), false);
            }
        }
        changes.extend(self.sprint_result());
        changes
    }

    fn sprint_result(&self) -> Option<Change> {
        let sprint = self.sprint.as_ref().filter(|sprint| sprint.is_over())?;
        Some(Change::Sprint { class: sprint.class.clone()?, solved: sprint.solved })
    }
}
