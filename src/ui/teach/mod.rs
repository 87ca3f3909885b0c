//! The teacher's section: the way to its tools, and the screens of a set.

mod assign;
mod bench;
mod hands;
mod kept;
mod print;
mod project;
mod results;

use leptos::prelude::*;

pub use assign::Assign;
pub use bench::open;
pub use hands::{Hands, MakeASet};
pub use print::PrintSet;
pub use project::Project;
pub use results::Results;

use super::address::use_address;
use super::parts::{Glyph, Place, When};
use super::task::use_job;
use crate::engine::Puzzle;
use crate::game::atlas;
use crate::game::deck::Deck;
use crate::jobs::Reports;
use crate::notation::link::Link;
use crate::notation::route::Route;
use crate::words::{self, common, table, teach, tools};
use kept::{Folders, KeptSets};

#[component]
pub fn Teach() -> impl IntoView {
    let (address, folders) = (use_address(), Folders::follow());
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
                <Place href=address.last(Route::Hands).href() glyph=Glyph::Page name=teach::SET about=teach::ABOUT />
                <Place
                    href=Link::to(Route::Results).href()
                    glyph=Glyph::Check
                    name=words::results::HEADING
                    about=words::results::ABOUT
                />
                {tool(Route::Atlas, Glyph::Chart, tools::ATLAS_ABOUT)}
                {tool(Route::Check, Glyph::List, tools::CHECK_ABOUT)}
                {tool(Route::Table, Glyph::People, table::ABOUT)}
            </div>
            <When when=move || !folders.all.read().is_empty()>
                <h2>{teach::YOUR_SETS.text()}</h2>
                <KeptSets folders to=Route::Hands />
            </When>
        </div>
    }
}
