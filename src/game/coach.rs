//! Advice from where the player now stands.

use serde::{Deserialize, Serialize};

use super::board::{Board, Move};
use crate::engine::{Expr, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    /// Moves from the deal to the target, which begin with the player's own.
    Way(Vec<Move>),
    /// The first `live` moves were sound, and the next left no way.
    DeadEnd {
        live: usize,
    },
    Impossible,
    /// A bounded search found nothing, which proves nothing.
    CannotTell,
}

/// From the start of a hand, the advice leads to a solution that is not among those `found`.
pub fn advise(puzzle: &Puzzle, moves: &[Move], found: &[Expr]) -> Advice {
    let mut board = Board::after(puzzle, moves);
    let Some(problem) = board.problem() else { return Advice::CannotTell };
    let mut solutions = problem.solve();
    let known: Vec<_> = found
        .iter()
        .filter(|_| moves.is_empty())
        .map(|answer| solutions.position(answer))
        .collect();
    let fresh = (0..solutions.len()).find(|&at| !known.contains(&Some(at))).unwrap_or(0);
    if let Some(solution) = solutions.expr(fresh) {
        return board
            .play_out(&solution)
            .map_or(Advice::CannotTell, |_| Advice::Way(board.moves()));
    }
    if !puzzle.rules().is_decidable() {
        return Advice::CannotTell;
    }
    let is_live = |&made: &usize| {
        Board::after(puzzle, &moves[..made])
            .problem()
            .is_some_and(|problem| problem.any_solution().is_some())
    };
    (0..board.history.len())
        .rev()
        .find(is_live)
        .map_or(Advice::Impossible, |live| Advice::DeadEnd { live })
}
