//! A right answer in full, however it was entered.

use serde::{Deserialize, Serialize};

use super::judge::{Judgement, judge};
use crate::engine::{Assignment, Expr, Puzzle, Step};
use crate::notation::print::{Piece, Sink};
use crate::notation::{AsIn, Equation, Print};

/// The values of any unknowns, and an expression for each hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FullAnswer {
    pub puzzle: Puzzle,
    pub values: Assignment,
    pub exprs: Vec<Expr>,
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

    /// To a hand with no unknowns.
    pub fn plain(puzzle: &Puzzle, expr: Expr) -> FullAnswer {
        FullAnswer { puzzle: puzzle.clone(), values: Assignment::default(), exprs: vec![expr] }
    }

    pub fn read(puzzle: &Puzzle, text: &str) -> Option<FullAnswer> {
        FullAnswer::of(puzzle, &judge(puzzle, text))
    }

    pub fn steps(&self) -> Vec<Step> {
        self.exprs.iter().flat_map(|expr| expr.steps(self.puzzle.rules())).flatten().collect()
    }

    /// None, where the hand has unknowns and so no one list of solutions to find it in.
    pub fn expr(&self) -> Option<Expr> {
        self.exprs.first().filter(|_| !self.puzzle.has_unknowns()).cloned()
    }

    /// The values, and then each hand's equation, as `write` puts them.
    pub fn parts<T>(&self, write: impl Fn(&dyn Print) -> T) -> Vec<T> {
        let (puzzle, target) = (&self.puzzle, self.puzzle.target().into());
        let hands = self.exprs.iter().zip([puzzle.cards(), puzzle.second_hand()]);
        let equations = hands.map(|(expr, cards)| write(&Equation(&AsIn(cards, expr), target)));
        puzzle.has_unknowns().then(|| write(&self.values)).into_iter().chain(equations).collect()
    }
}

impl Print for FullAnswer {
    fn print(&self, sink: Sink) {
        self.values.print(sink);
        for (expr, cards) in self.exprs.iter().zip([self.puzzle.cards(), self.puzzle.second_hand()])
        {
            self.puzzle.has_unknowns().then(|| sink(Piece::Then));
            AsIn(cards, expr).print(sink);
        }
    }

    /// Text that the judge reads back.
    fn bare(&self) -> String {
        let values = self.puzzle.has_unknowns().then(|| self.values.bare());
        values.into_iter().chain(self.exprs.iter().map(Print::bare)).collect::<Vec<_>>().join(", ")
    }
}
