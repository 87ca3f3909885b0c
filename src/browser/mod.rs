//! The only `web-sys` plumbing. Knows nothing of the rules.

pub mod address;
pub mod clock;
pub mod database;
pub mod dom;
pub mod files;
pub mod queue;
pub mod sound;
pub mod storage;
pub mod tab;
pub mod whole_app;
mod worker;

use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::Closure;
use web_sys::{Document, Event, EventTarget, Window};

fn window() -> Window {
    web_sys::window().expect("the page runs in a window")
}

fn document() -> Document {
    window().document().expect("a window has a document")
}

/// Listens until it is dropped.
pub struct Listener {
    target: EventTarget,
    event: &'static str,
    handler: Closure<dyn Fn(Event)>,
}

impl Listener {
    pub fn new(target: EventTarget, event: &'static str, handler: Box<dyn Fn(Event)>) -> Listener {
        let handler = Closure::wrap(handler);
        let _ = target.add_event_listener_with_callback(event, handler.as_ref().unchecked_ref());
        Listener { target, event, handler }
    }

    pub fn on_window(event: &'static str, handler: impl Fn(Event) + 'static) -> Listener {
        Listener::new(window().into(), event, Box::new(handler))
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self
            .target
            .remove_event_listener_with_callback(self.event, self.handler.as_ref().unchecked_ref());
    }
}
