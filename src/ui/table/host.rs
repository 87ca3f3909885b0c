//! The table as its components see it.

use crate::table::{SavedTable, Table};
use crate::ui::live::Live;

pub type Host = Live<SavedTable>;

impl Host {
    /// Reads the game. With none, gives the default.
    pub fn read<T: Default>(self, read: impl FnOnce(&Table) -> T) -> T {
        self.with(|saved| saved.0.as_ref().map(read).unwrap_or_default())
    }
}
