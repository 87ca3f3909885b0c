//! A row for each line of a list that was checked.

use super::reports::{REPORT_COLUMNS, problem_cells, report_cells};
use crate::hand::Mark;
use crate::jobs::Checked;
use crate::lists::{CheckedRow, Plan};
use crate::notation::csv;
use crate::words::{check, faults};

/// The CSV's header for a list that is read by `plan`.
pub fn list_columns(plan: &Plan) -> Vec<&'static str> {
    let graded = ["answer", "verdict", "reason"].into_iter().filter(|_| plan.has_answers());
    REPORT_COLUMNS.into_iter().chain(graded).chain(plan.has_labels().then_some("label")).collect()
}

/// Plain ASCII spares a file its byte-order mark.
pub fn in_ascii(message: &str) -> String {
    message.replace(['“', '”', '’'], "'").replace('−', "-")
}

/// A cell for each of the [`list_columns`].
pub fn list_cells(row: &CheckedRow, plan: &Plan) -> Vec<String> {
    let mut cells = Vec::from(match &row.report {
        Ok(report) => report_cells(report),
        Err(error) => {
            problem_cells(in_ascii(&check::LINE_PROBLEM.with(&[&row.line, &faults::hand(error)])))
        }
    });
    if let Some(answer) = &row.answer {
        let reason = row
            .judged()
            .map(|(puzzle, answer, mark)| in_ascii(&check::reason(puzzle, answer, mark)));
        let verdict = row.mark.map(Mark::state).unwrap_or_default();
        cells.extend([
            csv::guard_expression(answer.clone()),
            verdict.into(),
            reason.unwrap_or_default(),
        ]);
    }
    cells.extend(plan.has_labels().then(|| row.label.clone()));
    cells
}

pub fn list_csv(checked: &Checked) -> String {
    csv::file(
        &list_columns(&checked.plan),
        checked.rows.iter().map(|row| list_cells(row, &checked.plan)),
    )
}
