//! The table as versions 1 and 2 saved it: a short or a long game of classic hands.

use serde::Deserialize;

use super::dealt_hand::DealtHand;
use super::setup::{CardGame, Entrant, Setup};
use super::state::{GameEnd, Phase, Seat, Settlement, Table};
use super::turn::Turn;
use crate::deal::{Deck, Order};
use crate::engine::{Card, Puzzle};
use crate::hand::{HandInPlay, Report, Work};

const HAND: usize = 4;

#[derive(Deserialize)]
pub struct OldTable {
    setup: OldSetup,
    seats: Vec<Seat>,
    stock: Vec<Card>,
    hand: [Card; HAND],
    owners: [usize; HAND],
    hands_dealt: u32,
    phase: OldPhase,
    seed: u32,
}

#[derive(Deserialize)]
struct OldSetup {
    game: CardGame,
    deck: Deck,
    players: Vec<Entrant>,
    answer_ms: u32,
    limit: Option<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldPhase {
    Open,
    Answering { seat: usize, left_ms: u32, work: Work },
    Settled { winner: Option<usize>, answer: Option<String> },
    Over,
}

impl From<OldTable> for Table {
    fn from(old: OldTable) -> Table {
        let OldSetup { game, deck, players, answer_ms, limit } = old.setup;
        let order = Order::classic(deck);
        let phase = match old.phase {
            OldPhase::Open => Phase::Open,
            OldPhase::Answering { seat, left_ms, work } => {
                let mut hand = HandInPlay::new(Puzzle::classic(old.hand));
                hand.work = work;
                Phase::Answering(Turn { seat, left_ms, hand: hand.into(), call: None })
            }
            OldPhase::Settled { winner: Some(seat), answer } => {
                Phase::Settled(Settlement::Won { seat, gain: HAND as i32, answer })
            }
            OldPhase::Settled { winner: None, .. } => Phase::Settled(Settlement::Unsolved),
            OldPhase::Over if old.stock.len() < HAND => Phase::Over(GameEnd::PlayedOut),
            OldPhase::Over => Phase::Over(GameEnd::Stranded(old.stock.len())),
        };
        let scored = |seat: Seat| Seat { score: seat.pile.len() as i32, ..seat };
        Table {
            setup: Setup { game, order, players, answer_ms, limit, ..Default::default() },
            seats: old.seats.into_iter().map(scored).collect(),
            stock: old.stock,
            hand: Some(DealtHand::new(&Report::new(&Puzzle::classic(old.hand)), &order)),
            owners: if game == CardGame::Long { old.owners.into() } else { Vec::new() },
            miss: None,
            open_ms: 0,
            hand_number: old.hands_dealt,
            hands_dealt: old.hands_dealt,
            recent: Vec::new(),
            phase,
            phase_ms: 0,
            seed: old.seed,
        }
    }
}
