//! What the class found hardest, and the way to practise it.

use std::sync::Arc;

use leptos::prelude::*;

use crate::engine::{Puzzle, Technique};
use crate::notation::{Link, Screen};
use crate::sets::{Draft, HandSet, Markbook, Missed};
use crate::ui::parts::HandAndTarget;
use crate::words::{learn, results, teach};

/// The way to a set that practises a technique, on cards like those of `set`.
pub fn practice(set: &HandSet, technique: Technique) -> Link {
    let mut draft = Draft::default();
    draft.order = Draft::of(set.clone()).order.of_playing_cards().with_technique(Some(technique));
    draft.set.title = learn::name(technique).into();
    draft.link(Screen::Hands)
}

#[component]
pub fn MostMissed(book: Arc<Markbook>) -> impl IntoView {
    let (hands, techniques) = (book.missed_hands(), book.missed_techniques());
    let line = |link: Link, what: AnyView, Missed { missed, of }| {
        view! {
            <li class="row spread">
                <a class="hand-link" href=link.href()>{what}</a>
                <span class="muted">{results::MISSED.with(&[&missed, &of])}</span>
            </li>
        }
    };
    let hand = |(hand, tally): &(Puzzle, Missed)| {
        let tiles = view! { <HandAndTarget hand=hand.clone() usual=book.set.target() /> };
        line(Link::to(Screen::Solve).with_puzzle(hand), tiles.into_any(), *tally)
    };
    let technique = |&(technique, tally): &(Technique, Missed)| {
        line(
            practice(&book.set, technique),
            view! { <u>{learn::name(technique).text()}</u> }.into_any(),
            tally,
        )
    };
    let mut again = HandSet::of(hands.iter().map(|(hand, _)| hand.clone()));
    again.title = results::again(&teach::title(&book.set));
    let by_technique = (!techniques.is_empty()).then(|| {
        view! {
            <div class="panel stack">
                <h2>{results::MISSED_TECHNIQUES.text()}</h2>
                <ol>{techniques.iter().map(technique).collect_view()}</ol>
                <p class="caption screen-only">{results::TECHNIQUES_MEAN.text()}</p>
            </div>
        }
    });
    (!hands.is_empty()).then(|| {
        view! {
            <div class="places-list most-missed">
                <div class="panel stack">
                    <h2>{results::MISSED_HANDS.text()}</h2>
                    <ol>{hands.iter().map(hand).collect_view()}</ol>
                    <a class="button primary" href=Draft::of(again).link(Screen::Hands).href()>{results::FOR_TOMORROW.text()}</a>
                </div>
                {by_technique}
            </div>
        }
    })
}
