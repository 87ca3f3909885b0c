//! The Web Worker: `static/workers/worker.js` hands each message to [`work`].

use std::cell::RefCell;

use twenty_four::desk::{Desk, serve};
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static DESK: RefCell<Desk> = RefCell::default();
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = sendReply)]
    fn send_reply(reply: &[u8]);
}

#[wasm_bindgen]
pub fn work(job: &[u8]) {
    DESK.with_borrow_mut(|desk| serve(desk, job, &mut send_reply));
}

fn main() {}
