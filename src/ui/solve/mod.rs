//! The solver: a hand goes in, and its verdict and solutions come out.

mod check;
mod hand;
mod near_miss;
mod reach;
mod sheet;
mod verdict;
mod welcome;

use leptos::html;
use leptos::prelude::*;

use super::address::use_address;
use super::app::use_app;
use super::early::EarlyInput;
use super::hooks::use_keys;
use super::parts::{Keyed, Solutions, TaskStatus, When, WhyNot};
use super::task::{Replies, use_job};
use crate::browser::dom;
use crate::engine::Puzzle;
use crate::explore::{Edit, Form, Reading};
use crate::hand::{FullAnswer, judge};
use crate::jobs::Solve;
use crate::notation::{Link, Screen};
use crate::words::solve;
use check::CheckAnswer;
use hand::HandPanel;
use near_miss::NearMiss;
use reach::Reach;
use sheet::{RecentHands, SheetOfHands};
use verdict::Verdict;
use welcome::{Today, Welcome};

#[component]
pub fn Solver(link: Link) -> impl IntoView {
    let (app, address) = (use_app(), use_address());
    let (form, set_form) = signal(Form::from_link(&link));
    let results = NodeRef::<html::Section>::new();
    let edit = Callback::new(move |edit: Edit| {
        // A hand is chosen by a button that goes with the choice.
        if matches!(edit, Edit::Hold(_)) {
            results.get_untracked().inspect(dom::focus);
        }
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
    use_keys(move |key| key.is_enter().then(|| edit.run(Edit::Enter)).is_some());

    let puzzle = move || form.read().puzzle();
    let judged = Memo::new(move |_| form.with(|it| Some(judge(&it.puzzle()?, it.answer()))));
    let search = use_job(move || {
        let right = judged.read().as_ref().and_then(|it| FullAnswer::of(&puzzle()?, it)?.expr());
        Some(Solve { puzzle: puzzle()?, answers: right.into_iter().collect() })
    });
    let sheet =
        move || if let Reading::Sheet(lines) = form.read().reading() { Some(lines) } else { None };
    let shows_answers = Signal::derive(move || form.read().shows_answers(&app.settings()));
    view! {
        <div class="solver">
            <HandPanel form edit caret=early.caret />
            <section node_ref=results class="results" tabindex="-1">
                <When when=move || form.read().reading() == Reading::Empty && app.progress().has_played()><Today /></When>
                <Verdict form search shows_answers edit />
                <TaskStatus task=search.task />
                <When when=move || judged.read().is_some()><CheckAnswer form judged search shows_answers edit /></When>
                <Keyed value=sheet let:lines>{lines.map(|lines| view! { <SheetOfHands lines shows_answers edit /> })}</Keyed>
                <Keyed value=puzzle let:puzzle>
                    {puzzle.map(|puzzle| view! { <Answers puzzle form search shows_answers edit /> })}
                </Keyed>
                <RecentHands form edit />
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
    let play = Link::to(Screen::Play).with_puzzle(&puzzle).href();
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
    // The button that shows them goes, so they take the focus once they are drawn.
    let shown = NodeRef::<html::Div>::new();
    let show = move |_| {
        edit.run(Edit::Reveal);
        request_animation_frame(move || {
            shown.try_get_untracked().flatten().iter().for_each(|it| dom::focus(it));
        });
    };
    view! {
        <div node_ref=shown class="answers-shown" tabindex="-1">
            <When when=shows_answers>
                <Solutions
                    puzzle=puzzle.get_value()
                    search
                    list=move || form.read().list.clone()
                    on_change=Callback::new(move |list| edit.run(Edit::List(list)))
                />
                <When when=move || is_ordinary && is_solved() == Some(false)>
                    <WhyNot puzzle=puzzle.get_value() />
                    <NearMiss puzzle=puzzle.get_value() />
                </When>
            </When>
        </div>
        <div class="row">
            <When when=move || is_solved() == Some(true)>
                <a class="button" class:primary=move || !shows_answers.get() href=play.clone()>
                    {solve::PLAY_THIS.text()}
                </a>
            </When>
            <When when=move || is_solved().is_some_and(|is_solved| is_solved || is_ordinary) && !shows_answers.get()>
                <button class="button" on:click=show>{reveal}</button>
            </When>
        </div>
        <When when=move || is_ordinary && is_solved().is_some() && shows_answers.get()>
            <Reach puzzle=puzzle.get_value() />
        </When>
    }
}
