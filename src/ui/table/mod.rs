//! The card table: setting up a game, and running it.

mod host;
mod middle;
mod seats;
mod setup;

use leptos::prelude::*;

use super::parts::{Confirm, Keyed, When};
use crate::game::table::{Phase, Table};
use crate::words::{self, table};
use host::Host;
use middle::Middle;
use seats::Seats;
use setup::SetUp;

#[component]
pub fn CardTable() -> impl IntoView {
    let host = Host::open();
    let draft = RwSignal::new(untrack(|| host.read(|table| table.setup.clone())));
    let is_seated = move || host.read(|_| true);
    view! {
        <When when=is_seated><Game host /></When>
        <When when=move || !is_seated()><SetUp draft on_deal=move || host.deal(draft.get_untracked()) /></When>
    }
}

#[component]
fn Game(host: Host) -> impl IntoView {
    let time_left = move || {
        host.read(|table| match table.phase {
            Phase::Answering { left_ms, .. } => words::clock(left_ms.saturating_add(999)),
            _ => String::new(),
        })
    };
    view! {
        <div class="felt arena">
            <h1 class="unseen">{table::HEADING.text()}</h1>
            <div class="stage table">
                <div class="scorebar">
                    <span class="goal">
                        <b>{move || host.read(table::hand_number)}</b>
                        <small>{move || host.read(table::stock)}</small>
                    </span>
                    <b class="countdown" role="timer">{time_left}</b>
                    <span class="scorebar-end">
                        <When when=move || host.read(|table| table.phase != Phase::Over)>
                            <Confirm label=table::END_GAME question=table::END_QUESTION on_confirm=move || host.leave() />
                        </When>
                    </span>
                </div>
                <Keyed value=move || host.read(|table: &Table| Some(table.turn())) let:_turn>
                    {host.table().map(|table| view! { <Middle host table /> })}
                </Keyed>
                <Seats host />
            </div>
        </div>
    }
}
