//! Jobs on a single hand.

use std::ops::{ControlFlow, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{Cache, Job, Message, Tell};
use crate::engine::{self, Event, Expr, Puzzle, Solutions, Swap};
use crate::hand::{Finding, Question, Report};

/// No hand of four cards has more solutions under `+ − × ÷`.
pub const PER_PAGE: usize = 200;
pub const FORMS_SHOWN: usize = 120;
pub const REACH_SHOWN: RangeInclusive<i32> = 1..=100;

impl Cache {
    fn solutions(&mut self, puzzle: &Puzzle, watch: &mut dyn FnMut(Event)) -> &mut Solutions {
        // The old list goes first: two of the largest would not fit in memory together.
        self.solved.take_if(|(solved, _)| solved != puzzle);
        let mut search = || {
            puzzle.problem().solve_watched(&mut |event| {
                watch(event);
                ControlFlow::Continue(())
            })
        };
        &mut self.solved.get_or_insert_with(|| (puzzle.clone(), search())).1
    }
}

fn tell_progress<J: Job>(tell: Tell<J>) -> impl FnMut(Event) {
    |event| {
        if let Event::Progress(share) = event {
            tell(Message::Progress(share));
        }
    }
}

fn page(solutions: &mut Solutions, page: usize) -> Vec<Expr> {
    (page * PER_PAGE..).take(PER_PAGE).map_while(|solution| solutions.expr(solution)).collect()
}

/// Counts the solutions, and places each of `answers` among them. The first found comes early.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solve {
    pub puzzle: Puzzle,
    pub answers: Vec<Expr>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solved {
    pub report: Report,
    pub first_page: Vec<Expr>,
    /// The solutions that the answers are forms of.
    pub found: Vec<usize>,
}

impl Job for Solve {
    type Early = Expr;
    type Reply = Solved;

    fn is_instant(&self) -> bool {
        self.puzzle.is_instant()
    }

    fn run(self, cache: &mut Cache, tell: Tell<Self>) -> Solved {
        if self.puzzle.has_unknowns() {
            let report = Report::watched(&self.puzzle, &mut |share| tell(Message::Progress(share)));
            return Solved { report, first_page: Vec::new(), found: Vec::new() };
        }
        let solutions = cache.solutions(&self.puzzle, &mut |event| match event {
            Event::Progress(share) => tell(Message::Progress(share)),
            Event::First(write) => write().map_or((), |expr| tell(Message::Early(expr))),
        });
        Solved {
            found: self.answers.iter().filter_map(|answer| solutions.position(answer)).collect(),
            report: Report::of(&self.puzzle, solutions),
            first_page: page(solutions, 0),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListPage {
    pub puzzle: Puzzle,
    pub page: usize,
}

impl Job for ListPage {
    type Early = ();
    type Reply = Vec<Expr>;

    fn run(self, cache: &mut Cache, tell: Tell<Self>) -> Vec<Expr> {
        page(cache.solutions(&self.puzzle, &mut tell_progress::<Self>(tell)), self.page)
    }
}

/// One more form than is shown, if there is one, so that the page can say so.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListForms {
    pub puzzle: Puzzle,
    pub solution: usize,
}

impl Job for ListForms {
    type Early = ();
    type Reply = Vec<Expr>;

    fn is_instant(&self) -> bool {
        self.puzzle.is_instant()
    }

    fn run(self, cache: &mut Cache, tell: Tell<Self>) -> Vec<Expr> {
        cache
            .solutions(&self.puzzle, &mut tell_progress::<Self>(tell))
            .forms(self.solution, FORMS_SHOWN + 1)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindNearest(pub Puzzle);

impl Job for FindNearest {
    type Early = ();
    type Reply = Vec<(i128, Expr)>;

    fn run(self, _: &mut Cache, tell: Tell<Self>) -> Self::Reply {
        engine::nearest(&self.0, &mut |share| tell(Message::Progress(share)))
    }
}

/// Which of [`REACH_SHOWN`] an ordinary hand makes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindReach(pub Puzzle);

impl Job for FindReach {
    type Early = ();
    type Reply = Vec<i128>;

    fn run(self, _: &mut Cache, tell: Tell<Self>) -> Vec<i128> {
        let (from, to) = REACH_SHOWN.into_inner();
        self.0
            .problem()
            .whole_results(from.into()..=to.into(), &mut |share| tell(Message::Progress(share)))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindSwap(pub Puzzle);

impl Job for FindSwap {
    type Early = ();
    type Reply = Option<Swap>;

    fn run(self, _: &mut Cache, tell: Tell<Self>) -> Option<Swap> {
        let progress = &mut |share| tell(Message::Progress(share));
        self.0.rules().is_decidable().then(|| engine::swap(&self.0, progress)).flatten()
    }
}

impl Job for Question {
    type Early = ();
    type Reply = Finding;

    fn is_instant(&self) -> bool {
        self.puzzle.is_instant()
    }

    fn run(self, _: &mut Cache, tell: Tell<Self>) -> Finding {
        self.answer(&mut |share| tell(Message::Progress(share)))
    }
}
