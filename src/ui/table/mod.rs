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
use super::live::use_live;
use super::parts::When;
use crate::jobs::Solve;
use crate::sitting::Event;
use crate::table::{SavedTable, Setup, TableCommand};
use game::TableGame;
use setup::SetUp;

#[component]
pub fn CardTable() -> impl IntoView {
    let (app, host) = (use_app(), use_live(|context| SavedTable::open(context.saves)));
    host.serve(
        |it| it.0.as_ref()?.deal_wanted(),
        |mut hands| Event::Own(TableCommand::Dealt(hands.pop())),
    );
    host.serve(
        |it| Some(Solve { puzzle: it.0.as_ref()?.report_wanted()?.clone(), answers: Vec::new() }),
        |it| Event::Own(TableCommand::Reported(Box::new(it.report))),
    );
    let in_play = untrack(|| host.with(|it| it.0.clone())).map(|table| table.setup);
    let draft =
        RwSignal::new(in_play.or_else(|| app.with_saves(Setup::recall)).unwrap_or_default());
    Effect::watch(
        move || draft.get(),
        move |setup, _, _| app.with_saves(|saves| setup.remember(saves)),
        false,
    );
    let is_seated = move || host.read(|_| true);
    view! {
        <When when=is_seated><TableGame host /></When>
        <When when=move || !is_seated()><SetUp draft on_deal=move || host.obey(TableCommand::Start(draft.get_untracked())) /></When>
    }
}
