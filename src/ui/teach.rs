//! The way to the teacher's tools.

use leptos::prelude::*;

use super::address::use_address;
use super::parts::{Glyph, Place};
use super::task::use_job;
use crate::engine::Puzzle;
use crate::game::atlas;
use crate::game::deck::Deck;
use crate::jobs::Reports;
use crate::notation::route::Route;
use crate::words::{common, table, tools};

#[component]
pub fn Teach() -> impl IntoView {
    let address = use_address();
    // Every tool needs the worker, which is slow at first. It keeps this census for the atlas.
    use_job(|| Some(Reports(atlas::hands(Deck::ToKing, Puzzle::USUAL_TARGET))));
    let tool = move |route, glyph, about| {
        view! { <Place href=address.last(route).href() glyph name=common::screen(route) about /> }
    };
    view! {
        <div class="screen narrow">
            <h1>{tools::TEACH_HEADING.text()}</h1>
            <p class="lead">{tools::TEACH_ABOUT.text()}</p>
            <div class="places-list large">
                {tool(Route::Worksheet, Glyph::Page, tools::WORKSHEET_ABOUT)}
                {tool(Route::Check, Glyph::List, tools::CHECK_ABOUT)}
                {tool(Route::Atlas, Glyph::Chart, tools::ATLAS_ABOUT)}
                {tool(Route::Table, Glyph::People, table::ABOUT)}
            </div>
        </div>
    }
}
