//! A lesson, on the game's own board.

use leptos::html;
use leptos::prelude::*;

use super::Stars;
use crate::browser::dom;
use crate::browser::sound::Tune;
use crate::course::{LessonInPlay, Place, Support, Topic};
use crate::engine::Puzzle;
use crate::hand::Advice;
use crate::jobs::DealLesson;
use crate::notation::{Link, Screen};
use crate::play::Practice;
use crate::sitting::Event;
use crate::ui::address::use_address;
use crate::ui::board::{AnswerLine, Coach, Controls, HandOnBoard, NextButton, use_chime};
use crate::ui::hooks::{catch_lost_focus, use_announcement};
use crate::ui::live::{Live, use_live};
use crate::ui::parts::{Glyph, Icon, Keyed, ReplaySteps, When};
use crate::words::{board, learn};

#[component]
pub fn LessonScreen(place: Place) -> impl IntoView {
    let lesson = use_live(|context| LessonInPlay::open(place, context.saves));
    lesson.serve(|it| it.lacking().map(|(lesson, seed)| DealLesson { lesson, seed }), Event::Own);
    let reached = move || lesson.with(LessonInPlay::place_to_resume);
    use_address().follow(Signal::derive(move || reached().link()));
    use_chime(
        lesson.board,
        move || if reached().is_finished() { Tune::Fanfare } else { Tune::Chime },
    );
    let pip = move |stage| view! { <i class:won=move || { reached().stage > stage }></i> };
    let uses = move || {
        lesson
            .with(LessonInPlay::prompted)
            .and_then(|it| lesson.board.with(|shown| shown.uses(&it)))
    };
    let stage =
        move || lesson.with(|it| it.lacking().is_none().then(|| (it.place.stage, it.support())));
    view! {
        <div class="felt arena lesson">
            <div class="stage">
                <div class="lesson-head">
                    <a class="button quiet square" href=Link::to(Screen::Learn).href() aria-label=learn::ALL_LESSONS.text()>
                        <Icon glyph=Glyph::Close />
                    </a>
                    <h1>{learn::title(place.lesson).text()}</h1>
                    <div class="pips" aria-hidden="true">{(0..place.lesson.supports().len()).map(pip).collect_view()}</div>
                    <p class="prompt" data-testid="prompt">
                        <span data-testid=move || uses().map(|_| "advice".to_owned()) data-uses=uses>{move || lesson.with(learn::prompt)}</span>
                    </p>
                </div>
                <Keyed value=stage let:stage>
                    {stage.map(|(_, support)| match support {
                        Some(support) => view! { <LessonHand lesson is_shown={support == Support::Shown} /> }.into_any(),
                        None => view! { <Finish place=reached() /> }.into_any(),
                    })}
                </Keyed>
            </div>
            {lesson.status()}
        </div>
    }
}

#[component]
fn LessonHand(lesson: Live<LessonInPlay>, is_shown: bool) -> impl IntoView {
    let board = lesson.board;
    let hand = untrack(|| board.puzzle())?;
    dom::announce(&format!("{} {}", board::dealt(&hand), untrack(|| lesson.with(learn::prompt))));
    Some(view! {
        <HandOnBoard board />
        <div class="console">
            {if is_shown {
                view! { <Example lesson hand /> }.into_any()
            } else {
                view! { <Coach board /> <AnswerLine board /> }.into_any()
            }}
            <When when=move || board.is_live()><Controls board /></When>
            // A new button for each new meaning, so that a double tap stops at the end of an example.
            <Keyed value=move || lesson.with(|it| learn::onward(it).map(|_| it.is_solved())) let:onward>
                {onward.map(|_| view! {
                    <NextButton label=move || lesson.with(learn::onward).map(String::from).unwrap_or_default() on_next=move || lesson.next() />
                })}
            </Keyed>
        </div>
    })
}

/// Its aim, and the steps shown so far.
#[component]
fn Example(lesson: Live<LessonInPlay>, hand: Puzzle) -> impl IntoView {
    let board = lesson.board;
    use_announcement(Signal::derive(move || board.with(board::news)));
    let aim = untrack(|| lesson.with(LessonInPlay::aim))
        .map(|step| board::advice(&Advice::AimFor(step), &hand));
    let shown = move || board.read(|attempt| attempt.judgement.board.history.len());
    let answer = untrack(|| lesson.with(LessonInPlay::answer));
    view! {
        <p class="plan">{aim}</p>
        {answer.map(|answer| view! { <ReplaySteps answer shown /> })}
    }
}

#[component]
fn Finish(place: Place) -> impl IntoView {
    let panel = NodeRef::<html::Div>::new();
    catch_lost_focus(panel);
    dom::announce(learn::DONE.text());
    use_address().remember(&Link::to(Screen::Learn));
    let (onward, label) = match place.lesson.following() {
        Some(next) => (Place::start_of(next).link(), learn::NEXT_LESSON),
        None => (Link::to(Screen::Play), learn::PLAY),
    };
    let practice = match place.lesson.0 {
        Topic::Idea(idea) => Some(Practice::link_to_technique(idea).href()),
        _ => None,
    };
    view! {
        <div node_ref=panel class="rest" tabindex="-1" data-testid="lesson-done">
            <Stars won=place.stars() />
            <h2>{learn::DONE.text()}</h2>
            <a class="button primary next" href=onward.href()>{label.text()}</a>
            {practice.map(|href| view! { <a class="button quiet" href=href>{learn::MORE_LIKE_THESE.text()}</a> })}
        </div>
    }
}
