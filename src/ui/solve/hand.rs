//! The hand, with its target and rules beside it.

use leptos::html;
use leptos::prelude::*;

use crate::browser::{clock, dom};
use crate::engine::{Card, Preset, Puzzle};
use crate::explore::{Edit, Form, Reading};
use crate::notation::Print;
use crate::ui::app::use_app;
use crate::ui::early::WHOLE_TEXT;
use crate::ui::parts::{
    AdvancedRules, BigBox, CardFace, Field, Glyph, Icon, Keyed, PresetChoice, SettingSwitch, Tiles,
    When, keep_focus, math,
};
use crate::words::{common, faults, solve};

#[component]
pub fn HandPanel(
    form: ReadSignal<Form>,
    edit: Callback<Edit>,
    /// Where to put the caret, if the box is to start with the focus.
    caret: Option<(u32, u32)>,
) -> impl IntoView {
    let app = use_app();
    let text_box = NodeRef::<html::Input>::new();
    Effect::new(move || {
        // With a keyboard, typing replaces the hand on arrival.
        let caret = caret.or((!dom::is_touch_screen()).then_some(WHOLE_TEXT));
        if let Some((input, (start, end))) = text_box.get().zip(caret) {
            dom::focus(&input);
            let _ = input.set_selection_range(start, end);
        }
    });
    let deal = move |_| {
        edit.run(Edit::Deal { deck: untrack(|| app.settings().deck), seed: clock::seed() });
    };
    view! {
        <section class="felt hand-panel">
            <h1 class="question">{move || solve::question(&form.read())}</h1>
            <Places form edit />
            <div class="second-hand">
                <Keyed value=move || form.read().second_hand() let:cards>
                    {(!cards.is_empty()).then(|| view! { {solve::SECOND_HAND.text()} " " <Tiles cards /> })}
                </Keyed>
            </div>
            <When when=move || form.read().may_add_second_hand()>
                <button class="button quiet" on:mousedown=keep_focus on:click=move |_| edit.run(Edit::SecondHand)>
                    {solve::ADD_SECOND_HAND.text()}
                </button>
            </When>
            <Options form edit>
                <button class="button" on:click=deal>{solve::DEAL.text()}</button>
            </Options>
            <div class="box-row">
                <BigBox
                    node=text_box
                    id="hand"
                    label=solve::YOUR_CARDS
                    placeholder=String::from(solve::PLACEHOLDER)
                    status="verdict"
                    is_invalid=move || matches!(form.read().reading(), Reading::Refused(_))
                    text=move || form.read().text()
                    on_input=move |text| edit.run(Edit::Type(text))
                />
                <button class="button" on:mousedown=keep_focus on:click=move |_| edit.run(Edit::Clear)>
                    {solve::CLEAR.text()}
                </button>
            </div>
            <Keyed value=move || form.read().rules.preset let:preset>
                <Keypad preset cards=form.read().keys() edit />
            </Keyed>
        </section>
    }
}

/// Each place is drawn by itself, so that a keystroke leaves the others alone.
#[component]
fn Places(form: ReadSignal<Form>, edit: Callback<Edit>) -> impl IntoView {
    let place = move |at: usize| {
        // A card's suit depends only on those before it.
        let up_to_here =
            move || form.with(|form| (at < form.places(), form.cards().get(..=at).map(Vec::from)));
        let draw = move |(is_drawn, hand): (bool, Option<Vec<Card>>)| match hand {
            Some(hand) => view! {
                <button class="card" on:click=move |_| edit.run(Edit::Remove(at))>
                    <span class="unseen">{solve::REMOVE.text()}</span>
                    <CardFace hand at />
                </button>
            }
            .into_any(),
            None => is_drawn.then(|| view! { <div class="card empty"></div> }).into_any(),
        };
        view! { <Keyed value=up_to_here children=draw /> }
    };
    view! {
        <div class="places" on:mousedown=keep_focus>
            {(0..Puzzle::MAX_CARDS).map(place).collect_view()}
            <When when=move || { form.read().places() < Puzzle::MAX_CARDS }>
                <button
                    class="add-place"
                    aria-label=solve::ADD_PLACE.text()
                    title=solve::ADD_PLACE.text()
                    on:click=move |_| edit.run(Edit::AddPlace)
                >
                    <Icon glyph=Glyph::Plus />
                </button>
            </When>
        </div>
    }
}

#[component]
fn Keypad(preset: Preset, cards: Vec<Card>, edit: Callback<Edit>) -> impl IntoView {
    let key = move |card: Card| {
        view! { <button class="key"  on:click=move |_| edit.run(Edit::Tap(card))>{card.pretty()}</button> }
    };
    view! {
        <div class="keypad" data-preset=preset.key() role="group" aria-label=solve::TAP_CARDS.text() on:mousedown=keep_focus>
            {cards.into_iter().map(key).collect_view()}
            <button class="key back" aria-label=solve::REMOVE_LAST.text() on:click=move |_| edit.run(Edit::Backspace)>
                <Icon glyph=Glyph::Backspace />
            </button>
        </div>
    }
}

/// They open right under the cards, above all that they change, so they never move.
#[component]
fn Options(form: ReadSignal<Form>, edit: Callback<Edit>, children: Children) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let rules = Signal::derive(move || form.read().rules);
    let set_rules = Callback::new(move |rules| edit.run(Edit::Rules(rules)));
    let key = move |card: Card| {
        view! { <button class="key" on:click=move |_| edit.run(Edit::Tap(card))>{math(&card)}</button> }
    };
    view! {
        <div class="terms">
            <Field
                label=common::TARGET
                text=move || form.read().target_text()
                fault=Signal::derive(move || form.read().target().err().as_ref().map(faults::hand))
                on_input=move |text| edit.run(Edit::Target(text))
            />
            {children()}
            <button
                class="button options"
                aria-expanded=move || is_open.get().to_string()
                on:click=move |_| is_open.update(|is_open| *is_open = !*is_open)
            >
                <Icon glyph=Glyph::Sliders />
                <span>{common::OPTIONS.text()}</span>
            </button>
        </div>
        <When when=is_open>
            <div class="panel stack">
                <PresetChoice rules on_change=set_rules />
                <fieldset>
                    <legend>{solve::MORE_KEYS.text()}</legend>
                    <div class="keypad" on:mousedown=keep_focus>{Form::more_keys().into_iter().map(key).collect_view()}</div>
                </fieldset>
                <SettingSwitch label=solve::VERDICT_ONLY field=|it| &mut it.verdict_only />
                <AdvancedRules rules on_change=set_rules on_reset=move || edit.run(Edit::Reset) />
            </div>
        </When>
        <p class="rules-line">{move || common::rules_in_brief(rules.get())}</p>
    }
}
