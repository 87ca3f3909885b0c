//! Reports on many hands: gathering them from the worker, and a line for each.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;

use super::busy::Busy;
use super::controls::link_of;
use super::{cards, group, nothing, span};
use crate::desk::{CheckedRow, Job, Reply};
use crate::engine::Puzzle;
use crate::game::report::Report;
use crate::notation::link::Link;
use crate::notation::print;
use crate::notation::sheet::{Notes, SheetError};
use crate::ui::jobs;
use crate::words::{self, Phrase, common, solve, tools};

pub const ROWS_A_PAGE: usize = 50;

/// The rows of one job. They are shown only once all have come.
#[derive(Clone, Copy)]
pub struct Batch {
    pub rows: RwSignal<Vec<CheckedRow>, LocalStorage>,
    /// What the reader of a file had to say.
    pub notes: RwSignal<Option<Result<Notes, SheetError>>>,
    pub busy: RwSignal<Busy>,
}

impl Batch {
    pub fn new() -> Batch {
        Batch {
            rows: RwSignal::new_local(Vec::new()),
            notes: RwSignal::default(),
            busy: RwSignal::default(),
        }
    }

    pub fn clear(self) {
        jobs::cancel();
        self.rows.set(Vec::new());
        self.busy.set(Busy::No);
    }

    pub fn start(self, job: Job) {
        self.clear();
        self.busy.set(Busy::Working(0.0));
        let total = Cell::new(if let Job::Reports(hands) = &job { hands.len() } else { 0 });
        let gathered = RefCell::new(Vec::new());
        jobs::ask(job, move |reply| {
            Busy::follow(self.busy, &reply);
            match reply {
                Reply::Read(read) => {
                    total.set(read.as_ref().map_or(0, |(rows, _)| *rows));
                    self.notes.set(Some(read.map(|(_, notes)| notes)));
                }
                Reply::Rows(rows) => {
                    gathered.borrow_mut().extend(rows);
                    self.busy.set(Busy::Working(
                        gathered.borrow().len() as f32 / total.get().max(1) as f32,
                    ));
                }
                Reply::Done => self.rows.set(gathered.take()),
                _ => {}
            }
        });
    }
}

pub fn reports(rows: &[CheckedRow]) -> impl Iterator<Item = &Report> + Clone {
    rows.iter().filter_map(|row| row.report.as_ref().ok())
}

/// The cards, which open in the solver, the verdict, and a way to play the hand.
pub fn report_line(report: &Report) -> AnyView {
    let puzzle = &report.puzzle;
    let named = print::cards(puzzle.cards(), " ");
    let open = |class, page, content, name: Phrase| {
        link_of(
            class,
            Link::to(page).with_puzzle(puzzle).href(),
            content,
            Some(name.with(&[&named])),
        )
    };
    let verdict = match report.solvable() {
        Some(true) => {
            span("good", format!("✓ {}", solve::SOLUTIONS.with(&[&words::count(report.solutions)])))
        }
        Some(false) => span("bad", format!("✗ {}", tools::UNSOLVABLE)),
        None => span("", format!("? {}", solve::UNKNOWN)),
    };
    let details = [
        (puzzle.target() != Puzzle::USUAL_TARGET).then(|| common::goal(puzzle)),
        solve::rating(report)
            .or(report.rating.map(|rating| common::level(Some(rating.level)).into())),
        report.needs_fractions.then(|| solve::NEEDS_FRACTION.into()),
    ];
    let details = span("muted", details.into_iter().flatten().collect::<Vec<_>>().join(" · "));
    let play = || open("button", "play", tools::PLAY.text().into_any(), tools::PLAY_HAND);
    group(
        "report",
        vec![
            open("hand-link", "solve", cards::tiles(puzzle.cards()), tools::SOLVE_HAND),
            group("facts", vec![verdict, details]),
            if report.solutions > 0 { play() } else { nothing() },
        ],
    )
}
