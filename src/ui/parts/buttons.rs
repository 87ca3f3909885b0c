//! Buttons and links with more to them than a label.

use leptos::prelude::*;

use super::{Glyph, Icon, When};
use crate::browser::dom;
use crate::browser::files::{self, Contents};
use crate::words::{Phrase, common};

/// Copies `text`, or shows it where the browser will not copy.
#[component]
pub fn CopyButton(
    label: Phrase,
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] is_primary: bool,
) -> impl IntoView {
    // The text is kept with the outcome, which says nothing of any later text.
    let tried = RwSignal::new(None::<(String, bool)>);
    let outcome = move || tried.get().filter(|(old, _)| *old == text.get()).map(|(_, ok)| ok);
    let copy = move |_| {
        let text = text.get_untracked();
        files::copy(&text.clone(), move |worked| {
            dom::announce(if worked { common::COPIED } else { common::COPY_BY_HAND }.text());
            tried.try_set(Some((text, worked)));
        });
    };
    view! {
        <button class="button" class:primary=is_primary on:click=copy>
            {label.text()}
            <When when=move || outcome() == Some(true)><Icon glyph=Glyph::Check /></When>
        </button>
        <When when=move || outcome() == Some(false)>
            <div class="by-hand">
                <p class="muted">{common::COPY_BY_HAND.text()}</p>
                <p class="selectable">{move || text.get()}</p>
            </div>
        </When>
    }
}

/// `on_open` gets the file's name and contents.
#[component]
pub fn FilePicker(
    label: Phrase,
    hook: &'static str,
    most_bytes: usize,
    #[prop(into)] on_open: Callback<(String, Contents)>,
) -> impl IntoView {
    let open = move |event| {
        files::open(&event, most_bytes, move |name, contents| {
            on_open.try_run((name, contents));
        });
    };
    view! {
        <label class="button file">
            {label.text()} <input type="file" data-testid=hook on:change=open />
        </label>
    }
}

/// A large link to another screen.
#[component]
pub fn Place(href: String, glyph: Glyph, name: Phrase, about: Phrase) -> impl IntoView {
    view! {
        <a class="place" href=href>
            <Icon glyph />
            <b>{name.text()}</b>
            <span class="muted">{about.text()}</span>
        </a>
    }
}

/// Links to neighbouring screens: each one's name and address, and whether it is on show.
#[component]
pub fn Tabs(label: Phrase, tabs: Vec<(Phrase, String, bool)>) -> impl IntoView {
    let tab = |(name, href, is_current): (Phrase, String, bool)| {
        view! { <a href=href aria-current=is_current.then(|| "page".to_owned())>{name.text()}</a> }
    };
    view! { <nav class="tabs" aria-label=label.text()>{tabs.into_iter().map(tab).collect_view()}</nav> }
}
