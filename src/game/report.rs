//! The facts about one hand, for the atlas, answer keys and the CSV.

use serde::{Deserialize, Serialize};

use crate::engine::difficulty::Rating;
use crate::engine::{Expr, Puzzle, Solutions};
use crate::notation::csv::{self, guard_expression};
use crate::notation::print::{self, Print};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub puzzle: Puzzle,
    pub solutions: usize,
    pub forms: Option<usize>,
    pub needs_fractions: bool,
    /// An estimate unless the puzzle [is standard](Puzzle::is_standard).
    pub rating: Option<Rating>,
    pub simplest: Option<Expr>,
}

impl Report {
    pub fn new(puzzle: &Puzzle) -> Report {
        Report::of(puzzle, &mut puzzle.problem().solve())
    }

    pub fn of(puzzle: &Puzzle, solutions: &mut Solutions) -> Report {
        let problem = puzzle.problem();
        let is_countable =
            problem.has_countable_forms() || solutions.is_empty() && puzzle.rules().is_decidable();
        Report {
            puzzle: puzzle.clone(),
            solutions: solutions.len(),
            forms: is_countable.then(|| solutions.form_count()),
            needs_fractions: solutions.needs_fractions(),
            rating: puzzle.estimated_rating(),
            simplest: solutions.expr(0),
        }
    }

    /// `None` where a bounded search found nothing.
    pub fn solvable(&self) -> Option<bool> {
        (self.solutions > 0 || self.puzzle.rules().is_decidable()).then_some(self.solutions > 0)
    }

    /// What a typical player needs, known for the one target that players were timed on.
    pub fn expected_ms(&self) -> Option<u32> {
        let rating = self.rating.filter(|_| self.puzzle.is_standard())?;
        Some((rating.seconds * 1000.0) as u32)
    }

    /// The same for programs, with enough digits to rank hands by. It has four decimals, since a
    /// German spreadsheet reads `5.930` as thousands.
    pub fn expected_seconds(&self) -> Option<String> {
        self.expected_ms().map(|ms| format!("{}.{:03}0", ms / 1000, ms % 1000))
    }

    pub fn cells(&self) -> [String; COLUMNS.len()] {
        let if_known = |cell: String| if self.solvable().is_some() { cell } else { String::new() };
        [
            print::cards(self.puzzle.sorted().cards(), " "),
            self.puzzle.target().to_string(),
            self.solvable().map_or("unknown".into(), |solvable| solvable.to_string()),
            if_known(self.solutions.to_string()),
            self.forms.map(|forms| forms.to_string()).unwrap_or_default(),
            if_known(self.needs_fractions.to_string()),
            self.expected_seconds().unwrap_or_default(),
            self.rating.map_or("", |rating| rating.level.key()).into(),
            self.simplest.as_ref().map(|expr| guard_expression(expr.bare())).unwrap_or_default(),
            String::new(),
        ]
    }
}

pub const COLUMNS: [&str; 10] = [
    "cards",
    "target",
    "solvable",
    "solutions",
    "forms",
    "needs_fractions",
    "expected_seconds",
    "level",
    "first_solution",
    "problem",
];

/// The row for a line that could not be read.
pub fn problem_cells(problem: String) -> [String; COLUMNS.len()] {
    let mut cells: [String; COLUMNS.len()] = Default::default();
    cells[COLUMNS.len() - 1] = problem;
    cells
}

pub fn csv(reports: &[Report]) -> String {
    csv::file(&COLUMNS, reports.iter().map(|report| report.cells().into()))
}
