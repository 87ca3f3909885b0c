//! The whole app. `static/start.js` starts it for any address that no smaller program has.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn start() {
    twenty_four::ui::start_whole_app();
}

fn main() {}
