//! The work that the page asks for, and the replies it gets.
//!
//! A job that is sure to fit in a frame is done on the spot, and any other in the Web Worker, by
//! the same code. The page cancels a job by ending the worker.

mod bulk;
mod job;

use std::ops::ControlFlow;

pub use bulk::serve;
pub use job::{CheckedRow, FORMS_SHOWN, Job, PAGE, Reply};

use crate::engine::{Event, Expr, Puzzle, Solutions};
use crate::game::coach::advise;
use crate::game::report::Report;

pub type Replies<'a> = &'a mut dyn FnMut(Reply);

/// Remembers the last hand solved, so that its pages and forms need no second search.
#[derive(Default)]
pub struct Desk {
    solved: Option<(Puzzle, Solutions)>,
}

impl Desk {
    /// Does a job of a kind that can be instant. Those that try many hands are for [`serve`], which
    /// keeps their code out of the page.
    pub fn work(&mut self, job: Job, reply: Replies) {
        match job {
            Job::Solve { puzzle, answers } => {
                let solutions = self.solutions(&puzzle, reply);
                let positions =
                    answers.iter().filter_map(|answer| solutions.position(answer)).collect();
                reply(Reply::Solved {
                    report: Report::of(&puzzle, solutions),
                    page: page(solutions, 0),
                    positions,
                });
            }
            Job::Page { puzzle, from } => {
                let page = page(self.solutions(&puzzle, &mut |_| {}), from);
                reply(Reply::Page(page));
            }
            Job::Forms { puzzle, solution } => {
                reply(Reply::Forms(
                    self.solutions(&puzzle, &mut |_| {}).forms(solution, FORMS_SHOWN + 1),
                ));
            }
            Job::Advise { puzzle, moves, found } => {
                reply(Reply::Advice(advise(&puzzle, &moves, &found)));
            }
            Job::Deal { order, seed, count, recent } => {
                let hands = order.deal(seed, count, &recent, &mut |dealt| {
                    reply(Reply::Progress(dealt as f32 / count as f32));
                });
                reply(Reply::Dealt(hands));
            }
            Job::WayOut(_) | Job::Reports(_) | Job::Check { .. } => {}
        }
    }

    fn solutions(&mut self, puzzle: &Puzzle, reply: Replies) -> &mut Solutions {
        // The old list goes first: two of the largest would not fit in memory together.
        self.solved.take_if(|(solved, _)| solved != puzzle);
        let mut search = || {
            puzzle.problem().solve_watched(&mut |event| {
                match event {
                    Event::Progress(share) => reply(Reply::Progress(share)),
                    Event::First(write) => write().map_or((), |expr| reply(Reply::First(expr))),
                }
                ControlFlow::Continue(())
            })
        };
        &mut self.solved.get_or_insert_with(|| (puzzle.clone(), search())).1
    }
}

fn page(solutions: &mut Solutions, from: usize) -> Vec<Expr> {
    (from..from + PAGE).map_while(|solution| solutions.expr(solution)).collect()
}
