//! What is chosen before a card game.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Strength;
use crate::game::deck::Deck;
use crate::game::saves::within_limit;

pub const SEATS: RangeInclusive<usize> = 2..=4;
pub const ANSWER_TIMES_MS: [u32; 4] = [10_000, 20_000, 40_000, 200_000];
pub const HAND_LIMITS: [Option<u32>; 4] = [Some(10), Some(20), Some(50), None];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CardGame {
    /// Hands come from the deck, and the game ends when it is out.
    Short,
    /// Hands come from the players' piles, in the manner of War.
    Long,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    #[serde(serialize_with = "within_limit")]
    pub name: String,
    pub computer: Option<Strength>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub game: CardGame,
    pub deck: Deck,
    pub players: Vec<Player>,
    pub answer_ms: u32,
    /// The long game stops after this many hands.
    pub limit: Option<u32>,
}

impl Default for Setup {
    fn default() -> Setup {
        Setup {
            game: CardGame::Short,
            deck: Deck::default(),
            players: vec![Player::default(); *SEATS.start()],
            answer_ms: 20_000,
            limit: Some(20),
        }
    }
}
