//! `twenty-four check`: each row is written as soon as it is read, so memory stays flat.

use std::io::{self, Write};

use clap::Args;
use serde_json::{Map, Value, json};
use twenty_four::export::{json_cards, list_cells, list_columns};
use twenty_four::hand::{Mark, Report};
use twenty_four::lists::{CheckedRow, Marking, Plan, Record, Role};
use twenty_four::notation::{Print, csv};
use twenty_four::words::check;

use crate::Failure;
use crate::list_file::ListFile;
use crate::summary::Summary;

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    list: ListFile,
    /// Accept only a bare expression as the final answer
    #[arg(long)]
    strict: bool,
    /// Allow a leading minus, as in -3 + 27
    #[arg(long)]
    leading_minus: bool,
    /// Print one JSON object of totals, in place of the rows
    #[arg(long)]
    summary: bool,
    /// Give the summary's accuracy for each value of these fields or columns, too
    #[arg(long, requires = "summary", value_delimiter = ',', value_name = "NAMES")]
    by: Vec<String>,
}

impl Check {
    pub fn run(&self, marking: Marking, as_json: bool) -> Result<(), Failure> {
        let marking =
            Marking { is_strict: self.strict, allows_leading_minus: self.leading_minus, ..marking };
        let (plan, entries, notes) = self.list.open(marking)?;
        let mut summary = self.summary.then(|| Summary::new(&plan, &self.by)).transpose()?;
        let mut out = io::BufWriter::new(io::stdout().lock());
        if !as_json && !self.summary {
            out.write_all(csv::line(&list_columns(&plan)).as_bytes())?;
        }
        for entry in entries {
            let (record, rows) = entry?;
            for row in rows.into_iter().map(|row| marking.check(row, Report::new)) {
                if let Some(summary) = &mut summary {
                    summary.add(&row, &record);
                    continue;
                }
                if let Some(unusual) = check::unusual(&row) {
                    notes.add(&check::LINE_PROBLEM.with(&[&row.line, &unusual]));
                }
                if as_json {
                    writeln!(out, "{}", to_json(&row, &plan, &record))?;
                } else {
                    out.write_all(csv::line(&list_cells(&row, &plan)).as_bytes())?;
                }
            }
            if record.is_latest {
                out.flush()?;
            }
        }
        if let Some(summary) = summary {
            writeln!(out, "{}", summary.to_json())?;
        }
        Ok(out.flush()?)
    }
}

/// The CSV's row, with each cell in its own type, and none guarded against a spreadsheet.
fn to_json(row: &CheckedRow, plan: &Plan, record: &Record) -> Value {
    let report = row.report.as_ref().ok();
    let field = |(name, cell): (&str, String)| {
        let value = match name {
            "cards" => json!(report.map(|report| json_cards(&report.puzzle))),
            "solvable" => json!(report.and_then(Report::solvable)),
            "answer" => json!(row.answer),
            "target" | "solutions" | "forms" | "needs_fractions" | "expected_seconds" => {
                cell.parse().unwrap_or_default()
            }
            _ => json!(Some(cell).filter(|cell| !cell.is_empty())),
        };
        (name.to_owned(), value)
    };
    let mut json: Value =
        list_columns(plan).into_iter().zip(list_cells(row, plan)).map(field).collect();
    json["line"] = json!(row.line);
    if plan.has_answers() {
        json["value"] = json!(row.value().map(|value| value.bare()));
        json["fault"] = json!(row.mark.filter(|mark| !mark.is_right()).map(Mark::key));
    }
    if let Some(fields) = Some(other_fields(plan, record)).filter(|it| !it.is_empty()) {
        json["fields"] = fields.into();
    }
    json
}

/// What a record holds beside its hand and answer: JSON as it came, and cells under their names.
fn other_fields(plan: &Plan, record: &Record) -> Map<String, Value> {
    let cells =
        || plan.headings.iter().cloned().zip(record.cells.iter().map(|it| json!(it))).collect();
    let object = record.object.as_ref().and_then(|text| serde_json::from_str(text).ok());
    let mut fields: Map<_, _> = object.unwrap_or_else(cells);
    for (name, role) in plan.headings.iter().zip(&plan.roles) {
        if name.is_empty() || !matches!(role, Role::Label | Role::Ignore) {
            fields.remove(name);
        }
    }
    fields
}
