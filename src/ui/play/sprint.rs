//! A sprint's start, and its report.

use leptos::html;
use leptos::prelude::*;

use super::sitting::Sitting;
use crate::browser::{address, dom};
use crate::game::play::Action;
use crate::game::play::modes::practice::Practice;
use crate::game::play::modes::sprint::{Lap, Run, Sprint};
use crate::game::report::Report;
use crate::jobs::Reports;
use crate::ui::app::use_app;
use crate::ui::parts::{CopyButton, Glyph, HandTiles, Icon, Keyed, TaskStatus, When, math};
use crate::ui::task::use_job;
use crate::words::{self, play};

#[component]
pub fn SprintRest(sitting: Sitting, sprint: Sprint) -> impl IntoView {
    let app = use_app();
    let (run, is_shared) = (sprint.run.clone(), !sprint.shared.is_empty());
    let best = Signal::derive(move || {
        let best = sprint.best(sitting.game.read().dealer, &app.progress());
        best.map(|best| play::PERSONAL_BEST.with(&[&best])).unwrap_or_default()
    });
    match run {
        Some(run) => view! { <Score sitting run best /> }.into_any(),
        None => view! { <Start sitting is_shared /> <p class="muted">{best}</p> }.into_any(),
    }
}

#[component]
fn Start(sitting: Sitting, is_shared: bool) -> impl IntoView {
    let start = NodeRef::<html::Button>::new();
    start.on_load(|start| dom::focus(&start));
    view! {
        <span class="emblem"><Icon glyph=Glyph::Clock /></span>
        <h2>{play::SPRINT.text()}</h2>
        <p>{play::SPRINT_INTRO.text()}</p>
        <p class="muted keyboard-only">{play::SKIP_KEY.text()}</p>
        <When when=is_shared><p class="muted">{play::SHARED_SPRINT.text()}</p></When>
        <button node_ref=start class="button primary next" on:click=move |_| sitting.act(Action::Next)>
            {play::START.text()}
        </button>
    }
}

#[component]
fn Score(sitting: Sitting, run: Run, best: Signal<String>) -> impl IntoView {
    let score = play::SPRINT_SCORE.with(&[&run.solved]);
    dom::announce(&score);
    let retry = Some(run.slow_hands()).filter(|hands| !hands.is_empty()).map(|hands| {
        view! { <a class="button" href=Practice::link_to_drill(&hands).href()>{play::RETRY_SLOW.text()}</a> }
    });
    view! {
        <span class="emblem lit" aria-hidden="true">{run.solved.to_string()}</span>
        <h2>{score}</h2>
        <When when=run.is_new_best()><p class="cheer"><Icon glyph=Glyph::Star /> {play::NEW_BEST.text()}</p></When>
        <div class="stack unasked">
            <button class="button primary next" on:click=move |_| sitting.act(Action::Next)>
                {play::NEW_SPRINT.text()}
            </button>
            {retry}
            <CopyButton label=play::CHALLENGE text=address::absolute(&run.link().href()) />
        </div>
        <p class="muted">{best}</p>
        <Laps run />
    }
}

#[component]
fn Laps(run: Run) -> impl IntoView {
    let (hands, laps): (Vec<_>, Vec<Lap>) =
        run.laps().map(|(hand, lap)| (hand.clone(), lap)).unzip();
    let facts = use_job(move || (!hands.is_empty()).then(|| Reports(hands.clone())));
    let line = |(report, lap): (&Report, &Lap)| {
        let result = match report.key() {
            Some(key) if !lap.is_solved => math(&key),
            _ => words::seconds(lap.ms).into_any(),
        };
        view! {
            <li class="report" class:slow=lap.is_slow(&report.puzzle)>
                <HandTiles hand=report.puzzle.clone() />
                <div class="facts"><b>{result}</b> <span class="muted">{play::lap(*lap, &report.puzzle)}</span></div>
            </li>
        }
    };
    view! {
        <TaskStatus task=facts.task />
        <Keyed value=move || facts.reply() let:reports>
            {reports.map(|reports| view! {
                <ol class="panel laps" data-testid="laps">{reports.iter().zip(&laps).map(line).collect_view()}</ol>
            })}
        </Keyed>
    }
}
