//! The list of hands that a command reads, row by row.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish};
use twenty_four::lists::{
    Choices, List, ListError, Marking, Opening, Plan, Reading, Record, Role, Row, Unsettled,
};
use twenty_four::words::{check, faults};

use crate::{Failure, complain};

/// A file's encoding is told from this much of it.
const BUFFER_BYTES: usize = 1 << 20;

#[derive(Args, Default)]
pub struct ListFile {
    /// Text, CSV, JSON, JSON Lines, Markdown or .xlsx, or - for standard input
    file: PathBuf,
    /// The role of each column, from the first: card, hand, hand-target, prompt, with, target, answer, own-answer, label or ignore
    #[arg(long, value_delimiter = ',', value_parser = role, value_name = "ROLES")]
    columns: Vec<Role>,
    /// Roles by the names of fields or columns, as in hand=nums,answer=completion
    #[arg(long, value_delimiter = ',', value_parser = field, value_name = "ROLE=NAME")]
    fields: Vec<(Role, String)>,
    /// Which row is the header, not counting blank ones, or 0 for none
    #[arg(long, value_name = "ROW")]
    header: Option<usize>,
    /// Such as utf-8, gbk or windows-1252 [default: detected]
    #[arg(long)]
    encoding: Option<String>,
    /// The name of a workbook's sheet [default: the first that is not empty]
    #[arg(long)]
    sheet: Option<String>,
}

fn role(key: &str) -> Result<Role, String> {
    let known = Role::ALL.into_iter().find(|role| role.key() == key);
    known.ok_or_else(|| format!("it is not one of {}", Role::ALL.map(Role::key).join(", ")))
}

fn field(text: &str) -> Result<(Role, String), String> {
    let (key, name) =
        text.split_once('=').ok_or("it is not written as ROLE=NAME, such as hand=nums")?;
    Ok((role(key)?, name.into()))
}

fn keys(roles: &[Role]) -> String {
    roles.iter().map(|role| role.key()).collect::<Vec<_>>().join(",")
}

/// Standard error, shared with a progress bar that is drawn only on a terminal.
#[derive(Clone)]
pub struct Notes(ProgressBar);

impl Notes {
    pub fn add(&self, note: &str) {
        self.0.suspend(|| complain(&format!("note: {note}")));
    }
}

pub type Entry = Result<(Record, Vec<Row>), Failure>;

impl ListFile {
    pub fn at(file: PathBuf) -> ListFile {
        ListFile { file, ..ListFile::default() }
    }

    pub fn open(
        &self,
        marking: Marking,
    ) -> Result<(Plan, impl Iterator<Item = Entry>, Notes), Failure> {
        let refusal = |cause: String| Failure::Input(format!("{}: {cause}", self.file.display()));
        let unread = move |error: ListError| refusal(faults::file(&error));
        let (input, bar) = open(&self.file).map_err(|error| refusal(error.to_string()))?;
        let is_live =
            bar.length().is_none() && !(self.columns.is_empty() && self.fields.is_empty());
        let notes = Notes(bar.with_finish(ProgressFinish::AndClear));
        let opening = Opening { encoding: self.encoding.clone(), sheet: self.sheet.clone() };
        let opened = opening
            .stream(BufReader::with_capacity(BUFFER_BYTES, notes.0.wrap_read(input)))
            .map_err(unread)?;
        if let Some(note) =
            check::opened(&opened.read_as, &opened.sheets).filter(|_| opening == Opening::default())
        {
            let flag = if opened.sheets.is_empty() { "--encoding" } else { "--sheet" };
            notes.add(&format!("{note} {flag} can change that."));
        }
        let choices = Choices {
            header: self.header,
            roles: self.columns.clone(),
            fields: self.fields.clone(),
        };
        let list = List::open(opened.content, marking, &choices, is_live).map_err(unread)?;
        if let Some(question) = &list.reading.question {
            return Err(refusal(ask(question, &list, marking)));
        }
        for remark in doubt(&list.reading).into_iter().chain(check::remarks(&list.reading)) {
            notes.add(&remark);
        }
        let (plan, mut untold) = (list.reading.plan.clone(), Some(notes.clone()));
        let entries = list.entries().map(move |entry| {
            let (record, rows) = entry.map_err(unread)?;
            if let Some(notes) = untold
                .take_if(|_| record.filled().any(|it| it.contains(char::REPLACEMENT_CHARACTER)))
            {
                notes.add(&format!("line {} is garbled; --encoding can change that", record.line));
            }
            Ok((record, rows))
        });
        Ok((plan, entries, notes))
    }
}

fn doubt(reading: &Reading) -> Option<String> {
    let rivals: Vec<_> = reading.rivals.iter().map(|roles| keys(roles)).collect();
    let rivals = if rivals.is_empty() {
        String::new()
    } else {
        format!(", and could be {}", rivals.join(" or "))
    };
    let header = if reading.plan.headings.is_empty() { "" } else { " under a header" };
    reading.is_doubtful.then(|| {
        format!(
            "the columns were read as {}{header}{rivals}; --columns can change that",
            keys(&reading.plan.roles)
        )
    })
}

/// The question, each column with its first cell, and the flags that settle it.
fn ask(question: &Unsettled, list: &List, marking: Marking) -> String {
    let (plan, asked) =
        (&list.reading.plan, check::question(question, &list.reading.plan, marking.target()));
    let Some(first) = list.sample.get(plan.start) else { return asked };
    let column = |(at, role): (usize, &Role)| {
        let cell: String = first.cell(at).chars().take(40).collect();
        format!("  {}, read as {}: {cell:?}", check::column(plan, at), role.key())
    };
    let columns: Vec<_> = plan.roles.iter().enumerate().map(column).collect();
    let flag = match question {
        Unsettled::NoHands(_) => String::new(),
        Unsettled::WhichAnswers(at) => {
            format!("--columns {} marks that one. ", keys(&plan.roles_with(*at, Role::Answer)))
        }
        Unsettled::OtherCards => "--rules gives the rules. ".into(),
        Unsettled::OtherTarget | Unsettled::WhichTarget(_) => "--target gives the target. ".into(),
    };
    format!(
        "{asked}\n{}\n{flag}--columns or --fields says what the columns are; as shown, that is --columns {}",
        columns.join("\n"),
        keys(&plan.roles)
    )
}

/// The bar of a pipe has no length.
fn open(path: &Path) -> io::Result<(Box<dyn Read>, ProgressBar)> {
    if path == Path::new("-") {
        return Ok((Box::new(io::stdin()), ProgressBar::new_spinner()));
    }
    let file = File::open(path)?;
    let about = file.metadata()?;
    Ok((
        Box::new(file),
        if about.is_file() { ProgressBar::new(about.len()) } else { ProgressBar::new_spinner() },
    ))
}
