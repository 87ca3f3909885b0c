//! What is said of a file, and what comes of opening it.

use serde::{Deserialize, Serialize};

use crate::lists::record::Record;

/// What the user has said of a file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub encoding: Option<String>,
    pub sheet: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Content<Text = String> {
    Text(Text),
    Cells(Vec<Record>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opened<Text = String> {
    pub content: Content<Text>,
    /// The encoding of text, unless it is UTF-8, or the sheet that was read.
    pub read_as: Opening,
    pub sheets: Vec<String>,
}

impl Opening {
    /// Those that the page offers. The command takes any of the WHATWG's names.
    pub const ENCODINGS: [&str; 8] = [
        "UTF-8",
        "GBK",
        "Big5",
        "windows-1252",
        "windows-1250",
        "windows-1251",
        "UTF-16LE",
        "UTF-16BE",
    ];
}

impl Content {
    /// A sheet has a line for each row, with tabs between its cells.
    pub fn into_text(self) -> String {
        match self {
            Content::Text(text) => text,
            Content::Cells(rows) => rows.iter().map(|row| row.cells.join("\t") + "\n").collect(),
        }
    }
}
