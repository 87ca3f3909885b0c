//! A hand on the table, with what the table needs to know of it.

use serde::{Deserialize, Serialize};

use crate::deal::Order;
use crate::engine::{Level, Puzzle};
use crate::hand::Report;
use crate::notation::Print;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealtHand {
    puzzle: Puzzle,
    pub solution: Option<String>,
    /// Proved to have no solution.
    pub is_impossible: bool,
    pub level: Option<Level>,
}

impl DealtHand {
    pub fn new(report: &Report, order: &Order) -> DealtHand {
        DealtHand {
            puzzle: report.puzzle.clone(),
            solution: report.key().map(|key| key.bare()),
            is_impossible: report.solvable() == Some(false),
            level: order.level_of(&report.puzzle).or(report.rating.map(|rating| rating.level)),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }
}

/// With those of any second hand.
pub(super) fn card_count(puzzle: &Puzzle) -> usize {
    puzzle.cards().len() + puzzle.second_hand().len()
}
