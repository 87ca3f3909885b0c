//! The decks that hands are dealt from.

use serde::{Deserialize, Serialize};

use crate::engine::{Preset, insertion_sort};

/// Four suits of playing cards, up to a highest rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deck {
    #[serde(rename = "1-9")]
    ToNine,
    #[default]
    #[serde(rename = "1-10")]
    ToTen,
    #[serde(rename = "1-13")]
    ToKing,
}

impl Deck {
    pub const ALL: [Deck; 3] = [Deck::ToNine, Deck::ToTen, Deck::ToKing];

    /// The name in links.
    pub fn key(self) -> &'static str {
        match self {
            Deck::ToNine => "1-9",
            Deck::ToTen => "1-10",
            Deck::ToKing => "1-13",
        }
    }

    pub fn highest(self) -> i32 {
        match self {
            Deck::ToNine => 9,
            Deck::ToTen => 10,
            Deck::ToKing => 13,
        }
    }

    /// Every card of this deck, or of the preset's own deck if it has one.
    pub fn cards(self, preset: Preset) -> Vec<i32> {
        let copies = |card: i32| match (preset, card) {
            (Preset::Classic, _) if card <= self.highest() => 4,
            (Preset::Krypto, 7..=10) => 4,
            (Preset::Krypto, 1..=6) => 3,
            (Preset::Krypto, 11..=17) | (Preset::Countdown, 1..=10) => 2,
            (Preset::Krypto, 18..=25) | (Preset::Countdown, 25 | 50 | 75 | 100) => 1,
            _ => 0,
        };
        (1..=100).flat_map(|card| std::iter::repeat_n(card, copies(card))).collect()
    }
}

/// Every different hand of `size` cards that `cards` holds, each ascending, in ascending order.
pub fn hands_within(cards: &[i32], size: usize) -> Vec<Vec<i32>> {
    fn extend(sorted: &[i32], size: usize, hand: &mut Vec<i32>, hands: &mut Vec<Vec<i32>>) {
        if hand.len() == size {
            return hands.push(hand.clone());
        }
        for at in (0..sorted.len()).filter(|&at| at == 0 || sorted[at] != sorted[at - 1]) {
            hand.push(sorted[at]);
            extend(&sorted[at + 1..], size, hand, hands);
            hand.pop();
        }
    }
    let (mut sorted, mut hands) = (cards.to_vec(), Vec::new());
    insertion_sort(&mut sorted, i32::lt);
    extend(&sorted, size, &mut Vec::new(), &mut hands);
    hands
}
