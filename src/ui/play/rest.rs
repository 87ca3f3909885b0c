//! What is on show when no hand is: a sprint's start and score, the daily result, an empty review.

use leptos::html;
use leptos::prelude::*;

use super::sprint::SprintRest;
use crate::browser::{address, clock};
use crate::notation::{Day, calendar};
use crate::play::{AnyMode, Daily, Game, Mode, Review, dated_link, mode_link};
use crate::player::{ModeName, Play};
use crate::ui::app::use_app;
use crate::ui::hooks::{catch_lost_focus, use_ticks};
use crate::ui::live::Live;
use crate::ui::parts::{CopyButton, Glyph, Icon, Keyed, When};
use crate::words::{self, play};

#[component]
pub fn Rest(game: Live<Game>) -> impl IntoView {
    // Not a button: a key that was meant for the last hand must not sweep its result away.
    let panel = NodeRef::<html::Div>::new();
    catch_lost_focus(panel);
    let resting = move || {
        game.with(|it| {
            it.deal.is_none().then(|| (it.mode.clone(), it.run().cloned(), it.touched.day))
        })
    };
    let draw = move |(mode, run, today)| match mode {
        AnyMode::Sprint(sprint) => view! { <SprintRest game sprint run /> }.into_any(),
        AnyMode::Daily(daily) => view! { <DailyResult daily today /> }.into_any(),
        AnyMode::Review(_) => view! { <ReviewWait /> }.into_any(),
        _ => view! { <p>{play::NOTHING_FITS.text()}</p> }.into_any(),
    };
    view! {
        <div node_ref=panel class="rest" tabindex="-1" data-testid="between">
            <Keyed value=resting let:resting>{resting.map(draw)}</Keyed>
        </div>
    }
}

#[component]
fn DailyResult(daily: Daily, today: Day) -> impl IntoView {
    let (progress, day) = (use_app().progress(), daily.day);
    let mode = daily.name();
    let plays: Vec<Play> = daily.plays(&progress).into_iter().cloned().collect();
    let link = address::absolute(&dated_link(mode, day).href());
    let to_share = format!("{}\n{link}", play::daily_result(day, &plays));
    let line = |play: &Play| {
        view! {
            <li class:lit=play.outcome.is_right()>
                <Icon glyph=if play.outcome.is_right() { Glyph::Check } else { Glyph::Close } />
                <b>{words::clock(play.ms)}</b>
                <small>{play::outcome(play).text()}</small>
            </li>
        }
    };
    view! {
        <span class="emblem"><Icon glyph=Glyph::Calendar /></span>
        <h2>{if day == today { play::DAILY_DONE } else { play::EARLIER_DAILY_DONE }.text()}</h2>
        <ol class="daily-marks">{plays.iter().map(line).collect_view()}</ol>
        <CopyButton label=play::COPY_RESULT text=to_share />
        <When when={day != today}>
            <p>{calendar::date(day)}</p>
            <a class="button primary next" href=dated_link(mode, today).href()>{play::TODAYS_HANDS.text()}</a>
        </When>
        <p class="muted">
            {match mode {
                ModeName::EasyDaily if day != today => String::new(),
                ModeName::EasyDaily => play::NEW_AT_MIDNIGHT.into(),
                ModeName::PastDaily => play::PAST_DAYS.into(),
                _ => play::DAILY_RUN.with(&[&progress.days_in_a_row(today)]),
            }}
        </p>
    }
}

#[component]
fn ReviewWait() -> impl IntoView {
    let app = use_app();
    let now = RwSignal::new(clock::now());
    use_ticks(move || now.set(clock::now()));
    let wait = move || app.progress().minutes_to_review(now.get());
    let can_insist = move || Review::early(&app.progress(), now.get()).next().is_some();
    let heading = move || match app.progress().review.len() {
        0 => play::REVIEW_EMPTY.into(),
        left => play::REVIEW_LEFT.with(&[&words::count(left)]),
    };
    view! {
        <span class="emblem"><Icon glyph=Glyph::Book /></span>
        <h2>{heading}</h2>
        <p>{move || wait().map(play::review_wait).unwrap_or_default()}</p>
        <p class="muted">{play::REVIEW_ABOUT.text()}</p>
        <a class="button primary next" href=mode_link(ModeName::Practice).href()>{play::PRACTICE.text()}</a>
        <When when=can_insist>
            <a class="button quiet" href=Review::link_to_start_early().href()>{play::REVIEW_NOW.text()}</a>
        </When>
    }
}
