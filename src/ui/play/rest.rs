//! What is on show when no hand is: a sprint's start and score, the daily result, an empty review.

use leptos::html;
use leptos::prelude::*;

use super::sitting::Sitting;
use crate::browser::{address, clock, dom};
use crate::game::calendar::Day;
use crate::game::play::modes::Mode;
use crate::game::play::modes::sprint::{Run, Sprint};
use crate::game::play::{Action, Game};
use crate::game::progress::{ModeName, Play};
use crate::ui::app::use_app;
use crate::ui::hooks::catch_lost_focus;
use crate::ui::parts::{CopyButton, Glyph, Icon, Keyed, When};
use crate::words::{self, play};

#[component]
pub fn Rest(sitting: Sitting) -> impl IntoView {
    // Not a button: a key that was meant for the last hand must not sweep its result away.
    let panel = NodeRef::<html::Div>::new();
    catch_lost_focus(panel);
    let resting_mode =
        move || sitting.game.with(|game| game.request().is_none().then(|| game.mode.clone()));
    let draw = move |mode: Option<Mode>| match mode {
        Some(Mode::Sprint(sprint)) => view! { <SprintRest sitting sprint /> }.into_any(),
        Some(Mode::Daily(daily)) => view! { <DailyResult sitting day=daily.day /> }.into_any(),
        Some(Mode::Review(_)) => view! { <ReviewWait sitting /> }.into_any(),
        Some(_) => view! { <p>{play::NOTHING_FITS.text()}</p> }.into_any(),
        None => ().into_any(),
    };
    view! {
        <div node_ref=panel class="rest" tabindex="-1" data-testid="between">
            <Keyed value=resting_mode children=draw />
        </div>
    }
}

#[component]
fn SprintRest(sitting: Sitting, sprint: Sprint) -> impl IntoView {
    let app = use_app();
    let (run, is_shared) = (sprint.run.clone(), !sprint.shared.is_empty());
    let best = move || {
        let best = sprint.best(sitting.game.read().dealer, &app.progress());
        best.map(|best| play::PERSONAL_BEST.with(&[&best])).unwrap_or_default()
    };
    let content = match run {
        Some(run) => view! { <SprintScore sitting run /> }.into_any(),
        None => view! { <SprintStart sitting is_shared /> }.into_any(),
    };
    view! { {content} <p class="muted">{best}</p> }
}

#[component]
fn SprintStart(sitting: Sitting, is_shared: bool) -> impl IntoView {
    let start = NodeRef::<html::Button>::new();
    start.on_load(|start| dom::focus(&start));
    view! {
        <span class="emblem"><Icon glyph=Glyph::Clock /></span>
        <h2>{play::SPRINT.text()}</h2>
        <p>{play::SPRINT_INTRO.text()}</p>
        <When when=is_shared><p class="muted">{play::SHARED_SPRINT.text()}</p></When>
        <button node_ref=start class="button primary next" on:click=move |_| sitting.act(Action::Next)>
            {play::START.text()}
        </button>
    }
}

#[component]
fn SprintScore(sitting: Sitting, run: Run) -> impl IntoView {
    let score = play::SPRINT_SCORE.with(&[&run.solved]);
    dom::announce(&score);
    view! {
        <span class="emblem lit" aria-hidden="true">{run.solved.to_string()}</span>
        <h2>{score}</h2>
        <div class="stack unasked">
            <button class="button primary next" on:click=move |_| sitting.act(Action::Next)>
                {play::NEW_SPRINT.text()}
            </button>
            <CopyButton label=play::CHALLENGE text=address::absolute(&run.link().href()) />
        </div>
    }
}

#[component]
fn DailyResult(sitting: Sitting, day: Day) -> impl IntoView {
    let (progress, today) = (use_app().progress(), clock::now().day);
    let plays: Vec<Play> = progress.daily(day).into_iter().cloned().collect();
    let link = address::absolute(&Game::link_to(ModeName::Daily).href());
    let to_share = format!("{}\n{link}", play::daily_result(day, &plays));
    let line = |play: &Play| {
        view! {
            <li class:lit=play.outcome.is_win()>
                <Icon glyph=if play.outcome.is_win() { Glyph::Check } else { Glyph::Close } />
                <b>{words::clock(play.ms)}</b>
                <small>{play::outcome(play.outcome).text()}</small>
            </li>
        }
    };
    view! {
        <span class="emblem"><Icon glyph=Glyph::Calendar /></span>
        <h2>{if day == today { play::DAILY_DONE } else { play::EARLIER_DAILY_DONE }.text()}</h2>
        <ol class="daily-marks">{plays.iter().map(line).collect_view()}</ol>
        <CopyButton label=play::COPY_RESULT text=to_share />
        <When when={day != today}>
            <button class="button primary next" on:click=move |_| sitting.act(Action::Next)>
                {play::TODAYS_HANDS.text()}
            </button>
        </When>
        <p class="muted">{play::DAILY_RUN.with(&[&progress.days_in_a_row(today)])}</p>
    }
}

#[component]
fn ReviewWait(sitting: Sitting) -> impl IntoView {
    let app = use_app();
    // The game's ticks keep the wait up to date.
    let wait = move || sitting.game.with(|_| app.progress().minutes_to_review(clock::now()));
    let heading = move || match app.progress().review.len() {
        0 => play::REVIEW_EMPTY.into(),
        left => play::REVIEW_LEFT.with(&[&words::count(left)]),
    };
    view! {
        <span class="emblem"><Icon glyph=Glyph::Book /></span>
        <h2>{heading}</h2>
        <p>{move || wait().map(|minutes| play::REVIEW_WAIT.with(&[&minutes])).unwrap_or_default()}</p>
        <p class="muted">{play::REVIEW_ABOUT.text()}</p>
        <a class="button primary next" href=Game::link_to(ModeName::Practice).href()>{play::PRACTICE.text()}</a>
    }
}
