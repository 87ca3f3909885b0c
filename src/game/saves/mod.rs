//! Everything that is kept on the device, as one tab sees it.

mod account;
mod format;
mod players;
mod storage;
mod transfer;

use std::sync::Arc;

use rustc_hash::FxHashMap;

pub use format::{Hand, Id, SaveError, Saved, VERSION, within_limit};
pub use players::{FIRST_PLAYER, MAX_NAME_CHARS, NameError, Player};
pub use storage::{PREFIX, Refused, Store, Trouble};
pub use transfer::{ImportError, MAX_IMPORT_BYTES, read_export};

use super::calendar::Moment;
use super::progress::{Change, Progress};
use super::random::Random;
use super::settings::Settings;
use account::Account;
use storage::Storage;

const SETTINGS: &str = "settings";

impl Saved for Settings {}

pub struct Saves {
    storage: Storage,
    random: Random,
    players: Vec<Player>,
    playing: Id,
    settings: Settings,
    progress: Arc<Progress>,
    /// One for each player whom this tab has had, since their results may still be waiting.
    accounts: Vec<Account>,
    /// The revision of each key that this tab last read or wrote.
    revisions: FxHashMap<String, u64>,
}

impl Saves {
    /// `seed` must differ between tabs and devices.
    pub fn open(store: impl Store + 'static, seed: u64) -> Saves {
        let mut saves = Saves {
            storage: Storage::new(Box::new(store)),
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

    fn account_of(&mut self, player: Id) -> usize {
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
        if T::IS_PERSONAL {
            players::key(self.playing, name)
        } else {
            [players::OWN, name].concat()
        }
    }

    /// What version 1 saved under the same name serves until something takes its place.
    pub fn load<T: Saved>(&mut self, name: &str) -> Option<T> {
        let key = self.key::<T>(name);
        self.revisions.insert(key.clone(), self.storage.revision(&key));
        match self.storage.text(&key) {
            Some(text) => self.storage.open(&key, &text).ok()?,
            None if T::IS_PERSONAL && self.playing != FIRST_PLAYER => None,
            None => self.storage.text(name).and_then(|text| self.storage.open_old(name, &text)),
        }
    }

    /// All that is saved under a name that begins with `prefix`.
    pub fn load_all<T: Saved>(&mut self, prefix: &str) -> Vec<T> {
        let (start, mut keys) = (self.key::<T>(prefix), self.storage.keys());
        keys.sort_unstable();
        keys.dedup();
        let names =
            keys.iter().filter_map(|key| Some([prefix, key.strip_prefix(&start)?].concat()));
        names.filter_map(|name| self.load(&name)).collect()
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

    fn revise<T: Saved>(&mut self, name: &str, data: Option<&T>) {
        let key = self.key::<T>(name);
        let known = self.revisions.get(&key).copied().unwrap_or(0);
        let revision = self.storage.revision(&key).max(known).saturating_add(1);
        self.storage.put(&key, data, revision);
        self.revisions.insert(key, revision);
    }

    /// Saves a change that other tabs need not follow, such as the passing of time.
    pub fn save_quietly<T: Saved>(&mut self, name: &str, data: &T) {
        let key = self.key::<T>(name);
        self.storage.put(&key, Some(data), self.revisions.get(&key).copied().unwrap_or(0));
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

    pub fn erase(&mut self) {
        self.storage.remove_where(|_| true);
        self.accounts.clear();
        self.settings = Settings::default();
        self.catch_up();
    }
}
