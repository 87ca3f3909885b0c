//! The line above the cards: streak, goal, clock and options.

use leptos::prelude::*;

use super::calendar::CalendarButton;
use super::cheers::Pips;
use super::options::Options;
use super::sitting::Sitting;
use crate::game::play::modes::Mode;
use crate::ui::app::use_app;
use crate::ui::parts::{Glyph, Icon, When};
use crate::words::{self, play};

#[component]
pub fn Scorebar(sitting: Sitting) -> impl IntoView {
    let (app, game) = (use_app(), sitting.game);
    let streak = move || app.progress().streak.to_string();
    let tally = move || {
        let game = game.read();
        game.round().map(|round| play::goal(round, game.mode.way().tally(round, &app.progress())))
    };
    let time = move || sitting.round(|round| words::clock(game.read().mode.way().clock_ms(round)));
    let daily =
        Memo::new(
            move |_| {
                if let Mode::Daily(daily) = &game.read().mode { Some(daily.day) } else { None }
            },
        );
    view! {
        <div class="scorebar">
            <span class="streak" class:lit=move || { app.progress().streak > 0 }>
                <Icon glyph=Glyph::Flame />
                <span class="unseen">{play::STREAK.text()}</span>
                <b data-testid="streak" data-value=streak>{streak}</b>
                <small>{move || play::best_streak(&app.progress())}</small>
            </span>
            <span class="goal">
                <b data-testid="goal">{move || tally().unwrap_or_default()}</b>
                <small data-testid="terms">{move || play::terms(&game.read(), &app.settings(), &app.progress())}</small>
            </span>
            <span class="scorebar-end">
                <span role="timer" data-testid="timer" aria-label=play::TIME.text() hidden=move || app.settings().hide_timer>
                    {time}
                </span>
                {move || daily.get().map(|shown| view! { <CalendarButton shown /> }).into_any()}
                <When when=move || daily.get().is_none()><Options sitting /></When>
            </span>
            <Pips sitting />
        </div>
    }
}
