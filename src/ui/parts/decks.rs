//! The choice of deck and level.

use leptos::prelude::*;

use super::{Choice, HandTiles, Keyed, When};
use crate::engine::difficulty::Level;
use crate::game::dealer::Dealer;
use crate::game::deck::Deck;
use crate::words::common;

#[component]
pub fn LevelChoice(
    #[prop(default = &Level::ALL)] levels: &'static [Level],
    #[prop(into)] level: Signal<Option<Level>>,
    #[prop(into)] on_change: Callback<(Option<Level>,)>,
    #[prop(optional)] folded: bool,
) -> impl IntoView {
    view! {
        <Choice
            label=common::LEVEL
            options=std::iter::once(None).chain(levels.iter().copied().map(Some)).collect()
            name=|level| common::level(level).into()
            value=move || level.get()
            on_change=move |level| on_change.run((level,))
            folded
        />
    }
}

/// One of the decks that have been rated.
#[component]
pub fn DeckChoice(
    #[prop(into)] deck: Signal<Deck>,
    #[prop(into)] on_change: Callback<(Deck,)>,
) -> impl IntoView {
    view! {
        <Choice
            label=common::DECK
            options=Deck::PLAYING.into()
            name=|deck| common::deck(deck).into()
            value=move || deck.get()
            on_change=move |deck| on_change.run((deck,))
        />
    }
}

/// The deck and the level, where the rules have them.
#[component]
pub fn DealerPicker(
    dealer: Signal<Dealer>,
    on_change: Callback<Dealer>,
    #[prop(optional)] is_rated_only: bool,
) -> impl IntoView {
    let deck = Signal::derive(move || dealer.get().deck);
    let set_deck = move |deck| on_change.run(Dealer { deck, ..dealer.get_untracked() });
    view! {
        <When when=move || dealer.get().rules.preset.is_open()>
            {if is_rated_only {
                view! { <DeckChoice deck on_change=set_deck /> }.into_any()
            } else {
                view! { <Gallery chosen=deck on_change=set_deck /> }.into_any()
            }}
        </When>
        <Keyed value=move || dealer.get().levels() let:levels>
            {(!levels.is_empty()).then(|| view! {
                <LevelChoice
                    levels
                    level=move || dealer.get().level_dealt()
                    on_change=move |level| on_change.run(Dealer { level, ..dealer.get_untracked() })
                />
            })}
        </Keyed>
        <p class="muted level-means">{move || common::level_means(dealer.get()).map(String::from).unwrap_or_default()}</p>
    }
}

#[component]
fn Gallery(chosen: Signal<Deck>, #[prop(into)] on_change: Callback<(Deck,)>) -> impl IntoView {
    let cover = move |deck: Deck| {
        view! {
            <label class="chip">
                <input
                    type="radio"
                    name="deck"
                    value=deck.key()
                    prop:checked=move || chosen.get() == deck
                    on:change=move |_| on_change.run((deck,))
                />
                <span>
                    {common::deck(deck).text()}
                    <span aria-hidden="true">{deck.sample().map(|hand| view! { <HandTiles hand /> })}</span>
                </span>
            </label>
        }
    };
    view! {
        <details class="fold">
            <summary data-testid="decks">
                <span>{common::DECK.text()} " · " <b>{move || String::from(common::deck(chosen.get()))}</b></span>
            </summary>
            <div class="gallery" role="radiogroup" aria-label=common::DECK.text()>
                {Deck::ALL.map(cover).collect_view()}
            </div>
        </details>
    }
}
