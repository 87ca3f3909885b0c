//! The player's record.

use std::sync::Arc;

use leptos::prelude::*;

use super::PlayerScreen;
use super::data::YourData;
use super::next_steps::NextSteps;
use crate::browser::clock;
use crate::engine::difficulty::Level;
use crate::game::calendar;
use crate::game::dealer::Dealer;
use crate::game::paging::Paging;
use crate::game::play::modes::practice::Practice;
use crate::game::progress::{LATEST_TIMES, Play, Progress, Totals};
use crate::notation::link::Link;
use crate::notation::route::Route;
use crate::ui::address::use_address;
use crate::ui::app::use_app;
use crate::ui::parts::{Figure, HandTiles, Keyed, Pager, When};
use crate::words::{self, common, play, player};

const PLAYS_A_PAGE: usize = 10;

#[component]
pub fn ProgressScreen(page: usize) -> impl IntoView {
    let app = use_app();
    view! {
        <PlayerScreen route=Route::Progress>
            <Keyed value=move || app.progress() let:progress>
                <NextSteps progress=progress.clone() />
                <Figures progress=progress.clone() />
                <Times progress=progress.clone() />
                <SprintBests progress />
            </Keyed>
            <History page />
            <YourData />
        </PlayerScreen>
    }
}

#[component]
fn Figures(progress: Arc<Progress>) -> impl IntoView {
    let Totals { played, solved } = progress.totals;
    view! {
        <div class="figures">
            <Figure number=played as usize caption=player::PLAYED hook="played" />
            <Figure number=solved as usize caption=player::SOLVED />
            <Figure number=progress.streak as usize caption=play::STREAK />
            <Figure number=progress.best_streak as usize caption=player::BEST_STREAK />
            <Figure number=progress.days_in_a_row(clock::now().day) as usize caption=player::DAILY_DAYS />
        </div>
    }
}

#[component]
fn Times(progress: Arc<Progress>) -> impl IntoView {
    let times = Level::ALL.map(|level| (level, progress.typical_times(level)));
    let longest = times.iter().filter_map(|(_, (latest, before))| *latest.max(before)).max();
    let bar = move |class: String, ms: u32, caption: String| {
        let width = format!("{}%", 1 + u64::from(ms) * 55 / u64::from(longest.unwrap_or(0).max(1)));
        view! {
            <div class="bar">
                <div class=class style:width=width></div>
                <b>{words::seconds(ms)}</b>
                <span class="muted">{caption}</span>
            </div>
        }
    };
    let level = move |(level, (latest, before)): (Level, (Option<u32>, Option<u32>))| {
        let caption = before.map(|_| player::LATEST.with(&[&LATEST_TIMES])).unwrap_or_default();
        Some(view! {
            <span>{common::level(Some(level)).text()}</span>
            <div>
                {bar(format!("band {}", level.key()), latest?, caption)}
                {before.map(|ms| bar("band unrated".into(), ms, player::BEFORE.into()))}
            </div>
        })
    };
    view! {
        <div class="panel stack" data-testid="solve-times">
            <h2>{player::TIME_BY_LEVEL.text()}</h2>
            <When when=longest.is_none()><p class="muted">{player::NO_TIMES.text()}</p></When>
            <div class="bars">{times.into_iter().filter_map(level).collect_view()}</div>
        </div>
    }
}

#[component]
fn SprintBests(progress: Arc<Progress>) -> impl IntoView {
    let line = |dealer: Dealer| {
        let best = progress.sprint_best(&dealer.class())?;
        Some(view! {
            <div class="row spread">
                <span>{format!("{} · {}", common::deck(dealer.deck), common::level(dealer.level))}</span>
                <b>{play::SPRINT_SCORE.with(&[&best])}</b>
            </div>
        })
    };
    let lines: Vec<_> = Dealer::classes().filter_map(line).collect();
    (!lines.is_empty()).then(
        || view! { <div class="panel stack"><h2>{player::SPRINT_BESTS.text()}</h2> {lines}</div> },
    )
}

#[component]
fn History(page: usize) -> impl IntoView {
    let app = use_app();
    let page = RwSignal::new(page);
    let paging =
        Signal::derive(move || Paging::new(page.get(), PLAYS_A_PAGE, app.progress().history.len()));
    use_address()
        .follow(Signal::derive(move || Link::to(Route::Progress).with_page(paging.get().page)));
    let plays = move || -> Vec<Play> {
        let progress = app.progress();
        progress
            .history
            .iter()
            .rev()
            .skip(paging.get().items().start)
            .take(PLAYS_A_PAGE)
            .cloned()
            .collect()
    };
    view! {
        <When when=move || { paging.get().total > 0 }>
            <h2>{player::HISTORY.text()}</h2>
            <Pager paging on_turn=move |turned| page.set(turned) />
            <ol class="reports single">
                <Keyed value=plays let:plays>
                    {plays.into_iter().map(|play| view! { <PlayLine play /> }).collect_view()}
                </Keyed>
            </ol>
        </When>
    }
}

#[component]
fn PlayLine(play: Play) -> impl IntoView {
    view! {
        <li class="report">
            <a class="hand-link" href=Practice::link_to_drill(std::slice::from_ref(&play.hand.0)).href()>
                <HandTiles hand=play.hand.0.clone() />
            </a>
            <div class="facts">
                <b class:good=play.outcome.is_win()>
                    {format!("{} · {}", play::outcome(play.outcome), words::clock(play.ms))}
                </b>
                <span class="muted">{format!("{} · {}", play::mode(play.mode), calendar::date(play.day))}</span>
            </div>
        </li>
    }
}
