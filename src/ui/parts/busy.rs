//! Shows how a job in the worker is getting on.

use std::rc::Rc;

use leptos::prelude::*;

use super::controls::button;
use super::reactive::{attribute, when};
use super::{each, notice};
use crate::desk::Reply;
use crate::words::common;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Busy {
    #[default]
    No,
    /// The share done, from 0 to 1.
    Working(f32),
    Crashed,
}

impl Busy {
    /// Keeps `busy` up to date with a job's reply.
    pub fn follow(busy: RwSignal<Busy>, reply: &Reply) {
        match reply {
            Reply::Progress(share) => busy.set(Busy::Working(*share)),
            Reply::Done => busy.set(Busy::No),
            Reply::Crashed => busy.set(Busy::Crashed),
            _ => {}
        }
    }
}

/// A progress bar while a job runs, and word of a crash with a way to `retry`.
pub fn job_status(busy: RwSignal<Busy>, retry: Rc<dyn Fn()>) -> AnyView {
    let share = move || match busy.get() {
        Busy::Working(share) => Some(((share * 100.0) as u32).to_string()),
        _ => None,
    };
    let bar = move || {
        let label = common::WORKING.text();
        view! { <progress max="100" value=attribute(share) aria-label=label></progress> }.into_any()
    };
    let crash = move || {
        let retry = retry.clone();
        notice("crash", common::CRASHED, button("button", common::TRY_AGAIN, move || retry()))
    };
    each([when(move || share().is_some(), bar), when(move || busy.get() == Busy::Crashed, crash)])
}
