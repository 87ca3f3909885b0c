//! A row of cells, whatever kind of file it came from, and the limits on a list.

use serde::{Deserialize, Serialize};

pub const MAX_COLUMNS: usize = 256;
/// Of one line, and of a file that the page checks.
pub const MAX_BYTES: usize = 8_000_000;
/// Of one JSON item, which takes many times its length once parsed.
pub const MAX_ITEM_BYTES: usize = 1_000_000;
pub const MAX_UNPACKED_BYTES: usize = 40_000_000;
/// The records that a reading is chosen by.
pub const SAMPLE: usize = 200;

/// Why a file is refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ListError {
    TooLarge,
    TooManyRows,
    TooManyColumns,
    ItemTooLarge,
    WorkbookTooLarge,
    BadWorkbook,
    NotText,
    Unreadable,
    /// An encoding, a sheet or a field was asked for by this name, and these are the ones there are.
    NoSuch(String, Vec<String>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The line of the file, counted from 1. A header that the file only implies has 0.
    pub line: usize,
    pub cells: Vec<String>,
    /// The JSON object that the cells are the fields of.
    pub object: Option<String>,
    /// Of a live list: no more had arrived, and its sender may be waiting for a reply.
    pub is_latest: bool,
}

impl Record {
    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn is_comment(&self) -> bool {
        self.object.is_none()
            && self.filled().next().is_some_and(|it| is_comment(it) && !it.contains('\n'))
    }

    /// Puts `cell` in a column, unless it is blank and past the last that is allowed.
    pub fn place(&mut self, column: usize, cell: &str) -> Result<(), ListError> {
        if column < MAX_COLUMNS {
            self.cells.resize(self.cells.len().max(column + 1), String::new());
            self.cells[column] = cell.trim().into();
        } else if !cell.trim().is_empty() {
            return Err(ListError::TooManyColumns);
        }
        Ok(())
    }
}

pub fn is_comment(text: &str) -> bool {
    ["# ", "## ", "### ", "//", "```"].iter().any(|mark| text.starts_with(mark))
}

pub type Records<'a> = Box<dyn Iterator<Item = Result<Record, ListError>> + 'a>;
