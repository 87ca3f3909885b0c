//! The address bar. Each screen keeps its state there, so that Back and reload bring it back.

use leptos::prelude::*;

use super::hooks::use_window_event;
use crate::browser::clock::Timer;
use crate::browser::{address, dom, tab};
use crate::explore::History;
use crate::notation::{Link, Screen};

#[derive(Clone, Copy)]
pub struct Address {
    /// Counts the links followed. A screen recording its own state is no visit.
    pub visits: ReadSignal<u32>,
    records: (ReadSignal<()>, WriteSignal<()>),
}

pub fn use_address() -> Address {
    expect_context()
}

fn memory_of(screen: Screen) -> String {
    format!("address:{}", screen.key())
}

/// Scrolls to where this history entry was left, which for a link just followed is the top.
pub fn use_scroll_memory() {
    const RETRY_MS: i32 = 50;
    let memory = || format!("scroll:{}", address::entry().unwrap_or_default());
    let top: u32 = tab::recall(&memory()).and_then(|top| top.parse().ok()).unwrap_or(0);
    dom::scroll_to(top);
    // A screen is short until its search is done. Keep trying, unless the player takes over.
    let retries = StoredValue::new_local(None);
    let retry = move || {
        dom::scroll_to(top);
        if dom::scroll_top().abs_diff(top) <= 1 {
            retries.set_value(None);
        }
    };
    retries.set_value((top > 0).then(|| Timer::every(RETRY_MS, retry)));
    for input in ["pointerdown", "wheel", "keydown", "click"] {
        use_window_event(input, move |_| retries.set_value(None));
    }
    use_window_event("scroll", move |_| {
        if retries.read_value().is_none() {
            tab::remember(&memory(), &dom::scroll_top().to_string());
        }
    });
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
        if let Ok(screen) = link.screen() {
            tab::remember(&memory_of(screen), &link.href());
            self.records.1.notify();
        }
    }

    /// The screen as this tab left it.
    pub fn last(self, screen: Screen) -> Link {
        self.records.0.track();
        tab::recall(&memory_of(screen)).map_or_else(|| Link::to(screen), |href| Link::parse(&href))
    }
}
