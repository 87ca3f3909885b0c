//! Searches for a way on from where the player now stands.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::board::{Board, Move};
use crate::engine::{
    Assignment, Event, Expr, Problem, Puzzle, Rational, Rules, Solutions, Step, Technique,
    approaches,
};

/// A position that the search cannot take, as after a root, is tried move by move up to this size.
const MOST_TILES_TRIED: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub puzzle: Puzzle,
    pub moves: Vec<Move>,
    /// The way is to a solution that is not among these, while there is one.
    pub found: Vec<Expr>,
    /// And by this technique, if it can be.
    pub leaning: Option<Technique>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    /// A whole answer that the player's moves are part of, and whether every one from there is known
    /// to take or make a fraction.
    Way {
        answer: Expr,
        needs_fraction: bool,
    },
    /// The first `live` moves were sound, and the next left no way, or `only_found` ones.
    DeadEnd {
        live: usize,
        only_found: bool,
    },
    /// Of a hand with unknowns, the values that work.
    Values(Vec<Assignment>),
    Impossible,
    /// A bounded search found nothing, which proves nothing.
    CannotTell,
}

impl Question {
    /// About a hand as it is dealt.
    pub fn of(puzzle: &Puzzle) -> Question {
        Question { puzzle: puzzle.clone(), moves: Vec::new(), found: Vec::new(), leaning: None }
    }

    /// The way that people find easiest, or else the simplest.
    pub fn way(&self) -> Option<Expr> {
        if let Finding::Way { answer, .. } = self.answer(&mut |_| {}) { Some(answer) } else { None }
    }

    /// Tells `progress` the share done.
    pub fn answer(&self, progress: &mut dyn FnMut(f32)) -> Finding {
        let Question { puzzle, moves, .. } = self;
        if puzzle.has_unknowns() {
            return match working_values(puzzle, progress) {
                values if !values.is_empty() => Finding::Values(values),
                _ if puzzle.rules().is_decidable() => Finding::Impossible,
                _ => Finding::CannotTell,
            };
        }
        let mut known = Known::of(puzzle, &self.found);
        let here = Board::after(puzzle, moves).history.len();
        let mut only_found = false;
        for made in (0..=here).rev() {
            let board = Board::after(puzzle, &moves[..made]);
            let Some(problem) = board.problem() else {
                let is_small = board.tiles().count() <= MOST_TILES_TRIED;
                let answer = is_small.then(|| board.any_finish(&mut |_, _| true)).flatten();
                return answer.map_or(Finding::CannotTell, |answer| Finding::Way {
                    answer,
                    needs_fraction: false,
                });
            };
            let mut solutions = problem.solve_watched(&mut |event| {
                if let Event::Progress(share) = event {
                    progress(((here - made) as f32 + share) / (here + 1) as f32);
                }
                // Of an earlier position, it is enough to know that it had a way.
                let is_enough = matches!(event, Event::First(_)) && made < here && known.is_none();
                if is_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            let answer = match &mut known {
                Some(known) => known.new_finish(&board, &mut solutions),
                None => self.best_finish(&board, &mut solutions),
            };
            match answer {
                Some(answer) if made == here => {
                    let steps = answer.steps(puzzle.rules()).unwrap_or_default();
                    let needs_fraction =
                        steps.iter().any(Step::has_fraction) && needs_fraction(&problem);
                    return Finding::Way { answer, needs_fraction };
                }
                Some(_) => return Finding::DeadEnd { live: made, only_found },
                None if !puzzle.rules().is_decidable() => return Finding::CannotTell,
                None => only_found = !solutions.is_empty(),
            }
        }
        Finding::Impossible
    }

    fn best_finish(&self, board: &Board, solutions: &mut Solutions) -> Option<Expr> {
        let suits = |answer: &Expr| {
            self.leaning.is_none_or(|it| Technique::of(&self.puzzle, answer) == Some(it))
        };
        let approaches = approaches(&self.puzzle);
        let easiest = approaches.iter().filter_map(|approach| finish_by(board, &approach.steps));
        let simplest = solutions.exprs().filter_map(|expr| board.play_out(&expr));
        let mut answers = easiest.chain(simplest).peekable();
        let first = answers.peek().cloned();
        answers.find(suits).or(first)
    }
}

/// The choices of values that serve every hand of `puzzle`, ascending.
pub fn working_values(puzzle: &Puzzle, progress: &mut dyn FnMut(f32)) -> Vec<Assignment> {
    let all = puzzle.assignments();
    let works = |&(tried, &values): &(usize, &Assignment)| {
        progress(tried as f32 / all.len() as f32);
        puzzle.is_solved_by(values)
    };
    all.iter().enumerate().filter(works).map(|(_, values)| *values).collect()
}

/// Carries on along `steps`, if they pass through this position.
fn finish_by(board: &Board, steps: &[Step]) -> Option<Expr> {
    let (taken, left) = steps.split_at_checked(board.history.len())?;
    let along = |mut board: Board, steps: &[Step]| {
        steps.iter().all(|step| board.take(step).is_some()).then_some(board)
    };
    along(Board::new(&board.puzzle), taken).filter(|so_far| so_far.has_same_values_as(board))?;
    along(board.clone(), left)?.tiles().next().map(|(_, tile)| tile.expr.clone())
}

/// Whether it is proved that whole numbers alone do not reach the target.
fn needs_fraction(problem: &Problem) -> bool {
    let mut whole =
        Problem { rules: Rules { fractions: false, ..problem.rules }, ..problem.clone() };
    if problem.rules.may_leave_cards() {
        whole.values.retain(Rational::is_integer);
    }
    let is_whole = !whole.values.is_empty() && whole.values.iter().all(Rational::is_integer);
    problem.rules.is_decidable() && !(is_whole && whole.any_solution().is_some())
}

/// The solutions that the player has found, of a hand small enough to try every move on.
struct Known {
    all: Solutions,
    found: Vec<usize>,
}

impl Known {
    /// `None` where there is nothing to steer clear of, or nothing else to steer to.
    fn of(puzzle: &Puzzle, answers: &[Expr]) -> Option<Known> {
        let problem = puzzle.problem();
        let mut all = (!answers.is_empty() && problem.is_instant()).then(|| problem.solve())?;
        let found: Vec<_> = answers.iter().filter_map(|answer| all.position(answer)).collect();
        (0..all.len()).any(|solution| !found.contains(&solution)).then_some(Known { all, found })
    }

    /// The board's own `solutions` come first, being the most natural. They are not enough: they take
    /// a 6 that was dealt and a 6 made of 2 × 3 for the same.
    fn new_finish(&mut self, board: &Board, solutions: &mut Solutions) -> Option<Expr> {
        solutions.expr(0)?;
        let mut is_new =
            |answer: &Expr| self.all.position(answer).is_some_and(|it| !self.found.contains(&it));
        let natural = solutions.exprs().filter_map(|expr| board.play_out(&expr)).find(&mut is_new);
        natural.or_else(|| board.any_finish(&mut |_, answer| is_new(answer)))
    }
}
