//! Steps through a long list.

use leptos::prelude::*;

use super::When;
use crate::explore::Paging;
use crate::words::{self, Phrase, common};

#[component]
pub fn Pager(
    #[prop(into)] paging: Signal<Paging>,
    #[prop(into)] on_turn: Callback<(usize,)>,
) -> impl IntoView {
    let step = move |label: Phrase, to: fn(Paging) -> Option<usize>| {
        view! {
            <button
                class="button"
                aria-disabled=move || to(paging.get()).is_none().to_string()
                on:click=move |_| to(paging.get_untracked()).map_or((), |page| on_turn.run((page,)))
            >
                {label.text()}
            </button>
        }
    };
    let range = move || {
        let (items, total) = (paging.get().items(), paging.get().total);
        let [first, last, total] = [items.start + 1, items.end, total].map(words::count);
        common::RANGE.with(&[&first, &last, &total])
    };
    view! {
        <When when=move || { paging.get().pages > 1 }>
            <div class="pager">
                {step(common::PREVIOUS, Paging::previous)}
                <span role="status">{range}</span>
                {step(common::NEXT_PAGE, Paging::next)}
            </div>
        </When>
    }
}
