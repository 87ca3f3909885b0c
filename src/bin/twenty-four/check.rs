//! `twenty-four check`: each row is written as soon as it is read, so memory stays flat.

use std::io::{self, Write};

use serde_json::{Value, json};
use twenty_four::engine::Rules;
use twenty_four::game::check::CheckedRow;
use twenty_four::game::report::{Report, json_cards};
use twenty_four::notation::csv;
use twenty_four::notation::list::Plan;
use twenty_four::words::check;

use crate::Failure;
use crate::list_file::ListFile;

pub struct Checker {
    pub target: i32,
    pub rules: Rules,
    pub as_json: bool,
}

impl Checker {
    pub fn run(&self, list: &ListFile) -> Result<(), Failure> {
        let (plan, rows, notes) = list.open(self.rules)?;
        let mut out = io::BufWriter::new(io::stdout().lock());
        if !self.as_json {
            out.write_all(csv::line(&check::columns(&plan)).as_bytes())?;
        }
        for row in rows {
            let row = CheckedRow::new(row?, self.target, self.rules, Report::new);
            if let Some(unusual) = check::unusual(&row) {
                notes.add(&check::LINE_PROBLEM.with(&[&row.line, &unusual]));
            }
            if self.as_json {
                writeln!(out, "{}", to_json(&row, &plan))?;
            } else {
                out.write_all(csv::line(&check::cells(&row, &plan)).as_bytes())?;
            }
        }
        Ok(out.flush()?)
    }
}

/// The CSV's row, with each cell in its own type, and none guarded against a spreadsheet.
fn to_json(row: &CheckedRow, plan: &Plan) -> Value {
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
    let fields = check::columns(plan).into_iter().zip(check::cells(row, plan)).map(field);
    Value::Object(fields.chain([("line".into(), json!(row.line))]).collect())
}
