//! The file that takes a player's progress to another device.

use serde::{Deserialize, Serialize};

use super::ledger::Ledger;
use super::saves::{Player, Saves};
use super::version_1::Version1;
use crate::store::{Id, SaveError, Saved, Trouble, decode, encode, label};

/// More than a browser's storage holds.
pub const MAX_IMPORT_BYTES: usize = 10_000_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Export {
    /// May be empty.
    pub name: String,
    pub ledger: Ledger,
}

impl Saved for Export {
    const VERSION: u64 = 3;
}

/// Why nothing was changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    File(SaveError),
    NotSaved(Trouble),
}

/// Opens an exported file of any version.
pub fn read_export(text: &str) -> Result<Export, ImportError> {
    if text.len() > MAX_IMPORT_BYTES {
        return Err(ImportError::TooLarge);
    }
    let nameless = |old: Version1| Export { name: String::new(), ledger: old.into() };
    let export = match label(text).map(|label| label.version) {
        Some(1) => decode(text).map(|old| old.map(nameless)),
        _ => decode(text),
    };
    export.and_then(|export| export.ok_or(SaveError::Unreadable)).map_err(ImportError::File)
}

impl Saves {
    pub(super) fn ledger_of(&mut self, id: Id) -> Ledger {
        self.account_of(id);
        self.catch_up();
        self.accounts
            .iter()
            .find(|it| it.player == id)
            .map(|it| it.ledger().clone())
            .unwrap_or_default()
    }

    pub fn export(&mut self, id: Id) -> String {
        let ledger = self.ledger_of(id);
        let name = self.players.iter().find(|player| player.id == id).map(|it| it.name.clone());
        encode(Some(&Export { name: name.unwrap_or_default(), ledger }), 0)
    }

    /// Whether no one has a name here, or has played.
    pub fn is_blank(&mut self) -> bool {
        matches!(&self.players[..], [only] if only.name.is_empty())
            && self.ledger_of(self.playing) == Ledger::default()
    }

    /// Whether a file is plainly the present player's. If not, the question must be asked.
    pub fn is_theirs(&mut self, file: &Export) -> bool {
        let is_named = |it: &Player| {
            it.id == self.playing && it.name.to_lowercase() == file.name.to_lowercase()
        };
        if file.name.is_empty() {
            self.players.len() == 1
        } else {
            self.players.iter().any(is_named) || self.is_blank()
        }
    }

    /// Merges a file into the present player's progress, whole or not at all.
    pub fn import(&mut self, file: &str) -> Result<(), ImportError> {
        self.import_as(self.playing, read_export(file)?).map_err(ImportError::NotSaved)
    }

    /// A player who has no name takes the file's.
    pub fn import_as(
        &mut self,
        player: Id,
        Export { name, ledger }: Export,
    ) -> Result<(), Trouble> {
        self.catch_up();
        let (account, spare_id) = (self.account_of(player), self.new_id());
        let imported = self.accounts[account].import(ledger, &mut self.storage, spare_id);
        self.catch_up();
        if imported.is_ok() && self.players.iter().any(|it| it.id == player && it.name.is_empty()) {
            // If it is blank or taken, they stay as they were.
            let _ = self.rename(player, &name);
        }
        imported
    }
}
