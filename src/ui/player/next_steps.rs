//! The rating, and what to practise.

use std::sync::Arc;

use leptos::prelude::*;

use super::chart::Chart;
use crate::course::{Lesson, Place, Topic};
use crate::engine::{Puzzle, Technique};
use crate::explore::Series;
use crate::play::Practice;
use crate::player::{HANDS_TO_RATE_BY, Play, Progress, Skill};
use crate::ui::parts::HandTiles;
use crate::words::{self, learn, play, player};

#[component]
pub fn Rating(progress: Arc<Progress>) -> impl IntoView {
    let skill = Skill::of(&progress.history);
    if skill.hands() < HANDS_TO_RATE_BY {
        return view! { <p class="muted">{player::NO_RATING.with(&[&(HANDS_TO_RATE_BY - skill.hands())])}</p> }.into_any();
    }
    let ratings = skill.by_technique();
    let weakest = ratings.first().filter(|it| it.1 < skill.rating());
    view! {
        <div class="panel stack">
            <div class="rating row spread" data-testid="rating" data-value=skill.rating().to_string()>
                <h2>{player::RATING.text()}</h2>
                <b class="number">{words::count(skill.rating() as usize)}</b>
            </div>
            {Series::of(&progress.journal.ratings(), 50).map(|series| view! { <Chart series /> })}
            {weakest.map(|&(technique, _)| view! { <TryNext technique /> })}
            {(!ratings.is_empty()).then(|| view! { <ByTechnique ratings=ratings.clone() /> })}
        </div>
    }
    .into_any()
}

#[component]
fn TryNext(technique: Technique) -> impl IntoView {
    view! {
        <div class="report">
            <div class="facts">
                <span class="muted">{player::TRY_NEXT.text()}</span>
                <a href=Place::start_of(Lesson(Topic::Idea(technique))).link().href()><b>{learn::name(technique).text()}</b></a>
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
pub fn Slowest(plays: Vec<Play>) -> impl IntoView {
    let hands: Vec<Puzzle> = plays.iter().map(|play| play.hand.clone()).collect();
    let line = |play: &Play| {
        view! {
            <li class="report">
                <a class="hand-link" href=Practice::link_to_drill(std::slice::from_ref(&play.hand)).href()>
                    <HandTiles hand=play.hand.clone() />
                </a>
                <span class="muted">{format!("{} · {}", play::outcome(play), words::clock(play.ms))}</span>
            </li>
        }
    };
    (!hands.is_empty()).then(|| {
        view! {
            <div class="panel stack" data-testid="slowest">
                <div class="row spread">
                    <h2>{player::SLOWEST.text()}</h2>
                    <a class="button" href=Practice::link_to_drill(&hands).href()>{player::DRILL.text()}</a>
                </div>
                <ol>{plays.iter().map(line).collect_view()}</ol>
            </div>
        }
    })
}
