//! The card table: setting up a game, and running it.

mod answering;
mod call;
mod game;
mod host;
mod middle;
mod options;
mod seats;
mod setup;

use leptos::prelude::*;

use super::app::use_app;
use super::parts::When;
use crate::game::table::Setup;
use game::Game;
use host::Host;
use setup::SetUp;

#[component]
pub fn CardTable() -> impl IntoView {
    let (app, host) = (use_app(), Host::open());
    let in_play = untrack(|| host.table()).map(|table| table.setup);
    let draft =
        RwSignal::new(in_play.or_else(|| app.with_saves(Setup::recall)).unwrap_or_default());
    Effect::watch(
        move || draft.get(),
        move |setup, _, _| app.with_saves(|saves| setup.remember(saves)),
        false,
    );
    let is_seated = move || host.read(|_| true);
    view! {
        <When when=is_seated><Game host /></When>
        <When when=move || !is_seated()><SetUp draft on_deal=move || host.deal(draft.get_untracked()) /></When>
    }
}
