//! What an impossible hand offers: its nearest results, a card to swap, and more operations.

use leptos::prelude::*;

use crate::engine::{self, Expr, Puzzle};
use crate::explore::Form;
use crate::jobs::{FindNearest, FindSwap};
use crate::notation::{AsIn, Equation, Link, Screen};
use crate::ui::parts::{TaskStatus, math};
use crate::ui::task::use_job;
use crate::words::solve;

#[component]
pub fn NearMiss(puzzle: Puzzle) -> impl IntoView {
    let puzzle = StoredValue::new(puzzle);
    let nearest = use_job(move || Some(FindNearest(puzzle.get_value())));
    // One after the other, so that one "Try again" brings both.
    let swap = use_job(move || nearest.reply().map(|_| FindSwap(puzzle.get_value())));
    let offer = |link: Link, label: String| {
        view! { <a class="button" href=link.href()>{label}</a> }
    };
    // Drawn last and together, so that no link moves from under a finger.
    let offers = move || {
        let (swap, puzzle) = (swap.reply()?, puzzle.get_value());
        let wider = engine::with_more_operations(&puzzle)
            .map(|wider| offer(Form::link_to_trial(&wider), solve::MORE_OPERATIONS.into()));
        let swap = (*swap).as_ref().map(|swap| {
            offer(Link::to(Screen::Solve).with_puzzle(&swap.puzzle), solve::swap(swap, &puzzle))
        });
        Some(view! { <div class="row">{wider} {swap}</div> })
    };
    let results = move || {
        let found = nearest.reply().filter(|found| !found.is_empty());
        found
            .map(|found| view! { <Nearest results=found.to_vec() puzzle=puzzle.get_value() /> })
            .into_any()
    };
    view! {
        <TaskStatus task=nearest.task />
        {results}
        <TaskStatus task=swap.task />
        {move || offers().into_any()}
    }
}

#[component]
fn Nearest(results: Vec<(i128, Expr)>, puzzle: Puzzle) -> impl IntoView {
    let result = |(value, expr): &(i128, Expr)| {
        view! { <li data-testid="nearest" data-value=value.to_string()>{math(&AsIn(puzzle.cards(), &Equation(expr, *value)))}</li> }
    };
    view! {
        <div class="panel">
            <h2 class="caption">{solve::nearest_caption(puzzle.rules()).text()}</h2>
            <ol class="nearest">{results.iter().map(result).collect_view()}</ol>
        </div>
    }
}
