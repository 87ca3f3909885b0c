//! The card games for two to four players at one screen, as a state machine.
//!
//! A game pairs a way of [dealing](Dealing) with a way of [scoring](Scoring), and `moves` runs a
//! hand for any such pair.

use std::mem::{Discriminant, discriminant};

use serde::{Deserialize, Serialize};

use super::computer::Plan;
use super::dealt_hand::DealtHand;
use super::setup::Setup;
use super::turn::{Miss, Turn};
use crate::deal::Random;
use crate::engine::{Card, Puzzle};
use crate::hand::FullAnswer;

/// Where a player stands in the present hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    #[default]
    In,
    Missed,
    GaveUp,
    /// The hand was dealt afresh without them, after their false call.
    SittingOut,
    /// Out of the game, with no cards.
    Out,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    /// Cards or points.
    #[serde(default)]
    pub score: i32,
    /// Hands won in a row.
    #[serde(default)]
    pub(super) run: u32,
    /// The cards held, where they come off a pack. The top card is the first.
    pub pile: Vec<Card>,
    pub standing: Standing,
    pub(super) plan: Option<Plan>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Waiting on a search: for a hand, and then for its facts.
    Dealing(Option<Puzzle>),
    Open,
    Answering(Turn),
    Settled(Settlement),
    Over(GameEnd),
}

/// How a hand ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Settlement {
    /// There is no `answer` where the host accepted a spoken one.
    Won {
        seat: usize,
        gain: i32,
        answer: Option<String>,
    },
    /// Everyone missed or passed.
    Unsolved,
    Unclaimed,
    FalseCall {
        seat: usize,
    },
}

impl Settlement {
    pub fn winner(&self) -> Option<usize> {
        if let Settlement::Won { seat, .. } = *self { Some(seat) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameEnd {
    PlayedOut,
    /// So many cards are left in the deck, and they hold no solvable hand.
    Stranded(usize),
    /// No hand was found that fits the set-up.
    NothingFits,
}

/// Differs whenever a hand is dealt, or someone else has the floor.
pub type Floor = (u32, Discriminant<Phase>, Option<usize>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub setup: Setup,
    pub seats: Vec<Seat>,
    pub stock: Vec<Card>,
    /// The hand face up, which stays on show after it is settled.
    pub hand: Option<DealtHand>,
    /// Who staked each of its cards, where cards are staked.
    pub(super) owners: Vec<usize>,
    /// The latest miss at it.
    pub miss: Option<Miss>,
    /// How long it has been open to all.
    pub(super) open_ms: u32,
    /// Its place in the game, which a hand that is dealt afresh keeps.
    pub hand_number: u32,
    pub hands_dealt: u32,
    /// The last hands that the dealer gave, so that it gives others.
    pub(super) recent: Vec<Puzzle>,
    pub phase: Phase,
    /// How long the table has been in this phase.
    #[serde(skip)]
    pub(super) phase_ms: u32,
    pub(super) seed: u32,
}

impl Table {
    pub fn new(setup: Setup, seed: u32) -> Table {
        let mut table = Table {
            seats: vec![Seat::default(); setup.players.len()],
            setup,
            stock: Vec::new(),
            hand: None,
            owners: Vec::new(),
            miss: None,
            open_ms: 0,
            hand_number: 0,
            hands_dealt: 0,
            recent: Vec::new(),
            phase: Phase::Dealing(None),
            phase_ms: 0,
            seed,
        };
        table.lay_out_pack();
        table.give_out_stakes();
        table.deal();
        table
    }

    pub(super) fn random(&mut self) -> Random {
        let mut random = Random::new(u64::from(self.hands_dealt) << 32 | u64::from(self.seed));
        self.seed = random.seed();
        random
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.hand.as_ref().map(DealtHand::puzzle)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    /// The turn of whoever has buzzed.
    pub fn turn(&self) -> Option<&Turn> {
        if let Phase::Answering(turn) = &self.phase { Some(turn) } else { None }
    }

    pub fn floor(&self) -> Floor {
        (self.hands_dealt, discriminant(&self.phase), self.turn().map(|turn| turn.seat))
    }

    /// What is left of the time to answer, or else of the time to buzz.
    pub fn time_left_ms(&self) -> Option<u32> {
        match &self.phase {
            Phase::Open => Some(self.setup.time_to_claim_ms()?.saturating_sub(self.open_ms)),
            Phase::Answering(turn) => Some(turn.left_ms),
            _ => None,
        }
    }

    /// Whether the seat is answering, has just taken the hand, or has won.
    pub fn is_in_the_light(&self, seat: usize) -> bool {
        match &self.phase {
            Phase::Answering(turn) => turn.seat == seat,
            Phase::Settled(outcome) => outcome.winner() == Some(seat),
            Phase::Over(_) => self.winners().contains(&seat),
            Phase::Dealing(_) | Phase::Open => false,
        }
    }

    /// Once the hand is settled: what its winner entered, unless they only said it.
    pub fn winning_answer(&self) -> Option<FullAnswer> {
        let Phase::Settled(Settlement::Won { answer, .. }) = &self.phase else { return None };
        FullAnswer::read(self.puzzle()?, answer.as_ref()?)
    }

    /// One way to solve the hand, told only once it is settled.
    pub fn solution(&self) -> Option<FullAnswer> {
        let hand = self.hand.as_ref().filter(|_| matches!(self.phase, Phase::Settled(_)))?;
        FullAnswer::read(hand.puzzle(), hand.solution.as_ref()?)
    }

    pub fn may_buzz(&self, seat: usize) -> bool {
        self.phase == Phase::Open
            && self.seats.get(seat).is_some_and(|seat| seat.standing == Standing::In)
            && self.setup.players[seat].computer.is_none()
    }
}
