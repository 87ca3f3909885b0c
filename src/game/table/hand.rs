//! A hand on the table, with what the table needs to know of it.

use serde::{Deserialize, Serialize};

use crate::engine::Puzzle;
use crate::engine::difficulty::Level;
use crate::game::dealer::Dealer;
use crate::game::report::Report;
use crate::game::saves::Hand;
use crate::notation::print::Print;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealtHand {
    puzzle: Hand,
    pub solution: Option<String>,
    /// Proved to have no solution.
    pub is_impossible: bool,
    pub level: Option<Level>,
}

impl DealtHand {
    pub fn new(report: &Report, dealer: &Dealer) -> DealtHand {
        DealtHand {
            puzzle: Hand(report.puzzle.clone()),
            solution: report.key().map(|key| key.bare()),
            is_impossible: report.solvable() == Some(false),
            level: dealer.level_of(&report.puzzle).or(report.rating.map(|rating| rating.level)),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle.0
    }
}

/// With those of any second hand.
pub(super) fn card_count(puzzle: &Puzzle) -> usize {
    puzzle.cards().len() + puzzle.second_hand().len()
}
