//! What an impossible hand offers: its nearest results, a card to swap, and more operations.

use leptos::prelude::*;

use super::Solver;
use crate::desk::{Job, Reply};
use crate::engine::{Expr, MAX_CARDS_WITH_EXTRAS, Puzzle, Rules, Swap};
use crate::notation::link::Link;
use crate::notation::print::{Piece, Print, Sink};
use crate::ui::jobs;
use crate::ui::parts::busy::Busy;
use crate::ui::parts::controls::link;
use crate::ui::parts::math::math;
use crate::ui::parts::reactive::dynamic;
use crate::ui::parts::{each, group, list, nothing, paragraph};
use crate::words::solve;

struct Equation(Expr, i128);

impl Print for Equation {
    fn print(&self, sink: Sink) {
        self.0.print(sink);
        sink(Piece::Equals);
        sink(Piece::Number(self.1.into()));
    }
}

pub fn view(solver: Solver) -> AnyView {
    dynamic(move || {
        let report = solver.search.results.read().report.clone();
        report
            .filter(|report| report.solutions == 0)
            .map_or_else(nothing, |report| offers(solver, &report.puzzle))
    })
}

fn offers(solver: Solver, puzzle: &Puzzle) -> AnyView {
    let (nearest, swap) = (RwSignal::new_local(Vec::new()), RwSignal::new(None::<Swap>));
    jobs::ask(Job::WayOut(puzzle.clone()), move |reply| match reply {
        Reply::Nearest(found) => drop(nearest.try_set(found)),
        Reply::Swap(found) => drop(swap.try_set(found)),
        _ => Busy::follow(solver.search.busy, &reply),
    });
    let nearest = dynamic(move || {
        let lines: Vec<_> =
            nearest.get().into_iter().map(|(value, expr)| math(&Equation(expr, value))).collect();
        if lines.is_empty() {
            nothing()
        } else {
            group("panel", vec![paragraph("caption", solve::NEAREST), list("nearest", lines)])
        }
    });
    let offer = |puzzle: &Puzzle, label| {
        link("button", Link::to("solve").with_puzzle(puzzle).href(), label)
    };
    let swap = dynamic(move || {
        each(swap.get().map(|swap| {
            offer(&swap.puzzle, solve::SWAP.with(&[&swap.out.pretty(), &swap.with.pretty()]))
        }))
    });
    let rules = puzzle.rules();
    let wider = Rules { ops: rules.ops.with_all_extras(), ..rules };
    let could_help = wider != rules && puzzle.cards().len() <= MAX_CARDS_WITH_EXTRAS;
    let more = could_help.then(|| offer(&puzzle.with_rules(wider), solve::MORE_OPERATIONS.into()));
    each([nearest, group("row", vec![swap, each(more)])])
}
