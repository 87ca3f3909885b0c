//! Picks a hand for a player's rating.

use serde::{Deserialize, Serialize};

use super::random::Random;
use crate::engine::{Puzzle, Technique};

/// Rating every hand of the largest deck would be felt as a pause.
const HANDS_RATED: usize = 600;
/// The choice is among this many that are nearest the aim.
const SHORTLIST: usize = 10;

/// `hands` come in a random order.
pub fn pick_just_right(
    hands: impl Iterator<Item = Puzzle>,
    aim: Aim,
    random: &mut Random,
) -> Option<Puzzle> {
    let miss = |hand: Puzzle| {
        let ratio = hand.rating()?.seconds * 1000.0 / aim.par_ms as f32;
        Some(((ratio.ln().abs() * 10_000.0) as u32, hand))
    };
    let mut nearest: Vec<_> = hands.take(HANDS_RATED).filter_map(miss).collect();
    nearest.sort_by_key(|(miss, _)| *miss);
    let weighted = |(_, hand): (u32, Puzzle)| {
        let weight = aim.weights[Technique::natural_for(&hand)? as usize];
        Some(std::iter::repeat_n(hand, weight.into()))
    };
    let mut lots: Vec<Puzzle> =
        nearest.into_iter().take(SHORTLIST).filter_map(weighted).flatten().collect();
    (!lots.is_empty()).then(|| lots.swap_remove(random.below(lots.len())))
}

/// What to deal a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aim {
    pub par_ms: u32,
    /// How much to favour each technique.
    pub weights: [u8; Technique::ALL.len()],
}
