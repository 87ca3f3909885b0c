//! The file that takes a player's progress to another device.

use serde::{Deserialize, Serialize};

use super::Saves;
use super::format::{self, Id, SaveError, Saved, VERSION};
use super::storage::Trouble;
use crate::game::progress::{Ledger, Version1};

/// More than a browser's storage holds.
pub const MAX_IMPORT_BYTES: usize = 10_000_000;

#[derive(Serialize, Deserialize)]
struct Export {
    /// For whoever reads the file. An import goes to the player who makes it.
    name: String,
    ledger: Ledger,
}

impl Saved for Export {}

/// Why nothing was changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    File(SaveError),
    NotSaved(Trouble),
}

/// Opens an exported file of any version.
pub fn read_export(file: &[u8]) -> Result<Ledger, ImportError> {
    if file.len() > MAX_IMPORT_BYTES {
        return Err(ImportError::TooLarge);
    }
    let text = String::from_utf8_lossy(file);
    let ledger = match format::label(&text).map(|label| label.version) {
        Some(1) => format::decode::<Version1>(&text, 1).map(|old| old.map(Ledger::from)),
        _ => format::decode::<Export>(&text, VERSION).map(|export| export.map(|it| it.ledger)),
    };
    ledger.and_then(|ledger| ledger.ok_or(SaveError::Unreadable)).map_err(ImportError::File)
}

impl Saves {
    pub fn export(&mut self, id: Id) -> String {
        let account = self.account_of(id);
        self.catch_up();
        let ledger =
            self.accounts.get(account).filter(|it| it.player == id).map(|it| it.ledger().clone());
        let name = self.players.iter().find(|player| player.id == id).map(|it| it.name.clone());
        format::encode(
            Some(&Export { name: name.unwrap_or_default(), ledger: ledger.unwrap_or_default() }),
            0,
        )
    }

    /// Merges a file into the present player's progress, whole or not at all.
    pub fn import(&mut self, file: &[u8]) -> Result<(), ImportError> {
        let ledger = read_export(file)?;
        self.catch_up();
        let (account, spare_id) = (self.account_of(self.playing), self.new_id());
        let imported = self.accounts[account].import(ledger, &mut self.storage, spare_id);
        self.catch_up();
        imported.map_err(ImportError::NotSaved)
    }
}
