//! Choosing the game and its players.

use leptos::prelude::*;

use super::options::Options;
use crate::table::{CardGame, Entrant, SEATS, Setup, Strength};
use crate::ui::parts::{Choice, Field, Glyph, Icon, Switch, When};
use crate::ui::play::Ways;
use crate::words::{common, table};

#[component]
pub fn SetUp(draft: RwSignal<Setup>, #[prop(into)] on_deal: Callback<()>) -> impl IntoView {
    let count = move || draft.read().players.len();
    let seat = move |seat: usize| view! { <When when=move || { seat < count() }><SeatFields draft seat /></When> };
    view! {
        <div class="felt arena">
            <Ways current=None />
            <div class="rest table-setup">
                <span class="emblem"><Icon glyph=Glyph::People /></span>
                <h1>{table::HEADING.text()}</h1>
                <p>{table::ABOUT.text()}</p>
                <button class="button primary next" data-testid="table-deal" on:click=move |_| on_deal.run(())>
                    {table::DEAL.text()}
                </button>
                <div class="panel stack">
                    <Choice
                        label=table::AGAINST
                        options=vec![false, true]
                        name=|is_computer| if is_computer { table::THE_COMPUTER } else { table::FRIENDS }.into()
                        value=move || draft.read().players.iter().any(|it| it.computer.is_some())
                        on_change=move |is_computer| draft.write().play_against(is_computer)
                    />
                    <div class="games">
                        <Choice
                            label=common::GAME
                            options=CardGame::ALL.into()
                            name=|game| table::game(game).into()
                            value=move || draft.read().game
                            on_change=move |game| draft.write().choose_game(game)
                        />
                        <p class="muted">{move || String::from(table::rules(&draft.read()))}</p>
                    </div>
                    <Choice
                        label=table::PLAYERS
                        options=SEATS.collect()
                        name=|count| count.to_string()
                        value=count
                        on_change=move |count| draft.write().players.resize(count, Entrant::default())
                    />
                    {(0..*SEATS.end()).map(seat).collect_view()}
                    <When when=move || draft.read().may_face_each_other()>
                        <Switch
                            label=table::FACE_TO_FACE
                            is_on=move || draft.read().face_to_face
                            on_change=move |on| draft.write().face_to_face = on
                        />
                    </When>
                    <details class="fold">
                        <summary>{common::OPTIONS.text()}</summary>
                        <div class="stack"><Options draft /></div>
                    </details>
                </div>
            </div>
        </div>
    }
}

#[component]
fn SeatFields(draft: RwSignal<Setup>, seat: usize) -> impl IntoView {
    let player = move || draft.read().players.get(seat).cloned().unwrap_or_default();
    let set =
        move |changed: Entrant| draft.write().players.get_mut(seat).map_or((), |it| *it = changed);
    view! {
        <div class="seat-fields" data-seat=seat.to_string()>
            <Field
                label=table::NAME.with(&[&(seat + 1)])
                placeholder=table::PLAYER.with(&[&(seat + 1)])
                text=move || player().name
                on_input=move |name| set(Entrant { name, ..untrack(player) })
            />
            <Choice
                label=table::PLAYED_BY.with(&[&(seat + 1)])
                options=std::iter::once(None).chain(Strength::ALL.map(Some)).collect()
                name=|kind| table::seat(kind).into()
                value=move || player().computer
                on_change=move |computer| set(Entrant { computer, ..untrack(player) })
                folded=true
            />
        </div>
    }
}
