//! What follows a hand.

use leptos::html;
use leptos::prelude::*;

use crate::browser::dom;
use crate::engine::Puzzle;
use crate::explore::List;
use crate::hand::{FullAnswer, OnShow};
use crate::jobs::Solve;
use crate::notation::{Equation, Print};
use crate::play::Game;
use crate::ui::app::use_app;
use crate::ui::board::NextButton;
use crate::ui::hooks::use_announcement;
use crate::ui::live::Live;
use crate::ui::parts::{Glyph, Icon, ReplayControls, ReplaySteps, Solutions, TaskStatus, When};
use crate::ui::task::Replies;
use crate::words::{self, play, solve, spoken};

#[derive(Clone, Copy)]
pub struct Afterwards {
    /// Solves a hand once it is finished.
    pub search: Replies<Solve>,
    pub solutions: NodeRef<html::Section>,
}

impl Afterwards {
    /// Of a hand that was lost: the answer that help was leading to, or else the simplest.
    pub fn missed_answer(self, OnShow { hand, policy, .. }: &OnShow) -> Option<FullAnswer> {
        hand.ending.filter(|ending| !ending.is_right())?;
        hand.missed_answer(policy).or_else(|| self.search.reply()?.report.key())
    }
}

#[component]
pub fn ShownAnswer(
    answer: FullAnswer,
    shown: ReadSignal<usize>,
    set_shown: WriteSignal<usize>,
) -> impl IntoView {
    dom::announce(&spoken::math(&Equation(&answer, answer.puzzle.target().into())));
    let written = answer.bare();
    view! {
        <div class="replay lost" data-testid="shown-answer" data-expr=written>
            <ReplayControls answer=answer.clone() shown set_shown />
            <ReplaySteps answer shown lists_all=true />
        </div>
    }
}

#[component]
pub fn Aftermath(game: Live<Game>, after: Afterwards) -> impl IntoView {
    let app = use_app();

    let report = move || after.search.reply().map(|solved| solved.report.clone());
    let message = move || {
        let solvable = report().map_or(Some(true), |report| report.solvable());
        game.with(|it| {
            it.session().map(|it| play::aftermath(it, solvable, app.progress().is_beginner()))
        })
        .unwrap_or_default()
    };
    // An answer, the player's or the one shown, is announced where it appears.
    use_announcement(Signal::derive(move || report()?.simplest.is_none().then(message)));
    let label = move || {
        let progress = app.progress();
        game.with(|it| {
            play::onward(
                it.tally(&progress),
                it.ten(&progress).is_some_and(|ten| ten.is_complete()),
            )
        })
        .to_string()
    };
    let count = move || report().map_or(0, |report| report.solutions);
    let show_all = move |_| {
        if let Some(list) = after.solutions.get_untracked() {
            let _ = list.focus();
            list.scroll_into_view();
        }
    };
    view! {
        <NextButton label on_next=move || game.next() />
        <div class="outcome" data-testid="outcome">
            <p>{message}</p>
            <When when=move || { count() > 0 }>
                <button class="button quiet" on:click=show_all>
                    {move || solve::SOLUTIONS.with(&[&words::count(count())])}
                    <Icon glyph=Glyph::Down />
                </button>
            </When>
        </div>
    }
}

#[component]
pub fn AllSolutions(after: Afterwards, puzzle: Puzzle) -> impl IntoView {
    let (app, search) = (use_app(), after.search);
    let list = RwSignal::new(List::default());
    let report =
        move || search.reply().map(|solved| solved.report.clone()).filter(|it| it.solutions > 0);
    let rating =
        move || report().filter(|_| !app.progress().is_beginner()).as_ref().and_then(solve::rating);
    view! {
        <section node_ref=after.solutions class="screen narrow afterwards" tabindex="-1" aria-label=solve::SOLUTION_LIST.text()>
            <TaskStatus task=search.task />
            <When when=move || report().is_some()>
                <div class="row spread">
                    <h2>{move || report().map(|it| solve::SOLUTIONS.with(&[&words::count(it.solutions)])).unwrap_or_default()}</h2>
                    <span class="muted" data-testid="typical">{move || rating().unwrap_or_default()}</span>
                </div>
            </When>
            <Solutions puzzle search list on_change=Callback::new(move |changed| list.set(changed)) />
        </section>
    }
}
