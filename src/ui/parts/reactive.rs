//! The few ways in which a view follows its signals.
//!
//! Each takes its closure boxed. Leptos would otherwise compile its machinery afresh for every
//! closure, and the download would be several times the size.

use std::any::Any;
use std::rc::Rc;

use leptos::either::Either;
use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Subscriber};

use super::nothing;

pub type Live<T> = Box<dyn FnMut() -> T + Send>;

/// A value for an attribute or a property that follows the signals `read` reads.
pub fn live<T>(mut read: impl FnMut() -> T + Send + 'static) -> Live<T> {
    Box::new(move || {
        unsubscribe_on_cleanup();
        read()
    })
}

/// Leptos leaves a disposed effect on the lists of the signals it read. Those of a game outlive
/// every hand, so each hand would leak a kilobyte.
fn unsubscribe_on_cleanup() {
    if let Some(observer) = Observer::get() {
        on_cleanup(move || observer.clear_sources(&observer));
    }
}

/// For an attribute that holds text, or is absent.
pub fn attribute(read: impl Fn() -> Option<String> + Send + 'static) -> Live<Option<String>> {
    live(read)
}

/// For an ARIA attribute that is `true` or `false`.
pub fn flag(read: impl Fn() -> bool + Send + 'static) -> Live<Option<String>> {
    live(move || Some(read().to_string()))
}

pub fn text(read: impl FnMut() -> String + Send + 'static) -> AnyView {
    live(read).into_any()
}

/// Drawn anew whenever a signal that `render` reads changes.
pub fn dynamic(render: impl Fn() -> AnyView + 'static) -> AnyView {
    fn build(render: Rc<dyn Fn() -> AnyView>) -> AnyView {
        let render = StoredValue::new_local(render);
        let mut side = false;
        // Changing sides stops Leptos from patching the old elements, open folds and all.
        let view = live(move || {
            side = !side;
            let view = render.try_get_value().map_or_else(nothing, |render| render());
            if side { Either::Left(view) } else { Either::Right(view) }
        });
        view.into_any()
    }
    build(Rc::new(render))
}

/// Drawn anew only when `key` changes, so that focus within it is kept.
pub fn keyed(
    key: impl Fn() -> String + Send + Sync + 'static,
    render: impl Fn() -> AnyView + 'static,
) -> AnyView {
    fn build(
        key: Box<dyn Fn() -> String + Send + Sync>,
        render: Box<dyn Fn() -> AnyView>,
    ) -> AnyView {
        let key = Memo::new(move |_| {
            unsubscribe_on_cleanup();
            key()
        });
        dynamic(move || if key.read().is_empty() { nothing() } else { untrack(&render) })
    }
    build(Box::new(key), Box::new(render))
}

pub fn when(
    is_shown: impl Fn() -> bool + Send + Sync + 'static,
    render: impl Fn() -> AnyView + 'static,
) -> AnyView {
    keyed(move || if is_shown() { "shown".into() } else { String::new() }, render)
}

/// Runs now, and again whenever a signal that `run` reads changes.
pub fn effect(run: impl Fn() + 'static) {
    fn build(run: Box<dyn Fn()>) {
        Effect::new(move || {
            unsubscribe_on_cleanup();
            run();
        });
    }
    build(Box::new(run));
}

/// Holds a listener or a timer for as long as the view being built is on the page.
pub fn keep(value: impl Any) {
    StoredValue::new_local(Box::new(value) as Box<dyn Any>);
}

/// Runs once the page has caught up with its signals. It must read none: they may be gone by then.
pub fn soon(run: fn()) {
    request_animation_frame(run);
}
