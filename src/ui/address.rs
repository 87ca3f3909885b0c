//! The address bar. Each screen keeps its state there, so that Back and reload bring it back.

use leptos::prelude::*;

use super::hooks::use_window_event;
use crate::browser::{address, tab};
use crate::game::solver::History;
use crate::notation::link::Link;
use crate::notation::route::Route;

#[derive(Clone, Copy)]
pub struct Address {
    /// Counts the links followed. A screen recording its own state is no visit.
    pub visits: ReadSignal<u32>,
    records: (ReadSignal<()>, WriteSignal<()>),
}

pub fn use_address() -> Address {
    expect_context()
}

fn memory_of(route: Route) -> String {
    format!("address:{}", route.path())
}

impl Address {
    pub fn provide() -> Address {
        let (visits, set_visits) = signal(0);
        use_window_event("hashchange", move |_| *set_visits.write() += 1);
        let address = Address { visits, records: signal(()) };
        provide_context(address);
        address
    }

    pub fn current() -> Link {
        Link::parse(&address::current())
    }

    pub fn record(self, link: &Link, history: History) {
        address::record(&link.href(), history == History::Push);
        self.remember(link);
    }

    /// Keeps the address up to date with `link`.
    pub fn follow(self, link: Signal<Link>) {
        let link = Memo::new(move |_| link.get());
        Effect::new(move || self.record(&link.get(), History::Replace));
    }

    pub fn remember(self, link: &Link) {
        if let Ok(route) = link.route() {
            tab::remember(&memory_of(route), &link.href());
            self.records.1.notify();
        }
    }

    /// The screen as this tab left it.
    pub fn last(self, route: Route) -> Link {
        self.records.0.track();
        tab::recall(&memory_of(route)).map_or_else(|| Link::to(route), |href| Link::parse(&href))
    }
}
