//! The part of the address after `#`.

use wasm_bindgen::JsValue;

use super::window;

pub fn current() -> String {
    window().location().hash().unwrap_or_default()
}

/// The whole address of `hash` on this site, to give to someone else.
pub fn absolute(hash: &str) -> String {
    let whole = window().location().href().unwrap_or_default();
    [whole.split('#').next().unwrap_or_default(), hash].concat()
}

/// Records where the screen on show now stands, as a new history entry or in place of the last.
/// Unlike following a link, this does not draw the screen anew.
pub fn record(hash: &str, is_new_entry: bool) {
    let Ok(history) = window().history() else { return };
    if current() != hash {
        // Safari refuses more than a hundred of these in half a minute, which is no reason to stop.
        let _ = if is_new_entry {
            history.push_state_with_url(&JsValue::NULL, "", Some(hash))
        } else {
            history.replace_state_with_url(&JsValue::NULL, "", Some(hash))
        };
    }
}
