//! The Web Worker that searches: `static/workers/worker.js` hands each message to [`work`].

use std::cell::RefCell;

use twenty_four::jobs::{Cache, solver};
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static CACHE: RefCell<Cache> = RefCell::default();
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = sendReply)]
    fn send_reply(reply: &[u8]);
}

/// Throws if the request cannot be read.
#[wasm_bindgen]
pub fn work(request: &[u8]) -> Result<(), String> {
    CACHE
        .with_borrow_mut(|cache| solver(request, cache, &mut send_reply))
        .ok_or_else(|| "unreadable request".into())
}

fn main() {}
