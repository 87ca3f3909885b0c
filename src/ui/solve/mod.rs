//! The solver: a hand goes in, and its verdict and solutions come out.

mod hand;
mod near_miss;
mod reach;
mod verdict;
mod welcome;

use leptos::prelude::*;

use super::address::use_address;
use super::app::use_app;
use super::early::EarlyInput;
use super::hooks::use_keys;
use super::parts::{Keyed, Solutions, TaskStatus, When};
use super::task::{Replies, use_job};
use crate::browser::dom::Focus;
use crate::engine::Puzzle;
use crate::game::solver::{Edit, Form, Reading};
use crate::jobs::Solve;
use crate::notation::link::Link;
use crate::notation::route::Route;
use crate::words::solve;
use hand::HandPanel;
use near_miss::NearMiss;
use reach::Reach;
use verdict::Verdict;
use welcome::Welcome;

#[component]
pub fn Solver(link: Link) -> impl IntoView {
    let (app, address) = (use_app(), use_address());
    let (form, set_form) = signal(Form::from_link(&link));
    let edit = Callback::new(move |edit: Edit| {
        let history = set_form.write().edit(edit);
        address.record(&form.read_untracked().link(), history);
    });
    address.remember(&link);
    let early = EarlyInput::take();
    if !early.text.is_empty() {
        edit.run(Edit::Type(early.text));
    }
    if early.was_entered {
        edit.run(Edit::Enter);
    }
    use_keys(move |key, focus| {
        let is_for_hand = key.is_enter() && focus != Focus::Control;
        is_for_hand.then(|| edit.run(Edit::Enter)).is_some()
    });

    let puzzle = move || form.read().puzzle();
    let search = use_job(move || puzzle().map(|puzzle| Solve { puzzle, answers: Vec::new() }));
    let shows_answers = Signal::derive(move || form.read().shows_answers(&app.settings()));
    view! {
        <div class="solver">
            <h1 class="unseen">{solve::HEADING.text()}</h1>
            <HandPanel form edit caret=early.caret />
            <section class="results">
                <Verdict form search shows_answers edit />
                <TaskStatus task=search.task />
                <Keyed value=puzzle let:puzzle>
                    {puzzle.map(|puzzle| view! { <Answers puzzle form search shows_answers edit /> })}
                </Keyed>
                <When when=move || form.read().reading() == Reading::Empty><Welcome edit /></When>
            </section>
        </div>
    }
}

#[component]
fn Answers(
    puzzle: Puzzle,
    form: ReadSignal<Form>,
    search: Replies<Solve>,
    shows_answers: Signal<bool>,
    edit: Callback<Edit>,
) -> impl IntoView {
    let play = Link::to(Route::Play).with_puzzle(&puzzle).href();
    let is_ordinary = !puzzle.has_unknowns();
    let puzzle = StoredValue::new(puzzle);
    let is_solved = move || search.reply().map(|solved| solved.report.solutions > 0);
    let reveal = move || {
        String::from(if is_solved() == Some(true) {
            solve::SHOW_SOLUTIONS
        } else {
            solve::SHOW_NEAREST
        })
    };
    view! {
        <When when=shows_answers>
            <Solutions
                puzzle=puzzle.get_value()
                search
                list=move || form.read().list.clone()
                on_change=Callback::new(move |list| edit.run(Edit::List(list)))
            />
            <When when=move || is_ordinary && is_solved() == Some(false)><NearMiss puzzle=puzzle.get_value() /></When>
        </When>
        <div class="row">
            <When when=move || is_solved() == Some(true)>
                <a class="button" class:primary=move || !shows_answers.get() href=play.clone()>
                    {solve::PLAY_THIS.text()}
                </a>
            </When>
            <When when=move || is_solved().is_some_and(|is_solved| is_solved || is_ordinary) && !shows_answers.get()>
                <button class="button" on:click=move |_| edit.run(Edit::Reveal)>{reveal}</button>
            </When>
        </div>
        <When when=move || is_ordinary && is_solved().is_some() && shows_answers.get()>
            <Reach puzzle=puzzle.get_value() />
        </When>
    }
}
