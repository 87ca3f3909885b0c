//! The game and a pupil's set, which are the links that people are sent.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn start() {
    twenty_four::ui::start_game_alone();
}

fn main() {}
