//! Lists of hands, as people and spreadsheets save them, and the CSV that goes back.

mod columns;
mod decode;
mod records;
mod write;

use serde::{Deserialize, Serialize};

pub use write::{guard_expression, write_row};

use super::hand::{HandError, TypedHand};
use columns::Layout;

pub const MAX_ROWS: usize = 50_000;
pub const MAX_BYTES: usize = 8_000_000;

/// Why a whole file is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SheetError {
    TooLarge,
    TooManyRows,
    NotText,
}

/// What the columns beside the cards are taken to be, where no header says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExtraColumns {
    pub first_is_row_number: bool,
    pub last_is_target: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The line of the file, counted from 1.
    pub line: usize,
    pub hand: Result<TypedHand, HandError>,
}

/// What the reader did that the user should know of.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes {
    /// The lines passed over as a title, a header or a comment.
    pub skipped: Vec<usize>,
    /// Set where a column may be a row number or a target: how it was read.
    pub doubt: Option<ExtraColumns>,
}

/// Reads a list. `hand_size` is the usual number of cards, and `chosen` settles a doubtful column.
pub fn read(
    bytes: &[u8],
    hand_size: usize,
    chosen: Option<ExtraColumns>,
) -> Result<(Vec<Row>, Notes), SheetError> {
    if bytes.len() > MAX_BYTES {
        return Err(SheetError::TooLarge);
    }
    let (titles, records) = records::split(&decode::text(bytes)?)?;
    let layout = Layout::new(&titles, &records);
    let mut rows: Vec<Row> =
        records.iter().map(|record| Row { line: record.line, hand: layout.read(record) }).collect();
    let doubt = layout.doubt(&records, &rows, hand_size).map(|guess| chosen.unwrap_or(guess));
    if let Some(extra) = doubt {
        rows.iter_mut().flat_map(|row| &mut row.hand).for_each(|hand| columns::strip(hand, extra));
    }
    Ok((rows, Notes { skipped: titles.iter().map(|title| title.line).collect(), doubt }))
}
