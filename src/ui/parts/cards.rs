//! Playing cards.

use leptos::prelude::*;

use super::math::{marks, math};
use crate::engine::{Card, Puzzle};
use crate::notation::Print;
use crate::notation::print::Piece;
use crate::words::spoken;

/// The index in a card's corner.
fn rank(card: Card) -> String {
    match card.whole() {
        Some(1) => "A".into(),
        Some(11) => "J".into(),
        Some(12) => "Q".into(),
        Some(13) => "K".into(),
        _ => card.pretty(),
    }
}

/// Suits are for show, but equal cards get different ones. A hand that is in no deck has none.
fn suit(hand: &[Card], at: usize) -> Option<&'static str> {
    let copy = hand[..at].iter().filter(|&&other| other == hand[at]).count();
    // The selector asks for the plain glyph, not the emoji.
    hand.iter().all(|card| card.is_rank()).then(|| {
        match (hand[at].whole().unwrap_or(0) as usize + copy) % 4 {
            0 => "♠\u{fe0e}",
            1 => "♥\u{fe0e}",
            2 => "♣\u{fe0e}",
            _ => "♦\u{fe0e}",
        }
    })
}

/// The face of the card at `at` in a hand. Its far corner has no index, since a turned 6 is a 9.
#[component]
pub fn CardFace(hand: Vec<Card>, at: usize) -> impl IntoView {
    let card = hand[at];
    let Some(suit) = suit(&hand, at) else {
        return value_face(&card, None, false);
    };
    view! {
        <span class="face" class:red=suit.starts_with(['♥', '♦']) role="img" aria-label=spoken::card(card)>
            <span class="corner" data-rank=rank(card) data-suit=suit></span>
            <span class="value">{card.pretty()}</span>
            <span class="corner far" data-suit=suit></span>
        </span>
    }
    .into_any()
}

/// A face that shows a value alone, as large as fits, under the unknown card that it `was`.
pub fn value_face(value: &dyn Print, was: Option<Card>, is_merged: bool) -> AnyView {
    let mut is_stacked = false;
    value.print(&mut |piece| is_stacked |= matches!(piece, Piece::Number(it) if !it.is_integer()));
    let written = value.pretty();
    let class =
        match written.split(|c| c == '/' && is_stacked).map(|line| line.chars().count()).max() {
            Some(0..=2) if !is_stacked => "value",
            Some(0..=3) => "value long",
            Some(4..=6) => "value longer",
            _ => "value longest",
        };
    view! {
        <span class="face" class:merged=is_merged>
            {was.map(|card| view! { <span class="was">{math(&card)}</span> })}
            <span class=class>{math(value)}</span>
        </span>
    }
    .into_any()
}

/// A hand to look at.
#[component]
pub fn HandOnShow(cards: Vec<Card>) -> impl IntoView {
    let card = |(at, card): (usize, &Card)| {
        view! {
            <div class="card" data-testid="card" data-value=card.bare()>
                <CardFace hand=cards.clone() at />
            </div>
        }
    };
    let faces = cards.iter().enumerate().map(card).collect_view();
    view! { <div class="cards" data-count=cards.len().to_string()>{faces}</div> }
}

/// A hand in small, for lists and for paper.
#[component]
pub fn Tiles(cards: Vec<Card>) -> impl IntoView {
    let tiles = cards.iter().map(|card| view! { <span>{marks(card)}</span> }).collect_view();
    view! { <span class="tiles" role="img" aria-label=spoken::cards(&cards)>{tiles}</span> }
}

/// The same, with any second hand.
#[component]
pub fn HandTiles(hand: Puzzle) -> impl IntoView {
    let hands = [hand.cards(), hand.second_hand()].into_iter().filter(|cards| !cards.is_empty());
    view! { <span class="hands">{hands.map(|cards| view! { <Tiles cards=cards.to_vec() /> }).collect_view()}</span> }
}

/// The same, with its target unless that is the `usual` one.
#[component]
pub fn HandAndTarget(hand: Puzzle, usual: Option<i32>) -> impl IntoView {
    let target = Some(hand.target()).filter(|&target| Some(target) != usual);
    view! {
        <span class="hand-and-target">
            <HandTiles hand />
            {target.map(|target| view! { <b>{format!("→ {}", target.pretty())}</b> })}
        </span>
    }
}
