//! One hand on the projector, with what has been revealed of it and what the class has found.

use leptos::prelude::*;

use crate::engine::{Puzzle, Step};
use crate::game::answer::FullAnswer;
use crate::game::set::projector::{Projector, number_ways};
use crate::game::set::working::Working;
use crate::jobs::Solve;
use crate::notation::print::AsIn;
use crate::ui::parts::{HandOnShow, When, math};
use crate::ui::play::TipLine;
use crate::ui::task::use_job;
use crate::words::{play, teach};

#[component]
pub fn Slide(
    projector: ReadSignal<Projector>,
    working: Working,
    is_alone: bool,
    names_goal: bool,
) -> impl IntoView {
    let hand = working.hand.clone();
    let hands = [hand.cards(), hand.second_hand()].into_iter().filter(|cards| !cards.is_empty());
    let hands =
        hands.map(|cards| view! { <div class="hand"><HandOnShow cards=cards.to_vec() /></div> });
    let (hands, caption) = (hands.collect_view(), teach::caption(&working, !is_alone, names_goal));
    let (steps, answer, cards) = (working.steps(), working.answer(), hand.cards().to_vec());
    let steps_shown = Memo::new(move |_| projector.read().steps_shown());
    let (last, answer) = (steps.len(), StoredValue::new(answer));
    let step = |(at, step): (usize, &Step)| {
        let (step, cards) = (step.clone(), cards.clone());
        view! { <When when=move || { steps_shown.get() > at }><li>{math(&AsIn(&cards, &step))}</li></When> }
    };
    view! {
        <div class="slide">
            <p class="slide-caption">{caption}</p>
            <div class="slide-hands">{hands}</div>
            <div class="revealed" aria-live="polite">
                <When when=move || projector.read().shows_hint()><Hint working=working.clone() /></When>
                <ol class="finds shown-steps">{steps.iter().enumerate().map(step).collect_view()}</ol>
                <When when=move || { last > 1 && steps_shown.get() >= last }>
                    <p class="shown-answer">{answer.get_value().as_ref().map(in_full)}</p>
                </When>
            </div>
            <ClassAnswers projector hand />
        </div>
    }
}

fn in_full(answer: &FullAnswer) -> impl IntoView + use<> {
    view! { <span class="full-answer">{answer.parts(math)}</span> }
}

#[component]
fn Hint(working: Working) -> impl IntoView {
    let (before, after) = play::TRY.around();
    let values =
        working.values.map(|it| view! { <p class="tip">{before} <b>{math(&it)}</b> {after}</p> });
    let tips =
        working.tips().into_iter().map(|tip| view! { <TipLine tip hand=working.hand.clone() /> });
    let none = working.answer().is_none().then(|| teach::no_answer(&working.hand).text());
    view! { <div data-testid="coach">{values} {tips.collect_view()} {none}</div> }
}

#[component]
fn ClassAnswers(projector: ReadSignal<Projector>, hand: Puzzle) -> impl IntoView {
    let hand = StoredValue::new(hand);
    let answers = Memo::new(move |_| projector.read().answers_to(&hand.read_value()));
    let search = use_job(move || {
        let answers: Vec<_> = answers.read().iter().filter_map(FullAnswer::expr).collect();
        (!answers.is_empty()).then(|| Solve { puzzle: hand.get_value(), answers })
    });
    let tally =
        move || search.reply().and_then(|solved| teach::ways_found(&solved.report, &solved.found));
    let way = move |at: usize| {
        let solved = search.reply().filter(|it| it.found.len() == answers.read().len())?;
        number_ways(&solved.found).get(at).map(usize::to_string)
    };
    view! {
        <When when=move || !answers.read().is_empty()>
            <div class="class-answers">
                <b role="status" data-testid="ways">{move || tally().unwrap_or_default()}</b>
                <ol class="finds" aria-label=teach::CLASS_ANSWERS.text()>
                    <For each=move || answers.get().into_iter().enumerate() key=|(at, _)| *at let:entry>
                        <li data-way=move || way(entry.0)>{in_full(&entry.1)}</li>
                    </For>
                </ol>
            </div>
        </When>
    }
}
