//! Views that come and go.

use leptos::either::Either;
use leptos::prelude::*;

/// `<Show>`, compiled once rather than for each condition.
#[component]
pub fn When(#[prop(into)] when: Signal<bool>, children: ChildrenFn) -> impl IntoView {
    view! { <Show when=move || when.get()>{children()}</Show> }
}

/// Draws its children afresh whenever `value` changes, and at no other time.
#[component]
pub fn Keyed<T, V>(
    value: impl Fn() -> T + Send + Sync + 'static,
    children: impl Fn(T) -> V + Send + 'static,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let held = ArcStoredValue::new(None);
    let latest = held.clone();
    let changes = count_changes(Box::new(move || {
        let now = Some(value());
        let before = std::mem::replace(&mut *held.write_value(), now);
        before != *held.read_value()
    }));
    afresh(Box::new(move || {
        changes.with(|_| ());
        untrack(|| latest.get_value().map_or(().into_any(), |it| children(it).into_any()))
    }))
}

/// One memo serves every type of value. A memo for each would add kilobytes to the download.
fn count_changes(has_changed: Box<dyn Fn() -> bool + Send + Sync>) -> Memo<u32> {
    Memo::new(move |last| last.unwrap_or(&0) + u32::from(has_changed()))
}

/// Changing sides stops Leptos from patching the old elements, which would keep their focus, their
/// folds and their spent animations.
fn afresh(render: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    let mut is_left = false;
    let view = move || {
        is_left = !is_left;
        if is_left { Either::Left(render()) } else { Either::Right(render()) }
    };
    view.into_any()
}
