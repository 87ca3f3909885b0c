//! A set in front of a class. One key takes it on: a hint, each step, and then the next hand.

use serde::{Deserialize, Serialize};

use super::hand_set::HandSet;
use super::slide::{Slide, Wanted};
use crate::engine::Puzzle;
use crate::hand::{Ending, Entry, Focus, FullAnswer, Goal, HandInPlay, Key, Policy, Work};
use crate::notation::Print;
use crate::player::Saves;
use crate::sitting::{Activity, Context, Event, KeyUse};
use crate::store::{Id, Saved, Scope};

const NAME: &str = "projector";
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
    answers: Vec<(Puzzle, String)>,
    /// One for each slide. They share the answer box.
    #[serde(default)]
    in_play: Vec<HandInPlay>,
    /// Empty while they are being worked out.
    #[serde(skip)]
    pub slides: Vec<Slide>,
}

/// It outlasts a reload but not the tab, so that tomorrow's class starts afresh.
impl Saved for Projector {
    const SCOPE: Scope = Scope::Tab;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProjectorCommand {
    /// The slides that it [wanted](Projector::wanted).
    Show(Vec<Slide>),
    Back,
    NextHand,
    Pause,
    Point {
        team: usize,
        change: i32,
    },
    Think {
        seconds: u32,
    },
    Teams(usize),
    ThreeLevels(bool),
    StartOver,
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
    /// Carries on from where it was left. Another set starts at its first hand, with the same teams.
    pub fn open(set: &HandSet, saves: &mut Saves) -> Projector {
        let left = saves.load(NAME);
        let mut projector =
            left.unwrap_or(Projector { thinking_seconds: 60, ..Projector::default() });
        if (projector.set, projector.hands) != (set.id(), set.hands.len()) {
            (projector.set, projector.hands) = (set.id(), set.hands.len());
            projector.answers.retain(|(hand, _)| set.hands.contains(hand));
            projector.has_three_levels = false;
            projector.turn_to(0);
        }
        projector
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

    pub fn coming(&self) -> Coming {
        match self.revealed {
            0 => Coming::Hint,
            _ if self.slides.iter().any(|it| it.steps().len() > self.steps_shown()) => Coming::Step,
            _ if self.at + 1 < self.hands => Coming::NextHand,
            _ => Coming::End,
        }
    }

    /// The countdown, which gives way to the hint.
    fn seconds_left(&self) -> Option<u32> {
        let is_thinking = self.thinking_seconds > 0 && !self.shows_hint() && self.at < self.hands;
        is_thinking.then(|| self.thinking_seconds.saturating_sub(self.thought_ms / 1000))
    }

    fn turn_to(&mut self, at: usize) {
        (self.at, self.revealed) = (at.min(self.hands), 0);
        (self.thought_ms, self.is_paused) = (0, false);
        (self.slides, self.in_play) = (Vec::new(), Vec::new());
    }

    pub fn answers_to(&self, hand: &Puzzle) -> Vec<FullAnswer> {
        let own = self.answers.iter().filter(|(other, _)| other == hand);
        own.filter_map(|(_, text)| FullAnswer::read(hand, text)).collect()
    }

    fn show(&mut self, slides: Vec<Slide>) {
        let in_play = |Slide { hand, .. }: &Slide| {
            self.in_play.iter().find(|it| it.puzzle == *hand).cloned().unwrap_or_else(|| {
                let mut fresh = HandInPlay::new(hand.clone());
                fresh.found = self.answers_to(hand).iter().map(Print::bare).collect();
                fresh
            })
        };
        (self.in_play, self.slides) = (slides.iter().map(in_play).collect(), slides);
    }
}

impl Activity for Projector {
    type Command = ProjectorCommand;
    type Saved = Projector;

    fn name(&self) -> String {
        NAME.into()
    }

    fn to_save(&self) -> Option<Projector> {
        Some(self.clone())
    }

    fn take_up(&mut self, saved: Option<Projector>, _: &mut Context) -> bool {
        saved.map(|saved| *self = saved).is_some()
    }

    /// The one that the answer is right for, or else whose cards it uses most.
    fn hand(&self) -> Option<&HandInPlay> {
        self.in_play.iter().rev().max_by_key(|hand| {
            let judgement = hand.judgement();
            (judgement.answer().is_some(), judgement.used.iter().filter(|&&used| used).count())
        })
    }

    fn hands_mut(&mut self) -> Vec<&mut HandInPlay> {
        self.in_play.iter_mut().collect()
    }

    fn policy(&self, _: &Saves) -> Policy {
        Policy { goal: Goal::AnyNumber, entry: Entry::Typed, ..Policy::default() }
    }

    fn after_move(&mut self, _: Option<Ending>, _: &mut Context) {
        let is_cleared = self.in_play.iter().any(|hand| hand.work == Work::default());
        for hand in &mut self.in_play {
            self.answers.retain(|(other, _)| *other != hand.puzzle);
            self.answers.extend(hand.found.iter().map(|text| (hand.puzzle.clone(), text.clone())));
            if is_cleared {
                hand.work = Work::default();
            }
        }
    }

    fn next(&mut self, _: &mut Context) {
        match self.coming() {
            _ if self.slides.is_empty() => {}
            Coming::Hint | Coming::Step => self.revealed += 1,
            Coming::NextHand | Coming::End => self.turn_to(self.at.saturating_add(1)),
        }
    }

    fn obey(&mut self, command: ProjectorCommand, _: &mut Context) {
        match command {
            ProjectorCommand::Show(slides) => self.show(slides),
            ProjectorCommand::NextHand => self.turn_to(self.at.saturating_add(1)),
            ProjectorCommand::Back if self.shows_hint() => self.revealed -= 1,
            ProjectorCommand::Back => self.turn_to(self.at.saturating_sub(1)),
            ProjectorCommand::Pause => self.is_paused ^= true,
            ProjectorCommand::Point { team, change } => {
                if let Some(points) = self.points.get_mut(team) {
                    *points = points.saturating_add_signed(change);
                }
            }
            ProjectorCommand::Think { seconds } => {
                (self.thinking_seconds, self.thought_ms) = (seconds, 0);
            }
            ProjectorCommand::Teams(teams) => self.points.resize(teams, 0),
            ProjectorCommand::ThreeLevels(is_on) => {
                self.has_three_levels = is_on;
                self.turn_to(self.at);
            }
            ProjectorCommand::StartOver => {
                self.points.fill(0);
                self.answers.clear();
                self.turn_to(0);
            }
        }
    }

    fn pass_time(&mut self, ms: u32, _: &mut Context) -> bool {
        if self.seconds_left().is_some() && !self.is_paused && !self.slides.is_empty() {
            self.thought_ms = self.thought_ms.saturating_add(ms);
        }
        false
    }

    fn clock_seconds(&self) -> Option<u32> {
        self.seconds_left()
    }

    /// A clicker sends Page Down and Page Up, or arrows. An answer keeps those that it has a use for.
    fn use_of(&self, key: &Key) -> Option<KeyUse<ProjectorCommand>> {
        let is_typing =
            key.is_in_box() && self.in_play.iter().any(|hand| hand.work != Work::default());
        let is_at_end = key.focus == Focus::TextBox { is_at_end: true };
        Some(KeyUse::Act(match key.text.as_str() {
            _ if key.is_repeat => return None,
            "pagedown" | "arrowdown" => Event::Next,
            "arrowright" if !is_typing || is_at_end => Event::Next,
            " " if !is_typing && key.focus != Focus::Control => Event::Next,
            "pageup" | "arrowup" => Event::Own(ProjectorCommand::Back),
            "arrowleft" if !is_typing => Event::Own(ProjectorCommand::Back),
            _ => return None,
        }))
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
