//! The Web Worker that opens files: `static/workers/worker.js` hands each message to [`work`].

use twenty_four::jobs::{Cache, opener};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = sendReply)]
    fn send_reply(reply: &[u8]);
}

/// Throws if the request cannot be read.
#[wasm_bindgen]
pub fn work(request: &[u8]) -> Result<(), String> {
    opener(request, &mut Cache::default(), &mut send_reply)
        .ok_or_else(|| "unreadable request".into())
}

fn main() {}
