//! Opens any file that a user brings: bytes become text, or the cells of a workbook's sheet.

#[cfg(feature = "files")]
mod open;
mod opened;
#[cfg(feature = "files")]
mod workbook;

pub use opened::{Content, Opened, Opening};
