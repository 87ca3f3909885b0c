//! What Progress leads with: the rating, and what to practise.

use std::sync::Arc;

use leptos::prelude::*;

use crate::engine::{Puzzle, Technique};
use crate::game::course::{Lesson, Place, Topic};
use crate::game::play::modes::practice::Practice;
use crate::game::progress::{Play, Progress};
use crate::game::skill::{self, Skill};
use crate::notation::link::Link;
use crate::notation::route::Route;
use crate::ui::parts::HandTiles;
use crate::words::{self, Phrase, learn, play, player};

const HANDS_IN_TREND: usize = 50;

#[component]
pub fn NextSteps(progress: Arc<Progress>) -> impl IntoView {
    let skill = Skill::of(&progress.history);
    if skill.hands() == 0 {
        return view! {
            <div class="panel stack">
                <p>{player::NO_RATING.text()}</p>
                <a class="button primary" href=Link::to(Route::Play).href()>{learn::PLAY.text()}</a>
            </div>
        }
        .into_any();
    }
    let techniques = skill.by_technique();
    let extreme = |caption, found: Option<&(Technique, u32)>| {
        found.map(|&(technique, _)| view! { <Extreme caption technique /> })
    };
    let extremes = view! {
        {extreme(player::WEAKEST, techniques.first().filter(|it| it.1 < skill.rating()))}
        {extreme(player::STRONGEST, techniques.last().filter(|it| it.1 > skill.rating()))}
        {(!techniques.is_empty()).then(|| view! { <ByTechnique ratings=techniques.clone() /> })}
    };
    let slowest = skill::slowest(&progress.history).into_iter().cloned().collect();
    view! {
        <div class="panel stack"><Rating skill /> {extremes}</div>
        <Slowest plays=slowest />
    }
    .into_any()
}

#[component]
fn Rating(skill: Skill) -> impl IntoView {
    let trend = &skill.trend[skill.trend.len().saturating_sub(HANDS_IN_TREND + 1)..];
    let (lowest, highest) =
        trend.iter().fold((u32::MAX, 0), |(low, high), &it| (low.min(it), high.max(it)));
    let point = |(at, rating): (usize, &u32)| {
        format!(
            "{},{}",
            at * 1000 / (trend.len() - 1),
            95 - (rating - lowest) * 90 / (highest - lowest).max(1)
        )
    };
    let points = trend.iter().enumerate().map(point).collect::<Vec<_>>().join(" ");
    view! {
        <div class="rating" data-testid="rating" data-value=skill.rating().to_string()>
            <div>
                <h2 class="caption">{player::RATING.text()}</h2>
                <b class="number">{words::count(skill.rating() as usize)}</b>
            </div>
            <svg viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden="true"><polyline points=points /></svg>
            <p class="muted">{player::trend(trend)}</p>
        </div>
    }
}

#[component]
fn Extreme(caption: Phrase, technique: Technique) -> impl IntoView {
    view! {
        <div class="report">
            <div class="facts">
                <span class="muted">{caption.text()}</span>
                <a href=Place::link_to(Lesson(Topic::Idea(technique))).href()><b>{learn::name(technique).text()}</b></a>
            </div>
            <a class="button" href=Practice::link_to_technique(technique).href()>{player::PRACTISE.text()}</a>
        </div>
    }
}

#[component]
fn ByTechnique(ratings: Vec<(Technique, u32)>) -> impl IntoView {
    let line = |&(technique, rating): &(Technique, u32)| {
        view! { <li class="row spread">{learn::name(technique).text()} <b>{words::count(rating as usize)}</b></li> }
    };
    view! {
        <details class="fold">
            <summary>{player::BY_TECHNIQUE.text()}</summary>
            <ol>{ratings.iter().rev().map(line).collect_view()}</ol>
        </details>
    }
}

#[component]
fn Slowest(plays: Vec<Play>) -> impl IntoView {
    let hands: Vec<Puzzle> = plays.iter().map(|play| play.hand.0.clone()).collect();
    let line = |play: &Play| {
        view! {
            <li class="report">
                <a class="hand-link" href=Practice::link_to_drill(std::slice::from_ref(&play.hand.0)).href()>
                    <HandTiles hand=play.hand.0.clone() />
                </a>
                <span class="muted">{format!("{} · {}", play::outcome(play.outcome), words::clock(play.ms))}</span>
            </li>
        }
    };
    (!hands.is_empty()).then(|| {
        view! {
            <div class="panel stack" data-testid="slowest">
                <div class="row spread">
                    <h2>{player::SLOWEST.text()}</h2>
                    <a class="button primary" href=Practice::link_to_drill(&hands).href()>{player::DRILL.text()}</a>
                </div>
                <ol>{plays.iter().map(line).collect_view()}</ol>
            </div>
        }
    })
}
