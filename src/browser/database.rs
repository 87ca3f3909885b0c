//! `IndexedDB`, as one store of texts.

use std::cell::RefCell;

use idb::builder::{DatabaseBuilder, ObjectStoreBuilder};
use idb::{Error, KeyRange, ObjectStore, Query, Transaction, TransactionMode};
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::BroadcastChannel;

use super::Listener;
use crate::school::{Batch, Cabinet};
use crate::store::Refused;

/// Of the database, and of the channel that tells of changes to it.
const NAME: &str = "twenty-four";
const STORE: &str = "records";

pub struct Database;

thread_local! {
    /// Kept, since `idb` never frees the callbacks of an opening. It closes for a later release.
    static CONNECTION: RefCell<Option<idb::Database>> = RefCell::default();
    static LAST_CHANGE: RefCell<Promise> = RefCell::new(Promise::resolve(&JsValue::NULL));
}

/// A change reads before it writes, so it waits for this tab's earlier ones, or it would undo them.
pub fn in_turn(change: impl Future<Output = ()> + 'static) {
    LAST_CHANGE.with_borrow_mut(|last| {
        let earlier = JsFuture::from(last.clone());
        *last = future_to_promise(async move {
            let done = earlier.await;
            change.await;
            done
        });
    });
}

/// Opens the database afresh if the connection has been closed or lost.
async fn begin(mode: TransactionMode) -> Result<(Transaction, ObjectStore), Error> {
    let begin_on = |database: &idb::Database| {
        let transaction = database.transaction(&[STORE], mode)?;
        transaction.object_store(STORE).map(|store| (transaction, store))
    };
    if let Some(Ok(begun)) = CONNECTION.with_borrow(|kept| kept.as_ref().map(begin_on)) {
        return Ok(begun);
    }
    let builder =
        DatabaseBuilder::new(NAME).version(1).add_object_store(ObjectStoreBuilder::new(STORE));
    let database = builder.build().await?;
    let begun = begin_on(&database);
    CONNECTION.replace(Some(database)).inspect(idb::Database::close);
    begun
}

fn starting(prefix: &str) -> Result<Query, Error> {
    KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None)
        .map(Query::from)
}

fn texts(values: Vec<JsValue>) -> impl Iterator<Item = String> {
    values.into_iter().map(|value| value.as_string().unwrap_or_default())
}

async fn keys(prefix: &str) -> Result<Vec<String>, Error> {
    let (_transaction, store) = begin(TransactionMode::ReadOnly).await?;
    Ok(texts(store.get_all_keys(Some(starting(prefix)?), None)?.await?).collect())
}

async fn read(prefix: &str) -> Result<Vec<(String, String)>, Error> {
    let (_transaction, store) = begin(TransactionMode::ReadOnly).await?;
    let keys = store.get_all_keys(Some(starting(prefix)?), None)?.into_future();
    let values = store.get_all(Some(starting(prefix)?), None)?.into_future();
    let (keys, values) = (keys.await, values.await);
    Ok(texts(keys?).zip(texts(values?)).collect())
}

async fn commit(batch: &Batch) -> Result<bool, Error> {
    let (transaction, store) = begin(TransactionMode::ReadWrite).await?;
    let remove = |prefix: &String| store.delete(starting(prefix)?).map(drop);
    let put = |(key, text): &(String, String)| store.put(&text.into(), Some(&key.into())).map(drop);
    let asked =
        batch.removed.iter().try_for_each(remove).and_then(|()| batch.put.iter().try_for_each(put));
    let transaction = if asked.is_ok() { transaction } else { transaction.abort()? };
    Ok(transaction.await?.is_committed())
}

impl Cabinet for Database {
    async fn keys(&self, prefix: &str) -> Result<Vec<String>, Refused> {
        keys(prefix).await.map_err(|_| Refused)
    }

    async fn read(&self, prefix: &str) -> Result<Vec<(String, String)>, Refused> {
        read(prefix).await.map_err(|_| Refused)
    }

    async fn write(&self, batch: &Batch) -> Result<(), Refused> {
        if *batch == Batch::default() {
            return Ok(());
        }
        commit(batch).await.ok().filter(|&is_committed| is_committed).ok_or(Refused)?;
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
