//! The list of hands that a command reads, row by row.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish};
use twenty_four::engine::Rules;
use twenty_four::notation::list::{Choices, Entry, List, Plan, Role, Row};
use twenty_four::words::faults;

use crate::Failure;

#[derive(Args)]
pub struct ListFile {
    /// Text, CSV, JSON, JSON Lines, Markdown or .xlsx, or - for standard input
    file: PathBuf,
    /// The role of each column, from the first: card, hand, target, answer, label or ignore
    #[arg(long, value_delimiter = ',', value_parser = role, value_name = "ROLES")]
    columns: Vec<Role>,
    /// Which row is the header, not counting blank ones, or 0 for none
    #[arg(long, value_name = "ROW")]
    header: Option<usize>,
}

fn role(key: &str) -> Result<Role, String> {
    let known = Role::ALL.into_iter().find(|role| role.key() == key);
    known.ok_or_else(|| format!("it is not one of {}", Role::ALL.map(Role::key).join(", ")))
}

/// Standard error, shared with a progress bar that is drawn only on a terminal.
pub struct Notes(ProgressBar);

impl Notes {
    pub fn add(&self, note: &str) {
        self.0.suspend(|| eprintln!("note: {note}"));
    }
}

impl ListFile {
    pub fn open(
        &self,
        rules: Rules,
    ) -> Result<(Plan, impl Iterator<Item = Result<Row, Failure>>, Notes), Failure> {
        let refusal = |cause: String| Failure::Input(format!("{}: {cause}", self.file.display()));
        let (input, bar) = open(&self.file).map_err(|error| refusal(error.to_string()))?;
        let notes = Notes(bar.with_finish(ProgressFinish::AndClear));
        let choices = Choices { header: self.header, roles: self.columns.clone() };
        let input = BufReader::new(notes.0.wrap_read(input));
        let list = List::open(input, rules.preset.hand_size(), &choices)
            .map_err(|error| refusal(faults::file(error)))?;
        let plan = list.plan.clone();
        if plan.is_doubtful {
            let keys: Vec<_> = plan.roles.iter().map(|role| role.key()).collect();
            let keys = keys.join(",");
            notes.add(&format!("the columns were read as {keys}; --columns can change that"));
        }
        let rows = list.entries().filter_map(move |entry| match entry {
            Ok(Entry::Row(row)) => Some(Ok(row)),
            Ok(Entry::PassedOver(_)) => None,
            Err(error) => Some(Err(refusal(faults::file(error)))),
        });
        Ok((plan, rows, notes))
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
