//! `localStorage`, which can throw on being touched at all.

use web_sys::Storage;

use super::window;
use crate::game::saves::{Refused, Store};

pub struct LocalStore;

fn storage() -> Result<Storage, Refused> {
    window().local_storage().ok().flatten().ok_or(Refused)
}

impl Store for LocalStore {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        storage()?.get_item(key).map_err(|_| Refused)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Refused> {
        storage()?.set_item(key, value).map_err(|_| Refused)
    }

    fn remove(&mut self, key: &str) {
        let _ = storage().map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        storage().as_ref().map(keys).unwrap_or_default()
    }
}

/// Asks the browser not to clear the storage when it runs short. It may say no, or not know how.
pub fn ask_to_persist() {
    let manager = window().navigator().storage();
    if let Some(Ok(answer)) = (!manager.is_undefined()).then(|| manager.persist()) {
        super::files::settle(&answer, Box::new(drop));
    }
}

pub(super) fn keys(storage: &Storage) -> Vec<String> {
    (0..storage.length().unwrap_or(0)).filter_map(|at| storage.key(at).ok()?).collect()
}
