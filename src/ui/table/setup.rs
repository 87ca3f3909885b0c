//! Choosing the game and its players.

use leptos::prelude::*;

use crate::game::table::{ANSWER_TIMES_MS, CardGame, HAND_LIMITS, Player, SEATS, Setup, Strength};
use crate::ui::parts::{Choice, DeckChoice, Field, Glyph, Icon, When};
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
                        label=table::PLAYERS
                        options=SEATS.collect()
                        name=|count| count.to_string()
                        value=count
                        on_change=move |count| draft.write().players.resize(count, Player::default())
                    />
                    {(0..*SEATS.end()).map(seat).collect_view()}
                    <details class="fold">
                        <summary>{common::OPTIONS.text()}</summary>
                        <div class="stack"><GameFields draft /></div>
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
        move |changed: Player| draft.write().players.get_mut(seat).map_or((), |it| *it = changed);
    view! {
        <div class="seat-fields">
            <Field
                label=table::NAME.with(&[&(seat + 1)])
                placeholder=table::PLAYER.with(&[&(seat + 1)])
                text=move || player().name
                on_input=move |name| set(Player { name, ..untrack(player) })
            />
            <Choice
                label=table::PLAYED_BY.with(&[&(seat + 1)])
                options=std::iter::once(None).chain(Strength::ALL.map(Some)).collect()
                name=|kind| table::seat(kind).into()
                value=move || player().computer
                on_change=move |computer| set(Player { computer, ..untrack(player) })
                folded=true
            />
        </div>
    }
}

#[component]
fn GameFields(draft: RwSignal<Setup>) -> impl IntoView {
    view! {
        <Choice
            label=common::GAME
            options=vec![CardGame::Short, CardGame::Long]
            name=|game| table::game(game).0.into()
            value=move || draft.read().game
            on_change=move |game| draft.write().game = game
        />
        <p class="muted">{move || String::from(table::game(draft.read().game).1)}</p>
        <When when=move || draft.read().game == CardGame::Long>
            <Choice
                label=table::LIMIT
                options=HAND_LIMITS.into()
                name=|limit| limit.map_or(table::NO_LIMIT.into(), |limit| limit.to_string())
                value=move || draft.read().limit
                on_change=move |limit| draft.write().limit = limit
            />
        </When>
        <DeckChoice deck=move || draft.read().deck on_change=move |deck| draft.write().deck = deck />
        <Choice
            label=table::ANSWER_TIME
            options=ANSWER_TIMES_MS.into()
            name=|ms| common::SECONDS.with(&[&(ms / 1000)])
            value=move || draft.read().answer_ms
            on_change=move |ms| draft.write().answer_ms = ms
        />
    }
}
