//! What this tab remembers across a reload. It is a convenience, so failing to is no trouble.

use web_sys::Storage;

use super::window;
use crate::game::saves::PREFIX;

fn storage() -> Option<Storage> {
    window().session_storage().ok().flatten()
}

pub fn recall(name: &str) -> Option<String> {
    storage()?.get_item(&[PREFIX, name].concat()).ok().flatten()
}

/// Text that does not fit leaves nothing, rather than something older.
pub fn remember(name: &str, text: &str) {
    let key = [PREFIX, name].concat();
    if let Some(storage) = storage().filter(|storage| storage.set_item(&key, text).is_err()) {
        let _ = storage.remove_item(&key);
    }
}

pub fn forget_all() {
    let Some(storage) = storage() else { return };
    for key in super::storage::keys(&storage).iter().filter(|key| key.starts_with(PREFIX)) {
        let _ = storage.remove_item(key);
    }
}
