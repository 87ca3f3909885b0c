//! The decks that hands are dealt from.

use serde::{Deserialize, Serialize};

use crate::engine::{Card, Preset};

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

    pub fn holds(self, card: Card) -> bool {
        let highest = match self {
            Deck::ToNine => Card::from(9),
            Deck::ToTen => Card::from(10),
            Deck::ToKing => Card::KING,
        };
        card.is_rank() && card <= highest
    }

    /// Every card, ascending.
    pub fn cards(self) -> Vec<Card> {
        Preset::Classic.deck().into_iter().filter(|&card| self.holds(card)).collect()
    }
}

/// Every different hand of `size` cards that `cards` holds, each ascending, in ascending order.
pub fn hands_within(cards: &[Card], size: usize) -> Vec<Vec<Card>> {
    fn extend(sorted: &[Card], size: usize, hand: &mut Vec<Card>, hands: &mut Vec<Vec<Card>>) {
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
    sorted.sort_unstable();
    extend(&sorted, size, &mut Vec::new(), &mut hands);
    hands
}
