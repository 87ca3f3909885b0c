//! What this tab remembers across a reload. It is a convenience, so failing to is no trouble.

use super::storage::WebStore::Tab;
use crate::store::{PREFIX, Store};

pub fn recall(name: &str) -> Option<String> {
    Tab.get(&[PREFIX, name].concat()).ok().flatten()
}

/// Text that does not fit leaves nothing, rather than something older.
pub fn remember(name: &str, text: &str) {
    let key = [PREFIX, name].concat();
    if Tab.set(&key, text).is_err() {
        Tab.remove(&key);
    }
}

pub fn forget_all() {
    Tab.keys().iter().filter(|key| key.starts_with(PREFIX)).for_each(|key| Tab.remove(key));
}
