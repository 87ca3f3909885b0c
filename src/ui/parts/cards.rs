//! Playing cards.

use leptos::prelude::*;

use super::math;
use crate::engine::{Card, Exact};
use crate::notation::print::Print;
use crate::words::{self, spoken};

/// The index in a card's corner.
pub fn rank(card: Card) -> String {
    match card.number() {
        1 => "A".into(),
        11 => "J".into(),
        12 => "Q".into(),
        13 => "K".into(),
        _ => card.pretty(),
    }
}

/// Suits are for show, but equal cards get different ones. A hand that is in no deck has none.
fn suit(hand: &[Card], at: usize) -> Option<&'static str> {
    let copy = hand[..at].iter().filter(|&&other| other == hand[at]).count();
    // The selector asks for the plain glyph, not the emoji.
    hand.iter().all(|card| card.is_rank()).then(|| match (hand[at].number() as usize + copy) % 4 {
        0 => "♠\u{fe0e}",
        1 => "♥\u{fe0e}",
        2 => "♣\u{fe0e}",
        _ => "♦\u{fe0e}",
    })
}

/// The face of the card at `at` in a hand. Its far corner has no index, since a turned 6 is a 9.
#[component]
pub fn CardFace(hand: Vec<Card>, at: usize) -> impl IntoView {
    let card = hand[at];
    let Some(suit) = suit(&hand, at) else {
        return view! { <ValueFace value=card.into() /> }.into_any();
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

/// A face that shows a value alone, as large as fits.
#[component]
pub fn ValueFace(value: Exact, #[prop(optional)] is_merged: bool) -> impl IntoView {
    let class = match value.pretty().split('/').map(|line| line.chars().count()).max() {
        Some(0..=2) if value.is_whole() => "value",
        Some(0..=3) => "value long",
        Some(4..=5) => "value longer",
        _ => "value longest",
    };
    view! {
        <span class="face" class:merged=is_merged>
            <span class=class>{math(&value)}</span>
        </span>
    }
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
    let name = words::list(&cards.iter().map(|card| spoken::math(card)).collect::<Vec<_>>());
    let tiles = cards.iter().map(|card| view! { <span>{card.pretty()}</span> }).collect_view();
    view! { <span class="tiles" role="img" aria-label=name>{tiles}</span> }
}
