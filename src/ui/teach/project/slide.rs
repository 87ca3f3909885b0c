//! One hand on the projector, with what has been revealed of it and what the class has found.

use leptos::prelude::*;

use crate::engine::{Card, Puzzle};
use crate::hand::{Board, FullAnswer};
use crate::jobs::Solve;
use crate::sets::{Projector, Slide, number_ways};
use crate::ui::board::AdviceLine;
use crate::ui::live::Live;
use crate::ui::parts::{HandOnShow, Keyed, ReplayCards, ReplaySteps, When, math};
use crate::ui::task::use_job;
use crate::words::{board, teach};

#[component]
pub fn SlideView(
    projector: Live<Projector>,
    slide: Slide,
    is_alone: bool,
    names_goal: bool,
) -> impl IntoView {
    let hand = slide.hand.clone();
    let steps_shown = Memo::new(move |_| projector.with(Projector::steps_shown));
    let (last, answer) = (slide.steps().len(), StoredValue::new(slide.answer.clone()));
    let dealt = [hand.cards(), hand.second_hand()].map(<[Card]>::to_vec);
    let draw = move |replayed: Option<FullAnswer>| {
        if let Some(answer) = replayed {
            return view! { <div class="hand"><ReplayCards answer shown=steps_shown /></div> }
                .into_any();
        }
        let hands = dealt.iter().filter(|cards| !cards.is_empty()).cloned();
        hands
            .map(|cards| view! { <div class="hand"><HandOnShow cards /></div> })
            .collect_view()
            .into_any()
    };
    // Beside the whole answer, the class sees the hand whole again.
    let replayed = move || answer.get_value().filter(|_| (1..last).contains(&steps_shown.get()));
    let caption = teach::caption(&slide, !is_alone, names_goal);
    view! {
        <div class="slide">
            <p class="slide-caption">{caption}</p>
            <div class="slide-hands"><Keyed value=replayed children=draw /></div>
            <div class="revealed" aria-live="polite">
                <When when=move || projector.with(Projector::shows_hint)><SlideHint slide=slide.clone() /></When>
                {answer.get_value().map(|answer| view! { <ReplaySteps answer shown=steps_shown /> })}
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
fn SlideHint(slide: Slide) -> impl IntoView {
    let (before, after) = board::TRY.around();
    let values =
        slide.values().map(|it| view! { <p class="tip">{before} <b>{math(&it)}</b> {after}</p> });
    let tips =
        slide.advice().into_iter().map(|advice| view! { <AdviceLine uses=advice.uses(&Board::new(&slide.hand)) advice hand=slide.hand.clone() /> });
    let none = slide.answer.is_none().then(|| teach::no_answer(&slide.hand).text());
    view! { <div data-testid="coach">{values} {tips.collect_view()} {none}</div> }
}

#[component]
fn ClassAnswers(projector: Live<Projector>, hand: Puzzle) -> impl IntoView {
    let hand = StoredValue::new(hand);
    let answers = Memo::new(move |_| projector.with(|it| it.answers_to(&hand.read_value())));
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
