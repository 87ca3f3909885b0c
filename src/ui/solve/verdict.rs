//! The plain answer: can it be done?

use leptos::prelude::*;

use super::Solver;
use super::form::Reading;
use crate::browser::clock::Timer;
use crate::browser::dom;
use crate::engine::{MAX_CARDS_WITH_EXTRAS, Puzzle};
use crate::game::report::Report;
use crate::notation::print::{self, Print};
use crate::ui::parts::busy::Busy;
use crate::ui::parts::reactive::{attribute, dynamic, effect};
use crate::ui::parts::{each, group, paragraph, span};
use crate::words::{common, solve};

/// A verdict is spoken once typing has paused for this long.
const PAUSE_MS: i32 = 600;

struct Verdict {
    state: &'static str,
    headline: String,
    detail: String,
    badges: Vec<String>,
}

fn verdict(solver: Solver) -> Verdict {
    let say = |state, headline: String, detail: String| Verdict {
        state,
        headline,
        detail,
        badges: Vec::new(),
    };
    let target = solver.form.read().target().pretty();
    let results = solver.search.results.read();
    match (solver.reading(), &results.report) {
        (Reading::Empty, _) => {
            say("empty", solve::EMPTY.with(&[&target]), solve::EMPTY_DETAIL.into())
        }
        (Reading::Incomplete { missing, may_enter }, _) => say(
            "incomplete",
            solve::MORE_CARDS.with(&[&missing]),
            if may_enter { solve::OR_ENTER } else { solve::EMPTY_DETAIL }.into(),
        ),
        (Reading::Refused(cause), _) => say("refused", solve::REFUSED.into(), cause),
        (_, None) if solver.search.busy.get() == Busy::Crashed => {
            say("unknown", solve::NO_VERDICT.into(), String::new())
        }
        (_, None) if results.page.is_empty() => {
            say("searching", solve::SEARCHING.into(), String::new())
        }
        (_, None) => say("searching", solve::SEARCHING.into(), solve::FIRST_FOUND.into()),
        (_, Some(report)) => {
            let extras_skipped = report.puzzle.rules().ops.has_extras()
                && report.puzzle.cards().len() > MAX_CARDS_WITH_EXTRAS;
            let limits = if extras_skipped { solve::EXTRAS_SKIPPED } else { solve::LIMITS };
            match report.solvable() {
                Some(true) => {
                    let fraction = if report.needs_fractions {
                        solve::NEEDS_FRACTION
                    } else {
                        solve::NO_FRACTION
                    };
                    let badges = [
                        Some(fraction.into()),
                        solve::rating(report),
                        extras_skipped.then(|| limits.into()),
                    ];
                    let badges = badges.into_iter().flatten().collect();
                    Verdict {
                        badges,
                        ..say("solvable", solve::SOLVABLE.with(&[&target]), solve::tally(report))
                    }
                }
                Some(false) => {
                    say("unsolvable", solve::UNSOLVABLE.with(&[&target]), solve::PROVED.into())
                }
                None => say("unknown", solve::UNKNOWN.into(), limits.into()),
            }
        }
    }
}

pub fn view(solver: Solver) -> AnyView {
    let pause = StoredValue::new_local(None::<Timer>);
    effect(move || {
        let Verdict { state, headline, detail, .. } = verdict(solver);
        let speak = move || dom::announce(&[&headline, common::STOP.text(), &detail].concat());
        pause.set_value(
            (!matches!(state, "empty" | "incomplete" | "searching"))
                .then(|| Timer::after(PAUSE_MS, speak)),
        );
    });
    let of_puzzle = move |read: fn(&Puzzle) -> String| {
        attribute(move || solver.search.results.read().puzzle.as_ref().map(read))
    };
    let of_report = move |read: fn(&Report) -> Option<String>| {
        attribute(move || solver.search.results.read().report.as_ref().and_then(read))
    };
    let content = dynamic(move || {
        let Verdict { headline, detail, badges, .. } = verdict(solver);
        each([
            paragraph("headline", headline),
            paragraph("", detail),
            group("badges", badges.into_iter().map(|badge| span("badge", badge)).collect()),
        ])
    });
    view! {
        <div
            id="verdict"
            class="verdict"
            data-testid="verdict"
            data-state=attribute(move || Some(verdict(solver).state.into()))
            data-cards=of_puzzle(|puzzle| print::cards(puzzle.sorted().cards(), " "))
            data-target=of_puzzle(|puzzle| puzzle.target().to_string())
            data-solutions=of_report(|report| Some(report.solutions.to_string()))
            data-forms=of_report(|report| report.forms.map(|forms| forms.to_string()))
            data-expected-seconds=of_report(Report::expected_seconds)
        >
            {content}
        </div>
    }
    .into_any()
}
