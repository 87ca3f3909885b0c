//! A Web Worker that trades bytes, and ends when it is dropped.

use std::rc::Rc;

use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WorkerOptions};

use super::{Listener, dom};

pub struct Worker {
    pub name: &'static str,
    thread: web_sys::Worker,
    _listeners: [Listener; 2],
}

impl Worker {
    /// `receive` gets each reply, or `None` if the worker has failed.
    pub fn start(name: &'static str, receive: impl Fn(Option<&[u8]>) + 'static) -> Option<Worker> {
        let script = dom::by_id("worker")?.get_attribute("content")?;
        let options = WorkerOptions::new();
        options.set_name(name);
        let worker = web_sys::Worker::new_with_options(&script, &options).ok()?;
        let receive = Rc::new(receive);
        let listen = |event| {
            let receive = receive.clone();
            Listener::new(
                worker.clone().into(),
                event,
                Box::new(move |event| {
                    event.prevent_default();
                    let bytes = event
                        .dyn_ref::<MessageEvent>()
                        .and_then(|message| message.data().dyn_into::<Uint8Array>().ok());
                    receive(bytes.map(|bytes| bytes.to_vec()).as_deref());
                }),
            )
        };
        let listeners = ["message", "error"].map(listen);
        Some(Worker { name, thread: worker, _listeners: listeners })
    }

    pub fn send(&self, bytes: &[u8]) -> bool {
        self.thread.post_message(&Uint8Array::from(bytes)).is_ok()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.thread.terminate();
    }
}
