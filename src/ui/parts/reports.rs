//! Facts about many hands.

use leptos::prelude::*;

use super::HandTiles;
use crate::hand::Report;
use crate::notation::{Link, Screen, print};
use crate::words::{self, Phrase, solve, tools};

pub const ROWS_A_PAGE: usize = 50;

/// A large number with its caption.
#[component]
pub fn Figure(
    number: usize,
    caption: Phrase,
    #[prop(optional)] hook: Option<&'static str>,
) -> impl IntoView {
    view! {
        <div class="figure" data-testid=hook data-value=number.to_string()>
            <b class="number">{words::count(number)}</b>
            <span class="muted">{caption.text()}</span>
        </div>
    }
}

/// The cards, which open in the solver, the verdict, and a way to play the hand.
#[component]
pub fn ReportLine(report: Report) -> impl IntoView {
    let puzzle = &report.puzzle;
    let (class, verdict) = match report.solvable() {
        Some(true) => ("good", solve::SOLUTIONS.with(&[&words::count(report.solutions)])),
        Some(false) => ("bad", tools::UNSOLVABLE.into()),
        None => ("", solve::UNKNOWN.into()),
    };
    let play = (report.solutions > 0).then(|| {
        view! {
            <a
                class="button"
                href=Link::to(Screen::Play).with_puzzle(puzzle).href()
                aria-label=format!("{} {}", tools::PLAY, print::hand(puzzle, " "))
            >
                {tools::PLAY.text()}
            </a>
        }
    });
    view! {
        <div class="report">
            <a class="hand-link" href=Link::to(Screen::Solve).with_puzzle(puzzle).href()>
                <HandTiles hand=puzzle.clone() />
            </a>
            <div class="facts">
                <b class=class>{verdict}</b>
                <span class="muted">{tools::details(&report)}</span>
            </div>
            {play}
        </div>
    }
}
