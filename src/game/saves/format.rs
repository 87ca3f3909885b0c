//! The saved format: JSON in an envelope with a version. docs/saved-data.md describes it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize, Serializer};

use crate::engine::Puzzle;
use crate::notation::MAX_CHARS;
use crate::notation::link::Link;

pub const VERSION: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    Unreadable,
    Newer,
}

/// Something that is saved under a key of its own.
pub trait Saved: Serialize + DeserializeOwned {
    /// Whether each player has their own.
    const IS_PERSONAL: bool = true;

    /// What the types alone cannot promise.
    fn is_sound(&self) -> bool {
        true
    }
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u64,
    /// Counts the changes, so that a tab can tell when another has got ahead of it.
    #[serde(default)]
    revision: u64,
    /// `null` once it has been forgotten.
    #[serde(deserialize_with = "Option::deserialize", bound(deserialize = "T: Deserialize<'de>"))]
    data: Option<T>,
}

/// The outside of an envelope.
#[derive(Clone, Copy, Deserialize)]
pub struct Label {
    pub version: u64,
    #[serde(default)]
    pub revision: u64,
}

pub fn label(text: &str) -> Option<Label> {
    serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()
}

pub fn encode<T: Saved>(data: Option<&T>, revision: u64) -> String {
    serde_json::to_string(&Envelope { version: VERSION, revision, data }).unwrap_or_default()
}

/// Gives the whole of a save of that `version`, or nothing of it.
pub fn decode<T: Saved>(text: &str, version: u64) -> Result<Option<T>, SaveError> {
    match serde_json::from_str::<Envelope<T>>(text.trim_start_matches('\u{feff}')) {
        Ok(it) if it.version == version && it.data.as_ref().is_none_or(T::is_sound) => Ok(it.data),
        _ if label(text).is_some_and(|label| label.version > version) => Err(SaveError::Newer),
        _ => Err(SaveError::Unreadable),
    }
}

/// For `serialize_with`: keeps just enough of text that is too long for it still to be so.
pub fn within_limit<S: Serializer>(text: &str, serializer: S) -> Result<S::Ok, S::Error> {
    let end = text.char_indices().nth(MAX_CHARS + 1).map_or(text.len(), |(at, _)| at);
    serializer.serialize_str(&text[..end])
}

/// Names a play, a device or a player. It has 48 bits, so that any reader of JSON holds it exactly.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Id(pub u64);

impl Id {
    pub fn from_bits(bits: u64) -> Id {
        Id(bits >> 16)
    }

    /// FNV-1a, which is the same in every release.
    pub fn of_text(text: &str) -> Id {
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325, mix);
        Id::from_bits(hash ^ hash << 16)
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
        Link::of_query(&query).puzzle().ok().flatten().map(Hand).ok_or("not a hand")
    }
}
