//! Which numbers from 1 to 100 a hand makes.

use leptos::prelude::*;

use crate::engine::Puzzle;
use crate::jobs::{FindReach, REACH_SHOWN};
use crate::notation::{Link, Screen};
use crate::ui::parts::{Keyed, TaskStatus};
use crate::ui::task::use_job;
use crate::words::solve;

#[component]
pub fn Reach(puzzle: Puzzle) -> impl IntoView {
    let (is_open, puzzle) = (RwSignal::new(false), StoredValue::new(puzzle));
    let search = use_job(move || is_open.get().then(|| FindReach(puzzle.get_value())));
    view! {
        <details class="fold" data-testid="reach" on:toggle=move |_| is_open.set(true)>
            <summary>{solve::REACH.text()}</summary>
            <TaskStatus task=search.task />
            <Keyed value=move || search.reply() let:made>
                {made.map(|made| view! { <Grid puzzle=puzzle.get_value() made=made.to_vec() /> })}
            </Keyed>
        </details>
    }
}

#[component]
fn Grid(puzzle: Puzzle, made: Vec<i128>) -> impl IntoView {
    let cell = |target: i32| {
        let link = Link::to(Screen::Solve).with_puzzle(&puzzle.with_target(target).ok()?);
        let is_made = made.contains(&target.into());
        let name = if is_made { target.to_string() } else { solve::OUT_OF_REACH.with(&[&target]) };
        Some(
            view! { <a href=link.href() class:made=is_made aria-label=name>{target.to_string()}</a> },
        )
    };
    let count = if puzzle.rules().is_decidable() { solve::REACH_COUNT } else { solve::REACH_FOUND };
    view! {
        <p class="muted">{count.with(&[&made.len()])}</p>
        <div class="reach">{REACH_SHOWN.map(cell).collect_view()}</div>
    }
}
