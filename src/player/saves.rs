//! Everything that is kept on the device, as one tab sees it.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::account::Account;
use super::keys::{FIRST_PLAYER, OWN, player_key};
use super::ledger::Change;
use super::progress::Progress;
use super::settings::Settings;
use crate::deal::Random;
use crate::notation::Moment;
use crate::store::{Id, PREFIX, Removed, Saved, Scope, Storage, Store, Trouble, encode};

pub(super) const SETTINGS: &str = "settings";

impl Saved for Settings {}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: Id,
    /// May be empty.
    pub name: String,
}

pub struct Saves {
    pub(super) storage: Storage,
    tab: Box<dyn Store>,
    random: Random,
    pub(super) players: Vec<Player>,
    pub(super) playing: Id,
    pub(super) settings: Settings,
    progress: Arc<Progress>,
    /// One for each player whom this tab has had, since their results may still be waiting.
    pub(super) accounts: Vec<Account>,
    /// The revision of each key that this tab last read or wrote.
    revisions: FxHashMap<String, u64>,
}

impl Saves {
    /// `seed` must differ between tabs and devices.
    pub fn open(store: impl Store + 'static, tab: impl Store + 'static, seed: u64) -> Saves {
        let mut saves = Saves {
            storage: Storage::new(Box::new(store)),
            tab: Box::new(tab),
            random: Random::new(seed),
            players: Vec::new(),
            playing: Id::default(),
            settings: Settings::default(),
            progress: Arc::default(),
            accounts: Vec::new(),
            revisions: FxHashMap::default(),
        };
        saves.catch_up();
        saves
    }

    pub fn new_id(&mut self) -> Id {
        Id::from_bits(u64::from(self.random.seed()) << 32 | u64::from(self.random.seed()))
    }

    /// Takes in what other tabs have saved, and saves what is waiting.
    pub fn catch_up(&mut self) {
        self.call_roll();
        let mut is_all_saved = self.storage.flush();
        if let Some(settings) = self.load(SETTINGS) {
            self.settings = settings;
        }
        let (own, spare_id) = (self.account_of(self.playing), self.new_id());
        for account in &mut self.accounts {
            is_all_saved &= account.sync(&mut self.storage, spare_id).is_ok();
        }
        self.progress = self.accounts[own].progress.clone();
        if is_all_saved {
            self.storage.end(Trouble::NotSaving);
        }
    }

    /// To be called now and then: nothing tells a page that a full store has room again.
    pub fn retry(&mut self) {
        if self.storage.has(Trouble::NotSaving) {
            self.catch_up();
        }
    }

    pub(super) fn account_of(&mut self, player: Id) -> usize {
        self.accounts.iter().position(|account| account.player == player).unwrap_or_else(|| {
            let device = self.new_id();
            self.accounts.push(Account::new(player, device));
            self.accounts.len() - 1
        })
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        // Another tab may have changed a different setting.
        let mut settings = self.load(SETTINGS).unwrap_or_default();
        change(&mut settings);
        self.save(SETTINGS, &settings);
        self.settings = settings;
    }

    pub fn progress(&self) -> &Arc<Progress> {
        &self.progress
    }

    pub fn record(&mut self, changes: impl IntoIterator<Item = Change>) {
        for change in changes {
            let player = self.playing;
            self.catch_up();
            // A player who has been removed leaves their result to no one.
            if self.playing == player {
                let account = self.account_of(player);
                self.accounts[account].apply(change);
                self.catch_up();
            }
        }
    }

    pub fn check_clock(&mut self, now: Moment) {
        let account = self.account_of(self.playing);
        if self.accounts[account].check_clock(now) {
            self.catch_up();
        }
    }

    fn key<T: Saved>(&self, name: &str) -> String {
        match T::SCOPE {
            Scope::Player => player_key(self.playing, name),
            Scope::Device => [OWN, name].concat(),
            Scope::Tab => [PREFIX, name].concat(),
        }
    }

    /// What version 1 saved under the same name serves until something takes its place.
    pub fn load<T: Saved>(&mut self, name: &str) -> Option<T> {
        let key = self.key::<T>(name);
        if T::SCOPE == Scope::Tab {
            return serde_json::from_str(&self.tab.get(&key).ok()??).ok();
        }
        self.revisions.insert(key.clone(), self.storage.revision(&key));
        match self.storage.text(&key) {
            Some(text) => self.storage.open(&key, &text).ok()?,
            None if T::SCOPE == Scope::Player && self.playing != FIRST_PLAYER => None,
            None => self.storage.text(name).and_then(|text| self.storage.open_old(name, &text)),
        }
    }

    /// The names in use that begin with `prefix`.
    pub fn names<T: Saved>(&self, prefix: &str) -> Vec<String> {
        let (start, mut keys) = (self.key::<T>(prefix), self.storage.keys());
        keys.sort_unstable();
        keys.dedup();
        keys.iter().filter_map(|key| Some([prefix, key.strip_prefix(&start)?].concat())).collect()
    }

    /// Unlike forgetting, this leaves nothing to tell other tabs by.
    pub fn remove<T: Saved>(&mut self, name: &str) {
        let doomed = self.key::<T>(name);
        self.storage.remove_where(|key| key == doomed);
    }

    /// Whether another tab has changed it since this one last loaded or saved it.
    pub fn is_overtaken<T: Saved>(&mut self, name: &str) -> bool {
        let key = self.key::<T>(name);
        self.storage.revision(&key) > self.revisions.get(&key).copied().unwrap_or(0)
    }

    pub fn save<T: Saved>(&mut self, name: &str, data: &T) {
        self.revise(name, Some(data));
    }

    pub fn forget<T: Saved>(&mut self, name: &str) {
        self.revise::<T>(name, None);
    }

    /// Saves it, or forgets it, unless that is what the store has already.
    pub fn revise<T: Saved>(&mut self, name: &str, data: Option<&T>) {
        let key = self.key::<T>(name);
        if T::SCOPE == Scope::Tab {
            // It is a convenience, so failing to is no trouble.
            let _ = self.tab.set(&key, &serde_json::to_string(&data).unwrap_or_default());
            return;
        }
        let (stored, revision) = (self.storage.text(&key), self.storage.revision(&key));
        // Forgetting also hides what version 1 saved under the same name.
        let is_new = data.is_some() || self.storage.text(name).is_some();
        if stored.map_or(is_new, |text| text != encode(data, revision)) {
            let known = self.revisions.get(&key).copied().unwrap_or(0);
            let revision = revision.max(known).saturating_add(1);
            self.storage.put(&key, data, revision);
            self.revisions.insert(key, revision);
        }
    }

    /// Saves a change that other tabs need not follow, such as the passing of time. It brings back
    /// nothing that has been replaced or erased.
    pub fn save_quietly<T: Saved>(&mut self, name: &str, data: &T) {
        let key = self.key::<T>(name);
        let revision = self.storage.revision(&key);
        if T::SCOPE == Scope::Tab {
            self.save(name, data);
        } else if self.revisions.get(&key) == Some(&revision) {
            self.storage.put(&key, Some(data), revision);
        }
    }

    pub fn troubles(&self) -> Vec<Trouble> {
        self.storage.troubles()
    }

    pub fn dismiss(&mut self, trouble: Trouble) {
        self.storage.dismiss(trouble);
    }

    /// The saves that could not be opened, each with its key.
    pub fn unopened(&mut self) -> Vec<(String, String)> {
        self.storage.unopened()
    }

    pub fn erase(&mut self) -> Removed {
        let removed = self.storage.remove_where(|_| true);
        self.accounts.clear();
        self.settings = Settings::default();
        self.catch_up();
        removed
    }

    /// A store that will not take them says so as any trouble is said.
    pub fn put_back(&mut self, removed: &Removed) {
        if self.storage.put_back(removed).is_ok() {
            self.catch_up();
        }
    }
}
