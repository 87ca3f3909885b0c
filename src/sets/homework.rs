//! A pupil's go at a set. The first answer to each hand is the one handed in. Redoing it is practice.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::hand_in::{Answer, HandIn, Pupil};
use super::hand_set::HandSet;
use crate::hand::{Claim, Ending, HandInPlay, Mark, Method, Policy, WayOut, grade};
use crate::notation::Moment;
use crate::player::Saves;
use crate::sitting::{Activity, Context};
use crate::store::{Saved, gather_hand};

/// The answer that is handed in for a hand called impossible.
const NO_SOLUTION: &str = "no solution";
/// After so long, a pupil is thinking and not writing their name.
const NAME_PAUSE_MS: u32 = 4_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HomeworkCommand {
    Name(String),
    Redo,
    StopRedoing,
    /// Clears everything, for another pupil or another go.
    StartOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A timed set keeps its hands back until the pupil is ready.
    Waiting,
    Hand(usize),
    Redoing(usize),
    Finished,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    name: String,
    answers: Vec<Answer>,
    hand: Option<HandInPlay>,
    /// Spent on no hand, as after a right answer. A time limit counts it.
    idle_ms: u32,
    /// When a timed set's clock was last read, once it has been started.
    read_at: Option<i64>,
    /// The places of the hands still to be redone, and of those that have been put right.
    to_redo: Vec<usize>,
    mended: Vec<usize>,
    /// When the last hand was handed over, if that was noted.
    finished: Option<Moment>,
}

impl Saved for Sheet {
    const VERSION: u64 = 3;

    /// Version 2 did not say which hand the work was on. Any will do, since the set puts it right.
    fn of_earlier(json: &str) -> Option<Sheet> {
        let mut sheet: Value = serde_json::from_str(json).ok()?;
        gather_hand(&mut sheet, "cards=1,1".into())?;
        serde_json::from_str(&sheet.to_string()).ok()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Homework {
    pub set: HandSet,
    /// For each hand; `None` where the search cannot tell.
    solvable: Vec<Option<bool>>,
    name: String,
    sheet: Sheet,
    /// The time on the hand at the last action, if that was typing in the name.
    name_key_ms: Option<u32>,
}

fn sheet_name(set: &HandSet) -> String {
    format!("homework:{}", set.id().0)
}

/// Whether it is the work of whoever is playing here.
pub fn is_own_work(work: &HandIn, saves: &mut Saves) -> bool {
    let sheet = saves.load::<Sheet>(&sheet_name(&work.set));
    sheet.is_some_and(|it| Pupil::new(&work.pupil.name, &it.answers) == work.pupil)
}

impl Homework {
    pub fn open(set: HandSet, solvable: Vec<Option<bool>>, context: &mut Context) -> Homework {
        let name = sheet_name(&set);
        let saved = context.saves.load(&name);
        let mut homework =
            Homework { set, solvable, name, sheet: Sheet::default(), name_key_ms: None };
        homework.take_up(saved, context);
        homework.pass_time(0, context);
        homework
    }

    pub fn pupil(&self) -> &str {
        &self.sheet.name
    }

    pub fn stage(&self) -> Stage {
        let Sheet { read_at, answers, to_redo, .. } = &self.sheet;
        match to_redo.first() {
            Some(&at) => Stage::Redoing(at),
            None if self.set.minutes.is_some() && read_at.is_none() => Stage::Waiting,
            None if answers.len() < self.set.hands.len() && !self.is_out_of_time() => {
                Stage::Hand(answers.len())
            }
            None => Stage::Finished,
        }
    }

    /// Whether moving on leads to the result.
    pub fn is_on_last_hand(&self) -> bool {
        self.sheet.to_redo.len() == 1 || self.stage() == Stage::Hand(self.set.hands.len() - 1)
    }

    /// On a timed set, that is all the time that its clock has run.
    pub fn spent_ms(&self) -> u32 {
        let on_show =
            self.hand().filter(|_| self.sheet.to_redo.is_empty()).map_or(0, |it| it.elapsed_ms);
        let idle = self.set.minutes.map_or(0, |_| self.sheet.idle_ms);
        self.sheet.answers.iter().map(|it| it.ms).chain([on_show]).fold(idle, u32::saturating_add)
    }

    fn ms_left(&self) -> Option<u32> {
        Some((self.set.minutes? * 60_000).saturating_sub(self.spent_ms()))
    }

    pub fn is_out_of_time(&self) -> bool {
        self.ms_left() == Some(0)
    }

    fn mark(&self, at: usize, answer: &str) -> Mark {
        grade(&self.set.hands[at], answer, || self.solvable.get(at).copied().flatten()).mark
    }

    /// One for each hand. Those that were not reached are blank.
    pub fn marks(&self) -> Vec<Mark> {
        let answer = |at: usize| self.sheet.answers.get(at).map_or("", |it| &it.text);
        (0..self.set.hands.len()).map(|at| self.mark(at, answer(at))).collect()
    }

    /// The places of the hands that have been put right since they were handed over.
    pub fn mended(&self) -> &[usize] {
        &self.sheet.mended
    }

    /// The places of the hands that have been right neither at first nor since.
    pub fn mistakes(&self) -> Vec<usize> {
        let marks = self.marks().into_iter().enumerate();
        marks
            .filter(|&(at, mark)| !mark.is_right() && !self.mended().contains(&at))
            .map(|it| it.0)
            .collect()
    }

    pub fn hand_in(&self) -> HandIn {
        HandIn {
            set: self.set.clone(),
            pupil: Pupil::new(self.pupil(), &self.sheet.answers),
            finished: self.sheet.finished,
        }
    }

    /// Sets out the hand that is due, keeping any work on it.
    fn set_out(&mut self) {
        let due = match self.stage() {
            Stage::Hand(at) | Stage::Redoing(at) => Some(self.set.hands[at].clone()),
            Stage::Waiting | Stage::Finished => None,
        };
        self.sheet.hand = due.map(|puzzle| {
            let mut hand = self.sheet.hand.take().unwrap_or(HandInPlay::new(puzzle.clone()));
            hand.puzzle = puzzle;
            hand
        });
    }

    /// The time between the keys of a name is not spent on the hand.
    fn rename(&mut self, name: String, last_key_ms: Option<u32>) {
        self.sheet.name = name;
        let Some(hand) = &mut self.sheet.hand else { return };
        let gap = last_key_ms.map_or(0, |ms| hand.elapsed_ms.saturating_sub(ms));
        if gap < NAME_PAUSE_MS {
            hand.elapsed_ms -= gap;
            self.sheet.idle_ms = self.sheet.idle_ms.saturating_add(gap);
        }
        self.name_key_ms = Some(hand.elapsed_ms);
    }

    /// Hands over the answer on show, or if it was being redone, notes whether it is now right.
    fn leave_hand(&mut self, stage: Stage, now: Moment) {
        let Some(hand) = self.sheet.hand.take() else { return };
        let attempt = hand.attempt(&Policy::default(), Method::Typing);
        let written = match (hand.ending, hand.found.first()) {
            (Some(Ending::CalledImpossible), _) => NO_SOLUTION.into(),
            (_, Some(answer)) if !attempt.is_correct() => answer.clone(),
            _ => attempt.written(),
        };
        if let Stage::Redoing(at) = stage {
            let is_right = self.mark(at, &written).is_right();
            self.sheet.mended.extend(is_right.then_some(at));
            self.sheet.to_redo.remove(0);
        } else {
            self.sheet.answers.push(Answer::new(&written, hand.elapsed_ms));
            self.sheet.finished = (self.stage() == Stage::Finished).then_some(now);
        }
    }
}

impl Activity for Homework {
    type Command = HomeworkCommand;
    type Saved = Sheet;

    fn name(&self) -> String {
        self.name.clone()
    }

    fn to_save(&self) -> Option<Sheet> {
        Some(self.sheet.clone())
    }

    fn take_up(&mut self, saved: Option<Sheet>, _: &mut Context) -> bool {
        let hands = self.set.hands.len();
        let fits =
            |it: &Sheet| it.answers.len() <= hands && it.to_redo.iter().all(|&at| at < hands);
        self.sheet = saved.filter(fits).unwrap_or_default();
        self.set_out();
        true
    }

    fn hand(&self) -> Option<&HandInPlay> {
        self.sheet.hand.as_ref()
    }

    fn hands_mut(&mut self) -> Vec<&mut HandInPlay> {
        self.sheet.hand.iter_mut().collect()
    }

    /// Only a set that has an impossible hand suggests that one might be.
    fn policy(&self, _: &Saves) -> Policy {
        let offers_claim = self.solvable.contains(&Some(false));
        Policy {
            claim: Claim::Noted,
            offers_claim,
            way_out: Some(WayOut::SkipForNow),
            ..Policy::default()
        }
    }

    fn after_move(&mut self, _: Option<Ending>, _: &mut Context) {
        self.name_key_ms = None;
    }

    /// Starts the clock of a timed set, or leaves a hand that has ended.
    fn next(&mut self, context: &mut Context) {
        match self.stage() {
            Stage::Waiting => self.sheet.read_at = Some(context.now.at),
            stage if self.hand().is_some_and(|hand| hand.ending.is_some()) => {
                self.leave_hand(stage, context.now);
            }
            _ => {}
        }
        self.name_key_ms = None;
        self.set_out();
    }

    fn obey(&mut self, command: HomeworkCommand, context: &mut Context) {
        let name_key_ms = self.name_key_ms.take();
        match (command, self.stage()) {
            (HomeworkCommand::Name(name), _) => self.rename(name, name_key_ms),
            (HomeworkCommand::StartOver, _) => self.sheet = Sheet::default(),
            (HomeworkCommand::Redo, Stage::Finished) => self.sheet.to_redo = self.mistakes(),
            (HomeworkCommand::StopRedoing, stage @ Stage::Redoing(_)) => {
                self.leave_hand(stage, context.now);
                self.sheet.to_redo.clear();
            }
            _ => {}
        }
        self.set_out();
    }

    /// A time limit runs wherever the pupil is. Otherwise only time on show counts.
    fn pass_time(&mut self, ms_on_show: u32, Context { now, .. }: &mut Context) -> bool {
        let stage @ Stage::Hand(_) = self.stage() else { return false };
        let ms = match (self.ms_left(), &mut self.sheet.read_at) {
            (Some(left), Some(read_at)) => {
                now.at.saturating_sub(std::mem::replace(read_at, now.at)).clamp(0, left.into())
                    as u32
            }
            _ => ms_on_show,
        };
        let spent = self.sheet.hand.as_mut().map_or(0, |hand| hand.pass_time(ms));
        self.sheet.idle_ms = self.sheet.idle_ms.saturating_add(ms - spent);
        self.is_out_of_time().then(|| self.leave_hand(stage, *now)).is_some()
    }

    /// The time left of a timed set, and the time taken over any other.
    fn clock_seconds(&self) -> Option<u32> {
        let seconds = self.ms_left().map_or(self.spent_ms() / 1000, |left| left.div_ceil(1000));
        matches!(self.stage(), Stage::Hand(_)).then_some(seconds)
    }
}
