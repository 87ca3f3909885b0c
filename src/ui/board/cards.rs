//! The cards of a hand in play.

use leptos::prelude::*;

use super::view::BoardView;
use crate::engine::Card;
use crate::hand::{Attempt, CARD_KEYS, Input, OnShow, Slot, TypingKey};
use crate::notation::{AsIn, Print};
use crate::ui::parts::{CardFace, Keyed, keep_focus, value_face};
use crate::words::spoken;

#[component]
pub fn CardsInPlay(board: BoardView) -> impl IntoView {
    let in_play = move || board.read(|attempt| attempt.hands().0.to_vec());
    view! { <Keyed value=in_play let:hand><Places board hand /></Keyed> }
}

#[component]
fn Places(board: BoardView, hand: Vec<Card>) -> impl IntoView {
    let places = (0..hand.len()).map(|at| view! { <Place board hand=hand.clone() at /> });
    let places = places.collect_view();
    view! {
        <div
            class="cards dealt"
            class:tapping=move || board.is_tapping()
            data-count=hand.len().to_string()
            on:mousedown=keep_focus
        >
            {places}
        </div>
    }
}

/// The button stays while its face changes, so that it keeps the focus.
#[component]
fn Place(board: BoardView, hand: Vec<Card>, at: usize) -> impl IntoView {
    let dealt = hand[at];
    let card = Memo::new(move |_| dealt.given(board.read(|attempt| attempt.judgement.values)));
    let slot =
        Memo::new(move |_| board.read(|attempt| Some(attempt.slot(at))).unwrap_or(Slot::Empty));
    let is_used = move || slot.get() == Slot::Card { is_used: true };
    let merged = move || if let Slot::Merged(value) = slot.get() { Some(value) } else { None };
    let value = move || match slot.get() {
        Slot::Card { .. } => Some(card.get().shown_as_decimal(false).bare()),
        Slot::Merged(value) => Some(value.bare()),
        Slot::Empty => None,
    };
    let is_picked = move || board.is_live() && board.read(Attempt::picked_slot) == Some(at);
    let tap = move |_| match untrack(|| board.is_tapping()) {
        _ if !untrack(|| board.is_live()) => {}
        true => board.send(Input::Card(at)),
        false if card.get_untracked().term().is_some() => {}
        false => board.type_key(TypingKey::Card(card.get_untracked())),
    };
    view! {
        <button
            class="card"
            class:used=move || board.is_live() && is_used()
            class:advised=move || board.is_tapping() && board.with(OnShow::advised_slots).contains(&at)
            class:gone=move || value().is_none()
            data-testid=move || value().map(|_| "card".to_owned())
            data-value=value
            data-key=CARD_KEYS[at].to_string()
            aria-pressed=move || board.is_tapping().then(|| is_picked().to_string())
            on:click=tap
        >
            <Keyed value=move || (merged(), card.get()) let:face>
                {match face {
                    (Some(value), _) => value_face(&AsIn(&hand, &value), None, true),
                    (None, given) if given != dealt => value_face(&given, Some(dealt), false),
                    (None, _) => view! { <CardFace hand=hand.clone() at /> }.into_any(),
                }}
            </Keyed>
            <span class="unseen">{move || if is_used() { spoken::USED.into() } else { String::new() }}</span>
        </button>
    }
}
