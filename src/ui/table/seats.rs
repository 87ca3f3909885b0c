//! The players round the table, each with a buzzer.

use leptos::prelude::*;

use super::Host;
use crate::game::table::{Action, Phase, Standing, Table};
use crate::ui::parts::controls::button_of;
use crate::ui::parts::reactive::{attribute, flag, text};
use crate::ui::parts::{group, nothing, span};
use crate::words::{play, table};

/// The four corners of a keyboard.
pub const KEYS: [&str; 4] = ["q", "p", "z", "m"];

pub fn name(table: &Table, seat: usize) -> String {
    let player = &table.setup.players[seat];
    match (player.name.trim(), player.computer) {
        ("", None) => table::PLAYER.with(&[&(seat + 1)]),
        ("", Some(_)) => table::COMPUTER.with(&[&(seat + 1)]),
        (name, _) => name.into(),
    }
}

pub fn view(host: Host) -> AnyView {
    let Some(table) = host.table.get() else { return nothing() };
    group("seats", (0..table.seats.len()).map(|seat| seat_view(host, &table, seat)).collect())
}

fn seat_view(host: Host, table: &Table, seat: usize) -> AnyView {
    let (name, is_computer) = (name(table, seat), table.setup.players[seat].computer.is_some());
    let standing = move |table: &Table| match table.seats[seat].standing {
        Standing::Out => table::OUT.text(),
        _ if table.phase == Phase::Over => "",
        Standing::Missed => table::MISSED.text(),
        Standing::GaveUp => table::GAVE_UP.text(),
        Standing::In if is_computer && table.phase == Phase::Open => table::THINKING.text(),
        Standing::In => "",
    };
    let is_lit = move |table: &Table| match table.phase {
        Phase::Answering { seat: lit, .. } | Phase::Settled { winner: Some(lit), .. } => {
            lit == seat
        }
        Phase::Over => table.leaders().contains(&seat),
        _ => false,
    };
    let cards = move || host.read(|table| table.seats[seat].pile.len());
    let buttons = if is_computer { nothing() } else { buttons(host, seat, &name) };
    let class = attribute(move || Some(if host.read(is_lit) { "seat lit" } else { "seat" }.into()));
    view! {
        <div class=class data-testid="seat" data-cards=attribute(move || Some(cards().to_string()))>
            {span("name", name)}
            <span class="number">{text(move || table::CARDS.with(&[&cards()]))}</span>
            <span class="muted standing" role="status">{text(move || host.read(standing).into())}</span>
            {buttons}
        </div>
    }
    .into_any()
}

fn buttons(host: Host, seat: usize, name: &str) -> AnyView {
    let buzz = move || host.act(Action::Buzz(seat));
    let give_up = button_of(
        "button quiet",
        play::GIVE_UP.text().into_any(),
        Some(table::PASS_AS.with(&[&name])),
        Box::new(move || host.act(Action::GiveUp(seat))),
    );
    view! {
        // The press counts, not the release: a second finger on the screen makes no click.
        <button
            type="button"
            class="buzzer"
            aria-label=table::BUZZ_AS.with(&[&name])
            aria-keyshortcuts=KEYS[seat]
            aria-disabled=flag(move || !host.read(|table| table.may_buzz(seat)))
            on:pointerdown=move |_| buzz()
            on:click=move |_| buzz()
        >
            {table::BUZZ.text()}
            {span("shortcut", KEYS[seat].to_ascii_uppercase())}
        </button>
        {give_up}
    }
    .into_any()
}
