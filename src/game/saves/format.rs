//! The saved format: JSON with a version. docs/saved-data.md describes it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::engine::Puzzle;
use crate::notation::link::Link;

pub const VERSION: u64 = 1;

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

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u64,
    data: T,
}

#[derive(Deserialize)]
struct Version {
    version: u64,
}

pub fn encode<T: Saved>(data: &T) -> String {
    serde_json::to_string(&Envelope { version: VERSION, data }).unwrap_or_default()
}

/// Gives the whole of a save, or nothing of it.
pub fn decode<T: Saved>(text: &str) -> Result<T, SaveError> {
    let text = text.trim_start_matches('\u{feff}');
    match serde_json::from_str(text) {
        Ok(Version { version: VERSION }) => {
            let data = serde_json::from_str(text).ok().map(|Envelope { data, .. }| data);
            data.filter(T::is_sound).ok_or(SaveError::Unreadable)
        }
        Ok(Version { version }) if version > VERSION => Err(SaveError::Newer),
        _ => Err(SaveError::Unreadable),
    }
}

/// A puzzle, saved as the query of its link so that the two formats are one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Hand(pub Puzzle);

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
