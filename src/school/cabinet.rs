//! The database, as far as this layer needs one: texts under keys, read by prefix.

use crate::store::{Id, Refused, Saved, decode, encode};

#[expect(async_fn_in_trait, reason = "the page has one thread")]
pub trait Lookup {
    async fn keys(&self, prefix: &str) -> Result<Vec<String>, Refused>;
    async fn read(&self, prefix: &str) -> Result<Vec<(String, String)>, Refused>;
}

/// The database, held for one change: nobody else writes between what it reads and what it writes.
#[expect(async_fn_in_trait, reason = "the page has one thread")]
pub trait Cabinet: Lookup {
    /// Writes all of it or none, and answers only once that is committed.
    async fn write(&self, batch: &Batch) -> Result<(), Refused>;
}

/// Something that has a record of its own. No key is a prefix of another.
pub trait Stored: Saved {
    const PREFIX: &'static str;

    fn key(&self) -> String;
}

/// `prefix`, then each id in a fixed width.
pub(super) fn key_of(prefix: &str, ids: &[Id]) -> String {
    ids.iter().fold(prefix.into(), |key, id| format!("{key}{:016x}:", id.0))
}

/// The records under `prefix` that open. Any others are left where they are.
pub(super) async fn open_all<T: Stored>(
    cabinet: &impl Lookup,
    prefix: &str,
) -> Result<Vec<T>, Refused> {
    Ok(cabinet.read(prefix).await?.iter().filter_map(|(_, text)| decode(text).ok()?).collect())
}

/// Changes that go together. The removals come first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Batch {
    /// Prefixes.
    pub removed: Vec<String>,
    pub put: Vec<(String, String)>,
}

impl Batch {
    pub fn putting<T: Stored>(record: &T) -> Batch {
        let mut batch = Batch::default();
        batch.put(record);
        batch
    }

    pub fn removing(prefix: String) -> Batch {
        Batch { removed: vec![prefix], put: Vec::new() }
    }

    pub fn put<T: Stored>(&mut self, record: &T) {
        self.put.push((record.key(), encode(Some(record), 0)));
    }

    pub async fn write_undoably(self, cabinet: &impl Cabinet) -> Result<Undo, Refused> {
        let mut back =
            Batch { removed: self.put.iter().map(|it| it.0.clone()).collect(), put: Vec::new() };
        for prefix in self.removed.iter().chain(&back.removed) {
            back.put.extend(cabinet.read(prefix).await?);
        }
        cabinet.write(&self).await.map(|()| Undo { written: self.put, back })
    }
}

/// The way back from a change.
#[derive(Clone, Debug, Default)]
pub struct Undo {
    written: Vec<(String, String)>,
    back: Batch,
}

impl Undo {
    /// Whether it was done. It is not if a record has changed again, since that change would be lost.
    pub async fn apply(&self, cabinet: &impl Cabinet) -> Result<bool, Refused> {
        for record in &self.written {
            if !cabinet.read(&record.0).await?.contains(record) {
                return Ok(false);
            }
        }
        cabinet.write(&self.back).await.map(|()| true)
    }
}
