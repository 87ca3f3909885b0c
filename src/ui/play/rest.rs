//! What is on show when no hand is: a sprint's start and score, the daily result, an empty review.

use leptos::html;
use leptos::prelude::*;

use super::sitting::Sitting;
use super::sprint::SprintRest;
use crate::browser::{address, clock};
use crate::game::calendar::Day;
use crate::game::play::modes::Mode;
use crate::game::play::modes::daily::Daily;
use crate::game::play::modes::review::Review;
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
        Some(Mode::Daily(daily)) => {
            view! { <DailyResult sitting day=daily.day is_past=daily.is_past /> }.into_any()
        }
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
fn DailyResult(sitting: Sitting, day: Day, is_past: bool) -> impl IntoView {
    let (progress, today) = (use_app().progress(), clock::now().day);
    let plays: Vec<Play> = progress.daily(day).into_iter().cloned().collect();
    let link = address::absolute(&Daily::link_to(day, today).href());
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
        <When when=is_past>
            <a class="button primary next" href=Daily::link_to(today, today).href()>{play::TODAYS_HANDS.text()}</a>
        </When>
        <When when={day != today && !is_past}>
            <button class="button primary next" on:click=move |_| sitting.act(Action::Next)>
                {play::TODAYS_HANDS.text()}
            </button>
        </When>
        <p class="muted">
            {if is_past { play::PAST_DAYS.into() } else { play::DAILY_RUN.with(&[&progress.days_in_a_row(today)]) }}
        </p>
    }
}

#[component]
fn ReviewWait(sitting: Sitting) -> impl IntoView {
    let app = use_app();
    // The game's ticks keep the wait up to date.
    let wait = move || sitting.game.with(|_| app.progress().minutes_to_review(clock::now()));
    let can_insist = move || {
        sitting.game.with(|_| Review::early(&app.progress(), clock::now()).next().is_some())
    };
    let heading = move || match app.progress().review.len() {
        0 => play::REVIEW_EMPTY.into(),
        left => play::REVIEW_LEFT.with(&[&words::count(left)]),
    };
    view! {
        <span class="emblem"><Icon glyph=Glyph::Book /></span>
        <h2>{heading}</h2>
        <p>{move || wait().map(play::review_wait).unwrap_or_default()}</p>
        <p class="muted">{play::REVIEW_ABOUT.text()}</p>
        <a class="button primary next" href=Game::link_to(ModeName::Practice).href()>{play::PRACTICE.text()}</a>
        <When when=can_insist>
            <a class="button quiet" href=Review::link_to_start_early().href()>{play::REVIEW_NOW.text()}</a>
        </When>
    }
}
