//! Checks the rows of a list: whether each hand can be done, and whether its answer is right.

use serde::{Deserialize, Serialize};

use super::leading_minus;
use super::names;
use super::plan::Row;
use crate::engine::{Exact, Puzzle, Rules};
use crate::hand::{Grade, Mark, Report, Verdict, grade, judge_working, on_one_line};
use crate::notation::hand::{HandError, TypedHand};
use crate::notation::reply;

/// The terms that a list is checked on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marking {
    /// For a row that states none, if the user has given one.
    pub target: Option<i32>,
    pub rules: Rules,
    /// Whether a final answer has to be a bare expression.
    pub is_strict: bool,
    pub allows_leading_minus: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckedRow {
    pub line: usize,
    pub label: String,
    pub report: Result<Report, HandError>,
    /// With no hand to judge it by, an answer is kept and has no mark.
    pub answer: Option<String>,
    pub mark: Option<Mark>,
    /// The number of cards that most rows have, if this one has not.
    pub usual_cards: Option<usize>,
    /// The hand and answer that were judged, once a leading minus was moved onto the cards.
    restated: Option<Box<(Puzzle, String)>>,
}

impl Marking {
    pub fn target(self) -> i32 {
        self.target.unwrap_or(Puzzle::USUAL_TARGET)
    }

    pub fn puzzle(self, hand: Result<TypedHand, HandError>) -> Result<Puzzle, HandError> {
        hand?.puzzle(self.target(), self.rules)
    }

    pub fn check(self, row: Row, report: impl FnOnce(&Puzzle) -> Report) -> CheckedRow {
        let Row { line, label, hand, answer, usual_cards } = row;
        let report = self.puzzle(hand).map(|puzzle| report(&puzzle));
        let mut restated = None;
        let (answer, mark) = match (answer, &report) {
            (Some(reply), Ok(report)) => {
                let Grade { answer, mut mark } = self.grade(report, &reply);
                if self.allows_leading_minus && !matches!(mark, Mark::Right | Mark::NotBare) {
                    restated = leading_minus::restate(&report.puzzle, &answer).map(Box::new);
                    mark = restated.as_ref().map_or(mark, |it| grade(&it.0, &it.1, || None).mark);
                }
                (Some(answer), Some(mark))
            }
            (reply, _) => (reply.map(|reply| on_one_line(reply::final_answer(&reply))), None),
        };
        CheckedRow { line, label, report, answer, mark, usual_cards, restated }
    }

    fn grade(self, report: &Report, reply: &str) -> Grade {
        let last = || reply::final_answer(reply::spoken(reply));
        if names::says_absent(reply) {
            Grade { answer: reply.into(), mark: Mark::Absent }
        } else if !self.is_strict {
            grade(&report.puzzle, reply, || report.solvable())
        } else if reply::is_bare(last()) {
            grade(&report.puzzle, last(), || None)
        } else {
            Grade { answer: on_one_line(last()), mark: Mark::NotBare }
        }
    }
}

impl CheckedRow {
    /// The hand and the answer that the mark is for.
    pub fn judged(&self) -> Option<(&Puzzle, &str, Mark)> {
        let (puzzle, answer) = match self.restated.as_deref() {
            Some((puzzle, answer)) => (puzzle, answer),
            None => (&self.report.as_ref().ok()?.puzzle, self.answer.as_ref()?),
        };
        Some((puzzle, answer, self.mark?))
    }

    /// What a legal, finished answer makes.
    pub fn value(&self) -> Option<Exact> {
        let (puzzle, answer, mark) = self.judged()?;
        match (mark == Mark::WrongValue).then(|| judge_working(puzzle, answer).verdict) {
            Some(Verdict::Wrong(value)) => Some(value),
            _ => (mark == Mark::Right).then(|| puzzle.target().into()),
        }
    }

    pub fn is_absent(&self) -> bool {
        self.mark == Some(Mark::Absent) || self.report == Err(HandError::Absent)
    }

    pub fn needs_attention(&self) -> bool {
        let is_solvable = self.report.as_ref().is_ok_and(|report| report.solutions > 0);
        self.usual_cards.is_some() || !self.mark.map_or(is_solvable, Mark::is_right)
    }
}
