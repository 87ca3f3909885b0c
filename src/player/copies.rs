//! Players as a backup holds them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::account::{JOURNAL, PROGRESS};
use super::keys::{FIRST_PLAYER, player_key};
use super::ledger::Ledger;
use super::players::NAME;
use super::saves::{Player, SETTINGS, Saves};
use super::transfer::Export;
use crate::store::{Id, Trouble};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PlayerCopy {
    id: Id,
    pub file: Export,
    /// Their settings, and what they are in the middle of, each as it is stored.
    saves: BTreeMap<String, String>,
}

impl Saves {
    pub fn copies(&mut self) -> Vec<PlayerCopy> {
        self.catch_up();
        self.players.clone().into_iter().map(|player| self.copy_of(player)).collect()
    }

    fn copy_of(&mut self, Player { id, name }: Player) -> PlayerCopy {
        let inherited = self.storage.text(SETTINGS).filter(|_| id == FIRST_PLAYER);
        let mut saves: BTreeMap<_, _> =
            inherited.map(|text| (SETTINGS.into(), text)).into_iter().collect();
        for key in self.storage.keys() {
            let name = key.strip_prefix(&player_key(id, "")).filter(|name| is_copied(name));
            saves.extend(name.map(String::from).zip(self.storage.text(&key)));
        }
        PlayerCopy { id, file: Export { name, ledger: self.ledger_of(id) }, saves }
    }

    /// Who a copy is, or will be, on this device. Every device's first player has the same id, so
    /// that alone proves nothing.
    fn place_of(&mut self, copy: &PlayerCopy) -> Id {
        let name = copy.file.name.to_lowercase();
        let players = self.players.clone();
        let by_name = players.iter().find(|it| !name.is_empty() && it.name.to_lowercase() == name);
        let is_same = |it: &&Player| {
            let ledger = self.ledger_of(it.id);
            let is_unused = [&ledger, &copy.file.ledger].contains(&&Ledger::default());
            let may_be_one =
                copy.id != FIRST_PLAYER || is_unused && it.name.is_empty() && name.is_empty();
            it.id == copy.id && may_be_one || ledger.is_akin_to(&copy.file.ledger)
        };
        match by_name.or(players.iter().find(is_same)) {
            Some(player) => player.id,
            None if copy.id != FIRST_PLAYER => copy.id,
            None if self.is_blank() => self.playing,
            // By all that it holds, since many have no name.
            None => Id::of_text(&serde_json::to_string(&copy.file).unwrap_or(name)),
        }
    }

    /// The saves of a copy that its player lacks, each with its key.
    fn lacking<'a>(&mut self, copy: &'a PlayerCopy, id: Id) -> Vec<(String, &'a String)> {
        let saves = copy.saves.iter().filter(|(name, _)| is_copied(name));
        let keyed = saves.map(|(name, text)| (player_key(id, name), text));
        keyed.filter(|(key, _)| self.storage.text(key).is_none()).collect()
    }

    pub fn would_gain(&mut self, copy: &PlayerCopy) -> bool {
        let id = self.place_of(copy);
        let Some(player) = self.players.iter().find(|it| it.id == id) else { return true };
        let gains_name = player.name.is_empty() && !copy.file.name.is_empty();
        let own = self.ledger_of(id);
        let mut merged = own.clone();
        merged.merge(copy.file.ledger.clone());
        gains_name || merged != own || !self.lacking(copy, id).is_empty()
    }

    /// Merges their progress, and adds whichever other saves they lack.
    pub fn restore(&mut self, copy: &PlayerCopy) -> Result<(), Trouble> {
        let id = self.place_of(copy);
        if self.players.iter().all(|it| it.id != id) {
            self.enrol(id, String::new());
        }
        for (key, text) in self.lacking(copy, id) {
            self.storage.set(&key, text)?;
        }
        self.import_as(id, copy.file.clone())
    }
}

fn is_copied(name: &str) -> bool {
    ![NAME, PROGRESS, JOURNAL].contains(&name)
}
