//! Advice from where the player now stands.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::board::{Board, Move};
use super::judge::{Verdict, judge};
use crate::engine::{
    Assignment, Event, Expr, Problem, Puzzle, Rational, Rules, Solutions, Step, approaches,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    Way(Way),
    /// The first `live` moves were sound, and the next left no way.
    DeadEnd {
        live: usize,
    },
    /// The first `live` moves were sound, and the next left only solutions already found.
    NothingNew {
        live: usize,
    },
    /// Of a hand with unknowns, the values that work.
    Values(Vec<Assignment>),
    Impossible,
    /// A bounded search found nothing, which proves nothing.
    CannotTell,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Way {
    /// From the deal to the target, beginning with the player's own.
    pub moves: Vec<Move>,
    /// Whether every way on from the player's moves is known to take or make a fraction.
    pub needs_fraction: bool,
}

/// The advice leads to a solution that is not among those `found`, while there is one.
pub fn advise(puzzle: &Puzzle, moves: &[Move], found: &[Expr]) -> Advice {
    advise_watched(puzzle, moves, found, &mut |_| {})
}

/// The same, telling `progress` the share done.
pub fn advise_watched(
    puzzle: &Puzzle,
    moves: &[Move],
    found: &[Expr],
    progress: &mut dyn FnMut(f32),
) -> Advice {
    if puzzle.has_unknowns() {
        return match working_values(puzzle, progress) {
            values if !values.is_empty() => Advice::Values(values),
            _ if puzzle.rules().is_decidable() => Advice::Impossible,
            _ => Advice::CannotTell,
        };
    }
    let mut known = Known::of(puzzle, found);
    let here = Board::after(puzzle, moves).history.len();
    let mut next_has_a_way = false;
    for made in (0..=here).rev() {
        let board = Board::after(puzzle, &moves[..made]);
        let Some(problem) = board.problem() else { return Advice::CannotTell };
        let mut solutions = problem.solve_watched(&mut |event| {
            if let Event::Progress(share) = event {
                progress(((here - made) as f32 + share) / (here + 1) as f32);
            }
            // Of an earlier position, it is enough to know that it had a way.
            let is_enough = matches!(event, Event::First(_)) && made < here && known.is_none();
            if is_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let finished = match &mut known {
            Some(known) => known.new_finish(&board, &mut solutions),
            None => easiest_finish(&board).or_else(|| Some(finish(&board, &solutions.expr(0)?)?.0)),
        };
        match finished {
            Some(finished) if made == here => {
                let needs_fraction =
                    finished.history[made..].iter().any(|(_, step)| step.has_fraction())
                        && needs_fraction(&problem);
                return Advice::Way(Way { moves: finished.moves(), needs_fraction });
            }
            Some(_) if next_has_a_way => return Advice::NothingNew { live: made },
            Some(_) => return Advice::DeadEnd { live: made },
            None if !puzzle.rules().is_decidable() => return Advice::CannotTell,
            None => next_has_a_way = !solutions.is_empty(),
        }
    }
    Advice::Impossible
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

/// Carries on along whichever way through this position people find easiest, if the hand is rated.
fn easiest_finish(board: &Board) -> Option<Board> {
    approaches(&board.puzzle).iter().find_map(|approach| {
        let (taken, left) = approach.steps.split_at_checked(board.history.len())?;
        let along = |mut board: Board, steps: &[Step]| {
            steps.iter().all(|step| board.take(step).is_some()).then_some(board)
        };
        along(Board::new(&board.puzzle), taken)
            .filter(|so_far| so_far.has_same_values_as(board))?;
        along(board.clone(), left)
    })
}

/// The board once an expression over its tiles is played out, and the slot of the result.
fn finish(board: &Board, expr: &Expr) -> Option<(Board, usize)> {
    let mut board = board.clone();
    let slot = board.play_out(expr)?;
    Some((board, slot))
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

    fn is_new(&mut self, answer: &Expr) -> bool {
        self.all.position(answer).is_some_and(|solution| !self.found.contains(&solution))
    }

    /// A hint names values, and a typed 6 means one that was made before one that was dealt. So a
    /// way that is still new when typed out is preferred.
    fn new_finish(&mut self, board: &Board, solutions: &mut Solutions) -> Option<Board> {
        [true, false].into_iter().find_map(|must_be_typable| {
            first_finish(board, solutions, &mut |finished, answer| {
                let typed = || judge(&board.puzzle, &finished.written_out());
                self.is_new(answer)
                    && (!must_be_typable
                        || typed().answer().is_some_and(|typed| self.is_new(typed)))
            })
        })
    }
}

/// Judges a finished board and its answer.
type Wanted<'a> = &'a mut dyn FnMut(&Board, &Expr) -> bool;

/// The board's own `solutions` come first, being the most natural. They are not enough: they take a
/// 6 that was dealt and a 6 made of 2 × 3 for the same.
fn first_finish(board: &Board, solutions: &mut Solutions, is_wanted: Wanted) -> Option<Board> {
    if solutions.is_empty() {
        return None;
    }
    let mut natural = solutions.exprs().filter_map(|expr| finish(board, &expr));
    let wanted = natural.find(|(finished, slot)| ends_as_wanted(finished, *slot, is_wanted));
    wanted.map(|(finished, _)| finished).or_else(|| any_finish(board, is_wanted))
}

fn any_finish(board: &Board, is_wanted: Wanted) -> Option<Board> {
    if board.tiles().any(|(slot, _)| ends_as_wanted(board, slot, is_wanted)) {
        return Some(board.clone());
    }
    board.merges().find_map(|next| any_finish(&next, is_wanted))
}

fn ends_as_wanted(board: &Board, slot: usize, is_wanted: Wanted) -> bool {
    matches!(Verdict::of(board, slot), Verdict::Correct(answer) if is_wanted(board, &answer))
}
