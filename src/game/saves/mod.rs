//! Keeps saves in a key–value store that may be shared with other tabs, full, or not there at all.

mod format;

use std::sync::Arc;

pub use format::{Hand, SaveError, Saved, VERSION, decode, encode};

use super::progress::{Change, Progress};
use super::settings::Settings;

/// Other sites on the same origin share the store.
pub const PREFIX: &str = "twenty-four:";
pub const PROGRESS: &str = "progress";
const SETTINGS: &str = "settings";
const KEPT_ASIDE: &str = "kept:";

/// The store is full or denied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

pub trait Store {
    fn get(&self, key: &str) -> Result<Option<String>, Refused>;
    fn set(&mut self, key: &str, value: &str) -> Result<(), Refused>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Something to tell the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    NotSaving,
    KeptAside(SaveError),
}

impl Saved for Settings {}

pub struct Saves {
    store: Box<dyn Store>,
    settings: Settings,
    progress: Arc<Progress>,
    /// The progress last read or written, without the changes below.
    stored: Progress,
    /// Its text, so that a long history is parsed again only if another tab has changed it.
    stored_text: Option<String>,
    /// Changes that the store has refused so far. They are tried again with each new one.
    unsaved: Vec<Change>,
    troubles: Vec<Trouble>,
    dismissed: Vec<Trouble>,
}

impl Saves {
    pub fn open(store: impl Store + 'static) -> Saves {
        let mut saves = Saves {
            store: Box::new(store),
            settings: Settings::default(),
            progress: Arc::default(),
            stored: Progress::default(),
            stored_text: None,
            unsaved: Vec::new(),
            troubles: Vec::new(),
            dismissed: Vec::new(),
        };
        saves.catch_up();
        saves
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn progress(&self) -> &Arc<Progress> {
        &self.progress
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        // Another tab may have changed a different setting.
        let mut settings = self.load(SETTINGS).unwrap_or_else(|| self.settings.clone());
        change(&mut settings);
        self.save(SETTINGS, &settings);
        self.settings = settings;
    }

    /// What has gone wrong. Each trouble is told once, and stays until it is dismissed.
    pub fn troubles(&self) -> Vec<Trouble> {
        self.troubles.iter().copied().filter(|trouble| !self.dismissed.contains(trouble)).collect()
    }

    pub fn dismiss(&mut self, trouble: Trouble) {
        self.dismissed.push(trouble);
    }

    fn report(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }

    pub fn load<T: Saved>(&mut self, name: &str) -> Option<T> {
        self.read(name).ok().flatten()
    }

    pub fn save<T: Saved>(&mut self, name: &str, data: &T) {
        // Reading first moves aside whatever must not be overwritten.
        if self.read::<T>(name).is_ok() {
            self.write(name, &encode(data));
        }
    }

    pub fn forget<T: Saved>(&mut self, name: &str) {
        if self.read::<T>(name).is_ok() {
            self.store.remove(&[PREFIX, name].concat());
        }
    }

    /// Applies `changes` to the progress as it is stored now, which another tab may have added to.
    pub fn record(&mut self, changes: impl IntoIterator<Item = Change>) {
        let waiting = self.unsaved.len();
        self.unsaved.extend(changes);
        if self.unsaved.len() > waiting {
            self.catch_up();
        }
    }

    /// Takes in what other tabs have saved, and saves what is waiting.
    pub fn catch_up(&mut self) {
        if let Some(settings) = self.load(SETTINGS) {
            self.settings = settings;
        }
        let may_write = self.refresh().is_ok();
        let mut progress = self.stored.clone();
        self.unsaved.iter().for_each(|change| progress.apply(change));
        if may_write && !self.unsaved.is_empty() {
            let text = encode(&progress);
            if self.write(PROGRESS, &text) {
                self.unsaved.clear();
                (self.stored, self.stored_text) = (progress.clone(), Some(text));
            }
        }
        if progress != *self.progress {
            self.progress = Arc::new(progress);
        }
    }

    fn refresh(&mut self) -> Result<(), Refused> {
        let text = self.text(PROGRESS)?;
        if text != self.stored_text {
            let stored = self.read(PROGRESS)?;
            self.stored_text = text.filter(|_| stored.is_some());
            self.stored = stored.unwrap_or_default();
        }
        Ok(())
    }

    /// The saves that could not be opened, each with its key.
    pub fn kept_aside(&self) -> Vec<(String, String)> {
        let keys = self
            .store
            .keys()
            .into_iter()
            .filter(|key| key.starts_with(&[PREFIX, KEPT_ASIDE].concat()));
        keys.filter_map(|key| self.store.get(&key).ok()?.map(|text| (key, text))).collect()
    }

    pub fn erase(&mut self) {
        for key in self.store.keys().iter().filter(|key| key.starts_with(PREFIX)) {
            self.store.remove(key);
        }
        (self.settings, self.progress, self.stored, self.stored_text) = Default::default();
        self.unsaved.clear();
    }

    fn text(&mut self, name: &str) -> Result<Option<String>, Refused> {
        self.store.get(&[PREFIX, name].concat()).inspect_err(|_| self.report(Trouble::NotSaving))
    }

    /// An error means that the key must not be written to.
    fn read<T: Saved>(&mut self, name: &str) -> Result<Option<T>, Refused> {
        let Some(text) = self.text(name)? else { return Ok(None) };
        decode(&text).map(Some).or_else(|error| self.keep_aside(name, &text, error).map(|()| None))
    }

    fn keep_aside(&mut self, name: &str, text: &str, error: SaveError) -> Result<(), Refused> {
        self.report(Trouble::KeptAside(error));
        let taken = self.store.keys();
        let mut names = (1..=taken.len() + 1).map(|copy| format!("{KEPT_ASIDE}{name}:{copy}"));
        let aside =
            names.find(|aside| !taken.contains(&[PREFIX, aside].concat())).ok_or(Refused)?;
        if !self.write(&aside, text) {
            return Err(Refused);
        }
        self.store.remove(&[PREFIX, name].concat());
        Ok(())
    }

    fn write(&mut self, name: &str, text: &str) -> bool {
        self.store
            .set(&[PREFIX, name].concat(), text)
            .inspect_err(|_| self.report(Trouble::NotSaving))
            .is_ok()
    }
}
