//! A pupil's view of a set. No key is ever on the page.

mod finish;
mod hand;

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::app::{App, use_app};
use super::hooks::{Clock, use_ticks};
use super::parts::{Field, Glyph, Icon, Keyed, TaskStatus};
use super::task::use_job;
use crate::browser::dom;
use crate::browser::sound::Tune;
use crate::game::saves::Id;
use crate::game::set::HandSet;
use crate::game::set::homework::{Action, Ending, Homework, Stage};
use crate::jobs::Solvable;
use crate::notation::MAX_CHARS;
use crate::words::{self, common, homework, play, teach};
use finish::Finish;
use hand::Hand;

/// Connects [`Homework`] to the clock and the saves.
#[derive(Clone, Copy)]
struct Desk {
    homework: ReadSignal<Homework>,
    set_homework: WriteSignal<Homework>,
    /// Writing a name is not time spent on a hand.
    is_naming: StoredValue<bool>,
    clock: Clock,
    app: App,
    player: Id,
}

impl Desk {
    fn open(set: HandSet, solvable: Vec<Option<bool>>) -> Desk {
        let app = use_app();
        let (homework, set_homework) =
            signal(app.with_saves(|saves| Homework::open(set, solvable, saves)));
        let (is_naming, player) = (StoredValue::new(false), untrack(|| app.player()));
        let desk = Desk { homework, set_homework, is_naming, clock: Clock::new(), app, player };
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
        let (ms, is_naming) = (self.clock.lap(), self.is_naming.get_value());
        self.app.with_saves(|saves| {
            // Once its player has gone, this screen only waits to be closed.
            if saves.player() == self.player {
                self.set_homework.maybe_update(|homework| {
                    let is_free = is_naming && homework.set.minutes.is_none();
                    homework.act_after(if is_free { 0 } else { ms }, action, saves)
                });
            }
        });
    }
}

#[component]
pub fn HomeworkScreen(set: HandSet) -> impl IntoView {
    if set.hands().is_empty() {
        return view! {
            <div class="screen narrow centred">
                <h1>{common::BAD_LINK.text()}</h1>
                <p role="alert">{homework::NO_HANDS.text()}</p>
            </div>
        }
        .into_any();
    }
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
            <form
                on:submit=named
                on:focusin=move |_| desk.is_naming.set_value(true)
                on:focusout=move |_| desk.is_naming.set_value(false)
            >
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
            <button class="button primary next" on:click=move |_| desk.act(Action::Begin)>{play::START.text()}</button>
        </div>
    }
}
