//! The players round the table, each with a buzzer. They stay put all through a game.

use leptos::prelude::*;

use super::host::Host;
use crate::browser::dom;
use crate::table::{BUZZER_KEYS, TableCommand};
use crate::ui::hooks::use_window_event;
use crate::ui::parts::{Keyed, keep_focus};
use crate::words::table;

/// A browser makes no click of a tap while another finger is on the screen, so the table makes its
/// own. Buzzers go by the press, and lifting a finger that rested on one is no buzz.
fn use_every_finger() {
    // A finger that scrolls has no `pointerup`, and only `touchend` can stop the browser's click.
    let lifted_from = StoredValue::new_local(None);
    use_window_event("pointerup", move |event| lifted_from.set_value(dom::under_pointer(&event)));
    use_window_event("touchend", move |event| {
        let lifted_from = lifted_from.write_value().take();
        dom::click_if_tapped(&event, lifted_from.as_ref(), "button:not(.buzzer)");
    });
}

#[component]
pub fn Seats(host: Host) -> impl IntoView {
    use_every_finger();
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
            // It keeps its place, so that a late tap on it meets no other control.
            {is_person.then(|| view! {
                <button class="button quiet pass" aria-label=pass_as disabled=move || !may_buzz() on:click=move |_| host.obey(TableCommand::GiveUp(seat))>
                    {table::PASS.text()}
                </button>
            })}
        </div>
    }
}

/// The first to press has the buzz, whoever lifts first. The click is for a keyboard.
#[component]
fn Buzzer(host: Host, seat: usize, children: Children) -> impl IntoView {
    let key = BUZZER_KEYS[seat].to_string();
    view! {
        <button
            class="plate buzzer"
            data-testid="buzzer"
            data-key=key.clone()
            aria-keyshortcuts=key
            aria-disabled=move || (!host.read(|table| table.may_buzz(seat))).to_string()
            on:pointerdown=move |event| if event.button() == 0 { host.obey(TableCommand::Buzz(seat)) }
            on:mousedown=keep_focus
            on:click=move |_| host.obey(TableCommand::Buzz(seat))
        >
            {children()}
        </button>
    }
}
