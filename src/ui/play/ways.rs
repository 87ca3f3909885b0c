//! The tabs for the ways to play.

use leptos::prelude::*;

use crate::game::play::Game;
use crate::game::progress::ModeName;
use crate::notation::link::Link;
use crate::notation::route::Route;
use crate::ui::address::use_address;
use crate::ui::parts::Tabs;
use crate::words::{homework, play, table};

/// With no `current` mode, the card table is on show. A pupil who has left a set is led back to it.
#[component]
pub fn Ways(current: Option<ModeName>) -> impl IntoView {
    let modes = ModeName::ALL
        .map(|mode| (play::mode(mode), Game::link_to(mode).href(), current == Some(mode)));
    let table = (table::TAB, Link::to(Route::Table).href(), current.is_none());
    let set = Some(untrack(|| use_address().last(Route::Set))).filter(Link::has_parameters);
    let set = set.map(|link| (homework::TAB, link.href(), false));
    view! { <Tabs label=play::WAYS tabs=modes.into_iter().chain([table]).chain(set).collect() /> }
}
