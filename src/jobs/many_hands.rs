//! Jobs that go through many hands.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Cache, Job, Message, Tell};
use crate::engine::{Puzzle, Rules};
use crate::game::dealer::Dealer;
use crate::game::report::Report;
use crate::notation::hand::HandError;
use crate::notation::sheet::{self, ExtraColumns, Notes, SheetError};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub dealer: Dealer,
    pub seed: u32,
    pub count: usize,
    pub recent: Vec<Puzzle>,
}

impl Job for Deal {
    type Early = ();
    type Reply = Vec<Puzzle>;

    fn is_instant(&self) -> bool {
        self.dealer.has_levels() && self.count == 1
    }

    fn run(self, _: &mut Cache, tell: Tell<Self>) -> Vec<Puzzle> {
        let progress = &mut |share| tell(Message::Progress(share));
        self.dealer.deal(self.seed, self.count, &self.recent, progress)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reports(pub Vec<Puzzle>);

impl Job for Reports {
    type Early = ();
    type Reply = Vec<Report>;

    fn run(self, _: &mut Cache, tell: Tell<Self>) -> Vec<Report> {
        let mut reporter = Reporter::new(self.0.len());
        let progress = &mut |share| tell(Message::Progress(share));
        self.0.iter().map(|puzzle| reporter.report(puzzle, progress)).collect()
    }
}

/// Reads a list of hands, and reports on each.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub file: Arc<Vec<u8>>,
    pub target: i32,
    pub rules: Rules,
    pub columns: Option<ExtraColumns>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checked {
    pub rows: Vec<CheckedRow>,
    pub notes: Notes,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckedRow {
    pub line: usize,
    pub report: Result<Report, HandError>,
}

impl CheckedRow {
    pub fn needs_attention(&self) -> bool {
        !self.report.as_ref().is_ok_and(|report| report.solutions > 0)
    }
}

impl Job for Check {
    type Early = ();
    type Reply = Result<Arc<Checked>, SheetError>;

    fn run(self, _: &mut Cache, tell: Tell<Self>) -> Self::Reply {
        let (rows, notes) = sheet::read(&self.file, self.rules.preset.hand_size(), self.columns)?;
        let mut reporter = Reporter::new(rows.len());
        let progress = &mut |share| tell(Message::Progress(share));
        let check = |row: sheet::Row| {
            let puzzle = row.hand.and_then(|hand| hand.puzzle(self.target, self.rules));
            CheckedRow { line: row.line, report: puzzle.map(|it| reporter.report(&it, progress)) }
        };
        Ok(Arc::new(Checked { rows: rows.into_iter().map(check).collect(), notes }))
    }
}

/// Reports on hands in turn, and tells how far it has got often enough, but not for every quick one.
struct Reporter {
    done: usize,
    total: usize,
}

impl Reporter {
    const QUICK_HANDS_A_MESSAGE: usize = 256;

    fn new(total: usize) -> Reporter {
        Reporter { done: 0, total }
    }

    fn report(&mut self, puzzle: &Puzzle, progress: &mut dyn FnMut(f32)) -> Report {
        if self.done.is_multiple_of(Self::QUICK_HANDS_A_MESSAGE) || !puzzle.problem().is_instant() {
            progress(self.done as f32 / self.total as f32);
        }
        self.done += 1;
        Report::new(puzzle)
    }
}
