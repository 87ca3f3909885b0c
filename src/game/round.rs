//! One hand, from the deal to its outcome.

use serde::{Deserialize, Serialize};

use super::board::{Board, Move};
use super::judge::{Judgement, judge};
use super::saved::Hand;
use crate::engine::{Expr, Puzzle};
use crate::notation::print::Print;

/// More than any hand needs, and few enough that endless `√` cannot grow a save.
pub const MAX_MOVES: usize = 40;

/// What the player has entered. At most one of the two ways is in use.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    pub text: String,
    pub moves: Vec<Move>,
}

impl Work {
    pub fn typed(text: String) -> Work {
        Work { text, moves: Vec::new() }
    }

    pub fn tapped(mut moves: Vec<Move>) -> Work {
        moves.truncate(MAX_MOVES);
        Work { text: String::new(), moves }
    }

    pub fn judge(&self, puzzle: &Puzzle) -> Judgement {
        if self.moves.is_empty() {
            judge(puzzle, &self.text)
        } else {
            Judgement::of_board(Board::after(
                puzzle,
                &self.moves[..self.moves.len().min(MAX_MOVES)],
            ))
        }
    }

    /// The first `count` steps of this work, as moves or written out.
    #[must_use]
    pub fn first_steps(&self, puzzle: &Puzzle, count: usize, as_moves: bool) -> Work {
        let steps = self.judge(puzzle).board.history.into_iter().take(count);
        if as_moves {
            Work::tapped(steps.map(|(played, _)| played).collect())
        } else {
            Work::typed(steps.map(|(_, step)| step.pretty() + ", ").collect())
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Solved,
    /// Solved after a hint.
    Helped,
    GaveUp,
    /// Solved soon after its answer was shown, which earns nothing.
    Copied,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub hand: Hand,
    pub work: Work,
    pub elapsed_ms: u32,
    pub hinted: bool,
    /// Whether its answer was shown shortly before it was dealt.
    pub spoiled: bool,
    /// One right answer for each solution found, as text.
    pub found: Vec<String>,
    pub outcome: Option<Outcome>,
}

impl Round {
    pub fn new(puzzle: Puzzle, spoiled: bool) -> Round {
        Round {
            hand: Hand(puzzle),
            work: Work::default(),
            elapsed_ms: 0,
            hinted: false,
            spoiled,
            found: Vec::new(),
            outcome: None,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.hand.0
    }

    pub fn answers(&self) -> Vec<Expr> {
        self.found.iter().filter_map(|text| judge(self.puzzle(), text).answer().cloned()).collect()
    }

    /// The outcome that solving it now would have.
    pub fn success(&self) -> Outcome {
        match (self.spoiled, self.hinted) {
            (true, _) => Outcome::Copied,
            (_, true) => Outcome::Helped,
            _ => Outcome::Solved,
        }
    }

    /// Adds a right answer, unless it is the same solution as an earlier one, whose place it gives.
    /// Also says whether that leaves no solution to find.
    pub fn add_distinct(&mut self, answer: &Expr) -> (Option<usize>, bool) {
        let mut solutions = self.puzzle().problem().solve();
        let position = solutions.position(answer);
        let earlier =
            self.answers().iter().position(|earlier| solutions.position(earlier) == position);
        if earlier.is_none() {
            self.found.push(answer.bare());
        }
        (earlier, self.found.len() >= solutions.len())
    }
}
