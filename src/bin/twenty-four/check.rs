//! `twenty-four check`: each row is written as soon as it is read, so memory stays flat.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::Path;

use indicatif::{ProgressBar, ProgressFinish};
use serde_json::{Value, json};
use twenty_four::engine::Rules;
use twenty_four::game::check::CheckedRow;
use twenty_four::game::report::{Report, json_cards};
use twenty_four::notation::csv;
use twenty_four::notation::list::{Choices, Entry, List, Plan};
use twenty_four::words::{check, faults};

use crate::Failure;

pub struct Checker {
    pub target: i32,
    pub rules: Rules,
    pub as_json: bool,
}

impl Checker {
    pub fn run(&self, path: &Path, choices: &Choices) -> Result<(), Failure> {
        let refusal = |cause: String| Failure::Input(format!("{}: {cause}", path.display()));
        // The bar is drawn only on a terminal.
        let (input, bar) = open(path).map_err(|error| refusal(error.to_string()))?;
        let bar = bar.with_finish(ProgressFinish::AndClear);
        let list = List::open(
            BufReader::new(bar.wrap_read(input)),
            self.rules.preset.hand_size(),
            choices,
        )
        .map_err(|error| refusal(faults::file(error)))?;
        let plan = list.plan.clone();
        let note = |note: String| bar.suspend(|| eprintln!("note: {note}"));
        if plan.is_doubtful {
            let roles: Vec<_> = plan.roles.iter().map(|role| role.key()).collect();
            note(format!(
                "the columns were read as {}; --columns can change that",
                roles.join(",")
            ));
        }
        let mut out = io::BufWriter::new(io::stdout().lock());
        if !self.as_json {
            out.write_all(csv::line(&check::columns(&plan)).as_bytes())?;
        }
        for entry in list.entries() {
            let Entry::Row(row) = entry.map_err(|error| refusal(faults::file(error)))? else {
                continue;
            };
            let row = CheckedRow::new(row, self.target, self.rules, Report::new);
            if let Some(unusual) = check::unusual(&row) {
                note(check::LINE_PROBLEM.with(&[&row.line, &unusual]));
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

fn open(path: &Path) -> io::Result<(Box<dyn Read>, ProgressBar)> {
    if path == Path::new("-") {
        return Ok((Box::new(io::stdin()), ProgressBar::new_spinner()));
    }
    let file = File::open(path)?;
    let bar = ProgressBar::new(file.metadata()?.len());
    Ok((Box::new(file), bar))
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
