//! What is chosen before a card game, and the terms that follow from it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::computer::Strength;
use crate::deal::{Deck, Order};
use crate::engine::{Card, Preset, Puzzle, Rules};
use crate::notation::within_limit;
use crate::store::{Saved, Scope};

pub const SEATS: RangeInclusive<usize> = 2..=4;
pub const ANSWER_TIMES_MS: [u32; 4] = [10_000, 20_000, 40_000, 200_000];
pub const CLAIM_TIMES_MS: [u32; 4] = [30_000, 60_000, 120_000, 300_000];
const HAND_LIMITS: [u32; 3] = [10, 20, 50];
const USUAL_HAND_LIMIT: u32 = 20;

const KRYPTO_HANDS: u32 = 10;
const KRYPTO_ANSWER_MS: u32 = 30_000;
const KRYPTO_CLAIM_MS: u32 = 180_000;

/// A pack is searched for solvable hands between two frames, which larger hands are too slow for.
const MOST_CARDS_OFF_A_PACK: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CardGame {
    /// The winner of a hand keeps its cards.
    Short,
    /// The players stake the cards, in the manner of War.
    Long,
    /// Wins in a row double, and a false call costs.
    Krypto,
    /// Harder hands are worth more, and the last step is named first.
    Tournament,
}

impl CardGame {
    pub const ALL: [CardGame; 4] =
        [CardGame::Short, CardGame::Long, CardGame::Krypto, CardGame::Tournament];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dealing {
    /// Off the top of one pack, until it is out.
    Stock,
    /// Off the players' piles, which the pack was dealt into.
    Piles,
    /// A new hand from the dealer each time.
    Fresh,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// One for each card of the hand.
    Cards,
    /// The players take turns to stake a card, and the winner takes them all.
    Stakes,
    /// 1 for a win, and for each win in a row twice the last.
    Doubling,
    /// 1, 2 or 3, by the hand's level.
    ByLevel,
}

impl Scoring {
    pub fn counts_cards(self) -> bool {
        matches!(self, Scoring::Cards | Scoring::Stakes)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    #[serde(serialize_with = "within_limit")]
    pub name: String,
    pub computer: Option<Strength>,
}

/// A choice that the game has no use for is kept, and ignored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub game: CardGame,
    #[serde(alias = "dealer")]
    pub order: Order,
    pub solvable_only: bool,
    pub players: Vec<Entrant>,
    pub answer_ms: u32,
    /// How long a tournament's hand waits for a buzz.
    pub claim_ms: u32,
    pub limit: Option<u32>,
    /// Whether a spoken answer can be accepted.
    pub has_host: bool,
    pub face_to_face: bool,
    /// What was chosen before Krypto brought its own.
    #[serde(alias = "dealer_set_aside")]
    pub order_set_aside: Option<Order>,
}

impl Default for Setup {
    fn default() -> Setup {
        Setup {
            game: CardGame::Short,
            order: Order::classic(Deck::default()),
            solvable_only: false,
            players: vec![Entrant::default(); *SEATS.start()],
            answer_ms: 20_000,
            claim_ms: 60_000,
            limit: Some(USUAL_HAND_LIMIT),
            has_host: true,
            face_to_face: false,
            order_set_aside: None,
        }
    }
}

impl Saved for Setup {
    const SCOPE: Scope = Scope::Device;
    const VERSION: u64 = 3;

    fn is_sound(&self) -> bool {
        SEATS.contains(&self.players.len())
            && self.order_set_aside.iter().chain([&self.order]).all(|order| {
                Puzzle::HAND_SIZES.contains(&order.hand_size)
                    && Puzzle::check_target(order.target).is_ok()
            })
    }
}

impl Setup {
    /// Krypto brings its own cards and rules, and takes them away again.
    pub fn choose_game(&mut self, game: CardGame) {
        let has_krypto_rules = self.order.rules.preset == Preset::Krypto;
        if game == CardGame::Krypto {
            self.order_set_aside.get_or_insert(self.order);
            self.order = self.order.with_rules(Rules::of(Preset::Krypto));
        } else if self.game == CardGame::Krypto && has_krypto_rules {
            self.order = self.order_set_aside.take().unwrap_or(self.order.standard());
        } else {
            self.order_set_aside = None;
        }
        self.game = game;
    }

    pub fn dealing(&self) -> Dealing {
        let is_quick =
            self.order.hand_size <= MOST_CARDS_OFF_A_PACK && self.order.rules.is_decidable();
        let has_pack = is_quick && self.order.level_dealt().is_none() && self.pack().is_some();
        match self.game {
            CardGame::Short if has_pack => Dealing::Stock,
            CardGame::Long if has_pack => Dealing::Piles,
            _ => Dealing::Fresh,
        }
    }

    pub fn scoring(&self) -> Scoring {
        match self.game {
            CardGame::Short => Scoring::Cards,
            CardGame::Long => Scoring::Stakes,
            CardGame::Krypto => Scoring::Doubling,
            CardGame::Tournament => Scoring::ByLevel,
        }
    }

    /// None where the deck makes up its hands, or the rules bring their own cards and targets.
    pub(super) fn pack(&self) -> Option<Vec<Card>> {
        self.order.dealer().pack().filter(|_| self.order.rules.preset.is_open())
    }

    /// Whether hands can be dealt as they fall. One that has a level, or is made up, is solvable.
    pub fn may_deal_any_hand(&self) -> bool {
        let has_cards = self.order.dealer().pack().is_some();
        has_cards && self.order.level_dealt().is_none() && self.game != CardGame::Tournament
    }

    pub fn deals_solvable(&self) -> bool {
        self.solvable_only || !self.may_deal_any_hand()
    }

    /// The lengths of game to choose from, if there is a choice.
    pub fn hand_limits(&self) -> Vec<Option<u32>> {
        match (self.game, self.dealing()) {
            (CardGame::Krypto, _) | (_, Dealing::Stock) => Vec::new(),
            (CardGame::Long, _) => HAND_LIMITS.into_iter().map(Some).chain([None]).collect(),
            _ => HAND_LIMITS.map(Some).into(),
        }
    }

    pub fn hand_limit(&self) -> Option<u32> {
        match (self.game, self.dealing()) {
            (CardGame::Krypto, _) => Some(KRYPTO_HANDS),
            (CardGame::Long, _) => self.limit,
            (_, Dealing::Stock) => None,
            _ => self.limit.or(Some(USUAL_HAND_LIMIT)),
        }
    }

    pub fn has_fixed_times(&self) -> bool {
        self.game == CardGame::Krypto
    }

    pub fn time_to_answer_ms(&self) -> u32 {
        if self.has_fixed_times() { KRYPTO_ANSWER_MS } else { self.answer_ms }
    }

    pub fn time_to_claim_ms(&self) -> Option<u32> {
        match self.game {
            CardGame::Short | CardGame::Long => None,
            CardGame::Krypto => Some(KRYPTO_CLAIM_MS),
            CardGame::Tournament => Some(self.claim_ms),
        }
    }

    /// Whether a hand that nobody wins is dealt afresh, as it is at the first miss.
    pub fn deals_afresh(&self) -> bool {
        self.game == CardGame::Krypto
    }

    pub fn names_last_step(&self) -> bool {
        self.game == CardGame::Tournament
    }

    /// Gives every seat but the first to the computer, or all of them to people.
    pub fn play_against(&mut self, is_computer: bool) {
        for (seat, player) in self.players.iter_mut().enumerate() {
            player.computer = (is_computer && seat > 0).then_some(Strength::Gentle);
        }
    }

    pub fn may_face_each_other(&self) -> bool {
        self.players.len() == 2 && self.players.iter().all(|player| player.computer.is_none())
    }

    pub fn is_face_to_face(&self) -> bool {
        self.face_to_face && self.may_face_each_other()
    }
}
