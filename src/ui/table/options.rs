//! The choices that a game can do without: its hands, its length and its clocks.

use leptos::prelude::*;

use crate::table::{ANSWER_TIMES_MS, CLAIM_TIMES_MS, CardGame, Setup};
use crate::ui::parts::{Choice, DealingRules, Keyed, OrderPicker, Switch, When};
use crate::words::{common, table};

#[component]
pub fn Options(draft: RwSignal<Setup>) -> impl IntoView {
    let order: Signal<_> = Memo::new(move |_| draft.read().order).into();
    let on_change = Callback::new(move |order| draft.write().order = order);
    view! {
        <OrderPicker order on_change />
        <When when=move || draft.read().may_deal_any_hand()>
            <Switch
                label=table::SOLVABLE_ONLY
                is_on=move || draft.read().solvable_only
                on_change=move |on| draft.write().solvable_only = on
            />
        </When>
        <Keyed value=move || draft.with(|setup| (setup.game, setup.hand_limits())) let:choices>
            {(!choices.1.is_empty()).then(|| view! { <Length draft game=choices.0 limits=choices.1 /> })}
        </Keyed>
        <When when=move || !draft.read().has_fixed_times()><Clocks draft /></When>
        <Switch
            label=table::HAS_HOST
            is_on=move || draft.read().has_host
            on_change=move |on| draft.write().has_host = on
        />
        <details class="fold">
            <summary>{table::RULES.text()}</summary>
            <div class="stack"><DealingRules order on_change /></div>
        </details>
    }
}

#[component]
fn Length(draft: RwSignal<Setup>, game: CardGame, limits: Vec<Option<u32>>) -> impl IntoView {
    view! {
        <Choice
            label=if game == CardGame::Long { table::LIMIT } else { table::HANDS }
            options=limits
            name=|limit| limit.map_or(table::NO_LIMIT.into(), |limit| limit.to_string())
            value=move || draft.read().hand_limit()
            on_change=move |limit| draft.write().limit = limit
        />
    }
}

#[component]
fn Clocks(draft: RwSignal<Setup>) -> impl IntoView {
    let seconds: fn(u32) -> String = |ms| common::SECONDS.with(&[&(ms / 1000)]);
    view! {
        <When when=move || draft.read().time_to_claim_ms().is_some()>
            <Choice
                label=table::CLAIM_TIME
                options=CLAIM_TIMES_MS.into()
                name=seconds
                value=move || draft.read().claim_ms
                on_change=move |ms| draft.write().claim_ms = ms
            />
        </When>
        <Choice
            label=table::ANSWER_TIME
            options=ANSWER_TIMES_MS.into()
            name=seconds
            value=move || draft.read().answer_ms
            on_change=move |ms| draft.write().answer_ms = ms
        />
    }
}
