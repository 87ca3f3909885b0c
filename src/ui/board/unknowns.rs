//! The values of a hand's unknowns, and the hand that shares them.

use leptos::prelude::*;

use super::view::BoardView;
use crate::engine::{Card, Letter};
use crate::hand::{Attempt, Input};
use crate::notation::print::{self, Piece};
use crate::ui::parts::{Glyph, Icon, Keyed, Tiles};
use crate::words::board;

#[component]
pub fn Unknowns(board: BoardView) -> impl IntoView {
    let letters = move || board.read(|attempt| attempt.dealt.letters());
    let row = move |letters: Vec<Letter>| {
        let pickers = letters.iter().map(|&letter| view! { <Picker board letter /> });
        (!letters.is_empty()).then(|| {
            view! {
                <div class="unknowns">
                    {pickers.collect_view()}
                    <Keyed value=move || board.read(other_hand) let:other>
                        {other.map(|(cards, is_done)| view! { <OtherHand cards is_done /> })}
                    </Keyed>
                </div>
            }
        })
    };
    view! { <Keyed value=letters children=row /> }
}

/// The hand that is not on the board, and whether it has been solved.
fn other_hand(attempt: &Attempt) -> Option<(Vec<Card>, bool)> {
    let (_, other) = attempt.hands();
    (!other.is_empty()).then(|| (other.to_vec(), attempt.judgement.first_hand.is_some()))
}

#[component]
fn OtherHand(cards: Vec<Card>, is_done: bool) -> impl IntoView {
    let mark = if is_done {
        view! { <Icon glyph=Glyph::Check /> }.into_any()
    } else {
        board::NEXT_UP.text().into_any()
    };
    view! { <span class="other-hand">{mark} <Tiles cards /></span> }
}

#[component]
fn Picker(board: BoardView, letter: Letter) -> impl IntoView {
    let name = print::pretty(Piece::Letter(letter));
    let picked = Memo::new(move |_| board.read(|attempt| attempt.judgement.values.get(letter)));
    let pick = move |event| {
        if let Ok(value) = event_target_value(&event).parse() {
            board.send(Input::Pick(letter, value));
            board.focus();
        }
    };
    let option = move |value: u8| {
        view! { <option prop:selected=move || picked.get() == Some(value)>{value.to_string()}</option> }
    };
    view! {
        <label class="unknown" class:unpicked=move || picked.get().is_none()>
            <span aria-hidden="true"><var>{name.clone()}</var> " ="</span>
            <select
                aria-label=board::VALUE_OF.with(&[&name])
                data-testid=format!("value-of-{name}")
                disabled=move || !board.is_live()
                on:change=pick
            >
                <option disabled prop:selected=move || picked.get().is_none()>"?"</option>
                {Letter::VALUES.map(option).collect_view()}
            </select>
        </label>
    }
}
