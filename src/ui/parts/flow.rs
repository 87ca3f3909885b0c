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
    let value: Box<dyn Fn() -> T + Send + Sync> = Box::new(value);
    let value = memo(value);
    afresh(Box::new(move || {
        let value = value.get();
        untrack(|| children(value).into_any())
    }))
}

fn memo<T: PartialEq + Send + Sync + 'static>(value: Box<dyn Fn() -> T + Send + Sync>) -> Memo<T> {
    Memo::new(move |_| value())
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
