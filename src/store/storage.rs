//! Keeps envelopes in a key–value store that may be shared with other tabs, full, or not there at all.

use super::format::{NEWEST_VERSION, SaveError, Saved, decode, encode, label};

/// Other sites on the same origin share the store.
pub const PREFIX: &str = "twenty-four:";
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
    /// A damaged save has been kept aside, or a newer one left where it is.
    Unopened(SaveError),
}

/// Whether a text is a sound save of some type.
type Check = fn(&str) -> Result<(), SaveError>;

fn check<T: Saved>(text: &str) -> Result<(), SaveError> {
    decode::<T>(text).map(drop)
}

/// A save that the store has not taken yet.
struct Held {
    key: String,
    text: String,
    check: Check,
}

/// Saves that can be put back.
#[derive(Clone, Debug)]
pub struct Removed(Vec<(String, String)>);

/// Keys are given without the [`PREFIX`].
pub struct Storage {
    store: Box<dyn Store>,
    held: Vec<Held>,
    troubles: Vec<Trouble>,
    dismissed: Vec<Trouble>,
}

fn revision(text: Option<&str>) -> u64 {
    text.and_then(label).map_or(0, |label| label.revision)
}

impl Storage {
    pub fn new(store: Box<dyn Store>) -> Storage {
        Storage { store, held: Vec::new(), troubles: Vec::new(), dismissed: Vec::new() }
    }

    /// What the store itself has.
    pub fn stored(&mut self, key: &str) -> Result<Option<String>, Trouble> {
        self.store.get(&[PREFIX, key].concat()).map_err(|Refused| self.report(Trouble::NotSaving))
    }

    /// What the store has, or is waiting to take.
    pub fn text(&mut self, key: &str) -> Option<String> {
        let stored = self.stored(key).ok().flatten();
        let held = self.held.iter().find(|held| held.key == key).map(|held| &held.text);
        held.filter(|held| revision(Some(held)) >= revision(stored.as_deref())).cloned().or(stored)
    }

    pub fn revision(&mut self, key: &str) -> u64 {
        revision(self.text(key).as_deref())
    }

    pub fn keys(&self) -> Vec<String> {
        let own =
            self.store.keys().into_iter().filter_map(|key| Some(key.strip_prefix(PREFIX)?.into()));
        own.chain(self.held.iter().map(|held| held.key.clone())).collect()
    }

    /// Opens the `text` of a key. An error means that it is still there, and must not be written over.
    pub fn open<T: Saved>(&mut self, key: &str, text: &str) -> Result<Option<T>, Trouble> {
        decode(text).or_else(|error| self.clear_away(key, text, error).map(|()| None))
    }

    /// Opens a key of version 1, which is never changed: a tab of that release may still be using it.
    pub fn open_old<T: Saved>(&mut self, key: &str, text: &str) -> Option<T> {
        let opened = decode(text).inspect_err(|&error| {
            let _ = self.keep_copy(key, text, error);
        });
        opened.ok().flatten()
    }

    fn clear_away(&mut self, key: &str, text: &str, error: SaveError) -> Result<(), Trouble> {
        self.keep_copy(key, text, error)?;
        self.store.remove(&[PREFIX, key].concat());
        Ok(())
    }

    fn keep_copy(&mut self, key: &str, text: &str, error: SaveError) -> Result<(), Trouble> {
        if error == SaveError::Newer {
            return Err(self.report(Trouble::Unopened(error)));
        }
        for copy in 1.. {
            let aside = format!("{KEPT_ASIDE}{key}:{copy}");
            match self.stored(&aside)? {
                Some(kept) if kept == text => break,
                Some(_) => {}
                None => {
                    self.report(Trouble::Unopened(error));
                    return self.set(&aside, text);
                }
            }
        }
        Ok(())
    }

    /// Writes at once, over whatever is there.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), Trouble> {
        self.store
            .set(&[PREFIX, key].concat(), text)
            .map_err(|Refused| self.report(Trouble::NotSaving))
    }

    /// Writes all of them, or puts back what was there.
    pub fn set_all<'a>(
        &mut self,
        mut saves: impl Iterator<Item = (&'a str, &'a str)>,
    ) -> Result<(), Trouble> {
        let Some((key, text)) = saves.next() else { return Ok(()) };
        let before = self.stored(key)?;
        self.set(key, text)?;
        self.set_all(saves).inspect_err(|_| match &before {
            Some(text) => drop(self.set(key, text)),
            None => self.store.remove(&[PREFIX, key].concat()),
        })
    }

    /// Writes as soon as it can, and over nothing that it could not open.
    pub fn put<T: Saved>(&mut self, key: &str, data: Option<&T>, revision: u64) {
        self.held.retain(|held| held.key != key);
        self.try_put(Held { key: key.into(), text: encode(data, revision), check: check::<T> });
    }

    fn try_put(&mut self, held: Held) {
        let Held { key, text, check } = &held;
        let written = self.stored(key).and_then(|stored| {
            match stored.as_ref().map(|stored| (stored, check(stored))) {
                Some((stored, Err(error))) => self.clear_away(key, stored, error)?,
                Some((stored, _))
                    if stored == text || revision(Some(stored)) > revision(Some(text)) =>
                {
                    return Ok(());
                }
                _ => {}
            }
            self.set(key, text)
        });
        if written.is_err() {
            self.held.push(held);
        }
    }

    /// Each key that is waiting for room, with its text.
    pub fn held(&self) -> Vec<(String, String)> {
        self.held.iter().map(|it| (it.key.clone(), it.text.clone())).collect()
    }

    /// Takes on what another program held. Their types are not known here, so only envelopes are checked.
    pub fn hold(&mut self, saves: Vec<(String, String)>) {
        let check: Check = |text| match label(text).ok_or(SaveError::Unreadable)? {
            label if label.version > NEWEST_VERSION => Err(SaveError::Newer),
            _ => Ok(()),
        };
        self.held.extend(saves.into_iter().map(|(key, text)| Held { key, text, check }));
    }

    /// Tries what is held again, and says whether all of it went.
    pub fn flush(&mut self) -> bool {
        for held in std::mem::take(&mut self.held) {
            self.try_put(held);
        }
        self.held.is_empty()
    }

    pub fn remove_where(&mut self, is_doomed: impl Fn(&str) -> bool) -> Removed {
        let keys = self.keys().into_iter().filter(|key| is_doomed(key));
        let removed: Vec<_> =
            keys.filter_map(|key| self.text(&key).map(|text| (key, text))).collect();
        self.held.retain(|held| !is_doomed(&held.key));
        for (key, _) in &removed {
            self.store.remove(&[PREFIX, key].concat());
        }
        Removed(removed)
    }

    pub fn put_back(&mut self, Removed(saves): &Removed) -> Result<(), Trouble> {
        saves.iter().try_for_each(|(key, text)| self.set(key, text))
    }

    /// The saves that could not be opened, each with its key.
    pub fn unopened(&mut self) -> Vec<(String, String)> {
        let texts = self.keys().into_iter().filter_map(|key| Some((self.stored(&key).ok()??, key)));
        let is_newer = |text: &str| label(text).is_some_and(|label| label.version > NEWEST_VERSION);
        let unopened = texts.filter(|(text, key)| key.starts_with(KEPT_ASIDE) || is_newer(text));
        unopened.map(|(text, key)| ([PREFIX, &key].concat(), text)).collect()
    }

    fn report(&mut self, trouble: Trouble) -> Trouble {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
        trouble
    }

    /// Each trouble is told once, and stays until it is dismissed or over.
    pub fn troubles(&self) -> Vec<Trouble> {
        self.troubles.iter().copied().filter(|trouble| !self.dismissed.contains(trouble)).collect()
    }

    pub fn dismiss(&mut self, trouble: Trouble) {
        self.dismissed.push(trouble);
    }

    pub fn has(&self, trouble: Trouble) -> bool {
        self.troubles.contains(&trouble)
    }

    pub fn end(&mut self, trouble: Trouble) {
        self.troubles.retain(|other| *other != trouble);
        self.dismissed.retain(|other| *other != trouble);
    }
}
