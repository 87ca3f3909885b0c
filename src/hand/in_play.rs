//! One hand, from the deal to its ending. It is the same on every board, under that board's [`Policy`].

use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::board::{Move, is_same_step};
use super::coach::{Finding, Question};
use super::help::{Help, Remark};
use super::judge::{Fault, Judgement, Verdict};
use super::policy::{Claim, Entry, Policy, WayOut};
use super::work::{Input, Method, Work};
use crate::engine::{Puzzle, Step};

/// The clock stops once the player has done nothing for this long.
const AWAY_MS: u32 = 600_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Input(Input),
    AskForHint,
    CallImpossible,
    /// Settles for the nearest result on the board.
    Declare,
    /// Takes the policy's way out.
    GiveUp,
    /// Takes back an ending that is not final.
    Resume,
    /// Clears a right answer that did not end the hand.
    FindAnother,
    /// Says which of the [readings](HandInPlay::readings) was meant.
    Mean(usize),
    /// The reply to its [question](HandInPlay::question).
    Heard(Finding),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Solved,
    /// It was rightly said to have no solution.
    Impossible,
    /// It was wrongly said to.
    Miscalled,
    /// It was said to, and that is still to be marked.
    CalledImpossible,
    Skipped,
    GaveUp,
    Declared(i32),
}

impl Ending {
    pub fn is_right(self) -> bool {
        matches!(self, Ending::Solved | Ending::Impossible)
    }

    pub fn is_final(self) -> bool {
        !matches!(self, Ending::CalledImpossible | Ending::Skipped)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandInPlay {
    pub puzzle: Puzzle,
    pub work: Work,
    #[serde(default)]
    pub help: Help,
    /// The right answers, in full. Where solutions are counted, one for each.
    #[serde(default)]
    pub found: Vec<String>,
    /// How many of those have been cleared from the board, and so are no longer news.
    #[serde(default)]
    pub(super) put_away: usize,
    #[serde(default)]
    pub elapsed_ms: u32,
    pub ending: Option<Ending>,
    #[serde(skip)]
    pub remark: Option<Remark>,
    #[serde(skip)]
    pub(super) asked: Option<(Purpose, Question)>,
    #[serde(skip)]
    idle_ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Hint,
    Claim,
}

impl HandInPlay {
    pub fn new(puzzle: Puzzle) -> HandInPlay {
        HandInPlay {
            puzzle,
            work: Work::default(),
            help: Help::default(),
            found: Vec::new(),
            put_away: 0,
            elapsed_ms: 0,
            ending: None,
            remark: None,
            asked: None,
            idle_ms: 0,
        }
    }

    /// With some moves made already.
    pub fn begun(puzzle: Puzzle, moves: Vec<Move>) -> HandInPlay {
        let mut hand = HandInPlay { work: Work::tapped(moves), ..HandInPlay::new(puzzle) };
        hand.take_answer(&Policy::default());
        hand
    }

    /// For a hand that comes unasked: its clock starts with the player's first move.
    pub fn wait_for_player(&mut self) {
        self.idle_ms = AWAY_MS;
    }

    /// Gives how much of the time was spent on the hand.
    pub fn pass_time(&mut self, ms: u32) -> u32 {
        let is_over = self.ending.is_some_and(Ending::is_final);
        let spent = if is_over { 0 } else { ms.min(AWAY_MS - self.idle_ms) };
        (self.idle_ms, self.elapsed_ms) =
            (self.idle_ms + spent, self.elapsed_ms.saturating_add(spent));
        spent
    }

    pub fn judgement(&self) -> Judgement {
        self.work.judge(&self.puzzle)
    }

    /// `usual` is the method for work that has not been begun.
    pub fn attempt(&self, policy: &Policy, usual: Method) -> Attempt {
        let mut attempt = Attempt::new(&self.puzzle, &self.work, usual);
        let Judgement { first_hand, board, .. } = &attempt.judgement;
        // Of two hands, either may be the one that was meant.
        let boards = first_hand.as_deref().into_iter().chain([board]);
        let last_steps: Vec<&Step> = boards.filter_map(|it| Some(&it.history.last()?.1)).collect();
        let unmet = policy
            .last_step
            .clone()
            .filter(|step| !last_steps.iter().any(|it| is_same_step(it, step)));
        if let Some(step) = unmet.filter(|_| attempt.is_correct()) {
            let whole_text = 0..attempt.text().chars().count();
            attempt.judgement.verdict =
                Verdict::Invalid(Fault::EndsOtherwise(Box::new(step)), whole_text);
        }
        attempt
    }

    /// The search that it is waiting for, which may take long.
    pub fn question(&self) -> Option<&Question> {
        self.asked.as_ref().map(|(_, question)| question)
    }

    /// Gives the ending that the action brings about. One that does not fit the moment changes nothing.
    pub fn act(&mut self, action: Action, policy: &Policy) -> Option<Ending> {
        let (before, is_over) = (self.ending, self.ending.is_some_and(Ending::is_final));
        self.idle_ms = 0;
        match action {
            _ if policy.entry == Entry::Watched => {}
            // The box goes on judging, so that `= 24` or another try can follow. The ending stands.
            Action::Input(input @ Input::Text(_)) if is_over => {
                self.work.apply(&self.puzzle, input);
            }
            Action::Input(input @ Input::Text(_)) => self.enter(input, policy),
            Action::Resume if !is_over => {
                self.ending = None;
                if self.judgement().verdict == Verdict::NoSolution {
                    self.work = Work::default();
                }
            }
            _ if before.is_some() => {}
            // Taps would settle which reading was meant, and a hint is no use to a right answer.
            Action::Input(Input::Switch(_)) | Action::AskForHint
                if !self.readings(policy).is_empty() => {}
            Action::Input(input) => self.enter(input, policy),
            Action::AskForHint => self.ask_for_hint(policy),
            Action::CallImpossible => self.claim(policy),
            Action::Declare => self.ending = self.near_miss(policy).map(Ending::Declared),
            Action::GiveUp => self.give_up(policy),
            Action::FindAnother => self.clear_right_answer(policy),
            Action::Mean(reading) => self.mean(reading, policy),
            Action::Heard(finding) => self.hear(finding, policy),
            Action::Resume => {}
        }
        self.asked.take_if(|_| self.ending.is_some());
        self.ending.filter(|_| self.ending != before)
    }

    fn enter(&mut self, input: Input, policy: &Policy) {
        let before = self.attempt(&Policy::default(), Method::Tapping);
        let goes_back = matches!(input, Input::Undo | Input::Rewind(_));
        self.work.apply(&self.puzzle, input);
        let has_given = |it: &Judgement| it.board.moves().starts_with(&policy.given);
        if goes_back && has_given(&before.judgement) && !has_given(&self.judgement()) {
            self.work = Work::tapped(policy.given.clone());
            self.work.apply(&self.puzzle, Input::Switch(before.method));
        }
        let (before, after) = (before.judgement, self.judgement());
        if after == before {
            return;
        }
        (self.remark, self.asked, self.ending) = (None, None, None);
        if after.board.puzzle != before.board.puzzle {
            self.help.forget_way();
        }
        match after.verdict {
            Verdict::NoSolution => self.claim(policy),
            Verdict::Correct(_) => self.take_answer(policy),
            _ => {}
        }
    }

    fn claim(&mut self, policy: &Policy) {
        match policy.claim {
            Claim::Noted => self.ending = Some(Ending::CalledImpossible),
            _ => self.asked = Some((Purpose::Claim, Question::of(&self.puzzle))),
        }
    }

    fn hear(&mut self, finding: Finding, policy: &Policy) {
        match (self.asked.take(), finding) {
            (None, _) => {}
            (Some((Purpose::Hint, _)), finding) => self.heed(finding, policy),
            (_, Finding::CannotTell) => self.remark = Some(Remark::CannotCall),
            (_, Finding::Impossible) => {
                (self.ending, self.remark) = (Some(Ending::Impossible), None);
            }
            _ => {
                self.remark = Some(Remark::NotImpossible);
                self.ending = (policy.claim == Claim::Staked).then_some(Ending::Miscalled);
            }
        }
    }

    fn give_up(&mut self, policy: &Policy) {
        let Some(way_out) = policy.way_out else { return };
        self.remark = None;
        self.ending =
            Some(if way_out == WayOut::SkipForNow { Ending::Skipped } else { Ending::GaveUp });
    }
}
