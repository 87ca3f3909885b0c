//! The program that holds the teacher's tools. `static/boot.js` fetches it, once.

use js_sys::Promise;
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::HtmlElement;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = loadTools)]
    fn load_tools() -> Promise;

    pub type Tools;
    #[wasm_bindgen(method)]
    fn show(this: &Tools, host: &HtmlElement, language: &str) -> Screen;

    type Screen;
    #[wasm_bindgen(method)]
    fn free(this: &Screen);
}

/// `done` gets `None` if the program could not be fetched.
pub fn load(done: impl FnOnce(Option<Tools>) + 'static) {
    super::files::settle(&load_tools(), Box::new(|tools| done(tools.map(JsCast::unchecked_into))));
}

/// A tool, on show until this is dropped.
pub struct Shown(Screen);

impl Tools {
    pub fn show_in(&self, host: &HtmlElement, language: &str) -> Shown {
        Shown(self.show(host, language))
    }
}

impl Drop for Shown {
    fn drop(&mut self) {
        self.0.free();
    }
}
