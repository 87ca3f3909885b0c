//! Advice from where the player now stands.

use serde::{Deserialize, Serialize};

use super::board::{Board, Move};
use crate::engine::{Expr, Puzzle, Step};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    /// The steps that are left, in order. Empty if the target is on the board.
    Way {
        needs_fraction: bool,
        steps: Vec<Step>,
    },
    /// `step` was the one that left no way; the first `live` moves were sound.
    DeadEnd {
        step: Step,
        live: usize,
    },
    Impossible,
    /// A bounded search found nothing, which proves nothing.
    CannotTell,
}

/// The grades of hint, from the faintest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    Fraction,
    LastStep,
    NextStep,
    Solution,
}

impl Hint {
    #[must_use]
    pub fn stronger(self) -> Hint {
        match self {
            Hint::Fraction => Hint::LastStep,
            Hint::LastStep => Hint::NextStep,
            Hint::NextStep | Hint::Solution => Hint::Solution,
        }
    }
}

/// From the start of a hand, the advice leads to a solution that is not among those `found`.
pub fn advise(puzzle: &Puzzle, moves: &[Move], found: &[Expr]) -> Advice {
    let board = Board::after(puzzle, moves);
    let Some(problem) = board.problem() else { return Advice::CannotTell };
    let mut solutions = problem.solve();
    let known: Vec<_> = found
        .iter()
        .filter(|_| moves.is_empty())
        .map(|answer| solutions.position(answer))
        .collect();
    let fresh = (0..solutions.len()).find(|&at| !known.contains(&Some(at))).unwrap_or(0);
    if let Some(Ok(steps)) = solutions.expr(fresh).map(|expr| expr.steps(puzzle.rules())) {
        return Advice::Way {
            needs_fraction: steps.iter().any(|step| !step.result.is_whole()),
            steps,
        };
    }
    if !problem.is_decidable() {
        return Advice::CannotTell;
    }
    let is_live = |&made: &usize| {
        Board::after(puzzle, &moves[..made])
            .problem()
            .is_some_and(|problem| problem.any_solution().is_some())
    };
    match (0..board.history.len()).rev().find(is_live) {
        Some(live) => Advice::DeadEnd { step: board.history[live].1.clone(), live },
        None => Advice::Impossible,
    }
}
