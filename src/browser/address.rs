//! The part of the address after `#`.

use wasm_bindgen::JsValue;

use super::{clock, window};

pub fn current() -> String {
    window().location().hash().unwrap_or_default()
}

/// The whole address of `hash` on this site, to give to someone else. A query before the `#` is a tracker's.
pub fn absolute(hash: &str) -> String {
    let whole = window().location().href().unwrap_or_default();
    [whole.split(['#', '?']).next().unwrap_or_default(), hash].concat()
}

/// Tells the history entry on show from every other, even one with the same address.
pub fn entry() -> Option<u32> {
    let history = window().history().ok()?;
    if history.state().ok()?.is_null() {
        history.replace_state(&clock::seed().into(), "").ok()?;
    }
    Some(history.state().ok()?.as_f64()? as u32)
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
            history.replace_state_with_url(&history.state().unwrap_or_default(), "", Some(hash))
        };
    }
}
