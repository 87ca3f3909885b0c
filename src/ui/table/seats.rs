//! The players round the table, each with a buzzer. They stay put all through a game.

use leptos::ev;
use leptos::prelude::*;

use super::host::Host;
use crate::game::table::{Action, BUZZER_KEYS};
use crate::ui::parts::{Keyed, When, keep_focus};
use crate::words::table;

/// A finger that travels further than this is scrolling, not buzzing.
const SLIP_PX: i32 = 24;

#[component]
pub fn Seats(host: Host) -> impl IntoView {
    view! {
        <div class="seats">
            <Keyed value=move || host.read(|table| table.setup.players.clone()) let:players>
                {(0..players.len())
                    .map(|seat| view! { <Seat host seat is_person=players[seat].computer.is_none() /> })
                    .collect_view()}
            </Keyed>
        </div>
    }
}

#[component]
fn Seat(host: Host, seat: usize, is_person: bool) -> impl IntoView {
    let name = untrack(|| host.read(|table| table::name(table, seat)));
    let score = move || host.read(|table| table.seats.get(seat).map_or(0, |seat| seat.score));
    let may_buzz = move || host.read(|table| table.may_buzz(seat));
    let pass_as = format!("{}: {name}", table::PASS);
    let plate = view! {
        <b class="name">{name}</b>
        <span class="score">{move || host.read(|table| table::score(table, seat))}</span>
        <span class="standing">{move || host.read(|table| table::standing(table, seat))}</span>
    };
    view! {
        <div
            class="seat"
            class:lit=move || host.read(|table| table.is_in_the_light(seat))
            data-testid="seat"
            data-seat=seat.to_string()
            data-score=move || score().to_string()
        >
            {if is_person {
                view! { <Buzzer host seat>{plate}</Buzzer> }.into_any()
            } else {
                view! { <div class="plate">{plate}</div> }.into_any()
            }}
            <When when=may_buzz>
                <button class="button quiet pass" aria-label=pass_as.clone() on:click=move |_| host.act(Action::GiveUp(seat))>
                    {table::PASS.text()}
                </button>
            </When>
        </div>
    }
}

/// Goes by each finger's own press and release, since a second finger on the screen makes no click.
#[component]
fn Buzzer(host: Host, seat: usize, children: Children) -> impl IntoView {
    let pressed_at = StoredValue::new(None::<(i32, i32)>);
    let press = move |event: ev::PointerEvent| {
        pressed_at.set_value((event.button() == 0).then(|| (event.screen_x(), event.screen_y())));
    };
    let release = move |event: ev::PointerEvent| {
        let slip =
            |(x, y): (i32, i32)| (event.screen_x() - x).abs().max((event.screen_y() - y).abs());
        if pressed_at.write_value().take().is_some_and(|start| slip(start) <= SLIP_PX) {
            host.act(Action::Buzz(seat));
        }
    };
    let key = BUZZER_KEYS[seat].to_string();
    view! {
        <button
            class="plate buzzer"
            data-testid="buzzer"
            data-key=key.clone()
            aria-keyshortcuts=key
            aria-disabled=move || (!host.read(|table| table.may_buzz(seat))).to_string()
            on:pointerdown=press
            on:pointerup=release
            on:pointercancel=move |_| pressed_at.set_value(None)
            on:mousedown=keep_focus
            on:click=move |_| host.act(Action::Buzz(seat))
        >
            {children()}
        </button>
    }
}
