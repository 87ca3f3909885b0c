//! A row for each hand.

use crate::engine::Puzzle;
use crate::hand::Report;
use crate::notation::csv::{self, guard_expression};
use crate::notation::{Print, print};

pub const REPORT_COLUMNS: [&str; 10] = [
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

pub fn report_cells(report: &Report) -> [String; REPORT_COLUMNS.len()] {
    let if_known = |cell: String| if report.solvable().is_some() { cell } else { String::new() };
    [
        print::hand(&report.puzzle.sorted(), " "),
        report.puzzle.target().to_string(),
        report.solvable().map_or("unknown".into(), |solvable| solvable.to_string()),
        if_known(report.solutions.to_string()),
        report.forms.map(|forms| forms.to_string()).unwrap_or_default(),
        if_known(report.needs_fractions.to_string()),
        report.expected_seconds().unwrap_or_default(),
        report.rating.map_or("", |rating| rating.level.key()).into(),
        report.key().map(|key| guard_expression(key.bare())).unwrap_or_default(),
        String::new(),
    ]
}

/// The row for a line that could not be read.
pub fn problem_cells(problem: String) -> [String; REPORT_COLUMNS.len()] {
    let mut cells: [String; REPORT_COLUMNS.len()] = Default::default();
    cells[REPORT_COLUMNS.len() - 1] = problem;
    cells
}

pub fn reports_csv(reports: &[Report]) -> String {
    csv::file(&REPORT_COLUMNS, reports.iter().map(|report| report_cells(report).into()))
}

/// For programs that read JSON: a whole card as a number, and any other as its text.
pub fn json_cards(puzzle: &Puzzle) -> serde_json::Value {
    let written = print::hand(&puzzle.sorted(), " ");
    written
        .split(' ')
        .map(|card| card.parse::<i32>().map_or(card.into(), serde_json::Value::from))
        .collect()
}
