//! Lists of hands, as people, spreadsheets and programs save them.
//!
//! A file goes through four stages: it is decoded into lines, split into records of cells, given a
//! [`Plan`] from its first records, and read by that plan. All that is guessed is in the plan, which
//! a user can see and overrule. The stages stream, so a list may be of any length.

mod cells;
mod delimited;
mod json;
mod lines;
mod names;
mod plan;
mod read;
mod workbook;

use std::io::BufRead;

use serde::{Deserialize, Serialize};

pub use plan::{Choices, Plan, Role};
pub use read::Row;

use lines::Lines;

pub const MAX_COLUMNS: usize = 256;
/// Of one line, and of a file that the page checks.
pub const MAX_BYTES: usize = 8_000_000;
/// Of one JSON item, which takes many times its length once parsed.
pub const MAX_ITEM_BYTES: usize = 1_000_000;
pub const MAX_UNPACKED_BYTES: usize = 40_000_000;
/// The records that a plan is made from.
const SAMPLE: usize = 200;

/// Why a file is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ListError {
    TooLarge,
    TooManyRows,
    TooManyColumns,
    ItemTooLarge,
    WorkbookTooLarge,
    BadWorkbook,
    NotText,
    Unreadable,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The line of the file, counted from 1. A header that the file only implies has 0.
    pub line: usize,
    pub cells: Vec<String>,
}

impl Record {
    fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn is_comment(&self) -> bool {
        self.filled().next().is_some_and(is_comment)
    }
}

fn is_comment(text: &str) -> bool {
    ["# ", "## ", "### ", "//", "```"].iter().any(|mark| text.starts_with(mark))
}

type Records<'a> = Box<dyn Iterator<Item = Result<Record, ListError>> + 'a>;

pub struct List<'a> {
    /// The first records, titles and header among them.
    pub sample: Vec<Record>,
    pub plan: Plan,
    rest: Records<'a>,
}

impl<'a> List<'a> {
    /// `hand_size` is the number of cards to expect where the file does not say.
    pub fn open(
        mut input: impl BufRead + 'a,
        hand_size: usize,
        choices: &Choices,
    ) -> Result<List<'a>, ListError> {
        let start = input.fill_buf().map_err(|_| ListError::Unreadable)?;
        let records = if start.starts_with(b"PK\x03\x04") {
            workbook::records(input)?
        } else {
            let mut lines = Lines::new(input)?;
            if json::is_json(&mut lines) {
                json::records(lines)?
            } else {
                delimited::records(lines, hand_size)
            }
        };
        let is_blank = |record: &Record| record.filled().next().is_none();
        let mut rest = records.filter(move |record| !record.as_ref().is_ok_and(is_blank));
        let sample: Vec<Record> = rest.by_ref().take(SAMPLE).collect::<Result<_, _>>()?;
        Ok(List { plan: Plan::new(&sample, hand_size, choices), sample, rest: Box::new(rest) })
    }

    /// Each record in order: a row of data, or the line of a title, a header or a comment.
    pub fn entries(self) -> impl Iterator<Item = Result<Entry, ListError>> + 'a {
        let List { sample, plan, rest } = self;
        sample.into_iter().map(Ok).chain(rest).enumerate().map(move |(at, record)| {
            let record = record?;
            Ok(if plan.is_data(at, &record) {
                Entry::Row(plan.read(&record))
            } else {
                Entry::PassedOver(record.line)
            })
        })
    }
}

pub enum Entry {
    Row(Row),
    PassedOver(usize),
}

/// Puts `cell` in a column, unless it is blank and past the last that is allowed.
fn place(cells: &mut Vec<String>, column: usize, cell: &str) -> Result<(), ListError> {
    match (column < MAX_COLUMNS, cell.trim()) {
        (true, cell) => {
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = cell.into();
            Ok(())
        }
        (false, "") => Ok(()),
        (false, _) => Err(ListError::TooManyColumns),
    }
}
