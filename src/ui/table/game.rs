//! A game under way: its scorebar, the middle of the table, and the seats.

use leptos::prelude::*;

use super::host::Host;
use super::middle::Middle;
use super::seats::Seats;
use crate::table::{Table, TableCommand, Turn};
use crate::ui::parts::{Confirm, Keyed, When};
use crate::words::{self, table};

#[component]
pub fn TableGame(host: Host) -> impl IntoView {
    let time_left = move || host.clock.get().map(|seconds| words::clock(seconds * 1000));
    let answering = move || host.read(|table| table.turn().map(|turn| turn.seat.to_string()));
    let scene =
        |table: &Table| Some((table.floor(), table.turn().and_then(Turn::naming).is_some()));
    view! {
        <div class="felt arena">
            <h1 class="unseen">{table::HEADING.text()}</h1>
            <div
                class="stage table"
                class:facing=move || host.read(|table| table.setup.is_face_to_face())
                data-seat=answering
            >
                <div class="scorebar">
                    <span class="goal">
                        <b data-testid="goal">{move || host.read(table::goal)}</b>
                        <small>{move || host.read(table::progress)}</small>
                    </span>
                    <b class="countdown" role="timer">{time_left}</b>
                    <span class="scorebar-end">
                        <When when=move || host.read(|table| !table.is_over())>
                            <Confirm label=table::END_GAME question=table::END_QUESTION on_confirm=move || host.obey(TableCommand::End) />
                        </When>
                    </span>
                </div>
                <Keyed value=move || host.read(scene) let:_scene>
                    {host.with(|it| it.0.clone()).map(|table| view! { <Middle host table /> })}
                </Keyed>
                <Seats host />
            </div>
            {host.status()}
        </div>
    }
}
