//! The cards in play. Typed or tapped, an answer is a list of moves on this board.

use serde::{Deserialize, Serialize};

use crate::engine::{Card, Exact, Expr, Op, Problem, Puzzle, Step, StepFault};
use crate::notation::print::{AsIn, Print};

/// A card, or several merged into one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    pub value: Exact,
    pub expr: Expr,
}

/// Merges the tiles in two slots, or with no `right` changes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub op: Op,
    pub left: usize,
    pub right: Option<usize>,
}

impl Move {
    /// Where the result lands.
    pub fn slot(self) -> usize {
        self.right.unwrap_or(self.left)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub puzzle: Puzzle,
    /// One for each dealt card.
    pub slots: Vec<Option<Tile>>,
    pub history: Vec<(Move, Step)>,
}

impl Board {
    pub fn new(puzzle: &Puzzle) -> Board {
        let tile = |&card: &Card| Some(Tile { value: card.into(), expr: Expr::card(card) });
        Board {
            puzzle: puzzle.clone(),
            slots: puzzle.cards().iter().map(tile).collect(),
            history: Vec::new(),
        }
    }

    /// The board after as many of `moves` as can be made.
    pub fn after(puzzle: &Puzzle, moves: &[Move]) -> Board {
        let mut board = Board::new(puzzle);
        for &next in moves {
            if board.play(next) != Ok(true) {
                break;
            }
        }
        board
    }

    pub fn tile(&self, slot: usize) -> Option<&Tile> {
        self.slots.get(slot)?.as_ref()
    }

    pub fn tiles(&self) -> impl Iterator<Item = (usize, &Tile)> + Clone {
        self.slots.iter().enumerate().filter_map(|(slot, tile)| Some((slot, tile.as_ref()?)))
    }

    pub fn moves(&self) -> Vec<Move> {
        self.history.iter().map(|(played, _)| *played).collect()
    }

    /// The steps as they would be typed, ready for the next.
    pub fn written_out(&self) -> String {
        self.history.iter().map(|(_, step)| self.shown(step).pretty() + ", ").collect()
    }

    /// Some arithmetic, with its numbers written as the cards are.
    pub fn shown<'a>(&'a self, math: &'a dyn Print) -> AsIn<'a> {
        AsIn(self.puzzle.cards(), math)
    }

    /// Makes a move. `Ok(false)` means that it names no tiles it could apply to.
    pub fn play(&mut self, next: Move) -> Result<bool, StepFault> {
        let right = next
            .right
            .filter(|&right| right != next.left)
            .and_then(|right| self.tile(right).cloned());
        let fits =
            next.op.is_unary() == next.right.is_none() && right.is_some() == next.right.is_some();
        let Some(left) = self.tile(next.left).filter(|_| fits).cloned() else { return Ok(false) };
        let (right_value, right_expr) = right.map(|tile| (tile.value, tile.expr)).unzip();
        let step = Step::take(self.puzzle.rules(), next.op, left.value, right_value)?;
        self.slots[next.left] = None;
        self.slots[next.slot()] = Some(Tile {
            value: step.result.clone(),
            expr: Expr::of(next.op, left.expr, right_expr),
        });
        self.history.push((next, step));
        Ok(true)
    }

    /// Makes the moves of an expression over the tiles' values, and gives the slot of its result.
    pub fn play_out(&mut self, expr: &Expr) -> Option<usize> {
        self.play_part(expr, &mut Vec::new())
    }

    fn play_part(&mut self, expr: &Expr, claimed: &mut Vec<usize>) -> Option<usize> {
        let next = match expr {
            Expr::Number(value) => {
                let mut free = self.tiles().filter(|(slot, _)| !claimed.contains(slot));
                let (slot, _) = free.find(|(_, tile)| tile.value == (*value).into())?;
                claimed.push(slot);
                return Some(slot);
            }
            Expr::Unary(op, operand) => {
                Move { op: *op, left: self.play_part(operand, claimed)?, right: None }
            }
            Expr::Binary(op, pair) => {
                let left = self.play_part(&pair[0], claimed)?;
                Move { op: *op, left, right: Some(self.play_part(&pair[1], claimed)?) }
            }
        };
        self.play(next).ok()?.then_some(next.slot())
    }

    /// Makes the move that a step describes. As when it is typed, an earlier result goes before an equal card.
    pub fn take(&mut self, step: &Step) -> Option<usize> {
        let slot_of = |value: &Exact, taken: Option<usize>| {
            let equal =
                self.tiles().filter(|(slot, tile)| tile.value == *value && Some(*slot) != taken);
            equal.min_by_key(|(_, tile)| tile.expr.op().is_none()).map(|(slot, _)| slot)
        };
        let left = slot_of(&step.left, None)?;
        let next =
            Move { op: step.op, left, right: Some(slot_of(step.right.as_ref()?, Some(left))?) };
        self.play(next).ok()?.then_some(next.slot())
    }

    /// Whether the same values are in play, wherever they lie.
    pub fn has_same_values_as(&self, other: &Board) -> bool {
        let count = |board: &Board, value: &Exact| {
            board.tiles().filter(|(_, tile)| tile.value == *value).count()
        };
        self.tiles()
            .chain(other.tiles())
            .all(|(_, tile)| count(self, &tile.value) == count(other, &tile.value))
    }

    /// The board after each move that merges two tiles.
    pub fn merges(&self) -> impl Iterator<Item = Board> {
        let slots = || self.tiles().map(|(slot, _)| slot);
        let pairs = slots().flat_map(move |left| slots().map(move |right| (left, Some(right))));
        let ops = self.puzzle.rules().ops;
        let moves =
            pairs.flat_map(move |(left, right)| ops.iter().map(move |op| Move { op, left, right }));
        moves.filter_map(|next| {
            let mut board = self.clone();
            (board.play(next) == Ok(true)).then_some(board)
        })
    }

    /// What is left to solve, unless a tile is irrational.
    pub fn problem(&self) -> Option<Problem> {
        let values =
            self.tiles().map(|(_, tile)| tile.value.as_rational()).collect::<Option<_>>()?;
        Some(Problem { values, ..self.puzzle.problem() })
    }
}
