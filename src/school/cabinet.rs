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

    /// Writes it, and gives the batch that takes it back.
    pub async fn write_undoably(&self, cabinet: &impl Cabinet) -> Result<Batch, Refused> {
        let mut undo =
            Batch { removed: self.put.iter().map(|it| it.0.clone()).collect(), put: Vec::new() };
        for prefix in self.removed.iter().chain(&undo.removed) {
            undo.put.extend(cabinet.read(prefix).await?);
        }
        cabinet.write(self).await.map(|()| undo)
    }
}
