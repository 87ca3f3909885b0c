//! The player's record.

use std::sync::Arc;

use leptos::prelude::*;

use super::PlayerScreen;
use super::data::YourData;
use super::earned::Earned;
use super::next_steps::{Rating, Slowest};
use super::sprints::Sprints;
use crate::engine::Level;
use crate::explore::Paging;
use crate::notation::{Link, Screen, calendar};
use crate::play::Practice;
use crate::player::{LATEST_TIMES, Play, Progress, slowest};
use crate::ui::address::use_address;
use crate::ui::app::use_app;
use crate::ui::parts::{Figure, HandTiles, Keyed, Pager, When};
use crate::words::{self, common, play, player};

const PLAYS_A_PAGE: usize = 10;

#[component]
pub fn ProgressScreen(page: usize) -> impl IntoView {
    let app = use_app();
    view! {
        <PlayerScreen route=Screen::Progress>
            <Keyed value=move || app.progress() let:progress>
                <Earned progress=progress.clone() />
                <Sprints progress=progress.clone() />
                <Rating progress />
            </Keyed>
            <When when=move || !app.progress().history.is_empty()>
                <details class="fold" open={page > 0}>
                    <summary>{player::HISTORY.text()}</summary>
                    <div class="stack">
                        <Keyed value=move || app.progress() let:progress>
                            <Figures progress=progress.clone() />
                            <Slowest plays=slowest(&progress.history).into_iter().cloned().collect() />
                            <Times progress />
                        </Keyed>
                        <History page />
                    </div>
                </details>
            </When>
            <YourData />
        </PlayerScreen>
    }
}

#[component]
fn Figures(progress: Arc<Progress>) -> impl IntoView {
    view! {
        <div class="figures">
            <Figure number=progress.totals.solved as usize caption=player::SOLVED />
            <Figure number=progress.streak as usize caption=play::STREAK />
            <Figure number=progress.best_streak as usize caption=player::BEST_STREAK />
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
        <div class="panel stack" data-testid="solve-times" hidden=longest.is_none()>
            <h2>{player::TIME_BY_LEVEL.text()}</h2>
            <div class="bars">{times.into_iter().filter_map(level).collect_view()}</div>
        </div>
    }
}

#[component]
fn History(page: usize) -> impl IntoView {
    let app = use_app();
    let page = RwSignal::new(page);
    let paging =
        Signal::derive(move || Paging::new(page.get(), PLAYS_A_PAGE, app.progress().history.len()));
    use_address()
        .follow(Signal::derive(move || Link::to(Screen::Progress).with_page(paging.get().page)));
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
            <a class="hand-link" href=Practice::link_to_drill(std::slice::from_ref(&play.hand)).href()>
                <HandTiles hand=play.hand.clone() />
            </a>
            <div class="facts">
                <b class:good=play.outcome.is_win()>
                    {format!("{} · {}", play::outcome(&play), words::clock(play.ms))}
                </b>
                <span class="muted">{format!("{} · {}", play::mode(play.mode), calendar::date(play.day))}</span>
            </div>
        </li>
    }
}
