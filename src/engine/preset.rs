//! The named games. All that sets one apart from another is in [`Preset::terms`].

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Card;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Preset {
    #[default]
    Classic,
    Krypto,
    Countdown,
}

/// Where a dealt hand's target comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Targets {
    /// The player chooses it, along with the deck and the number of cards.
    Chosen,
    NextCard,
    Within(RangeInclusive<i32>),
}

/// What a step may give, unless a switch says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steps {
    Any,
    WholeFromZero,
    WholeFromOne,
}

pub struct Terms {
    /// The name in links.
    pub key: &'static str,
    pub hand_size: usize,
    pub may_leave_cards: bool,
    pub steps: Steps,
    pub targets: Targets,
    /// Runs of cards, and how many of each there are.
    deck: &'static [(RangeInclusive<u8>, usize)],
}

impl Preset {
    pub const ALL: [Preset; 3] = [Preset::Classic, Preset::Krypto, Preset::Countdown];

    pub fn terms(self) -> &'static Terms {
        match self {
            Preset::Classic => &Terms {
                key: "classic",
                hand_size: 4,
                may_leave_cards: false,
                steps: Steps::Any,
                targets: Targets::Chosen,
                deck: &[(1..=13, 4)],
            },
            Preset::Krypto => &Terms {
                key: "krypto",
                hand_size: 5,
                may_leave_cards: false,
                steps: Steps::WholeFromZero,
                targets: Targets::NextCard,
                deck: &[(1..=6, 3), (7..=10, 4), (11..=17, 2), (18..=25, 1)],
            },
            Preset::Countdown => &Terms {
                key: "countdown",
                hand_size: 6,
                may_leave_cards: true,
                steps: Steps::WholeFromOne,
                targets: Targets::Within(101..=999),
                deck: &[(1..=10, 2), (25..=25, 1), (50..=50, 1), (75..=75, 1), (100..=100, 1)],
            },
        }
    }

    pub fn key(self) -> &'static str {
        self.terms().key
    }

    pub fn hand_size(self) -> usize {
        self.terms().hand_size
    }

    /// Whether the deck, the number of cards and the target are the player's to choose.
    pub fn is_open(self) -> bool {
        self.terms().targets == Targets::Chosen
    }

    /// The whole deck, ascending.
    pub fn deck(self) -> Vec<Card> {
        let runs = self.terms().deck.iter().cloned();
        runs.flat_map(|(run, copies)| {
            run.flat_map(move |card| std::iter::repeat_n(card.into(), copies))
        })
        .collect()
    }
}
