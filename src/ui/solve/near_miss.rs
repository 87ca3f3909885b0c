//! What an impossible hand offers: its nearest results, a card to swap, and more operations.

use leptos::prelude::*;

use crate::engine::{self, Expr, Puzzle};
use crate::jobs::{FindNearest, FindSwap};
use crate::notation::link::Link;
use crate::notation::print::{AsIn, Equation, Print};
use crate::notation::route::Route;
use crate::ui::parts::{TaskStatus, math};
use crate::ui::task::use_job;
use crate::words::solve;

#[component]
pub fn NearMiss(puzzle: Puzzle) -> impl IntoView {
    let wider = engine::with_more_operations(&puzzle);
    let puzzle = StoredValue::new(puzzle);
    let nearest = use_job(move || Some(FindNearest(puzzle.get_value())));
    let swap = use_job(move || Some(FindSwap(puzzle.get_value())));
    let offer = |puzzle: &Puzzle, label: String| {
        view! { <a class="button" href=Link::to(Route::Solve).with_puzzle(puzzle).href()>{label}</a> }
    };
    let swap_offer = move || {
        let swap = (*swap.reply()?).clone()?;
        Some(offer(&swap.puzzle, solve::SWAP.with(&[&swap.out.pretty(), &swap.with.pretty()])))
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
        <div class="row">
            {wider.map(|wider| offer(&wider, solve::MORE_OPERATIONS.into()))}
            {move || swap_offer().into_any()}
        </div>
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
