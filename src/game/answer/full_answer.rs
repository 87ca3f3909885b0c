//! A right answer in full, however it was entered.

use crate::engine::{Assignment, Expr, Puzzle};
use crate::game::judge::Judgement;
use crate::notation::print::{AsIn, Equation, Print};

/// The values of any unknowns, and an expression for each hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FullAnswer {
    puzzle: Puzzle,
    values: Assignment,
    exprs: Vec<Expr>,
}

impl FullAnswer {
    pub fn of(puzzle: &Puzzle, judgement: &Judgement) -> Option<FullAnswer> {
        let first = judgement.first_hand.as_ref().and_then(|board| {
            let (last, _) = board.history.last()?;
            Some(&board.tile(last.slot())?.expr)
        });
        let exprs = first.into_iter().chain([judgement.answer()?]).cloned().collect();
        Some(FullAnswer { puzzle: puzzle.clone(), values: judgement.values, exprs })
    }

    /// None, where the hand has unknowns and so no one list of solutions to find it in.
    pub fn expr(&self) -> Option<Expr> {
        self.exprs.first().filter(|_| !self.puzzle.has_unknowns()).cloned()
    }

    /// Text that the judge reads back.
    pub fn typed(&self) -> String {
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
