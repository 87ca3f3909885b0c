//! The saved format: JSON with a version. docs/saved-data.md describes it.

mod reader;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::engine::Puzzle;
use crate::notation::link::Link;
use reader::Reader;

pub const VERSION: i64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    Unreadable,
    Newer,
}

/// Something that is saved under a key of its own.
pub trait Saved: Serialize + DeserializeOwned {
    /// What the types alone cannot promise.
    fn is_sound(&self) -> bool {
        true
    }
}

#[derive(Serialize)]
struct Envelope<T> {
    version: i64,
    data: T,
}

pub fn encode<T: Saved>(data: &T) -> String {
    serde_json::to_string(&Envelope { version: VERSION, data }).unwrap_or_default()
}

/// Gives the whole of a save, or nothing of it.
pub fn decode<T: Saved>(text: &str) -> Result<T, SaveError> {
    T::deserialize(Reader(&open(text)?["data"]))
        .ok()
        .filter(T::is_sound)
        .ok_or(SaveError::Unreadable)
}

/// Parses an envelope of this version. A later release migrates older ones here.
fn open(text: &str) -> Result<Value, SaveError> {
    let envelope: Value =
        serde_json::from_str(text.trim_start_matches('\u{feff}')).unwrap_or_default();
    match envelope["version"].as_i64() {
        Some(VERSION) => Ok(envelope),
        Some(version) if version > VERSION => Err(SaveError::Newer),
        _ => Err(SaveError::Unreadable),
    }
}

/// A puzzle, saved as the query of its link so that the two formats are one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Hand(pub Puzzle);

impl Hand {
    /// Whether it is the same puzzle, in any order.
    pub fn is(&self, puzzle: &Puzzle) -> bool {
        self.0.sorted() == puzzle.sorted()
    }
}

impl From<Hand> for String {
    fn from(hand: Hand) -> String {
        Link::default().with_puzzle(&hand.0).query()
    }
}

impl TryFrom<String> for Hand {
    type Error = &'static str;

    fn try_from(query: String) -> Result<Hand, &'static str> {
        Link::parse(&["?", &query].concat()).puzzle().ok().flatten().map(Hand).ok_or("not a hand")
    }
}
