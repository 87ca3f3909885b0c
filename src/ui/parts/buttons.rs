//! Buttons and links with more to them than a label.

use leptos::prelude::*;

use super::TaskStatus;
use super::{Glyph, Icon, When};
use crate::browser::dom;
use crate::browser::files::{self, Contents};
use crate::jobs::OpenFile;
use crate::lists::Opening;
use crate::ui::task::Task;
use crate::words::{self, Phrase, common, faults};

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

/// Only where there is a share sheet.
#[component]
pub fn ShareButton(#[prop(into)] link: Signal<String>) -> impl IntoView {
    let share = move |_| files::share_link(&link.get_untracked());
    files::can_share()
        .then(|| view! { <button class="button" on:click=share>{common::SHARE.text()}</button> })
}

/// Warns of a link that Google Classroom would refuse.
#[component]
pub fn LongLink(#[prop(into)] link: Signal<String>) -> impl IntoView {
    const MOST_CHARS: usize = 2_024;
    view! {
        <When when=move || { link.read().len() > MOST_CHARS }>
            <p class="fault">{common::LONG_LINK.with(&[&words::count(MOST_CHARS)])}</p>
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

/// Gives the text of a file in any encoding, or of a workbook's sheet, or else says why not.
#[component]
pub fn TextPicker(
    label: Phrase,
    hook: &'static str,
    most_bytes: usize,
    too_large: String,
    #[prop(into)] on_open: Callback<(Result<String, String>,)>,
) -> impl IntoView {
    let task = Task::new();
    let give = move |text| on_open.run((text,));
    let open = move |_name: String, contents: Contents| match contents {
        Contents::Bytes(bytes) => task.start(
            OpenFile { bytes: bytes.into(), opening: Opening::default() },
            move |opened| {
                give(opened.map(|it| it.content.into_text()).map_err(|error| faults::file(&error)));
            },
        ),
        Contents::TooLarge => give(Err(too_large.clone())),
        Contents::Unreadable => give(Err(faults::FILE_UNREADABLE.into())),
    };
    view! { <FilePicker label hook most_bytes on_open=open /> <TaskStatus task /> }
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
