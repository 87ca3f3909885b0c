//! How a computer player behaves: as a person of some strength would, on a hand this hard.

use serde::{Deserialize, Serialize};

use crate::deal::Random;
use crate::hand::Report;

/// A guess at the time for an unrated hand of four cards that has very many solutions.
const UNRATED_SECONDS: f32 = 7.0;
/// A guess at how much longer each further card makes a hand take.
const SLOWER_PER_CARD: f32 = 1.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strength {
    Gentle,
    Steady,
    Sharp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Answer,
    Miss,
    GiveUp,
}

/// What a computer player will do with the hand on the table, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub act: Act,
    pub in_ms: u32,
}

impl Strength {
    pub const ALL: [Strength; 3] = [Strength::Gentle, Strength::Steady, Strength::Sharp];

    pub fn plan(self, hand: &Report, random: &mut Random) -> Plan {
        // Its time as a multiple of a typical player's, and the seconds it thinks before giving up.
        let (slowness, patience) = match self {
            Strength::Gentle => (3.5, 60.0),
            Strength::Steady => (1.8, 45.0),
            Strength::Sharp => (0.9, 30.0),
        };
        let patience = patience * size_factor(hand).max(1.0);
        let mut chance = || random.below(1000) as f32 / 1000.0;
        let luck = 0.6 + 0.4 * (chance() + chance());
        let typical = typical_seconds(hand);
        let (act, seconds) = match typical.map(|typical| typical * slowness * luck) {
            Some(seconds) if seconds < patience => {
                // The longer a hand takes it, the likelier it is to slip.
                (
                    if chance() < seconds / (seconds + 120.0) { Act::Miss } else { Act::Answer },
                    seconds,
                )
            }
            // Now and then it sees even a hand that is beyond it, so no game stalls on its last cards.
            Some(_) if chance() < 0.2 => (Act::Answer, patience),
            _ => (Act::GiveUp, patience),
        };
        Plan { act, in_ms: (seconds * 1000.0) as u32 }
    }
}

/// None for a hand with no known solution. Where players were never timed, fewer solutions and
/// more cards take longer.
fn typical_seconds(hand: &Report) -> Option<f32> {
    let guess = || {
        let scarcity = 1.0 + 1.5 / (hand.solutions.max(1) as f32).sqrt();
        UNRATED_SECONDS * scarcity * size_factor(hand)
    };
    (hand.solvable() == Some(true))
        .then(|| hand.expected_ms().map_or_else(guess, |ms| ms as f32 / 1000.0))
}

fn size_factor(hand: &Report) -> f32 {
    SLOWER_PER_CARD.powi(hand.puzzle.cards().len() as i32 - 4)
}
