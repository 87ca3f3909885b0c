//! Panels that open over the screen, and so move nothing on it. A button that opens one should
//! [`keep_focus`], for the focus to go back to where it was.

use leptos::html;
use leptos::prelude::*;

use super::{Glyph, Icon, When, keep_focus};
use crate::browser::dom;
use crate::words::{Phrase, common};

#[component]
pub fn Dialog(title: Phrase, is_open: RwSignal<bool>, children: ChildrenFn) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || match (dialog.get(), is_open.get()) {
        (Some(dialog), true) => drop(dialog.show_modal()),
        (Some(dialog), false) => dialog.close(),
        (None, _) => {}
    });
    let close = move || is_open.try_set(false);
    view! {
        <dialog node_ref=dialog aria-label=title.text() on:close=move |_| { close(); dom::restore_caret(); }>
            <div class="dialog-head">
                <h2>{title.text()}</h2>
                <button class="button quiet square" aria-label=common::CLOSE.text() on:click=move |_| { close(); }>
                    <Icon glyph=Glyph::Close />
                </button>
            </div>
            <div class="stack"><When when=is_open children /></div>
        </dialog>
    }
}

/// A small button that opens a dialog of the same name.
#[component]
pub fn DialogButton(title: Phrase, glyph: Glyph, is_open: RwSignal<bool>) -> impl IntoView {
    view! {
        <button
            class="button quiet square"
            aria-label=title.text()
            title=title.text()
            on:mousedown=keep_focus
            on:click=move |_| is_open.set(true)
        >
            <Icon glyph />
        </button>
    }
}

/// A button that asks `question` before it acts.
#[component]
pub fn Confirm(
    label: Phrase,
    #[prop(into)] question: String,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let confirm = move |_| {
        is_open.set(false);
        on_confirm.run(());
    };
    view! {
        <button class="button quiet" on:mousedown=keep_focus on:click=move |_| is_open.set(true)>{label.text()}</button>
        <Dialog title=label is_open>
            <p>{question.clone()}</p>
            <div class="row">
                <button class="button" on:click=move |_| is_open.set(false)>{common::CANCEL.text()}</button>
                <button class="button danger" on:click=confirm>{label.text()}</button>
            </div>
        </Dialog>
    }
}
