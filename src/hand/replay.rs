//! An answer played out on its cards, and why a step with a fraction comes out as it does.

use super::board::Board;
use super::full_answer::FullAnswer;
use crate::engine::{Op, Rational, Step};

/// A picture with more wholes or pieces than this cannot be taken in.
const MOST_DRAWN: i128 = 96;

impl FullAnswer {
    /// The board after so many of its steps. A second hand comes up once the first is done.
    pub fn board_after(&self, mut steps: usize) -> Option<Board> {
        let hands = self.puzzle.given(self.values);
        let finished = self
            .exprs
            .iter()
            .filter_map(|it| hands.iter().find_map(|hand| Board::new(hand).along(it)));
        let mut shown = None;
        for board in finished {
            let moves = board.moves();
            shown = Some(Board::after(&board.puzzle, &moves[..steps.min(moves.len())]));
            let Some(left @ 1..) = steps.checked_sub(moves.len()) else { break };
            steps = left;
        }
        shown
    }
}

/// So many pieces of one size make up a total. Dividing by the piece counts them, and multiplying
/// lays them end to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pieces {
    pub piece: Rational,
    pub count: Rational,
    pub total: Rational,
}

/// The part of one piece that lies in one whole, from 0 to 1 across it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub piece: i128,
    pub from: Rational,
    pub to: Rational,
}

impl Pieces {
    /// Of a step that multiplies or divides by a fraction, if that can be drawn.
    pub fn of(step: &Step) -> Option<Pieces> {
        let (left, right) = (step.left.as_rational()?, step.right.as_ref()?.as_rational()?);
        let result = step.result.as_rational()?;
        let pieces = match step.op {
            Op::Div => Pieces { piece: right, count: result, total: left },
            Op::Mul if right.is_integer() => Pieces { piece: left, count: right, total: result },
            Op::Mul => Pieces { piece: right, count: left, total: result },
            _ => return None,
        };
        let is_drawable =
            |it: &Rational| *it.numer() > 0 && *it.denom() < 10_000 && it.to_integer() < MOST_DRAWN;
        let fits = [pieces.piece, pieces.count, pieces.total].iter().all(is_drawable);
        (fits && !pieces.piece.is_integer()).then_some(pieces)
    }

    /// For each whole, the pieces that lie in it.
    pub fn wholes(self) -> Vec<Vec<Stretch>> {
        let in_whole = |whole: i128| {
            let stretch = |piece: i128| {
                let from = (self.piece * piece - whole).max(0.into());
                let to = ((self.piece * (piece + 1)).min(self.total) - whole).min(1.into());
                (from < to).then_some(Stretch { piece, from, to })
            };
            (0..self.count.ceil().to_integer()).filter_map(stretch).collect()
        };
        (0..self.total.ceil().to_integer()).map(in_whole).collect()
    }
}
