//! The way to the teacher's tools.

use leptos::html;
use leptos::prelude::*;

use super::address::use_address;
use super::parts::{Glyph, Place, When};
use crate::browser::tools::load;
use crate::notation::route::Route;
use crate::words::{Language, common, table, tools};

#[component]
pub fn Teach() -> impl IntoView {
    let address = use_address();
    // Ready for whichever is chosen.
    load(drop);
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

/// The place where the [tools' own program](super::tools) draws the screen at this address.
#[component]
pub fn Tool() -> impl IntoView {
    let host = NodeRef::<html::Div>::new();
    let (shown, has_loaded) = (StoredValue::new_local(None), RwSignal::new(None));
    load(move |tools| {
        // The player may have left while it was being fetched.
        if let Some(host) = host.try_get_untracked().flatten() {
            has_loaded.set(Some(tools.is_some()));
            shown.set_value(tools.map(|tools| tools.show_in(&host, Language::current().code())));
        }
    });
    view! {
        <div node_ref=host></div>
        <When when=move || has_loaded.get().is_none()>
            <div class="screen">
                <div class="working-bar"><progress aria-label=common::WORKING.text()></progress></div>
            </div>
        </When>
        <When when=move || has_loaded.get() == Some(false)>
            <div class="screen narrow"><p class="notice" role="alert">{tools::NOT_FETCHED.text()}</p></div>
        </When>
    }
}
