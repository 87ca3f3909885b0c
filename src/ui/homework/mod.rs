//! A pupil's view of a set. No key is ever on the page.

mod finish;

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::address::{Address, use_address};
use super::board::{AnswerLine, Controls, HandOnBoard, NextButton, use_chime};
use super::hooks::use_announcement;
use super::live::{Live, use_live};
use super::parts::{Field, Glyph, Icon, Keyed, TaskStatus, When};
use super::task::use_job;
use crate::browser::dom;
use crate::browser::sound::Tune;
use crate::hand::Action;
use crate::jobs::Solvable;
use crate::notation::{LinkError, MAX_CHARS};
use crate::sets::{HandSet, Homework, HomeworkCommand, Stage};
use crate::words::{self, board, common, faults, homework, play, teach};
use finish::Finish;

#[component]
pub fn HomeworkScreen(set: Result<HandSet, LinkError>) -> impl IntoView {
    let set = match set {
        Ok(set) => set,
        Err(error) => {
            return view! {
                <div class="screen narrow centred">
                    <h1>{common::BAD_LINK.text()}</h1>
                    <p role="alert">{faults::link(&error)}</p>
                    <p>{homework::ASK_AGAIN.text()}</p>
                </div>
            }
            .into_any();
        }
    };
    use_address().remember(&Address::current());
    let hands = set.hands().to_vec();
    let search = use_job(move || Some(Solvable(hands.clone())));
    view! {
        <div class="felt arena homework">
            <Keyed value=move || search.reply() let:solvable>
                {solvable.map(|it| view! { <Running set=set.clone() solvable=it.to_vec() /> })}
            </Keyed>
            <div class="afloat"><TaskStatus task=search.task /></div>
        </div>
    }
    .into_any()
}

#[component]
fn Running(set: HandSet, solvable: Vec<Option<bool>>) -> impl IntoView {
    let desk = use_live(|context| Homework::open(set, solvable, context));
    use_chime(desk.board, || Tune::Chime);
    view! {
        <div class="stage">
            <Head desk />
            <Keyed value=move || desk.with(Homework::stage) let:stage>
                {match stage {
                    Stage::Waiting => view! { <Waiting desk /> }.into_any(),
                    Stage::Hand(_) | Stage::Redoing(_) => view! { <SetHand desk stage /> }.into_any(),
                    Stage::Finished => view! { <Finish desk /> }.into_any(),
                }}
            </Keyed>
        </div>
    }
}

#[component]
fn Head(desk: Live<Homework>) -> impl IntoView {
    let named = move |event: SubmitEvent| {
        event.prevent_default();
        match dom::by_id("answer").filter(|_| !dom::is_touch_screen()) {
            Some(answer) => dom::focus(&answer),
            None => dom::blur(),
        }
    };
    view! {
        <div class="homework-head">
            <div class="homework-title">
                <h1 dir="auto">{untrack(|| desk.with(|it| teach::title(&it.set)))}</h1>
                <span class="muted" data-testid="goal">{move || desk.with(homework::place)}</span>
                <span class="muted">{move || desk.with(homework::due)}</span>
            </div>
            <b role="timer" data-testid="timer" aria-label=play::TIME.text() hidden=move || desk.clock.get().is_none()>
                {move || words::clock(desk.clock.get().unwrap_or(0) * 1000)}
            </b>
            <form on:submit=named>
                <Field
                    label=homework::YOUR_NAME
                    hook="pupil-name"
                    text=move || desk.with(|it| it.pupil().to_owned())
                    most_chars=MAX_CHARS
                    on_input=move |name| desk.obey(HomeworkCommand::Name(name))
                />
            </form>
        </div>
    }
}

#[component]
fn Waiting(desk: Live<Homework>) -> impl IntoView {
    let set = untrack(|| desk.with(|it| it.set.clone()));
    view! {
        <div class="rest">
            <div class="emblem"><Icon glyph=Glyph::Clock /></div>
            <h2>{teach::size(&set)}</h2>
            <p>{teach::rules(&set)}</p>
            <p class="muted">{homework::CLOCK_RUNS_ON.text()}</p>
            <button class="button primary next" on:click=move |_| desk.next()>{play::START.text()}</button>
        </div>
    }
}

#[component]
fn SetHand(desk: Live<Homework>, stage: Stage) -> impl IntoView {
    let board = desk.board;
    dom::announce(&board::dealt(&untrack(|| board.puzzle())?));
    let ending =
        move || board.with(|it| it.hand.ending).and_then(homework::ending).map(String::from);
    use_announcement(Signal::derive(ending));
    Some(view! {
        <HandOnBoard board />
        <div class="console">
            <AnswerLine board />
            <When when=move || board.is_live()>
                <Controls board wants_box={stage == Stage::Hand(0)}>
                    <When when=matches!(stage, Stage::Redoing(_))>
                        <button class="button quiet" on:click=move |_| desk.obey(HomeworkCommand::StopRedoing)>
                            {homework::STOP_REDOING.text()}
                        </button>
                    </When>
                </Controls>
            </When>
            <When when=move || !board.is_live()>
                <NextButton label=move || desk.with(homework::onward).to_string() on_next=move || desk.next() />
                <div class="outcome" data-testid="outcome">
                    <p>{ending}</p>
                    <When when=move || ending().is_some()>
                        <button class="button quiet" on:click=move |_| board.act(Action::Resume)>{homework::KEEP_TRYING.text()}</button>
                    </When>
                </div>
            </When>
        </div>
    })
}
