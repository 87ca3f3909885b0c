//! The pages that are printed.

use leptos::prelude::*;

use crate::engine::Puzzle;
use crate::game::report::Report;
use crate::notation::print::Print;
use crate::ui::parts::{HandTiles, math};
use crate::words::{common, solve, tools};

#[component]
pub fn Paper(reports: Vec<Report>) -> impl IntoView {
    let first = &reports.first()?.puzzle;
    let shares_target = reports.iter().all(|report| report.puzzle.target() == first.target());
    let problem = |report: &Report| {
        view! {
            <li>
                <Hand puzzle=report.puzzle.clone() shares_target />
                <div class="lines"><span></span> <span></span> <span></span></div>
            </li>
        }
    };
    let answer = |report: &Report| {
        let none = if report.solvable().is_some() { tools::UNSOLVABLE } else { solve::UNKNOWN };
        let answer = report.key().map_or_else(|| none.text().into_any(), |key| math(&key));
        view! { <li><Hand puzzle=report.puzzle.clone() shares_target /> {answer} <small>{tools::choices(report)}</small></li> }
    };
    Some(view! {
        <div class="paper">
            <div class="sheet-head">
                <h2>{if shares_target { common::goal(first) } else { tools::SHEET_TITLE.into() }}</h2>
                <span class="blank">{tools::NAME.text()}</span>
                <span class="blank">{tools::DATE.text()}</span>
            </div>
            <p>{tools::instructions(first)}</p>
            <ol class="problems">{reports.iter().map(problem).collect_view()}</ol>
        </div>
        <div class="paper answer-key">
            <h2>{tools::ANSWER_KEY.text()}</h2>
            <p>{tools::OTHER_ANSWERS.text()}</p>
            <ol class="answers">{reports.iter().map(answer).collect_view()}</ol>
        </div>
    })
}

#[component]
fn Hand(puzzle: Puzzle, shares_target: bool) -> impl IntoView {
    view! {
        <div class="sheet-hand">
            <HandTiles hand=puzzle.clone() />
            <b>{(!shares_target).then(|| format!("→ {}", puzzle.target().pretty()))}</b>
        </div>
    }
}
