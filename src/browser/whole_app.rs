//! The program that has every screen, as the solver's own program sees it.

use js_sys::Promise;
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// In `static/start.js`.
    #[wasm_bindgen(js_name = loadWholeApp)]
    fn load_whole_app() -> Promise;

    pub type WholeApp;
    #[wasm_bindgen(method)]
    pub fn start(this: &WholeApp);
}

/// `done` gets `None` if the program could not be fetched.
pub fn load(done: impl FnOnce(Option<WholeApp>) + 'static) {
    super::files::settle(&load_whole_app(), Box::new(|app| done(app.map(JsCast::unchecked_into))));
}
