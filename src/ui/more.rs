//! The way to everything but the solver and the game.

use leptos::prelude::*;

use super::app::App;
use super::parts::controls::{choice, link_of};
use super::parts::reactive::soon;
use super::parts::{each, group, heading, list, paragraph, span, subheading};
use crate::browser::dom;
use crate::game::settings::Language;
use crate::notation::link::Link;
use crate::words::{Phrase, table, tools};

const PLACES: [(&str, Phrase, Phrase); 5] = [
    ("table", table::HEADING, table::ABOUT),
    ("progress", tools::PROGRESS, tools::PROGRESS_ABOUT),
    ("worksheet", tools::WORKSHEET, tools::WORKSHEET_ABOUT),
    ("check", tools::CHECK, tools::CHECK_ABOUT),
    ("atlas", tools::ATLAS, tools::ATLAS_ABOUT),
];

pub fn screen(app: App) -> AnyView {
    let place = |(page, name, about): (&str, Phrase, Phrase)| {
        link_of(
            "place",
            Link::to(page).href(),
            each([span("name", name), span("muted", about)]),
            None,
        )
    };
    // Each language goes by its own name, for someone who cannot read the one on show.
    let name = |language| match language {
        None => tools::BROWSER_LANGUAGE.into(),
        Some(Language::English) => "English".into(),
        Some(Language::Chinese) => "简体中文".into(),
    };
    let languages = [None, Some(Language::English), Some(Language::Chinese)];
    let language = choice(
        tools::LANGUAGE,
        &languages,
        name,
        move || app.settings.read().language,
        move |language| {
            app.change_settings(&|settings| settings.language = language);
            app.redraw();
            soon(|| dom::focus("main select"));
        },
    );
    group(
        "screen narrow",
        vec![
            heading("unseen", tools::MORE),
            list("places", PLACES.map(place).into()),
            language,
            subheading(tools::HOW_TO_PLAY),
            paragraph("", tools::THE_RULES),
            paragraph("", tools::SAMENESS),
            paragraph("muted", tools::PRIVACY),
        ],
    )
}
