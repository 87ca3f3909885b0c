//! A set in front of a class. One key takes it on: a hint, each step, and then the next hand.

use serde::{Deserialize, Serialize};

use super::HandSet;
use super::working::{Wanted, Working};
use crate::engine::Puzzle;
use crate::game::answer::FullAnswer;
use crate::game::judge::{Judgement, judge};
use crate::game::key::Key;
use crate::game::saves::{Hand, Id};

pub const THINKING_SECONDS: [u32; 5] = [0, 15, 30, 60, 120];
pub const TEAMS: [usize; 4] = [0, 2, 3, 4];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Projector {
    set: Id,
    pub hands: usize,
    /// Equal to `hands` once they are over.
    pub at: usize,
    /// The hint counts as one, and so does each step.
    revealed: usize,
    /// 0 for no countdown.
    pub thinking_seconds: u32,
    thought_ms: u32,
    pub is_paused: bool,
    pub has_three_levels: bool,
    /// One for each team.
    pub points: Vec<u32>,
    /// The class's right answers, as they were entered.
    answers: Vec<(Hand, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Onward,
    Back,
    NextHand,
    Pause,
    Point { team: usize, change: i32 },
    Think { seconds: u32 },
    Teams(usize),
    ThreeLevels(bool),
    StartOver,
}

impl Action {
    /// A clicker sends Page Down and Page Up, or arrows. An answer being typed keeps all but the first two.
    pub fn for_key(key: &Key, is_typing: bool) -> Option<Action> {
        match key.text.as_str() {
            _ if key.is_repeat => None,
            "pagedown" => Some(Action::Onward),
            "pageup" => Some(Action::Back),
            _ if is_typing => None,
            " " | "arrowright" | "arrowdown" => Some(Action::Onward),
            "arrowleft" | "arrowup" => Some(Action::Back),
            _ => None,
        }
    }
}

/// What the next press brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coming {
    Hint,
    Step,
    NextHand,
    End,
}

impl Projector {
    /// Carries on from where it was `left`. Another set starts at its first hand, with the same teams.
    pub fn open(set: &HandSet, left: Option<&str>) -> Projector {
        let left = left.and_then(|text| serde_json::from_str(text).ok());
        let mut projector =
            left.unwrap_or(Projector { thinking_seconds: 60, ..Projector::default() });
        if (projector.set, projector.hands) != (set.id(), set.hands.len()) {
            (projector.set, projector.hands) = (set.id(), set.hands.len());
            projector.answers.retain(|(hand, _)| set.hands.contains(&hand.0));
            projector.has_three_levels = false;
            projector.turn_to(0);
        }
        projector
    }

    /// For [`Projector::open`].
    pub fn left(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// The hands to show, until the set is over.
    pub fn wanted(&self) -> Option<Wanted> {
        let kind = if self.has_three_levels { Wanted::ThreeLevels } else { Wanted::Hand };
        (self.at < self.hands).then(|| kind(self.at))
    }

    pub fn shows_hint(&self) -> bool {
        self.revealed > 0
    }

    pub fn steps_shown(&self) -> usize {
        self.revealed.saturating_sub(1)
    }

    pub fn coming(&self, on_show: &[Working]) -> Coming {
        match self.revealed {
            0 => Coming::Hint,
            _ if on_show.iter().any(|it| it.steps().len() > self.steps_shown()) => Coming::Step,
            _ if self.at + 1 < self.hands => Coming::NextHand,
            _ => Coming::End,
        }
    }

    /// The countdown, which gives way to the hint.
    pub fn seconds_left(&self) -> Option<u32> {
        let is_thinking = self.thinking_seconds > 0 && !self.shows_hint() && self.at < self.hands;
        is_thinking.then(|| self.thinking_seconds.saturating_sub(self.thought_ms / 1000))
    }

    /// Says whether the countdown has moved.
    pub fn pass_time(&mut self, ms: u32) -> bool {
        let before = self.seconds_left();
        if before.is_some() && !self.is_paused {
            self.thought_ms = self.thought_ms.saturating_add(ms);
        }
        self.seconds_left() != before
    }

    /// `on_show` is empty while the hands are being worked out.
    pub fn act(&mut self, action: Action, on_show: &[Working]) {
        match action {
            Action::Onward if on_show.is_empty() => {}
            Action::Onward if matches!(self.coming(on_show), Coming::Hint | Coming::Step) => {
                self.revealed += 1;
            }
            Action::Onward | Action::NextHand => self.turn_to(self.at.saturating_add(1)),
            Action::Back if self.shows_hint() => self.revealed -= 1,
            Action::Back => self.turn_to(self.at.saturating_sub(1)),
            Action::Pause => self.is_paused ^= true,
            Action::Point { team, change } => {
                if let Some(points) = self.points.get_mut(team) {
                    *points = points.saturating_add_signed(change);
                }
            }
            Action::Think { seconds } => (self.thinking_seconds, self.thought_ms) = (seconds, 0),
            Action::Teams(teams) => self.points.resize(teams, 0),
            Action::ThreeLevels(is_on) => {
                self.has_three_levels = is_on;
                self.turn_to(self.at);
            }
            Action::StartOver => {
                self.points.fill(0);
                self.answers.clear();
                self.turn_to(0);
            }
        }
    }

    fn turn_to(&mut self, at: usize) {
        (self.at, self.revealed) = (at.min(self.hands), 0);
        (self.thought_ms, self.is_paused) = (0, false);
    }

    /// Lists an answer that is right for a hand on show. Any other gets the verdict of the hand whose
    /// cards it uses most.
    pub fn enter(&mut self, text: &str, on_show: &[Working]) -> Option<Judgement> {
        let judged = on_show.iter().map(|it| (&it.hand, judge(&it.hand, text)));
        let (hand, judgement) = judged.max_by_key(|(_, judgement)| {
            (judgement.answer().is_some(), judgement.used.iter().filter(|&&used| used).count())
        })?;
        let answer = FullAnswer::of(hand, &judgement);
        if answer.is_some_and(|answer| !self.answers_to(hand).contains(&answer)) {
            self.answers.push((Hand(hand.clone()), text.into()));
        }
        Some(judgement)
    }

    pub fn answers_to(&self, hand: &Puzzle) -> Vec<FullAnswer> {
        let own = self.answers.iter().filter(|(other, _)| other.0 == *hand);
        own.filter_map(|(_, text)| FullAnswer::of(hand, &judge(hand, text))).collect()
    }
}

/// Numbers the solutions that were `found`, from 1, so that answers that are one way share a number.
pub fn number_ways(found: &[usize]) -> Vec<usize> {
    let mut ways: Vec<&usize> = Vec::new();
    let number = |solution| {
        let known = ways.iter().position(|way| *way == solution);
        ways.extend(known.is_none().then_some(solution));
        known.map_or(ways.len(), |at| at + 1)
    };
    found.iter().map(number).collect()
}
