//! A sprint's start, and its report.

use leptos::html;
use leptos::prelude::*;

use super::ways::SPRINT_SECONDS;
use crate::browser::{address, dom, tab};
use crate::engine::Puzzle;
use crate::hand::Report;
use crate::jobs::Reports;
use crate::notation::Print;
use crate::play::{Game, Lap, Pace, Practice, Run, Sprint};
use crate::ui::app::use_app;
use crate::ui::live::Live;
use crate::ui::parts::{CopyButton, Glyph, HandTiles, Icon, Keyed, TaskStatus, When, math};
use crate::ui::task::use_job;
use crate::words::{self, play};

#[component]
pub fn SprintRest(game: Live<Game>, sprint: Sprint, run: Option<Run>) -> impl IntoView {
    let app = use_app();
    let seconds = sprint.pace.seconds;
    let own = sprint.clone();
    let best = Signal::derive(move || {
        let class = own.class(game.with(|game| game.order));
        let best = class.and_then(|it| app.progress().sprint_best(&it, seconds));
        best.map(|best| play::PERSONAL_BEST.with(&[&best])).unwrap_or_default()
    });
    match run {
        Some(run) => view! { <Score game run best /> }.into_any(),
        None => view! { <Start game sprint /> <p class="muted">{best}</p> }.into_any(),
    }
}

#[component]
fn Start(game: Live<Game>, sprint: Sprint) -> impl IntoView {
    let start = NodeRef::<html::Button>::new();
    start.on_load(|start| dom::focus(&start));
    let (target, seconds) =
        (sprint.shared.first().map_or(Puzzle::USUAL_TARGET, Puzzle::target), sprint.pace.seconds);
    let shared = sprint
        .pace
        .rival_score()
        .map_or(play::SHARED_SPRINT.into(), |score| play::TO_BEAT.with(&[&score]));
    view! {
        <span class="emblem"><Icon glyph=Glyph::Clock /></span>
        <h2>{play::SPRINT.text()}</h2>
        <p>{play::SPRINT_INTRO.with(&[&target.pretty(), &seconds])}</p>
        {if sprint.shared.is_empty() { view! { <Lengths game seconds /> }.into_any() } else { view! { <p class="muted">{shared}</p> }.into_any() }}
        <button node_ref=start class="button primary next" on:click=move |_| game.next()>
            {play::START.text()}
        </button>
        <p class="muted keyboard-only">{play::SKIP_KEY.text()}</p>
    }
}

#[component]
fn Lengths(game: Live<Game>, seconds: u32) -> impl IntoView {
    tab::remember(SPRINT_SECONDS, &seconds.to_string());
    let length = move |own: u32| {
        view! { <a href=move || game.with(|it| it.link_to_sprint(own).href()) aria-current=(own == seconds).then_some("true")>{play::LASTING.with(&[&own])}</a> }
    };
    view! { <nav class="tabs" aria-label=play::LENGTH.text()>{Pace::SECONDS.map(length).collect_view()}</nav> }
}

#[component]
fn Score(game: Live<Game>, run: Run, best: Signal<String>) -> impl IntoView {
    let score = play::SPRINT_SCORE.with(&[&run.solved]);
    dom::announce(&score);
    let retry = Some(run.slow_hands()).filter(|hands| !hands.is_empty()).map(|hands| {
        view! { <a class="button" href=Practice::link_to_drill(&hands).href()>{play::RETRY_SLOW.text()}</a> }
    });
    view! {
        <span class="emblem lit" aria-hidden="true">{run.solved.to_string()}</span>
        <h2>{score}</h2>
        <p data-testid="race">{run.pace.rival_score().map(|friends| play::race(run.solved, friends))}</p>
        <When when=run.is_new_best()><p class="cheer"><Icon glyph=Glyph::Star /> {play::NEW_BEST.text()}</p></When>
        <div class="stack unasked">
            <button class="button primary next" on:click=move |_| game.next()>
                {play::NEW_SPRINT.text()}
            </button>
            {retry}
            <CopyButton label=play::CHALLENGE text=address::absolute(&run.link().href()) />
        </div>
        <Lengths game seconds=run.pace.seconds />
        <p class="muted">{best}</p>
        <Laps run />
    }
}

#[component]
fn Laps(run: Run) -> impl IntoView {
    let (hands, laps): (Vec<_>, Vec<Lap>) =
        run.laps().map(|(hand, lap)| (hand.clone(), lap)).unzip();
    let facts = use_job(move || (!hands.is_empty()).then(|| Reports(hands.clone())));
    let line = move |(place, (report, lap)): (usize, (&Report, &Lap))| {
        let result = match report.key() {
            Some(key) if !lap.is_solved => math(&key),
            _ => words::seconds(lap.ms).into_any(),
        };
        view! {
            <li class="report" class:slow=lap.is_slow(&report.puzzle)>
                <HandTiles hand=report.puzzle.clone() />
                <div class="facts"><b>{result}</b> <span class="muted">{play::lap(*lap, &report.puzzle, play::rival(&run.pace, place))}</span></div>
            </li>
        }
    };
    view! {
        <TaskStatus task=facts.task />
        <Keyed value=move || facts.reply() let:reports>
            {reports.map(|reports| view! {
                <ol class="panel laps" data-testid="laps">{reports.iter().zip(&laps).enumerate().map(&line).collect_view()}</ol>
            })}
        </Keyed>
    }
}
