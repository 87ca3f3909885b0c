//! The four sections, and the player's own button.

use leptos::prelude::*;

use super::address::use_address;
use super::app::use_app;
use super::parts::{Glyph, Icon, When};
use crate::notation::{Link, Screen};
use crate::words::{common, player};

/// The screen that heads the section that `screen` is in.
fn section(screen: Screen) -> Screen {
    match screen {
        Screen::Solve => Screen::Solve,
        Screen::Play | Screen::Table | Screen::Set => Screen::Play,
        Screen::Learn => Screen::Learn,
        Screen::Teach
        | Screen::Hands
        | Screen::Project
        | Screen::Worksheet
        | Screen::Assign
        | Screen::Results
        | Screen::Class
        | Screen::Check
        | Screen::Atlas => Screen::Teach,
        Screen::Progress | Screen::Settings => Screen::Progress,
    }
}

#[component]
pub fn Header(screen: Signal<Option<Screen>>) -> impl IntoView {
    // A pupil is not pointed at the answers.
    let is_pupils = move || screen.get() == Some(Screen::Set);
    view! {
        <header>
            <a class="brand" href=move || Link::to(if is_pupils() { Screen::Play } else { Screen::Solve }).href()>
                <span class="logo" aria-hidden="true">"24"</span>
                <span class="brand-name">{common::NAME.text()}</span>
            </a>
            <nav aria-label=common::SECTIONS.text()>
                <When when=move || !is_pupils()><Section head=Screen::Solve glyph=Glyph::Search screen /></When>
                <Section head=Screen::Play glyph=Glyph::Cards screen />
                <Section head=Screen::Learn glyph=Glyph::Book screen />
                <Section head=Screen::Teach glyph=Glyph::Board screen />
                <Section head=Screen::Progress glyph=Glyph::Person screen />
            </nav>
        </header>
    }
}

#[component]
fn Section(head: Screen, glyph: Glyph, screen: Signal<Option<Screen>>) -> impl IntoView {
    let (app, address) = (use_app(), use_address());
    let is_players = head == Screen::Progress;
    let name = move || {
        let players = if is_players { player::names(&app.players()) } else { Vec::new() };
        let playing = players.into_iter().find(|(id, _)| *id == app.player());
        playing.map_or_else(|| common::screen(head).into(), |(_, name)| name)
    };
    let current = move || (screen.get().map(section) == Some(head)).then(|| "page".to_owned());
    view! {
        <a href=move || address.last(head).href() class:player=is_players aria-current=current>
            <Icon glyph />
            <span>{name}</span>
        </a>
    }
}
