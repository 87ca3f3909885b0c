//! The teacher's section: the way to its tools, and the screens of a set.

mod assign;
mod bench;
mod class;
mod hands;
mod kept;
mod print;
mod project;
mod results;

pub use assign::Assign;
pub use class::ClassScreen;
pub use hands::{Hands, MakeASet};
pub use print::PrintSet;
pub use project::Project;
pub use results::Results;

use leptos::prelude::*;

use super::address::use_address;
use super::office::Office;
use super::parts::{Glyph, Icon, Keyed, Place, When};
use super::player::BackupPanel;
use super::task::use_job;
use crate::deal::Deck;
use crate::engine::Puzzle;
use crate::explore::atlas_hands;
use crate::jobs::Reports;
use crate::notation::{Link, Screen};
use crate::school::{ClassLink, School};
use crate::store::Id;
use crate::words::{self, common, table, teach, tools};
use kept::{KeptSets, ShutNotice};

#[component]
pub fn Teach() -> impl IntoView {
    let (address, office) = (use_address(), Office::follow());
    // Every tool needs the worker, which is slow at first. It keeps this census for the atlas.
    use_job(|| Some(Reports(atlas_hands(Deck::ToKing, Puzzle::USUAL_TARGET))));
    let class_link = |(id, name): (Id, String)| {
        let link = ClassLink { class: Some(id), ..ClassLink::default() }.link();
        view! { <a class="button" href=link.href()><Icon glyph=Glyph::People /> <bdi>{name}</bdi></a> }
    };
    let tool = move |route, glyph, about| {
        view! { <Place href=address.last(route).href() glyph name=common::screen(route) about /> }
    };
    view! {
        <div class="screen narrow">
            <h1>{tools::TEACH_HEADING.text()}</h1>
            <ShutNotice office />
            <When when=move || office.with(School::is_empty)><p class="lead">{tools::TEACH_ABOUT.text()}</p></When>
            <Keyed value=move || office.with(|it| words::class::names(&it.classes)) let:classes>
                <div class="row">{classes.into_iter().map(class_link).collect_view()}</div>
            </Keyed>
            <KeptSets office to=Screen::Hands />
            <div class="places-list large">
                <Place href=address.last(Screen::Hands).href() glyph=Glyph::Page name=teach::SET about=teach::ABOUT />
                <Place
                    href=Link::to(Screen::Results).href()
                    glyph=Glyph::Check
                    name=words::results::HEADING
                    about=words::results::ABOUT
                />
                {tool(Screen::Class, Glyph::People, words::class::ABOUT)}
                {tool(Screen::Atlas, Glyph::Chart, tools::ATLAS_ABOUT)}
                {tool(Screen::Check, Glyph::List, tools::CHECK_ABOUT)}
                {tool(Screen::Table, Glyph::People, table::ABOUT)}
            </div>
            <When when=move || !office.with(School::is_empty)><BackupPanel office /></When>
        </div>
    }
}
