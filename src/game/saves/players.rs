//! The people who share a device. There is no list to damage: a player is whoever has a name or
//! progress.

use serde::{Deserialize, Serialize};

use super::Saves;
use super::account::PROGRESS;
use super::format::{Id, Saved};
use crate::game::calendar::Moment;
use crate::game::settings::Settings;

/// There from the start, with no name. Version 1's saves are theirs.
pub const FIRST_PLAYER: Id = Id(1);
pub const MAX_NAME_CHARS: usize = 24;
/// Before every key of this version. Version 1 knows nothing of them, and so leaves them alone.
pub(super) const OWN: &str = "2:";
const PLAYERS: &str = "2:player:";
const NAME: &str = "name";
const PLAYING: &str = "playing";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: Id,
    /// May be empty.
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    Blank,
    TooLong,
    Taken,
}

#[derive(Serialize, Deserialize)]
struct Name(String);

impl Saved for Name {}

/// Who a new tab opens with.
#[derive(Serialize, Deserialize)]
struct Playing(Id);

impl Saved for Playing {
    const IS_PERSONAL: bool = false;
}

pub(super) fn key(player: Id, name: &str) -> String {
    format!("{PLAYERS}{}:{name}", player.0)
}

fn owner(key: &str) -> Option<Id> {
    key.strip_prefix(PLAYERS)?.split(':').next()?.parse().ok().map(Id)
}

impl Saves {
    /// In the order they were added. There is always one.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Who is playing in this tab.
    pub fn player(&self) -> Id {
        self.playing
    }

    pub fn add_player(&mut self, name: &str, now: Moment) -> Result<(), NameError> {
        self.catch_up();
        let last = self.players.last().map_or(0, |last| last.id.0);
        let id = Id(u64::try_from(now.at).unwrap_or(0).max(last.saturating_add(1)));
        let name = self.check_name(id, name)?;
        // Someone who has only ever played alone may have no key yet.
        if let [Player { id, name }] = &self.players[..] {
            self.storage.put(&key(*id, NAME), Some(&Name(name.clone())), 0);
        }
        self.storage.put(&key(id, NAME), Some(&Name(name)), 0);
        let language = self.settings.language.clone();
        self.switch_to(id);
        self.change_settings(|settings| settings.language = language);
        Ok(())
    }

    pub fn rename(&mut self, id: Id, name: &str) -> Result<(), NameError> {
        self.catch_up();
        let name = self.check_name(id, name)?;
        self.storage.put(&key(id, NAME), Some(&Name(name)), 0);
        self.catch_up();
        Ok(())
    }

    fn check_name(&self, id: Id, name: &str) -> Result<String, NameError> {
        let name = name.trim();
        let is_taken =
            |other: &Player| other.id != id && other.name.to_lowercase() == name.to_lowercase();
        match name.chars().count() {
            0 => Err(NameError::Blank),
            length if length > MAX_NAME_CHARS => Err(NameError::TooLong),
            _ if self.players.iter().any(is_taken) => Err(NameError::Taken),
            _ => Ok(name.into()),
        }
    }

    pub fn switch_to(&mut self, id: Id) {
        self.seat(id);
        self.save(PLAYING, &Playing(id));
        self.catch_up();
    }

    /// Removes all that is a player's. The first player's includes what version 1 saved.
    pub fn remove_player(&mut self, id: Id) {
        let is_inherited =
            |key: &str| matches!(key, "progress" | "settings") || key.starts_with("round:");
        self.storage
            .remove_where(|key| owner(key) == Some(id) || id == FIRST_PLAYER && is_inherited(key));
        self.accounts.retain(|account| account.player != id);
        self.catch_up();
    }

    fn seat(&mut self, id: Id) {
        (self.playing, self.settings) = (id, Settings::default());
    }

    /// Finds who is there. If this tab's player is not, whoever played last takes over.
    pub(super) fn call_roll(&mut self) {
        let is_proof = |key: &&String| key.ends_with(NAME) || key.ends_with(PROGRESS);
        let mut ids: Vec<Id> =
            self.storage.keys().iter().filter(is_proof).filter_map(|key| owner(key)).collect();
        ids.extend(ids.is_empty().then_some(FIRST_PLAYER));
        ids.sort_unstable();
        ids.dedup();
        if !ids.contains(&self.playing) {
            let last = self.load(PLAYING).map(|Playing(id)| id).filter(|id| ids.contains(id));
            self.seat(last.unwrap_or(ids[0]));
        }
        self.accounts.retain(|account| ids.contains(&account.player));
        let player = |id| {
            let key = key(id, NAME);
            let name =
                self.storage.text(&key).and_then(|text| self.storage.open(&key, &text).ok()?);
            Player { id, name: name.map(|Name(name)| name).unwrap_or_default() }
        };
        self.players = ids.into_iter().map(player).collect();
    }
}
