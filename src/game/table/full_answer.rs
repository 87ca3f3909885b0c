//! A right answer in full, as the table shows it once a hand is settled.

use super::{Outcome, Phase, Table};
use crate::engine::{Assignment, Expr, Puzzle};
use crate::game::judge::{Judgement, judge};
use crate::notation::print::{AsIn, Equation, Print};

/// The values of any unknowns, and an expression for each hand.
pub struct FullAnswer {
    puzzle: Puzzle,
    values: Assignment,
    exprs: Vec<Expr>,
}

impl FullAnswer {
    pub(super) fn of(puzzle: &Puzzle, judgement: &Judgement) -> Option<FullAnswer> {
        let first = judgement.first_hand.as_ref().and_then(|board| {
            let (last, _) = board.history.last()?;
            Some(&board.tile(last.slot())?.expr)
        });
        let exprs = first.into_iter().chain([judgement.answer()?]).cloned().collect();
        Some(FullAnswer { puzzle: puzzle.clone(), values: judgement.values, exprs })
    }

    /// Text that the judge reads back.
    pub(super) fn typed(&self) -> String {
        let values = self.puzzle.has_unknowns().then(|| self.values.bare());
        values.into_iter().chain(self.exprs.iter().map(Print::bare)).collect::<Vec<_>>().join(", ")
    }

    /// The values, and then each hand's equation, as `write` puts them.
    pub fn parts<T>(&self, write: impl Fn(&dyn Print) -> T) -> Vec<T> {
        let (puzzle, target) = (&self.puzzle, self.puzzle.target().into());
        let hands = self.exprs.iter().zip([puzzle.cards(), puzzle.second_hand()]);
        let equations = hands.map(|(expr, cards)| write(&Equation(&AsIn(cards, expr), target)));
        puzzle.has_unknowns().then(|| write(&self.values)).into_iter().chain(equations).collect()
    }
}

impl Table {
    /// What the winner of the hand entered, unless they only said it.
    pub fn winning_answer(&self) -> Option<FullAnswer> {
        let Phase::Settled(Outcome::Won { answer, .. }) = &self.phase else { return None };
        self.in_full(answer.as_ref()?)
    }

    /// One way to solve the hand, told only once it is settled.
    pub fn solution(&self) -> Option<FullAnswer> {
        let hand = self.hand.as_ref().filter(|_| matches!(self.phase, Phase::Settled(_)))?;
        self.in_full(hand.solution.as_ref()?)
    }

    fn in_full(&self, text: &str) -> Option<FullAnswer> {
        let puzzle = self.puzzle()?;
        FullAnswer::of(puzzle, &judge(puzzle, text))
    }
}
