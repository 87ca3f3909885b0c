//! Listeners, timers and focus that last as long as the component that asks for them.

use leptos::html::ElementType;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

use crate::browser::clock::Timer;
use crate::browser::{Listener, dom};
use crate::hand::{Focus, Key};

const TICK_MS: i32 = 200;
/// News is spoken once it has stood for this long, not at every keystroke.
const PAUSE_MS: i32 = 700;

pub fn use_window_event(name: &'static str, handler: impl Fn(Event) + 'static) {
    StoredValue::new_local(Listener::on_window(name, handler));
}

/// Calls `catch_up` whenever another tab may have saved something.
pub fn use_other_tabs(catch_up: impl Fn() + Copy + 'static) {
    use_window_event("storage", move |_| catch_up());
    // A tab that was frozen hears of nothing that happened meanwhile.
    use_window_event("visibilitychange", move |_| {
        if !document().hidden() {
            catch_up();
        }
    });
}

/// Hears keys pressed outside a dialog. A key that `handler` takes does nothing else.
pub fn use_keys(handler: impl Fn(&Key) -> bool + 'static) {
    use_window_event("keydown", move |event| {
        let key = dom::key_of(&event).filter(|key| key.focus != Focus::Dialog);
        if key.is_some_and(|key| untrack(|| handler(&key))) {
            event.prevent_default();
        }
    });
}

/// Calls `tick` a few times a second, and whenever the page is hidden or shown.
pub fn use_ticks(tick: impl Fn() + Copy + 'static) {
    StoredValue::new_local(Timer::every(TICK_MS, tick));
    use_window_event("visibilitychange", move |_| tick());
}

/// Has a screen reader say `news` whenever it changes and then stands still.
pub fn use_announcement(news: Signal<Option<String>>) {
    let news = Memo::new(move |_| news.get());
    // Each run drops the last one's timer.
    Effect::new(move |_: Option<Option<Timer>>| {
        news.get().map(|news| Timer::after(PAUSE_MS, move || dom::announce(&news)))
    });
}

/// Gives an element the focus when it appears, unless the player is already somewhere.
pub fn catch_lost_focus<E: ElementType + 'static>(node: NodeRef<E>)
where
    E::Output: JsCast + Clone + AsRef<HtmlElement> + 'static,
{
    Effect::new(move || {
        if let Some(element) = node.get().filter(|_| dom::is_focus_lost()) {
            dom::focus(element.as_ref());
        }
    });
}
