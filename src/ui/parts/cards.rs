//! Playing cards.

use leptos::prelude::*;

use super::math::math;
use super::{group, span};
use crate::engine::Exact;
use crate::notation::print::Print;
use crate::words::{self, spoken};

/// The index in a card's corner.
pub fn rank(card: i32) -> String {
    match card {
        1 => "A".into(),
        11 => "J".into(),
        12 => "Q".into(),
        13 => "K".into(),
        _ => card.pretty(),
    }
}

/// Suits are for show, but equal cards get different ones. A hand that is in no deck has none.
pub fn suit(hand: &[i32], at: usize) -> Option<&'static str> {
    let copy = hand[..at].iter().filter(|&&other| other == hand[at]).count();
    let is_from_deck = hand.iter().all(|card| (1..=13).contains(card));
    is_from_deck.then(|| ["♠", "♥", "♣", "♦"][(hand[at] as usize + copy) % 4])
}

/// The face of the card at `at` in a hand.
pub fn face(hand: &[i32], at: usize) -> AnyView {
    let card = hand[at];
    let Some(suit) = suit(hand, at) else { return value_face("face", &card.into()) };
    // The selector asks for the plain glyph, not the emoji.
    let index = format!("{}\n{suit}\u{fe0e}", rank(card));
    let marks =
        vec![span("corner", &index), span("value", card.to_string()), span("corner turned", index)];
    wrap(if matches!(suit, "♥" | "♦") { "face red" } else { "face" }, spoken::card(card), marks)
}

/// A face that shows a value alone, as large as fits.
pub fn value_face(class: &'static str, value: &Exact) -> AnyView {
    let size = match value.pretty().split('/').map(|line| line.chars().count()).max() {
        Some(0..=2) if value.is_whole() => "value",
        Some(0..=3) => "value long",
        Some(4..=5) => "value longer",
        _ => "value longest",
    };
    wrap(
        class,
        spoken::math(value),
        vec![view! { <span class=size>{math(value)}</span> }.into_any()],
    )
}

fn wrap(class: &'static str, name: String, marks: Vec<AnyView>) -> AnyView {
    view! { <span class=class role="img" aria-label=name>{marks}</span> }.into_any()
}

/// A hand to look at.
pub fn hand(cards: &[i32]) -> AnyView {
    group("cards", (0..cards.len()).map(|at| group("card", vec![face(cards, at)])).collect())
}

/// A hand in small, for lists and for paper.
pub fn tiles(cards: &[i32]) -> AnyView {
    let name = words::list(&cards.iter().map(|card| spoken::math(card)).collect::<Vec<_>>());
    wrap("tiles", name, cards.iter().map(|card| span("", card.pretty())).collect())
}
