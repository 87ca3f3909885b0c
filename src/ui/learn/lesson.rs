//! A lesson, on the game's own board.

use leptos::html;
use leptos::prelude::*;

use super::Stars;
use crate::browser::dom::{self, Focus};
use crate::browser::sound::Tune;
use crate::engine::OpSet;
use crate::game::course::{Action, Place, Session, Support, Topic};
use crate::game::play::modes::practice::Practice;
use crate::jobs::DealLesson;
use crate::notation::link::Link;
use crate::notation::print::Print;
use crate::notation::route::Route;
use crate::ui::address::use_address;
use crate::ui::app::use_app;
use crate::ui::hooks::{catch_lost_focus, use_announcement, use_keys};
use crate::ui::parts::answer::{AnswerLine, Board, CardsInPlay, Keys};
use crate::ui::parts::{Glyph, Icon, Keyed, TaskStatus, When, keep_focus, math};
use crate::ui::play::{Coach, Medal};
use crate::ui::task::use_job;
use crate::words::{learn, play};

#[component]
pub fn LessonScreen(place: Place) -> impl IntoView {
    let place = place.for_player(&untrack(|| use_app().progress()));
    let dealing = use_job(move || Some(DealLesson { lesson: place.lesson, seed: place.seed }));
    view! {
        <div class="felt arena lesson">
            <Keyed value=move || dealing.reply() let:hands>
                {hands.map(|hands| view! { <Running opened=Session::new(place, hands.to_vec()) /> })}
            </Keyed>
            <div class="afloat"><TaskStatus task=dealing.task /></div>
        </div>
    }
}

#[component]
fn Running(opened: Session) -> impl IntoView {
    let (app, lesson) = (use_app(), opened.place.lesson);
    let (session, set_session) = signal(opened);
    let act = Callback::new(move |action| {
        let was_solved = session.read_untracked().is_solved();
        let stars = set_session.write().act(action);
        if !was_solved && session.read_untracked().is_solved() {
            app.sound(if stars.is_some() { Tune::Fanfare } else { Tune::Chime });
        }
        app.with_saves(|saves| saves.record(stars));
    });
    use_address().follow(Signal::derive(move || session.read().place_to_resume().link()));
    let stages = lesson.supports().len();
    let pip = move |stage| view! { <i class:won=move || { session.read().place_to_resume().stage > stage }></i> };
    view! {
        <div class="stage">
            <div class="lesson-head">
                <a class="button quiet square" href=Link::to(Route::Learn).href() aria-label=learn::ALL_LESSONS.text()>
                    <Icon glyph=Glyph::Close />
                </a>
                <h1>{learn::title(lesson).text()}</h1>
                <div class="pips" aria-hidden="true">{(0..stages).map(pip).collect_view()}</div>
                <p class="prompt" data-testid="prompt">{move || learn::prompt(&session.read())}</p>
            </div>
            <Keyed value=move || session.with(|it| (it.place.stage, it.support())) let:stage>
                {match stage {
                    (_, Some(support)) => view! { <Stage session act is_shown={support == Support::Shown} /> }.into_any(),
                    (_, None) => view! { <Finish place=session.read_untracked().place /> }.into_any(),
                }}
            </Keyed>
        </div>
    }
}

#[component]
fn Stage(session: ReadSignal<Session>, act: Callback<Action>, is_shown: bool) -> impl IntoView {
    let board = Board::new(
        Signal::derive(move || session.read().attempt()),
        Callback::new(move |input| act.run(Action::Input(input))),
    );
    use_keys(move |key, focus| {
        let is_onward = key.is_enter() && focus != Focus::Control;
        is_onward.then(|| act.run(Action::Next)).is_some() || board.press(key, focus)
    });
    if let Some(round) = &session.read_untracked().round {
        dom::announce(&format!(
            "{} {}",
            play::dealt(round.puzzle()),
            learn::prompt(&session.read_untracked())
        ));
    }
    let is_solved = Signal::derive(move || session.read().is_solved());
    let is_live = Signal::derive(move || !is_solved.get());
    view! {
        <div class="hand" class:won=move || is_solved.get() && !is_shown>
            <CardsInPlay board is_live />
            <When when=move || is_solved.get() && !is_shown><Medal made=Some(24.pretty()) /></When>
        </div>
        <div class="console">
            {if is_shown {
                view! { <p class="plan">{learn::plan(&session.read_untracked())}</p> <Steps board /> }.into_any()
            } else {
                view! {
                    <Coach round=Signal::derive(move || session.read().round.clone()) board />
                    <AnswerLine board is_live />
                }
                .into_any()
            }}
            <When when=move || is_live.get() && !is_shown>
                <Keys board ops=OpSet::BASIC />
                <div class="actions" on:mousedown=keep_focus>
                    <button class="button" data-testid="hint" on:click=move |_| act.run(Action::AskForHint)>
                        <Icon glyph=Glyph::Bulb />
                        {play::HINT.text()}
                    </button>
                </div>
            </When>
            <When when=move || learn::onward(&session.read()).is_some()><Onward session act /></When>
        </div>
    }
}

/// The steps shown so far.
#[component]
fn Steps(board: Board) -> impl IntoView {
    let steps = move || board.read(|attempt| attempt.judgement.board.history.clone());
    use_announcement(Signal::derive(move || board.read(play::news)));
    view! {
        <ol class="finds shown-steps">
            <Keyed value=steps let:steps>
                {steps.iter().map(|(_, step)| view! { <li>{math(step)}</li> }).collect_view()}
            </Keyed>
        </ol>
    }
}

#[component]
fn Onward(session: ReadSignal<Session>, act: Callback<Action>) -> impl IntoView {
    let button = NodeRef::<html::Button>::new();
    catch_lost_focus(button);
    view! {
        <button node_ref=button class="button primary next" data-testid="next" on:click=move |_| act.run(Action::Next)>
            {move || learn::onward(&session.read()).map(String::from).unwrap_or_default()}
        </button>
    }
}

#[component]
fn Finish(place: Place) -> impl IntoView {
    let panel = NodeRef::<html::Div>::new();
    catch_lost_focus(panel);
    dom::announce(learn::DONE.text());
    use_address().remember(&Link::to(Route::Learn));
    let (onward, label) = match place.lesson.following() {
        Some(next) => (Place::link_to(next), learn::NEXT_LESSON),
        None => (Link::to(Route::Play), learn::PLAY),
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
