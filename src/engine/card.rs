//! One card of a hand.

use serde::{Deserialize, Serialize};

use super::{Exact, Limit, Rational};

/// A number within the limits that the engine is exact for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "i32", try_from = "i32")]
pub struct Card(i32);

impl Card {
    pub const MAX: i32 = 9_999;
    pub const KING: Card = Card(13);

    pub fn new(number: i32) -> Result<Card, Limit> {
        (-Card::MAX..=Card::MAX).contains(&number).then_some(Card(number)).ok_or(Limit::Card)
    }

    /// Ace to king.
    pub fn ranks() -> impl Iterator<Item = Card> {
        (1..=Card::KING.0).map(Card)
    }

    /// Whether a deck of playing cards holds it.
    pub fn is_rank(self) -> bool {
        (1..=Card::KING.0).contains(&self.0)
    }

    pub fn number(self) -> i32 {
        self.0
    }

    pub fn value(self) -> Rational {
        i128::from(self.0).into()
    }
}

impl From<u8> for Card {
    fn from(number: u8) -> Card {
        Card(number.into())
    }
}

impl TryFrom<i32> for Card {
    type Error = Limit;

    fn try_from(number: i32) -> Result<Card, Limit> {
        Card::new(number)
    }
}

impl From<Card> for i32 {
    fn from(card: Card) -> i32 {
        card.0
    }
}

impl From<Card> for Exact {
    fn from(card: Card) -> Exact {
        card.value().into()
    }
}
