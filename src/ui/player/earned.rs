//! What Progress opens on: all that the player has earned, and the days on which they played.

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::clock;
use crate::course::{Lesson, Place};
use crate::notation::{Link, Screen};
use crate::player::Progress;
use crate::ui::parts::{Figure, Glyph, Icon, Months};
use crate::words::{learn, play, player, solve};

#[component]
pub fn Earned(progress: Arc<Progress>) -> impl IntoView {
    let badge = |glyph, name: String| view! { <li><Icon glyph /> {name}</li> };
    let mastered = Lesson::mastered(&progress);
    let (stars, days) =
        (Lesson::stars_won(&progress), progress.days_played_in_a_row(clock::now().day));
    let badges: Vec<_> =
        (progress.milestones().into_iter().map(|it| badge(Glyph::Flame, play::milestone(it))))
            .chain(mastered.iter().map(|it| badge(Glyph::Star, learn::name(*it).into())))
            .collect();
    let onward = Lesson::to_do(&progress)
        .filter(|_| stars > 0 || progress.is_beginner())
        .map_or((Link::to(Screen::Play), learn::PLAY.into()), |it| {
            (Place::start_of(it).link(), solve::NEXT_LESSON.with(&[&learn::title(it)]))
        });
    view! {
        <div class="figures earned">
            <Figure number=stars as usize caption=player::STARS hook="stars" />
            <Figure number=mastered.len() caption=player::MASTERED />
            <Figure number=progress.totals.played as usize caption=player::PLAYED hook="played" />
            <Figure number=days as usize caption={if days == 1 { player::ONE_DAY } else { player::DAILY_DAYS }} hook="days" />
        </div>
        <div class="panel stack">
            <h2>{player::EARNED.text()}</h2>
            {if badges.is_empty() {
                view! { <p class="muted">{player::NOTHING_EARNED.text()}</p> }.into_any()
            } else {
                view! { <ul class="badges" data-testid="badges">{badges}</ul> }.into_any()
            }}
            <a class="button primary" href=onward.0.href()>{onward.1}</a>
        </div>
        <DaysPlayed progress />
    }
}

#[component]
fn DaysPlayed(progress: Arc<Progress>) -> impl IntoView {
    let today = clock::now().day;
    let date = move |day, number: u32| {
        let is_played = progress.journal.has_day(day);
        view! {
            <span class:done=is_played aria-current=(day == today).then_some("date")>
                {number.to_string()} <span class="unseen">{is_played.then(|| player::DAY_PLAYED.text())}</span>
            </span>
        }
        .into_any()
    };
    view! { <div class="panel stack" data-testid="days-played"><Months shown=today date /></div> }
}
