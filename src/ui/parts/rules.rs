//! The controls for rules and targets.

use leptos::prelude::*;

use super::{Choice, Field, Switch, When};
use crate::deal::{Edition, Order};
use crate::engine::{Op, Preset, Puzzle, Rules};
use crate::notation::{hand, print};
use crate::words::{common, faults};

/// Text that is no target stays, with its fault, until it is mended or the target is set elsewhere.
#[component]
pub fn TargetField(
    #[prop(into)] target: Signal<i32>,
    #[prop(into)] on_change: Callback<(i32,)>,
) -> impl IntoView {
    // What was typed, and the target that was in force after it.
    let draft = RwSignal::new(None::<(String, i32)>);
    let text = move || {
        let current = draft.get().filter(|(_, then)| *then == target.get());
        current.map_or_else(|| target.get().to_string(), |(text, _)| text)
    };
    let enter = move |text: String| {
        if let Ok(typed) = hand::read_target(&text) {
            on_change.run((typed.unwrap_or(Puzzle::USUAL_TARGET),));
        }
        draft.set(Some((text, target.get_untracked())));
    };
    let fault = move || hand::read_target(&text()).err().as_ref().map(faults::hand);
    view! { <Field label=common::TARGET text fault=Signal::derive(fault) on_input=enter /> }
}

#[component]
pub fn PresetChoice(rules: Signal<Rules>, on_change: Callback<Rules>) -> impl IntoView {
    view! {
        <Choice
            label=common::GAME
            options=Preset::ALL.into()
            name=|preset| common::preset(preset).into()
            value=move || rules.get().preset
            on_change=move |preset| on_change.run(Rules::of(preset))
        />
    }
}

/// The switches that few need, folded away, and the way back from them.
#[component]
pub fn AdvancedRules(
    rules: Signal<Rules>,
    on_change: Callback<Rules>,
    #[prop(into)] on_reset: Callback<()>,
    /// Other choices, which come first in the fold.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let is_all_folded = children.is_some();
    let reset = move || view! { <button class="button quiet" on:click=move |_| on_reset.run(())>{common::RESET_RULES.text()}</button> };
    let operation = move |op: Op| {
        view! {
            <Switch
                label=format!("{} ({})", common::op(op), print::sign(op))
                is_on=move || rules.get().ops.contains(op)
                on_change=move |on| {
                    let rules = rules.get_untracked();
                    on_change.run(Rules { ops: rules.ops.with(op, on), ..rules });
                }
            />
        }
    };
    view! {
        <details class="fold">
            <summary>{common::ADVANCED.text()}</summary>
            {children.map(|children| view! { <div class="stack">{children()}</div> })}
            <div class="switches">
                <Switch
                    label=common::FRACTIONS
                    is_on=move || rules.get().fractions
                    on_change=move |fractions| on_change.run(Rules { fractions, ..rules.get_untracked() })
                />
                <Switch
                    label=common::NEGATIVES
                    is_on=move || rules.get().negatives
                    on_change=move |negatives| on_change.run(Rules { negatives, ..rules.get_untracked() })
                />
                {Op::all().map(operation).collect_view()}
            </div>
            {is_all_folded.then(reset)}
        </details>
        {(!is_all_folded).then(reset)}
    }
}

/// The rules that hands are dealt for, with the target and hand size where the preset leaves them open.
#[component]
pub fn DealingRules(order: Signal<Order>, on_change: Callback<Order>) -> impl IntoView {
    let rules = Signal::derive(move || order.get().rules);
    let set_rules =
        Callback::new(move |rules| on_change.run(order.get_untracked().with_rules(rules)));
    let has_own_rules = move || order.get().edition().is_some_and(Edition::has_own_targets);
    view! {
        <When when=move || !has_own_rules()>
            <AdvancedRules rules on_change=set_rules on_reset=move || on_change.run(order.get_untracked().standard())>
                <PresetChoice rules on_change=set_rules />
                <When when=move || rules.get().preset.is_open() && order.get().edition().is_none()>
                    <Choice
                        label=common::HAND_SIZE
                        options=Puzzle::HAND_SIZES.collect()
                        name=|size| size.to_string()
                        value=move || order.get().hand_size
                        on_change=move |hand_size| on_change.run(Order { hand_size, ..order.get_untracked() })
                    />
                </When>
                <When when=move || rules.get().preset.is_open()>
                    <TargetField
                        target=move || order.get().target
                        on_change=move |target| on_change.run(Order { target, ..order.get_untracked() })
                    />
                </When>
            </AdvancedRules>
        </When>
    }
}
