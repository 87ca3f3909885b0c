//! The teacher's tools.

mod atlas;
mod check;
mod worksheet;

pub use atlas::Atlas;
pub use check::Checker;
pub use worksheet::{Worksheets, open as open_worksheet};
