//! The words behind the player's own button.

use super::{Phrase, common, phrases, table};
use crate::player::{ImportError, MAX_IMPORT_BYTES, MAX_NAME_CHARS, NameError, Player};
use crate::store::{Id, SaveError, Trouble};

phrases!("player");

/// What each player is called. One with no name is "Me" while alone, and numbered among others.
pub fn names(players: &[Player]) -> Vec<(Id, String)> {
    let name = |(player, number): (&Player, usize)| match (player.name.as_str(), players.len()) {
        ("", 1) => (player.id, common::ME.into()),
        ("", _) => (player.id, table::PLAYER.with(&[&number])),
        (name, _) => (player.id, name.into()),
    };
    players.iter().zip(1..).map(name).collect()
}

pub fn name_fault(error: NameError) -> String {
    match error {
        NameError::Blank => NAME_BLANK.into(),
        NameError::TooLong => NAME_TOO_LONG.with(&[&MAX_NAME_CHARS]),
        NameError::Taken => NAME_TAKEN.into(),
    }
}

pub fn imported(outcome: Result<(), ImportError>) -> String {
    match outcome {
        Ok(()) => IMPORTED.into(),
        Err(ImportError::TooLarge) => IMPORT_TOO_LARGE.with(&[&(MAX_IMPORT_BYTES / 1_000_000)]),
        Err(ImportError::File(SaveError::Unreadable)) => IMPORT_UNREADABLE.into(),
        Err(ImportError::File(SaveError::Newer)) => IMPORT_NEWER.into(),
        Err(ImportError::NotSaved(Trouble::NotSaving)) => IMPORT_NO_ROOM.into(),
        Err(ImportError::NotSaved(Trouble::Unopened(_))) => IMPORT_BLOCKED.into(),
    }
}
