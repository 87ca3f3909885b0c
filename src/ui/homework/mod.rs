//! A pupil's view of a set. No key is ever on the page.

mod finish;
mod hand;

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::address::use_address;
use super::app::{App, use_app};
use super::hooks::{Clock, use_ticks};
use super::parts::{Field, Glyph, Icon, Keyed, TaskStatus};
use super::task::use_job;
use crate::browser::sound::Tune;
use crate::browser::{clock, dom};
use crate::game::saves::Id;
use crate::game::set::HandSet;
use crate::game::set::homework::{Action, Ending, Homework, Stage};
use crate::jobs::Solvable;
use crate::notation::MAX_CHARS;
use crate::notation::link::Link;
use crate::words::{self, common, faults, homework, play, teach};
use finish::Finish;
use hand::Hand;

/// Connects [`Homework`] to the clock and the saves.
#[derive(Clone, Copy)]
struct Desk {
    homework: ReadSignal<Homework>,
    set_homework: WriteSignal<Homework>,
    clock: Clock,
    app: App,
    player: Id,
}

impl Desk {
    fn open(set: HandSet, solvable: Vec<Option<bool>>) -> Desk {
        let app = use_app();
        let (homework, set_homework) =
            signal(app.with_saves(|saves| Homework::open(set, solvable, saves)));
        let player = untrack(|| app.player());
        let desk = Desk { homework, set_homework, clock: Clock::new(), app, player };
        desk.advance(None);
        use_ticks(move || desk.advance(None));
        desk
    }

    fn act(self, action: Action) {
        let is_solved = || self.homework.read_untracked().ending() == Some(Ending::Solved);
        let was_solved = is_solved();
        self.advance(Some(action));
        if is_solved() && !was_solved {
            self.app.sound(Tune::Chime);
        }
    }

    fn advance(self, action: Option<Action>) {
        let (ms, now) = (self.clock.lap(), clock::now());
        self.app.with_saves(|saves| {
            // Once its player has gone, this screen only waits to be closed.
            if saves.player() == self.player {
                self.set_homework
                    .maybe_update(|homework| homework.act_after(ms, action, saves, now));
            }
        });
    }
}

#[component]
pub fn HomeworkScreen(link: Link) -> impl IntoView {
    let set = match HandSet::as_given(&link) {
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
    use_address().remember(&link);
    let hands = set.hands().to_vec();
    let search = use_job(move || Some(Solvable(hands.clone())));
    view! {
        <div class="felt arena homework">
            <Keyed value=move || search.reply() let:solvable>
                {solvable.map(|it| view! { <Running desk=Desk::open(set.clone(), it.to_vec()) /> })}
            </Keyed>
            <div class="afloat"><TaskStatus task=search.task /></div>
        </div>
    }
    .into_any()
}

#[component]
fn Running(desk: Desk) -> impl IntoView {
    let stage = Memo::new(move |_| desk.homework.read().stage());
    view! {
        <div class="stage">
            <Head desk stage />
            <Keyed value=move || stage.get() let:stage>
                {match stage {
                    Stage::Waiting => view! { <Waiting desk /> }.into_any(),
                    Stage::Hand(_) | Stage::Redoing(_) => view! { <Hand desk /> }.into_any(),
                    Stage::Finished => view! { <Finish desk /> }.into_any(),
                }}
            </Keyed>
        </div>
    }
}

#[component]
fn Head(desk: Desk, stage: Memo<Stage>) -> impl IntoView {
    let homework = desk.homework;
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
                <h1 dir="auto">{teach::title(&homework.read_untracked().set)}</h1>
                <span class="muted" data-testid="goal">{move || homework::place(&homework.read())}</span>
            </div>
            <b role="timer" data-testid="timer" aria-label=play::TIME.text() hidden=move || !matches!(stage.get(), Stage::Hand(_))>
                {move || words::clock(homework.read().clock_ms())}
            </b>
            <form on:submit=named>
                <Field
                    label=homework::YOUR_NAME
                    hook="pupil-name"
                    text=move || homework.read().name().to_owned()
                    most_chars=MAX_CHARS
                    on_input=move |name| desk.act(Action::Name(name))
                />
            </form>
        </div>
    }
}

#[component]
fn Waiting(desk: Desk) -> impl IntoView {
    let set = desk.homework.read_untracked().set.clone();
    view! {
        <div class="rest">
            <div class="emblem"><Icon glyph=Glyph::Clock /></div>
            <h2>{teach::size(&set)}</h2>
            <p>{teach::rules(&set)}</p>
            <p class="muted">{homework::CLOCK_RUNS_ON.text()}</p>
            <button class="button primary next" on:click=move |_| desk.act(Action::Begin)>{play::START.text()}</button>
        </div>
    }
}
