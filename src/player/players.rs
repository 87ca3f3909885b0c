//! The people who share a device. There is no list to damage: a player is whoever has a name or
//! progress.

use serde::{Deserialize, Serialize};

use super::account::PROGRESS;
use super::keys::{FIRST_PLAYER, owner, player_key};
use super::saves::{Player, Saves};
use super::settings::Settings;
use crate::notation::Moment;
use crate::store::{Id, Removed, Saved, Scope};

pub const MAX_NAME_CHARS: usize = 24;
pub(super) const NAME: &str = "name";
const PLAYING: &str = "playing";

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
    const SCOPE: Scope = Scope::Device;
}

/// Who this tab has, whoever is chosen in another.
#[derive(Serialize, Deserialize)]
struct Seated(Id);

impl Saved for Seated {
    const SCOPE: Scope = Scope::Tab;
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
        let name = self.check_name(Id::default(), name)?;
        let id = self.next_id(now);
        self.enrol(id, name);
        let language = self.settings.language.clone();
        self.switch_to(id);
        self.change_settings(|settings| settings.language = language);
        Ok(())
    }

    /// For a file to be imported into.
    pub fn add_nameless(&mut self, now: Moment) -> Id {
        let id = self.next_id(now);
        self.enrol(id, String::new());
        id
    }

    fn next_id(&self, now: Moment) -> Id {
        let last = self.players.last().map_or(0, |last| last.id.0);
        Id(u64::try_from(now.at).unwrap_or(0).max(last.saturating_add(1)))
    }

    /// Someone who has only ever played alone may have no key yet, and must not be taken for the newcomer.
    pub(super) fn enrol(&mut self, newcomer: Id, name: String) {
        if let [Player { id, name }] = &self.players[..] {
            self.storage.put(&player_key(*id, NAME), Some(&Name(name.clone())), 0);
        }
        self.storage.put(&player_key(newcomer, NAME), Some(&Name(name)), 0);
    }

    pub fn rename(&mut self, id: Id, name: &str) -> Result<(), NameError> {
        self.catch_up();
        let name = self.check_name(id, name)?;
        self.storage.put(&player_key(id, NAME), Some(&Name(name)), 0);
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
    pub fn remove_player(&mut self, id: Id) -> Removed {
        let is_inherited =
            |key: &str| matches!(key, "progress" | "settings") || key.starts_with("round:");
        let removed = self
            .storage
            .remove_where(|key| owner(key) == Some(id) || id == FIRST_PLAYER && is_inherited(key));
        self.accounts.retain(|account| account.player != id);
        self.catch_up();
        removed
    }

    fn seat(&mut self, id: Id) {
        (self.playing, self.settings) = (id, Settings::default());
        self.save(PLAYING, &Seated(id));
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
            let (own, last) =
                (self.load(PLAYING).map(|Seated(id)| id), self.load(PLAYING).map(|Playing(id)| id));
            self.seat(own.into_iter().chain(last).find(|id| ids.contains(id)).unwrap_or(ids[0]));
        }
        self.accounts.retain(|account| ids.contains(&account.player));
        let player = |id| {
            let key = player_key(id, NAME);
            let name =
                self.storage.text(&key).and_then(|text| self.storage.open(&key, &text).ok()?);
            Player { id, name: name.map(|Name(name)| name).unwrap_or_default() }
        };
        self.players = ids.into_iter().map(player).collect();
    }
}
