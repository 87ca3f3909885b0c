//! The solver alone, which is all that a first visit has to download.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn start() {
    twenty_four::ui::start_solver_alone();
}

fn main() {}
