//! The line above the cards: streak, goal, clock and options.

use leptos::prelude::*;

use super::calendar::CalendarButton;
use super::cheers::Pips;
use super::options::Options;
use crate::play::{Game, Tally};
use crate::ui::app::use_app;
use crate::ui::live::Live;
use crate::ui::parts::{Glyph, Icon, When};
use crate::words::{self, play};

#[component]
pub fn Scorebar(game: Live<Game>) -> impl IntoView {
    let (app, board) = (use_app(), game.board);
    let streak = move || app.progress().streak.to_string();
    let tally = move || game.with(|game| game.tally(&app.progress()));
    let found = move || {
        if let Some(Tally::Found { found, .. }) = tally() { Some(found.to_string()) } else { None }
    };
    let terms =
        move || board.with(|shown| game.with(|game| play::terms(game, shown, &app.progress())));
    let time = move || game.clock.get().map(|seconds| words::clock(seconds * 1000));
    let daily = Memo::new(move |_| game.with(|game| Some((game.mode.name(), game.mode.day()?))));
    view! {
        <div class="scorebar">
            <span class="streak" class:lit=move || { app.progress().streak > 0 }>
                <Icon glyph=Glyph::Flame />
                <span class="unseen">{play::STREAK.text()}</span>
                <b data-testid="streak" data-value=streak>{streak}</b>
                <small>{move || play::best_streak(&app.progress())}</small>
            </span>
            <span class="goal" data-testid=move || found().map(|_| "found".to_owned()) data-value=found>
                <b data-testid="goal">{move || board.puzzle().map(|hand| play::goal(&hand, tally()))}</b>
                <small data-testid="terms">{terms}</small>
            </span>
            <span class="scorebar-end">
                <span role="timer" data-testid="timer" aria-label=play::TIME.text() hidden=move || app.settings().hide_timer>
                    {time}
                </span>
                {move || daily.get().map(|(daily, shown)| view! { <CalendarButton daily shown /> }).into_any()}
                <When when=move || daily.get().is_none()><Options game /></When>
            </span>
            <Pips game />
        </div>
    }
}
