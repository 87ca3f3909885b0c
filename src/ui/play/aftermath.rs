//! What follows a hand.

use leptos::html;
use leptos::prelude::*;

use super::sitting::Sitting;
use crate::browser::dom;
use crate::engine::Puzzle;
use crate::game::play::Action;
use crate::game::progress::Outcome;
use crate::game::report::Report;
use crate::game::solver::List;
use crate::notation::print::Equation;
use crate::ui::app::use_app;
use crate::ui::hooks::{catch_lost_focus, use_announcement};
use crate::ui::parts::{Glyph, Icon, Keyed, Solutions, TaskStatus, When, math};
use crate::words::{self, play, solve, spoken};

const SPARKS: usize = 12;

/// A hand that was rightly called impossible `made` no number.
#[component]
pub fn Medal(made: Option<String>) -> impl IntoView {
    view! {
        <div class="medal" aria-hidden="true">
            {(0..SPARKS).map(|_| view! { <i></i> }).collect_view()}
            <Icon glyph=Glyph::Check />
            <b>{made}</b>
        </div>
    }
}

/// The simplest solution of a hand that was given up.
#[component]
pub fn ShownAnswer(sitting: Sitting) -> impl IntoView {
    let report = move || {
        let gave_up = sitting
            .round(|round| matches!(round.outcome, Some(Outcome::GaveUp | Outcome::Declared)));
        sitting.search.reply().filter(|_| gave_up).map(|solved| solved.report.clone())
    };
    let draw = |report: Option<Report>| {
        let report = report?;
        let key = report.key()?;
        let equation = Equation(&key, report.puzzle.target().into());
        dom::announce(&spoken::math(&equation));
        Some(view! { <p class="shown-answer">{math(&equation)}</p> })
    };
    view! { <Keyed value=report children=draw /> }
}

/// Takes the place of the keys, with "Next hand" well clear of where "Give up" comes.
#[component]
pub fn Aftermath(sitting: Sitting) -> impl IntoView {
    let app = use_app();
    let next = NodeRef::<html::Button>::new();
    catch_lost_focus(next);
    let report = move || sitting.search.reply().map(|solved| solved.report.clone());
    let message = move || {
        let solvable = report().map_or(Some(true), |report| report.solvable());
        sitting.round(|round| play::aftermath(round, solvable, app.progress().is_beginner()))
    };
    // An answer, the player's or the one shown, is announced where it appears.
    use_announcement(Signal::derive(move || report()?.simplest.is_none().then(message)));
    let label = move || {
        let (game, progress) = (sitting.game.read(), app.progress());
        let tally = game.round().and_then(|round| game.mode.way().tally(round, &progress));
        String::from(play::onward(tally, game.ten(&progress).is_some_and(|ten| ten.is_complete())))
    };
    let count = move || report().map_or(0, |report| report.solutions);
    let show_all = move |_| {
        if let Some(list) = sitting.solutions.get_untracked() {
            let _ = list.focus();
            list.scroll_into_view();
        }
    };
    view! {
        <button node_ref=next class="button primary next" data-testid="next" on:click=move |_| sitting.act(Action::Next)>
            {label}
        </button>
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
pub fn AllSolutions(sitting: Sitting, puzzle: Puzzle) -> impl IntoView {
    let (app, search) = (use_app(), sitting.search);
    let list = RwSignal::new(List::default());
    let report =
        move || search.reply().map(|solved| solved.report.clone()).filter(|it| it.solutions > 0);
    let rating =
        move || report().filter(|_| !app.progress().is_beginner()).as_ref().and_then(solve::rating);
    view! {
        <section node_ref=sitting.solutions class="screen narrow afterwards" tabindex="-1" aria-label=solve::SOLUTION_LIST.text()>
            <TaskStatus task=search.task />
            <When when=move || report().is_some()>
                <div class="row spread">
                    <h2>{move || report().as_ref().map(solve::tally).unwrap_or_default()}</h2>
                    <span class="muted" data-testid="typical">{move || rating().unwrap_or_default()}</span>
                </div>
            </When>
            <Solutions puzzle search list on_change=Callback::new(move |changed| list.set(changed)) />
        </section>
    }
}
