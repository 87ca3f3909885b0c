//! The screens: Leptos components that show a state from `game`, and send it moves.

// A component's props are values, whether or not it consumes them.
#![allow(clippy::needless_pass_by_value)]

mod address;
mod app;
mod early;
mod header;
mod hooks;
mod learn;
mod parts;
mod play;
mod player;
mod shell;
mod solve;
mod table;
mod task;
mod teach;
pub mod tools;

use leptos::prelude::*;

use crate::browser::dom;
use early::EarlyInput;
use shell::Shell;

pub fn start() {
    let Some(root) = dom::by_id("app") else { return };
    let early = EarlyInput::collect();
    root.set_inner_html("");
    leptos::mount::mount_to(root, move || view! { <Shell early /> }).forget();
}
