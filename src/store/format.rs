//! The saved format: JSON in an envelope with a version. docs/reference/saved-data.md describes it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub const NEWEST_VERSION: u64 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    Unreadable,
    Newer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Player,
    Device,
    /// It outlasts a reload, and no other tab sees it.
    Tab,
}

/// Something that is saved under a key of its own.
pub trait Saved: Serialize + DeserializeOwned {
    const SCOPE: Scope = Scope::Player;
    /// The version in which it last changed, so that tabs of that release can go on sharing it.
    const VERSION: u64 = 2;

    /// Reads it as an earlier version saved it.
    fn of_earlier(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }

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
    serde_json::to_string(&Envelope { version: T::VERSION, revision, data }).unwrap_or_default()
}

/// Gives the whole of a save, or nothing of it.
pub fn decode<T: Saved>(text: &str) -> Result<Option<T>, SaveError> {
    let envelope = serde_json::from_str::<Envelope<&RawValue>>(text.trim_start_matches('\u{feff}'));
    let data = match envelope.map(|it| (it.version, it.data)) {
        _ if label(text).is_some_and(|it| it.version > T::VERSION) => return Err(SaveError::Newer),
        Ok((_, None)) => return Ok(None),
        Ok((version, Some(json))) if version == T::VERSION => serde_json::from_str(json.get()).ok(),
        Ok((version, Some(json))) if (1..T::VERSION).contains(&version) => {
            T::of_earlier(json.get())
        }
        _ => None,
    };
    data.filter(T::is_sound).map(Some).ok_or(SaveError::Unreadable)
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
