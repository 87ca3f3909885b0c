//! Checks the rows of a list: whether each hand can be done, and whether its answer is right.

use serde::{Deserialize, Serialize};

use super::atlas::Band;
use super::grade::{Grade, Mark, grade, on_one_line};
use super::report::Report;
use crate::engine::{Puzzle, Rules};
use crate::notation::hand::HandError;
use crate::notation::list::Row;
use crate::notation::reply;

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
}

impl CheckedRow {
    /// `target` and `rules` are for a row that does not state its own.
    pub fn new(
        row: Row,
        target: i32,
        rules: Rules,
        report: impl FnOnce(&Puzzle) -> Report,
    ) -> CheckedRow {
        let report =
            row.hand.and_then(|hand| hand.puzzle(target, rules)).map(|puzzle| report(&puzzle));
        let (answer, mark) = match (row.answer, &report) {
            (Some(reply), Ok(report)) => {
                let Grade { answer, mark } = grade(&report.puzzle, &reply, || report.solvable());
                (Some(answer), Some(mark))
            }
            (reply, _) => (reply.map(|reply| on_one_line(reply::final_answer(&reply))), None),
        };
        CheckedRow {
            line: row.line,
            label: row.label,
            report,
            answer,
            mark,
            usual_cards: row.usual_cards,
        }
    }

    pub fn needs_attention(&self) -> bool {
        let is_solvable = self.report.as_ref().is_ok_and(|report| report.solutions > 0);
        self.usual_cards.is_some() || !self.mark.map_or(is_solvable, Mark::is_right)
    }
}

/// How many answers were right, of how many, for each band of hand that has any.
pub fn right_by_band(rows: &[CheckedRow]) -> Vec<(Band, usize, usize)> {
    let marks =
        rows.iter().filter_map(|row| Some((Band::of(row.report.as_ref().ok()?), row.mark?)));
    let tally = |band| {
        let own = marks.clone().filter(|(other, _)| *other == band);
        (band, own.clone().filter(|(_, mark)| mark.is_right()).count(), own.count())
    };
    Band::all().map(tally).filter(|(_, _, answers)| *answers > 0).collect()
}

/// How many answers had each kind of failure that occurs.
pub fn failures(rows: &[CheckedRow]) -> Vec<(Mark, usize)> {
    let tally = |mark| (mark, rows.iter().filter(|row| row.mark == Some(mark)).count());
    Mark::FAILURES.into_iter().map(tally).filter(|(_, answers)| *answers > 0).collect()
}
