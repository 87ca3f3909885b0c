//! The messages between the page and the worker.

use serde::{Deserialize, Serialize};

use crate::engine::{Expr, Puzzle, Rules, Swap};
use crate::game::board::Move;
use crate::game::coach::Advice;
use crate::game::dealer::Order;
use crate::game::report::Report;
use crate::notation::hand::HandError;
use crate::notation::sheet::{ExtraColumns, Notes, SheetError};

/// Solutions a page. No hand of four cards has more under `+ − × ÷`.
pub const PAGE: usize = 200;
pub const FORMS_SHOWN: usize = 120;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {
    /// Also places each of `answers` among the solutions.
    Solve {
        puzzle: Puzzle,
        answers: Vec<Expr>,
    },
    Page {
        puzzle: Puzzle,
        from: usize,
    },
    Forms {
        puzzle: Puzzle,
        solution: usize,
    },
    WayOut(Puzzle),
    Advise {
        puzzle: Puzzle,
        moves: Vec<Move>,
        found: Vec<Expr>,
    },
    Deal {
        order: Order,
        seed: u32,
        count: usize,
        recent: Vec<Puzzle>,
    },
    Reports(Vec<Puzzle>),
    Check {
        file: Vec<u8>,
        target: i32,
        rules: Rules,
        columns: Option<ExtraColumns>,
    },
}

impl Job {
    /// Whether it is sure to fit in a frame.
    pub fn is_instant(&self) -> bool {
        match self {
            Job::Solve { puzzle, .. }
            | Job::Page { puzzle, .. }
            | Job::Forms { puzzle, .. }
            | Job::Advise { puzzle, .. } => puzzle.problem().is_instant(),
            Job::Deal { order, count, .. } => order.has_levels() && *count == 1,
            Job::WayOut(_) | Job::Reports(_) | Job::Check { .. } => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckedRow {
    pub line: usize,
    pub report: Result<Report, HandError>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    Progress(f32),
    First(Expr),
    Solved {
        report: Report,
        page: Vec<Expr>,
        positions: Vec<usize>,
    },
    Page(Vec<Expr>),
    Forms(Vec<Expr>),
    Nearest(Vec<(i128, Expr)>),
    Swap(Option<Swap>),
    Advice(Advice),
    Dealt(Vec<Puzzle>),
    /// How many rows a file has, before any is checked.
    Read(Result<(usize, Notes), SheetError>),
    /// The next few rows. For a list of puzzles, the line is the place in the list.
    Rows(Vec<CheckedRow>),
    /// Ends every job done in the worker.
    Done,
    /// The worker failed. The page makes this one up itself.
    Crashed,
}
