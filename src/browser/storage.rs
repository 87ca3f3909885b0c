//! `localStorage` and `sessionStorage`, which can throw on being touched at all.

use web_sys::Storage;

use super::window;
use crate::store::{Refused, Store};

#[derive(Clone, Copy)]
pub enum WebStore {
    Device,
    Tab,
}

impl WebStore {
    fn storage(self) -> Result<Storage, Refused> {
        let storage = match self {
            WebStore::Device => window().local_storage(),
            WebStore::Tab => window().session_storage(),
        };
        storage.ok().flatten().ok_or(Refused)
    }
}

impl Store for WebStore {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        self.storage()?.get_item(key).map_err(|_| Refused)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Refused> {
        self.storage()?.set_item(key, value).map_err(|_| Refused)
    }

    fn remove(&mut self, key: &str) {
        let _ = self.storage().map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let Ok(storage) = self.storage() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|at| storage.key(at).ok()?).collect()
    }
}

/// Asks the browser not to clear the storage when it runs short. It may say no, or not know how.
/// Firefox asks the user, so this is only for a screen that says why.
pub fn ask_to_persist(done: impl FnOnce(bool) + 'static) {
    let manager = window().navigator().storage();
    match (!manager.is_undefined()).then(|| manager.persist()) {
        Some(Ok(answer)) => {
            super::files::settle(&answer, Box::new(|it| done(it.is_some_and(|it| it.is_truthy()))));
        }
        _ => done(false),
    }
}
