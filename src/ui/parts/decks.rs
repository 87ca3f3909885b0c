//! The choice of deck and level.

use leptos::prelude::*;

use super::{Choice, HandTiles, Keyed, When};
use crate::deal::{Deck, Order};
use crate::engine::{Level, Technique};
use crate::play::Practice;
use crate::ui::app::use_app;
use crate::words::{common, learn};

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

#[component]
pub fn TechniqueChoice(
    #[prop(into)] technique: Signal<Option<Technique>>,
    #[prop(into)] on_change: Callback<(Option<Technique>,)>,
) -> impl IntoView {
    view! {
        <Choice
            label=learn::TECHNIQUE
            options=std::iter::once(None).chain(Technique::ALL.map(Some)).collect()
            name=|technique| technique.map_or(learn::ANY_TECHNIQUE, learn::name).into()
            value=move || technique.get()
            on_change=move |technique| on_change.run((technique,))
            folded=true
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
pub fn OrderPicker(
    order: Signal<Order>,
    on_change: Callback<Order>,
    #[prop(optional)] is_rated_only: bool,
    /// Whether the player's rating can stand in for a level.
    #[prop(optional)]
    can_aim: bool,
) -> impl IntoView {
    let deck = Signal::derive(move || order.get().deck);
    let is_aimed = move || can_aim && order.with(|order| order.is_rated() && order.has_levels());
    let set_deck = move |deck| on_change.run(Order { deck, ..order.get_untracked() });
    view! {
        <When when=move || order.get().rules.preset.is_open()>
            {if is_rated_only {
                view! { <DeckChoice deck on_change=set_deck /> }.into_any()
            } else {
                view! { <Gallery chosen=deck on_change=set_deck /> }.into_any()
            }}
        </When>
        <When when=is_aimed><AimedLevelChoice order on_change /></When>
        <Keyed value=move || if is_aimed() { &[] } else { order.get().levels() } let:levels>
            {(!levels.is_empty()).then(|| view! {
                <LevelChoice
                    levels
                    level=move || order.get().level_dealt()
                    on_change=move |level| on_change.run(Order { level, ..order.get_untracked() })
                />
            })}
        </Keyed>
        <p class="muted level-means">{move || common::level_means(order.get()).map(String::from).unwrap_or_default()}</p>
    }
}

/// `None` is "Just right", which is a setting of the player's and not of the dealer.
#[component]
fn AimedLevelChoice(order: Signal<Order>, on_change: Callback<Order>) -> impl IntoView {
    let app = use_app();
    let choose = move |choice: Option<Option<Level>>| {
        app.change_settings(|settings| settings.any_level = choice == Some(None));
        on_change.run(Order { level: choice.flatten(), ..order.get_untracked() });
    };
    view! {
        <Choice
            label=common::LEVEL
            options=[None, Some(None)].into_iter().chain(Level::ALL.map(|level| Some(Some(level)))).collect()
            name=|choice| choice.map_or(common::JUST_RIGHT, common::level).into()
            value=move || (!Practice::is_just_right(order.get(), &app.settings())).then(|| order.get().level)
            on_change=choose
        />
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
    let (easy, more) = Deck::ALL.split_at(Deck::ToKing as usize);
    let folded_choice =
        move || more.contains(&chosen.get()).then(|| format!(" · {}", common::deck(chosen.get())));
    view! {
        <div class="stack" role="radiogroup" aria-label=common::DECK.text()>
            <div class="gallery">{easy.iter().copied().map(cover).collect_view()}</div>
            <details class="fold">
                <summary data-testid="decks">
                    <span>{common::MORE_DECKS.text()} <b>{folded_choice}</b></span>
                </summary>
                <div class="gallery">{more.iter().copied().map(cover).collect_view()}</div>
            </details>
        </div>
    }
}
