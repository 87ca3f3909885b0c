//! The table as versions 1 and 2 saved it: a short or a long game of classic hands.

use serde::Deserialize;

use super::{CardGame, DealtHand, Ending, Outcome, Player, Seat, Turn};
use crate::engine::{Card, Puzzle};
use crate::game::dealer::Dealer;
use crate::game::deck::Deck;
use crate::game::report::Report;

const HAND: usize = 4;

#[derive(Deserialize)]
pub struct Table {
    setup: Setup,
    seats: Vec<Seat>,
    stock: Vec<Card>,
    hand: [Card; HAND],
    owners: [usize; HAND],
    hands_dealt: u32,
    phase: Phase,
    seed: u32,
}

#[derive(Deserialize)]
struct Setup {
    game: CardGame,
    deck: Deck,
    players: Vec<Player>,
    answer_ms: u32,
    limit: Option<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Phase {
    Open,
    Answering(Turn),
    Settled { winner: Option<usize>, answer: Option<String> },
    Over,
}

impl From<Table> for super::Table {
    fn from(old: Table) -> super::Table {
        let Setup { game, deck, players, answer_ms, limit } = old.setup;
        let dealer = Dealer::classic(deck);
        let phase = match old.phase {
            Phase::Open => super::Phase::Open,
            Phase::Answering(turn) => super::Phase::Answering(turn),
            Phase::Settled { winner: Some(seat), answer } => {
                super::Phase::Settled(Outcome::Won { seat, gain: HAND as i32, answer })
            }
            Phase::Settled { winner: None, .. } => super::Phase::Settled(Outcome::Unsolved),
            Phase::Over if old.stock.len() < HAND => super::Phase::Over(Ending::PlayedOut),
            Phase::Over => super::Phase::Over(Ending::Stranded(old.stock.len())),
        };
        let scored = |seat: Seat| Seat { score: seat.pile.len() as i32, ..seat };
        super::Table {
            setup: super::Setup { game, dealer, players, answer_ms, limit, ..Default::default() },
            seats: old.seats.into_iter().map(scored).collect(),
            stock: old.stock,
            hand: Some(DealtHand::new(&Report::new(&Puzzle::classic(old.hand)), &dealer)),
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
