//! Other hands, each a tap away: those of a sheet that was pasted, and the last few.

use leptos::prelude::*;

use crate::engine::Puzzle;
use crate::explore::{Edit, Form, Recent};
use crate::jobs::Reports;
use crate::notation::hand::HandError;
use crate::ui::app::use_app;
use crate::ui::parts::{HandAndTarget, Keyed, TaskStatus, math};
use crate::ui::task::use_job;
use crate::words::{common, faults, solve};

#[component]
pub fn SheetOfHands(
    lines: Vec<(String, Result<Puzzle, HandError>)>,
    shows_answers: Signal<bool>,
    edit: Callback<Edit>,
) -> impl IntoView {
    let hands: Vec<Puzzle> = lines.iter().flat_map(|(_, hand)| hand.clone()).collect();
    let search = use_job(move || Some(Reports(hands.clone())));
    let row = move |(text, hand): (String, Result<Puzzle, HandError>)| {
        let hand = match hand {
            Ok(hand) => StoredValue::new(hand),
            Err(error) => {
                return view! { <li class="muted">{text} " — " {faults::hand(&error)}</li> }
                    .into_any();
            }
        };
        let report =
            move || search.reply()?.iter().find(|it| it.puzzle == *hand.read_value()).cloned();
        let state = move || {
            report()?.solvable().map(|it| if it { "solvable" } else { "unsolvable" }.to_owned())
        };
        view! {
            <li data-testid="sheet-hand" data-state=state>
                <button class="button" on:click=move |_| edit.run(Edit::Hold(hand.get_value()))>
                    <HandAndTarget hand=hand.get_value() usual=Some(Puzzle::USUAL_TARGET) />
                    <b class="brief">{move || report().as_ref().map(solve::in_brief)}</b>
                    {move || report().filter(|_| shows_answers.get()).and_then(|it| it.key()).map(|key| math(&key)).into_any()}
                </button>
            </li>
        }
        .into_any()
    };
    view! {
        <TaskStatus task=search.task />
        <ol class="sheet-of-hands">{lines.into_iter().map(row).collect_view()}</ol>
    }
}

#[component]
pub fn RecentHands(form: ReadSignal<Form>, edit: Callback<Edit>) -> impl IntoView {
    let (app, on_show) = (use_app(), Memo::new(move |_| form.read().hand_to_remember()));
    let (earlier, set_earlier) = signal(Vec::new());
    Effect::new(move || {
        let on_show = on_show.get();
        set_earlier.set(app.with_saves(|saves| Recent::beside(on_show.as_ref(), saves)));
    });
    let button = move |hand: Puzzle| {
        let (rules, held) = (common::rules_in_brief(hand.rules()), hand.clone());
        view! {
            <button class="button sample" data-testid="recent-hand" on:click=move |_| edit.run(Edit::Hold(held.clone()))>
                <HandAndTarget hand usual=Some(Puzzle::USUAL_TARGET) />
                <small>{rules}</small>
            </button>
        }
    };
    view! {
        <Keyed value=move || earlier.get() let:hands>
            {(!hands.is_empty()).then(|| view! {
                <h2 class="caption">{solve::RECENT.text()}</h2>
                <div class="samples">{hands.into_iter().map(button).collect_view()}</div>
            })}
        </Keyed>
    }
}
