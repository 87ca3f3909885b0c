//! The values that work for a hand with unknowns, each with its solutions.

use leptos::prelude::*;

use super::{Solutions, TaskStatus, Tiles, math};
use crate::engine::{Assignment, Puzzle};
use crate::explore::List;
use crate::jobs::Solve;
use crate::notation::{Link, Screen};
use crate::ui::task::use_job;

#[component]
pub fn Choices(puzzle: Puzzle, choices: Vec<Assignment>) -> impl IntoView {
    let choice = |values: Assignment| {
        view! {
            <section class="choice" data-testid="choice">
                <h2>{math(&values)}</h2>
                {puzzle.given(values).into_iter().map(|hand| view! { <Given hand /> }).collect_view()}
            </section>
        }
    };
    choices.into_iter().map(choice).collect_view().into_any()
}

/// An ordinary hand, which opens in the solver. One that is slow to search is listed only there.
#[component]
fn Given(hand: Puzzle) -> impl IntoView {
    let link = Link::to(Screen::Solve).with_puzzle(&hand).href();
    let cards = hand.cards().to_vec();
    let solutions = hand.is_instant().then(|| {
        let (list, job) = (RwSignal::new(List::default()), Solve { puzzle: hand.clone(), answers: Vec::new() });
        let search = use_job(move || Some(job.clone()));
        view! {
            <TaskStatus task=search.task />
            <Solutions puzzle=hand search list on_change=Callback::new(move |changed| list.set(changed)) />
        }
    });
    view! { <a class="hand-link" href=link><Tiles cards /></a> {solutions} }
}
