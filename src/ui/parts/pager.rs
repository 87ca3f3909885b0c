//! Long lists come in pages.

use std::rc::Rc;

use leptos::prelude::*;

use super::group;
use super::reactive::{flag, text, when};
use crate::words::{self, Phrase, common};

/// Steps through a long list. `place` gives the first item on show and the total.
pub fn pager(
    size: usize,
    place: impl Fn() -> (usize, usize) + Send + Sync + 'static,
    go: impl Fn(usize) + 'static,
) -> AnyView {
    fn build(size: usize, place: Signal<(usize, usize)>, go: Rc<dyn Fn(usize)>) -> AnyView {
        when(
            move || place.get().1 > size,
            move || {
                let step = |label: Phrase, is_forward: bool| {
                    let target = move |(from, total): (usize, usize)| {
                        if is_forward {
                            Some(from + size).filter(|next| *next < total)
                        } else {
                            from.checked_sub(size)
                        }
                    };
                    let go = go.clone();
                    view! {
                    <button
                        type="button"
                        class="button"
                        aria-disabled=flag(move || target(place.get()).is_none())
                        on:click=move |_| target(place.get_untracked()).into_iter().for_each(&*go)
                    >
                        {label.text()}
                    </button>
                }
                .into_any()
                };
                let range = text(move || {
                    let (from, total) = place.get();
                    common::RANGE.with(&[
                        &words::count(from + 1),
                        &words::count(total.min(from + size)),
                        &words::count(total),
                    ])
                });
                let range = view! { <span role="status">{range}</span> }.into_any();
                group(
                    "pager",
                    vec![step(common::PREVIOUS, false), range, step(common::NEXT_PAGE, true)],
                )
            },
        )
    }
    let place: Box<dyn Fn() -> (usize, usize) + Send + Sync> = Box::new(place);
    build(size, Signal::derive(place), Rc::new(go))
}
