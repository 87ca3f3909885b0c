//! The four sections, and the player's own button.

use leptos::prelude::*;

use super::address::use_address;
use super::app::use_app;
use super::parts::{Glyph, Icon};
use crate::notation::link::Link;
use crate::notation::route::Route;
use crate::words::{common, player};

/// The screen that heads the section that `route` is in.
fn section(route: Route) -> Route {
    match route {
        Route::Solve => Route::Solve,
        Route::Play | Route::Table | Route::Set => Route::Play,
        Route::Learn => Route::Learn,
        Route::Teach
        | Route::Hands
        | Route::Project
        | Route::Worksheet
        | Route::Assign
        | Route::Results
        | Route::Check
        | Route::Atlas => Route::Teach,
        Route::Progress | Route::Settings => Route::Progress,
    }
}

#[component]
pub fn Header(route: Signal<Option<Route>>) -> impl IntoView {
    view! {
        <header>
            <a class="brand" href=Link::to(Route::Solve).href()>
                <span class="logo" aria-hidden="true">"24"</span>
                <span class="brand-name">{common::NAME.text()}</span>
            </a>
            <nav aria-label=common::SECTIONS.text()>
                <Section head=Route::Solve glyph=Glyph::Search route />
                <Section head=Route::Play glyph=Glyph::Cards route />
                <Section head=Route::Learn glyph=Glyph::Book route />
                <Section head=Route::Teach glyph=Glyph::Board route />
                <Section head=Route::Progress glyph=Glyph::Person route />
            </nav>
        </header>
    }
}

#[component]
fn Section(head: Route, glyph: Glyph, route: Signal<Option<Route>>) -> impl IntoView {
    let (app, address) = (use_app(), use_address());
    let is_players = head == Route::Progress;
    let name = move || {
        let players = if is_players { player::names(&app.players()) } else { Vec::new() };
        let playing = players.into_iter().find(|(id, _)| *id == app.player());
        playing.map_or_else(|| common::screen(head).into(), |(_, name)| name)
    };
    let current = move || (route.get().map(section) == Some(head)).then(|| "page".to_owned());
    view! {
        <a href=move || address.last(head).href() class:player=is_players aria-current=current>
            <Icon glyph />
            <span>{name}</span>
        </a>
    }
}
