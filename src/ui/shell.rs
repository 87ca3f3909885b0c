//! The frame round every screen.

use leptos::html;
use leptos::prelude::*;

use super::address::{Address, use_address, use_scroll_memory};
use super::app::{App, use_app};
use super::early::EarlyInput;
use super::header::Header;
use super::hooks::{use_keys, use_other_tabs};
use super::parts::{BadLink, Keyed, Notice};
use super::toast::{Toast, ToastView, use_toast};
use crate::browser::clock::Timer;
use crate::browser::dom;
use crate::hand::Focus;
use crate::notation::{Link, LinkError, Screen};
use crate::player::Saves;
use crate::words::{Language, common};

/// Draws the screen that a link leads to.
pub type Screens = fn(&Link) -> Result<AnyView, LinkError>;

#[component]
pub fn Shell(early: EarlyInput, screens: Screens) -> impl IntoView {
    early.provide();
    let app = App::provide();
    let visits = Address::provide().visits;
    Effect::watch(move || visits.get(), move |_, _, _| app.shed_readers(), false);
    let toast = Toast::provide();
    Effect::watch(move || visits.get(), move |_, _, _| toast.close(), false);
    use_storage(app);
    // A held Enter would press each button that the focus moves on to.
    use_keys(|key| key.text == "enter" && key.is_repeat && key.focus == Focus::Control);

    let language = move || {
        Language::of(&app.settings().language.unwrap_or_else(dom::browser_language))
            .unwrap_or_default()
    };
    view! { <Keyed value=language let:language><Page language screens /></Keyed> }
}

/// Follows other tabs, and tries a full store again now and then.
fn use_storage(app: App) {
    const RETRY_MS: i32 = 1_000;
    use_other_tabs(move || app.with_saves(Saves::catch_up));
    StoredValue::new_local(Timer::every(RETRY_MS, move || app.with_saves(Saves::retry)));
}

#[component]
fn Page(language: Language, screens: Screens) -> impl IntoView {
    language.make_current();
    dom::set_language(language.code());
    let (app, visits) = (use_app(), use_address().visits);
    let main = NodeRef::<html::Main>::new();
    let screen = Signal::derive(move || visits.with(|_| Address::current().screen().ok()));
    // A game, a lesson or a set is its player's: another player gets their own, and not the way to it either.
    let player = Memo::new(move |_| app.player());
    let address = use_address();
    Effect::watch(
        move || player.get(),
        move |_, _, _| {
            [Screen::Play, Screen::Learn, Screen::Set]
                .map(|screen| address.remember(&Link::to(screen)))
        },
        false,
    );
    let visit = move || {
        (
            visits.get(),
            matches!(screen.get(), Some(Screen::Play | Screen::Learn | Screen::Set))
                .then(|| player.get()),
        )
    };
    let arrive = move || {
        use_scroll_memory();
        if let Some(main) = main.get_untracked() {
            dom::focus(&main);
        }
        view! { <Opened link=Address::current() screens /> }
    };
    view! {
        <Header screen />
        <Troubles />
        <main id="main" node_ref=main tabindex="-1">
            <Keyed value=visit let:_visit>{arrive()}</Keyed>
        </main>
        <ToastView toast=use_toast() />
    }
}

#[component]
fn Opened(link: Link, screens: Screens) -> impl IntoView {
    let open = |screen| -> Result<AnyView, LinkError> {
        dom::set_title(&common::TITLE.with(&[&common::screen(screen)]));
        screens(&link)
    };
    let opened = link.screen().and_then(open);
    opened.unwrap_or_else(|error| view! { <BadLink link error /> }.into_any())
}

#[component]
fn Troubles() -> impl IntoView {
    let app = use_app();
    let notice = move |trouble| {
        view! {
            <Notice message=common::trouble(trouble) hook="notice">
                <button class="button" on:click=move |_| app.with_saves(|saves| saves.dismiss(trouble))>
                    {common::DISMISS.text()}
                </button>
            </Notice>
        }
    };
    view! {
        <Keyed value=move || app.troubles() let:troubles>
            {troubles.into_iter().map(notice).collect_view()}
        </Keyed>
    }
}
