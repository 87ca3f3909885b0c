//! The cards in play. Typed or tapped, an answer is a list of moves on this board.

use serde::{Deserialize, Serialize};

use crate::engine::{Card, Exact, Expr, Op, Problem, Puzzle, Step, StepFault};
use crate::notation::{AsIn, Print};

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

    /// How the tiles were made, wherever they lie.
    pub fn expressions(&self) -> Vec<String> {
        let mut written: Vec<String> = self.tiles().map(|(_, tile)| tile.expr.bare()).collect();
        written.sort_unstable();
        written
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

    /// The answer that comes of playing out an expression over the tiles' values.
    pub fn play_out(&self, expr: &Expr) -> Option<Expr> {
        let is_worth = |tile: &Tile, part: &Expr| matches!(part, Expr::Number(value) if tile.value == (*value).into());
        let mut board = self.clone();
        let slot = board.build(expr, is_worth, &mut Vec::new())?;
        Some(board.tile(slot)?.expr.clone())
    }

    /// The board once the rest of an answer is played, if every move so far is part of it.
    pub fn along(&self, answer: &Expr) -> Option<Board> {
        let mut board = self.clone();
        let slot = board.build(answer, |tile, part| is_alike(&tile.expr, part), &mut Vec::new())?;
        board.is_won_in(slot).then_some(board)
    }

    fn is_won_in(&self, slot: usize) -> bool {
        (self.tiles().count() == 1 || self.puzzle.rules().may_leave_cards())
            && self.tile(slot).is_some_and(|tile| tile.value == self.puzzle.target().into())
    }

    /// Tries every way to merge the tiles, for a right answer that `is_wanted`.
    pub fn any_finish(&self, is_wanted: &mut dyn FnMut(&Board, &Expr) -> bool) -> Option<Expr> {
        let won =
            self.tiles().find(|(slot, tile)| self.is_won_in(*slot) && is_wanted(self, &tile.expr));
        let won = won.map(|(_, tile)| tile.expr.clone());
        won.or_else(|| self.merges().find_map(|next| next.any_finish(is_wanted)))
    }

    /// The steps taken, past the first so many.
    pub fn steps_after(&self, made: usize) -> Vec<Step> {
        self.history.iter().skip(made).map(|(_, step)| step.clone()).collect()
    }

    /// Makes `expr` from the tiles that `fit` its parts, and gives the slot of its result.
    fn build(
        &mut self,
        expr: &Expr,
        fit: fn(&Tile, &Expr) -> bool,
        claimed: &mut Vec<usize>,
    ) -> Option<usize> {
        let ready = self.tiles().find(|(slot, tile)| !claimed.contains(slot) && fit(tile, expr));
        if let Some((slot, _)) = ready {
            claimed.push(slot);
            return Some(slot);
        }
        let slots = expr.operands().iter().map(|part| self.build(part, fit, claimed));
        let slots: Vec<usize> = slots.collect::<Option<_>>()?;
        let next = Move { op: expr.op()?, left: *slots.first()?, right: slots.get(1).copied() };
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

/// The same, but for the order within sums and products.
fn is_alike(one: &Expr, other: &Expr) -> bool {
    match (one.operands(), other.operands()) {
        _ if one.op() != other.op() => false,
        ([a, b], [c, d]) => {
            let may_swap = matches!(one.op(), Some(Op::Add | Op::Mul));
            is_alike(a, c) && is_alike(b, d) || may_swap && is_alike(a, d) && is_alike(b, c)
        }
        ([a], [b]) => is_alike(a, b),
        _ => one == other,
    }
}

/// A sum or a product may go either way round.
pub fn is_same_step(one: &Step, other: &Step) -> bool {
    let is_swapped = matches!(one.op, Op::Add | Op::Mul)
        && one.op == other.op
        && one.right.as_ref() == Some(&other.left)
        && other.right.as_ref() == Some(&one.left);
    one == other || is_swapped
}
