//! A pupil's go at a set. The first answer to each hand is the one handed in. Redoing it is practice.

use serde::{Deserialize, Serialize};

use super::HandSet;
use super::hand_in::{Answer, HandIn, Pupil};
use crate::engine::Puzzle;
use crate::game::answer::{Attempt, Input, Method, Work};
use crate::game::calendar::Moment;
use crate::game::grade::{Mark, grade};
use crate::game::saves::{Saved, Saves};

/// The answer that is handed in for a hand called impossible.
const NO_SOLUTION: &str = "no solution";
/// After so long, a pupil is thinking and not writing their name.
const NAME_PAUSE_MS: u32 = 4_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Name(String),
    /// Starts the clock of a timed set.
    Begin,
    Input(Input),
    Skip,
    CallImpossible,
    /// Takes back a skip, or a call of "No solution".
    Resume,
    Next,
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

/// How the hand on show has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Solved,
    Skipped,
    CalledImpossible,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Sheet {
    name: String,
    answers: Vec<Answer>,
    work: Work,
    ending: Option<Ending>,
    /// On the hand on show.
    elapsed_ms: u32,
    /// Spent on no hand, as after a right answer. A time limit counts it.
    idle_ms: u32,
    /// When a timed set's clock was last read, once it has been started.
    read_at: Option<i64>,
    /// The places of the hands still to be redone, and of those that have been put right.
    to_redo: Vec<usize>,
    mended: Vec<usize>,
}

impl Saved for Sheet {}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Homework {
    pub set: HandSet,
    /// For each hand; `None` where the search cannot tell.
    solvable: Vec<Option<bool>>,
    slot: String,
    sheet: Sheet,
    /// The time on the hand at the last action, if that was typing in the name.
    name_key_ms: Option<u32>,
}

impl Homework {
    pub fn open(set: HandSet, solvable: Vec<Option<bool>>, saves: &mut Saves) -> Homework {
        let slot = format!("homework:{}", set.id().0);
        let mut homework =
            Homework { set, solvable, slot, sheet: Sheet::default(), name_key_ms: None };
        homework.load(saves);
        homework
    }

    fn load(&mut self, saves: &mut Saves) {
        let hands = self.set.hands.len();
        let fits = |sheet: &Sheet| {
            sheet.answers.len() <= hands && sheet.to_redo.iter().all(|&at| at < hands)
        };
        self.sheet = saves.load(&self.slot).filter(fits).unwrap_or_default();
    }

    pub fn name(&self) -> &str {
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

    fn place(&self) -> Option<usize> {
        if let Stage::Hand(at) | Stage::Redoing(at) = self.stage() { Some(at) } else { None }
    }

    pub fn hand(&self) -> Option<&Puzzle> {
        self.set.hands.get(self.place()?)
    }

    pub fn attempt(&self, usual: Method) -> Option<Attempt> {
        Some(Attempt::new(self.hand()?, &self.sheet.work, usual))
    }

    pub fn ending(&self) -> Option<Ending> {
        self.sheet.ending
    }

    /// Whether moving on leads to the result.
    pub fn is_on_last_hand(&self) -> bool {
        self.sheet.to_redo.len() == 1 || self.stage() == Stage::Hand(self.set.hands.len() - 1)
    }

    /// Only a set that has an impossible hand lets one be called.
    pub fn may_be_impossible(&self) -> bool {
        self.solvable.contains(&Some(false))
    }

    fn spent_ms(&self) -> u32 {
        self.sheet.answers.iter().fold(self.sheet.elapsed_ms, |ms, it| ms.saturating_add(it.ms))
    }

    fn ms_left(&self) -> Option<u32> {
        Some(
            (self.set.minutes? * 60_000)
                .saturating_sub(self.spent_ms().saturating_add(self.sheet.idle_ms)),
        )
    }

    pub fn is_out_of_time(&self) -> bool {
        self.ms_left() == Some(0)
    }

    /// The time left of a timed set, and the time taken over any other, in whole seconds.
    pub fn clock_ms(&self) -> u32 {
        self.ms_left().map_or(self.spent_ms() / 1000, |left| left.div_ceil(1000)) * 1000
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
        HandIn { set: self.set.clone(), pupil: Pupil::new(self.name(), &self.sheet.answers) }
    }

    /// Lets `ms` on show pass, and then acts. Says whether there is anything new to show.
    pub fn act_after(
        &mut self,
        ms: u32,
        action: Option<Action>,
        saves: &mut Saves,
        now: Moment,
    ) -> bool {
        // The action was meant for a hand that another tab has moved on from.
        if saves.is_overtaken::<Sheet>(&self.slot) {
            self.load(saves);
            return true;
        }
        let (stage, clock_ms) = (self.stage(), self.clock_ms());
        self.pass_time(ms, now);
        let is_cut_short = self.stage() != stage;
        let is_news = is_cut_short || action.map(|action| self.act(action, now)).is_some();
        if is_news {
            saves.save(&self.slot, &self.sheet);
        } else if self.clock_ms() != clock_ms {
            saves.save_quietly(&self.slot, &self.sheet);
        }
        is_news || self.clock_ms() != clock_ms
    }

    /// A time limit runs wherever the pupil is. Otherwise only time on show counts.
    fn pass_time(&mut self, ms_on_show: u32, now: Moment) {
        let Stage::Hand(at) = self.stage() else { return };
        let ms = match (self.ms_left(), &mut self.sheet.read_at) {
            (Some(left), Some(read_at)) => {
                let passed = now.at.saturating_sub(std::mem::replace(read_at, now.at));
                passed.clamp(0, left.into()) as u32
            }
            _ => ms_on_show,
        };
        let Sheet { ending, idle_ms, elapsed_ms, .. } = &mut self.sheet;
        let clock = if *ending == Some(Ending::Solved) { idle_ms } else { elapsed_ms };
        *clock = clock.saturating_add(ms);
        if self.is_out_of_time() {
            self.hand_over(at);
        }
    }

    fn act(&mut self, action: Action, now: Moment) {
        use Ending::{CalledImpossible, Skipped};
        let name_key_ms = self.name_key_ms.take();
        let is_in_play = self.place().is_some();
        match (action, self.stage(), self.sheet.ending) {
            (Action::Name(name), ..) => self.rename(name, name_key_ms),
            (Action::Begin, Stage::Waiting, _) => self.sheet.read_at = Some(now.at),
            (Action::StartOver, ..) => self.sheet = Sheet::default(),
            (Action::Redo, Stage::Finished, _) => self.sheet.to_redo = self.mistakes(),
            (Action::Next, Stage::Hand(at), Some(_)) => self.hand_over(at),
            (Action::Next, Stage::Redoing(at), Some(_)) => self.finish_redoing(at, 1),
            (Action::StopRedoing, Stage::Redoing(at), _) => self.finish_redoing(at, usize::MAX),
            (Action::Skip, _, None) if is_in_play => self.sheet.ending = Some(Skipped),
            (Action::CallImpossible, _, None) if is_in_play && self.may_be_impossible() => {
                self.sheet.ending = Some(CalledImpossible);
            }
            (Action::Resume, _, Some(Skipped | CalledImpossible)) => self.sheet.ending = None,
            // Typing may go on to its `= 24`, or take a hand up again.
            (Action::Input(input @ Input::Text(_)), _, Some(_))
            | (Action::Input(input), _, None) => self.enter(input),
            _ => {}
        }
    }

    /// The time between the keys of a name is not spent on the hand.
    fn rename(&mut self, name: String, last_key_ms: Option<u32>) {
        let sheet = &mut self.sheet;
        let gap = last_key_ms.map_or(0, |ms| sheet.elapsed_ms.saturating_sub(ms));
        if gap < NAME_PAUSE_MS {
            sheet.elapsed_ms -= gap;
            sheet.idle_ms = sheet.idle_ms.saturating_add(gap);
        }
        (sheet.name, self.name_key_ms) = (name, Some(sheet.elapsed_ms));
    }

    fn enter(&mut self, input: Input) {
        if let Some(hand) = self.hand().cloned() {
            self.sheet.work.apply(&hand, input);
            self.sheet.ending = self.sheet.work.judge(&hand).answer().map(|_| Ending::Solved);
        }
    }

    fn written(&self, at: usize) -> String {
        match self.sheet.ending {
            Some(Ending::CalledImpossible) => NO_SOLUTION.into(),
            _ => Attempt::new(&self.set.hands[at], &self.sheet.work, Method::Typing).written(),
        }
    }

    fn hand_over(&mut self, at: usize) {
        let answer = Answer::new(&self.written(at), std::mem::take(&mut self.sheet.elapsed_ms));
        self.sheet.answers.push(answer);
        self.clear_board();
    }

    /// Leaves the hand on show, and so many of those to redo in all.
    fn finish_redoing(&mut self, at: usize, hands: usize) {
        if self.mark(at, &self.written(at)).is_right() {
            self.sheet.mended.push(at);
        }
        self.sheet.to_redo.drain(..hands.min(self.sheet.to_redo.len()));
        self.clear_board();
    }

    fn clear_board(&mut self) {
        (self.sheet.work, self.sheet.ending) = (Work::default(), None);
    }
}
