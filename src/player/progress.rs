//! What a player has done. The [`Ledger`] is what is saved, and [`Progress`] what follows from it.

use serde::{Deserialize, Serialize};

use super::journal::{Journal, live_run};
use super::ledger::{Ledger, USUAL_SPRINT_SECONDS, lesson_name, sprint_name};
use super::play::{DAILY_HANDS, ModeName, Outcome, Play, REST_MS, Totals};
use super::review::{ReviewNote, open_marks};
use crate::engine::{Level, Puzzle};
use crate::notation::{Day, MINUTE_MS, Moment};

/// The times that count as a player's present form.
pub const LATEST_TIMES: usize = 20;
const RECENT_HANDS: usize = 60;
/// A player is a beginner until they have solved this many hands.
const BEGINNER_HANDS: u32 = 10;

/// Plays dated up to `latest` were found to lie in the future, when the clock said `noticed`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetBack {
    latest: i64,
    noticed: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub totals: Totals,
    pub streak: u32,
    pub best_streak: u32,
    /// Oldest first.
    pub history: Vec<Play>,
    /// Longest waiting first.
    pub review: Vec<ReviewNote>,
    pub journal: Journal,
    bests: Vec<(String, u32)>,
    daily_runs: Vec<(Day, Day)>,
    set_back: Option<SetBack>,
}

impl Progress {
    pub fn of(ledger: &Ledger, set_back: Option<SetBack>) -> Progress {
        let mut history: Vec<Play> = ledger.history().into_iter().cloned().collect();
        for play in history
            .iter_mut()
            .filter(|it| ledger.journal.easy_dailies.binary_search(&it.id).is_ok())
        {
            play.mode = ModeName::EasyDaily;
        }
        let streak = ledger.streak();
        Progress {
            totals: ledger.aged_totals().plus(Totals::of(&history)),
            streak,
            best_streak: ledger.best_streak.max(streak),
            review: open_marks(&ledger.marks, &history),
            journal: ledger.journal_so_far(&history),
            history,
            bests: ledger.bests.clone(),
            daily_runs: ledger.daily_runs.clone(),
            set_back,
        }
    }

    /// An order that every play finished from now on will be past.
    pub fn order_so_far(&self, now: Moment) -> i64 {
        let last = self.history.last().map_or(0, |last| last.order);
        last.max(now.at.saturating_sub(1))
    }

    /// The plays past an [order so far](Progress::order_so_far).
    pub fn since(&self, order: i64) -> &[Play] {
        &self.history[self.history.partition_point(|play| play.order <= order)..]
    }

    /// The first play of each of a day's hands.
    pub fn daily(&self, day: Day) -> Vec<&Play> {
        self.plays_of_day(ModeName::Daily, day)
    }

    /// The same, for either daily.
    pub fn plays_of_day(&self, daily: ModeName, day: Day) -> Vec<&Play> {
        let mut firsts: Vec<&Play> = Vec::new();
        for play in self.history.iter().filter(|it| it.mode.tab() == daily.tab() && it.day == day) {
            if firsts.len() < DAILY_HANDS && firsts.iter().all(|first| first.hand != play.hand) {
                firsts.push(play);
            }
        }
        firsts
    }

    pub fn is_in_daily_run(&self, day: Day) -> bool {
        self.daily_runs.iter().any(|&(first, last)| (first..=last).contains(&day))
    }

    pub fn has_finished(&self, daily: ModeName, day: Day) -> bool {
        daily != ModeName::EasyDaily && self.is_in_daily_run(day)
            || self.plays_of_day(daily, day).len() >= daily.hands_a_day()
    }

    /// Of finished dailies.
    pub fn days_in_a_row(&self, today: Day) -> u32 {
        live_run(&self.daily_runs, today)
    }

    /// Of any play.
    pub fn days_played_in_a_row(&self, today: Day) -> u32 {
        live_run(&self.journal.days, today)
    }

    /// The daily to offer: the easy one to a beginner, and to whoever played it last.
    pub fn usual_daily(&self) -> ModeName {
        let last = self
            .history
            .iter()
            .rfind(|it| matches!(it.mode, ModeName::Daily | ModeName::EasyDaily));
        last.map_or(if self.is_beginner() { ModeName::EasyDaily } else { ModeName::Daily }, |it| {
            it.mode
        })
    }

    pub fn sprint_best(&self, class: &str, seconds: u32) -> Option<u32> {
        // Those of earlier releases have no date, and are not in the journal.
        let undated = self.best(&sprint_name(class)).filter(|_| seconds == USUAL_SPRINT_SECONDS);
        let scores = self.journal.sprints_of(Some(class), seconds).map(|it| it.solved);
        scores.chain(undated).max().filter(|&solved| solved > 0)
    }

    pub fn stars(&self, lesson: &str) -> u32 {
        self.best(&lesson_name(lesson)).unwrap_or(0)
    }

    fn best(&self, name: &str) -> Option<u32> {
        self.bests.iter().find(|(other, _)| other == name).map(|(_, best)| *best)
    }

    /// News that the clock has been set back, so that what it now dates in the future can rest.
    pub fn new_set_back(&self, now: Moment) -> Option<SetBack> {
        let times =
            self.history.iter().map(|play| play.at).chain(self.review.iter().map(|it| it.at));
        let latest = times.max().filter(|&latest| latest > now.at)?;
        let is_known = self.set_back.is_some_and(|it| it.latest >= latest && it.noticed <= now.at);
        (!is_known).then_some(SetBack { latest, noticed: now.at })
    }

    /// How much is left of a rest that began `at` some time.
    fn rest_left(&self, at: i64, rest_ms: i64, now: Moment) -> i64 {
        let began = if at <= now.at { at } else { self.set_back.map_or(now.at, |it| it.noticed) };
        rest_ms.saturating_sub(now.at.saturating_sub(began)).clamp(0, rest_ms)
    }

    /// How long until the next hand is ready for review, rounded up.
    pub fn minutes_to_review(&self, now: Moment) -> Option<i64> {
        let wait =
            self.review.iter().map(|mark| self.rest_left(mark.at, mark.wait_ms(), now)).min()?;
        Some((wait.max(1) - 1) / MINUTE_MS + 1)
    }

    /// The hands that are ready for review, longest waiting first.
    pub fn due(&self, now: Moment) -> impl Iterator<Item = &Puzzle> {
        let rested = self
            .review
            .iter()
            .filter(move |mark| self.rest_left(mark.at, mark.wait_ms(), now) == 0);
        rested.map(|mark| &mark.hand)
    }

    /// The plays of a hand that are still fresh in the mind.
    pub fn lately(&self, hand: &Puzzle, now: Moment) -> impl Iterator<Item = &Play> {
        let fresh =
            self.history.iter().filter(move |play| self.rest_left(play.at, REST_MS, now) > 0);
        fresh.filter(|play| play.hand.is_same_as(hand))
    }

    /// Whether the answer to a hand was shown too lately for it to earn anything.
    pub fn is_spoiled(&self, hand: &Puzzle, now: Moment) -> bool {
        self.lately(hand, now)
            .any(|play| matches!(play.outcome, Outcome::GaveUp | Outcome::Declared))
    }

    pub fn has_no_win(&self) -> bool {
        self.totals.solved == 0
    }

    /// Someone who has not yet played a hand, or finished a lesson.
    pub fn is_newcomer(&self) -> bool {
        self.totals.played == 0 && self.bests.is_empty()
    }

    /// Anything at all, even a hand of a lesson or a set.
    pub fn has_played(&self) -> bool {
        !self.journal.days.is_empty() || !self.is_newcomer()
    }

    /// A beginner is spared talk of scoring, and of how fast others are.
    pub fn is_beginner(&self) -> bool {
        self.totals.solved < BEGINNER_HANDS
    }

    /// The hands not to deal again yet.
    pub fn recent(&self) -> Vec<Puzzle> {
        self.history.iter().rev().take(RECENT_HANDS).map(|play| play.hand.clone()).collect()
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
