//! `IndexedDB`, as one store of texts.

use std::cell::RefCell;

use idb::builder::{DatabaseBuilder, ObjectStoreBuilder};
use idb::{Error, KeyRange, ObjectStore, Query, TransactionMode};
use wasm_bindgen::JsValue;
use web_sys::BroadcastChannel;

use super::Listener;
use crate::school::{Batch, Cabinet, Lookup};
use crate::store::Refused;

/// Of the database, and of the channel that tells of changes to it.
const NAME: &str = "twenty-four";
const STORE: &str = "records";

pub struct Database;

/// One transaction, and the only way to write. It ends with its write, or as soon as anything else
/// is awaited. It refuses everything if the database would not open.
pub struct Turn(Option<ObjectStore>);

thread_local! {
    /// Kept, since `idb` never frees the callbacks of an opening. It closes for a later release.
    static CONNECTION: RefCell<Option<idb::Database>> = RefCell::default();
}

/// Opens the database afresh if the connection has been closed or lost.
async fn begin(mode: TransactionMode) -> Result<ObjectStore, Error> {
    let begin_on =
        |database: &idb::Database| database.transaction(&[STORE], mode)?.object_store(STORE);
    if let Some(Ok(store)) = CONNECTION.with_borrow(|kept| kept.as_ref().map(begin_on)) {
        return Ok(store);
    }
    let builder =
        DatabaseBuilder::new(NAME).version(1).add_object_store(ObjectStoreBuilder::new(STORE));
    let database = builder.build().await?;
    let store = begin_on(&database);
    CONNECTION.replace(Some(database)).inspect(idb::Database::close);
    store
}

fn starting(prefix: &str) -> Result<Query, Error> {
    KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None)
        .map(Query::from)
}

fn texts(values: Vec<JsValue>) -> impl Iterator<Item = String> {
    values.into_iter().map(|value| value.as_string().unwrap_or_default())
}

async fn keys(store: &ObjectStore, prefix: &str) -> Result<Vec<String>, Error> {
    Ok(texts(store.get_all_keys(Some(starting(prefix)?), None)?.await?).collect())
}

async fn read(store: &ObjectStore, prefix: &str) -> Result<Vec<(String, String)>, Error> {
    let keys = store.get_all_keys(Some(starting(prefix)?), None)?.into_future();
    let values = store.get_all(Some(starting(prefix)?), None)?.into_future();
    let (keys, values) = (keys.await, values.await);
    Ok(texts(keys?).zip(texts(values?)).collect())
}

async fn commit(store: &ObjectStore, batch: &Batch) -> Result<bool, Error> {
    let remove = |prefix: &String| store.delete(starting(prefix)?).map(drop);
    let put = |(key, text): &(String, String)| store.put(&text.into(), Some(&key.into())).map(drop);
    let asked =
        batch.removed.iter().try_for_each(remove).and_then(|()| batch.put.iter().try_for_each(put));
    let transaction = store.transaction();
    let transaction = if asked.is_ok() { transaction } else { transaction.abort()? };
    Ok(transaction.await?.is_committed())
}

impl Database {
    /// Turns are served one at a time, in the order they were taken, across all tabs.
    pub async fn take_turn() -> Turn {
        Turn::begin(TransactionMode::ReadWrite).await
    }
}

impl Lookup for Database {
    async fn keys(&self, prefix: &str) -> Result<Vec<String>, Refused> {
        Turn::begin(TransactionMode::ReadOnly).await.keys(prefix).await
    }

    async fn read(&self, prefix: &str) -> Result<Vec<(String, String)>, Refused> {
        Turn::begin(TransactionMode::ReadOnly).await.read(prefix).await
    }
}

impl Turn {
    async fn begin(mode: TransactionMode) -> Turn {
        Turn(begin(mode).await.ok())
    }

    fn store(&self) -> Result<&ObjectStore, Refused> {
        self.0.as_ref().ok_or(Refused)
    }
}

impl Lookup for Turn {
    async fn keys(&self, prefix: &str) -> Result<Vec<String>, Refused> {
        keys(self.store()?, prefix).await.map_err(|_| Refused)
    }

    async fn read(&self, prefix: &str) -> Result<Vec<(String, String)>, Refused> {
        read(self.store()?, prefix).await.map_err(|_| Refused)
    }
}

impl Cabinet for Turn {
    async fn write(&self, batch: &Batch) -> Result<(), Refused> {
        if *batch == Batch::default() {
            return Ok(());
        }
        if !commit(self.store()?, batch).await.unwrap_or(false) {
            return Err(Refused);
        }
        if let Ok(channel) = BroadcastChannel::new(NAME) {
            let _ = channel.post_message(&JsValue::NULL);
            channel.close();
        }
        Ok(())
    }
}

/// Hears of each write, from this tab or another, until it is dropped.
pub struct Watch {
    channel: BroadcastChannel,
    _listener: Listener,
}

impl Watch {
    pub fn new(on_write: impl Fn() + 'static) -> Option<Watch> {
        let channel = BroadcastChannel::new(NAME).ok()?;
        let listener =
            Listener::new(channel.clone().into(), "message", Box::new(move |_| on_write()));
        Some(Watch { channel, _listener: listener })
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.channel.close();
    }
}
