//! Files in, verdicts out.
//!
//! A file is opened as text or cells (`file`), and split into records (`split`). Its first records
//! make a `table`, for which there are a few `proposals`; the judge gives `evidence` on each, and
//! one `reading` is chosen. Every record is then read by its `plan`, and marked. The stages stream,
//! so a list may be of any length.

mod cells;
mod evidence;
mod file;
mod leading_minus;
mod list;
mod marking;
mod names;
mod plan;
mod prompt;
mod proposals;
mod reading;
mod record;
mod split;
mod table;
mod tally;

pub use evidence::Unsettled;
pub use file::{Content, Opened, Opening};
pub use list::List;
pub use marking::{CheckedRow, Marking};
pub use plan::{Plan, Role, Row};
pub use reading::{Choices, Reading};
pub use record::{ListError, MAX_BYTES, MAX_COLUMNS, MAX_ITEM_BYTES, MAX_UNPACKED_BYTES, Record};
pub use tally::{Score, Tally};
