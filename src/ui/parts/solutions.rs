//! The search for one hand, and the list of its solutions.

use leptos::prelude::*;

use super::busy::Busy;
use super::controls::copy_button;
use super::math::math;
use super::pager::pager;
use super::reactive::{dynamic, when};
use super::{each, group, list, nothing, paragraph, span};
use crate::desk::{FORMS_SHOWN, Job, PAGE, Reply};
use crate::engine::{Expr, Puzzle};
use crate::game::report::Report;
use crate::notation::print::Print;
use crate::ui::jobs;
use crate::words::{common, solve};

#[derive(Default)]
pub struct Results {
    pub puzzle: Option<Puzzle>,
    /// There once the count is final.
    pub report: Option<Report>,
    /// Until then, the first solution found.
    pub page: Vec<Expr>,
    from: usize,
    /// The solutions that the player found.
    found: Vec<usize>,
}

#[derive(Clone, Copy)]
pub struct Search {
    pub results: RwSignal<Results, LocalStorage>,
    pub busy: RwSignal<Busy>,
}

impl Search {
    pub fn new() -> Search {
        Search { results: RwSignal::new_local(Results::default()), busy: RwSignal::default() }
    }

    /// Ends every job, and empties the list.
    pub fn clear(self) {
        jobs::cancel();
        self.results.set(Results::default());
        self.busy.set(Busy::No);
    }

    /// Solves `puzzle`, marking the solutions that `answers` are forms of.
    pub fn start(self, puzzle: &Puzzle, answers: Vec<Expr>) {
        self.clear();
        self.results.write().puzzle = Some(puzzle.clone());
        self.busy.set(Busy::Working(0.0));
        jobs::ask(Job::Solve { puzzle: puzzle.clone(), answers }, move |reply| {
            Busy::follow(self.busy, &reply);
            match reply {
                Reply::First(expr) => self.results.write().page = vec![expr],
                Reply::Solved { report, page, positions } => {
                    let mut results = self.results.write();
                    (results.report, results.page, results.found) = (Some(report), page, positions);
                }
                _ => {}
            }
        });
    }

    fn turn_to(self, from: usize) {
        let Some(puzzle) = self.results.read_untracked().puzzle.clone() else { return };
        jobs::ask(Job::Page { puzzle, from }, move |reply| {
            Busy::follow(self.busy, &reply);
            if let Reply::Page(page) = reply {
                let mut results = self.results.write();
                (results.page, results.from) = (page, from);
            }
        });
    }

    pub fn list(self) -> AnyView {
        let items = dynamic(move || {
            let results = self.results.read();
            let Some(puzzle) = results.puzzle.as_ref().filter(|_| !results.page.is_empty()) else {
                return nothing();
            };
            let items = results.page.iter().zip(results.from..).map(|(expr, at)| {
                let place = results.report.is_some().then_some(at);
                self.solution(puzzle, expr, place, results.found.contains(&at))
            });
            let label = solve::SOLUTION_LIST.text();
            view! { <ol class="solutions" aria-label=label>{each(items)}</ol> }.into_any()
        });
        let place = move || {
            let results = self.results.read();
            (results.from, results.report.as_ref().map_or(0, |report| report.solutions))
        };
        each([pager(PAGE, place, move |from| self.turn_to(from)), items])
    }

    /// A solution has no `place` in the list, and so no forms to show, until the search ends.
    fn solution(
        self,
        puzzle: &Puzzle,
        expr: &Expr,
        place: Option<usize>,
        is_found: bool,
    ) -> AnyView {
        let is_open = RwSignal::new(false);
        let (puzzle, shown) = (puzzle.clone(), expr.clone());
        let mark =
            if is_found { span("badge", format!("✓ {}", solve::YOURS)) } else { nothing() };
        view! {
            <li data-testid="solution" data-expr=expr.bare()>
                <details on:toggle=move |_| { is_open.try_set(true); }>
                    <summary>{math(expr)} {mark}</summary>
                    {when(move || is_open.get(), move || self.working(&puzzle, &shown, place))}
                </details>
            </li>
        }
        .into_any()
    }

    fn working(self, puzzle: &Puzzle, expr: &Expr, place: Option<usize>) -> AnyView {
        let forms = RwSignal::new_local(Vec::<Expr>::new());
        if let Some(solution) = place {
            jobs::ask(Job::Forms { puzzle: puzzle.clone(), solution }, move |reply| {
                Busy::follow(self.busy, &reply);
                if let Reply::Forms(found) = reply {
                    forms.try_set(found);
                }
            });
        }
        let forms = dynamic(move || {
            let forms = forms.read();
            if forms.len() < 2 {
                return nothing();
            }
            let is_cut = forms.len() > FORMS_SHOWN;
            let title = if is_cut {
                solve::FORMS.into()
            } else {
                format!("{} ({})", solve::FORMS, forms.len())
            };
            each([
                paragraph("caption", title),
                list("forms", forms.iter().take(FORMS_SHOWN).map(|form| math(form)).collect()),
                if is_cut {
                    paragraph("muted", solve::MORE_FORMS.with(&[&FORMS_SHOWN]))
                } else {
                    nothing()
                },
            ])
        });
        let steps = expr.steps(puzzle.rules()).unwrap_or_default();
        let copied = format!("{} = {}", expr.pretty(), puzzle.target().pretty());
        group(
            "working",
            vec![
                list("steps", steps.iter().map(|step| math(step)).collect()),
                forms,
                copy_button(common::COPY, move || copied.clone()),
            ],
        )
    }
}
