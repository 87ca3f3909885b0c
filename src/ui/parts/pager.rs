//! Long lists come in pages.

use std::rc::Rc;

use leptos::prelude::*;

use super::group;
use super::reactive::{flag, text, when};
use crate::words::{self, Phrase, common};

/// The first item on show, and the total.
type Place = Signal<(usize, usize)>;
type Go = Rc<dyn Fn(usize)>;

/// Steps through a long list, `size` items at a time.
pub fn pager(
    size: usize,
    place: impl Fn() -> (usize, usize) + Send + Sync + 'static,
    go: impl Fn(usize) + 'static,
) -> AnyView {
    fn build(size: usize, place: Place, go: Go) -> AnyView {
        when(move || place.get().1 > size, move || controls(size, place, &go))
    }
    let place: Box<dyn Fn() -> (usize, usize) + Send + Sync> = Box::new(place);
    build(size, Signal::derive(place), Rc::new(go))
}

fn controls(size: usize, place: Place, go: &Go) -> AnyView {
    let step = |label: Phrase, by: isize| {
        let target = move |(from, total): (usize, usize)| {
            from.checked_add_signed(by).filter(|next| *next < total)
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
        let [first, last, total] = [from + 1, total.min(from + size), total].map(words::count);
        common::RANGE.with(&[&first, &last, &total])
    });
    let range = view! { <span role="status">{range}</span> }.into_any();
    let by = size as isize;
    group("pager", vec![step(common::PREVIOUS, -by), range, step(common::NEXT_PAGE, by)])
}
