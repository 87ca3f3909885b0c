//! The decks that hands are dealt from.

mod edition;

use serde::{Deserialize, Serialize};

pub use edition::Edition;

use crate::engine::{Card, Op, Preset, Puzzle, Rules};
use crate::notation::hand;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deck {
    AddSubtract,
    MultiplyDivide,
    #[serde(rename = "1-9")]
    ToNine,
    #[default]
    #[serde(rename = "1-10")]
    ToTen,
    #[serde(rename = "1-13")]
    ToKing,
    /// All 52 cards, with J, Q and K dealt as tens.
    #[serde(rename = "faces-10")]
    FacesTen,
    TwoDigit,
    Negatives,
    Fractions,
    Decimals,
    MissingNumber,
    Algebra,
}

impl Deck {
    pub const ALL: [Deck; 12] = [
        Deck::AddSubtract,
        Deck::MultiplyDivide,
        Deck::ToNine,
        Deck::ToTen,
        Deck::ToKing,
        Deck::FacesTen,
        Deck::TwoDigit,
        Deck::Negatives,
        Deck::Fractions,
        Deck::Decimals,
        Deck::MissingNumber,
        Deck::Algebra,
    ];
    /// Those whose hands have all been listed and rated.
    pub const PLAYING: [Deck; 3] = [Deck::ToNine, Deck::ToTen, Deck::ToKing];

    /// The name in links.
    pub fn key(self) -> &'static str {
        match self {
            Deck::AddSubtract => "add-subtract",
            Deck::MultiplyDivide => "multiply-divide",
            Deck::ToNine => "1-9",
            Deck::ToTen => "1-10",
            Deck::ToKing => "1-13",
            Deck::FacesTen => "faces-10",
            Deck::TwoDigit => "two-digit",
            Deck::Negatives => "negatives",
            Deck::Fractions => "fractions",
            Deck::Decimals => "decimals",
            Deck::MissingNumber => "missing-number",
            Deck::Algebra => "algebra",
        }
    }

    /// `None` for a pack of playing cards.
    pub fn edition(self) -> Option<Edition> {
        Some(match self {
            Deck::ToNine | Deck::ToTen | Deck::ToKing | Deck::FacesTen => return None,
            Deck::AddSubtract => Edition::Beginner(Op::Add, Op::Sub),
            Deck::MultiplyDivide => Edition::Beginner(Op::Mul, Op::Div),
            Deck::TwoDigit => Edition::TwoDigit,
            Deck::Negatives => Edition::Negatives,
            Deck::Fractions => Edition::Fractions,
            Deck::Decimals => Edition::Decimals,
            Deck::MissingNumber => Edition::MissingNumber,
            Deck::Algebra => Edition::Algebra,
        })
    }

    /// A hand to show it by.
    pub fn sample(self) -> Option<Puzzle> {
        let typed = match self {
            Deck::AddSubtract => "7 5 3 = 9",
            Deck::MultiplyDivide => "6 4 2 = 12",
            Deck::ToNine => "2 4 5 9",
            Deck::ToTen => "1 4 5 10",
            Deck::ToKing => "1 2 12 13",
            Deck::FacesTen => "2 4 10 10",
            Deck::TwoDigit => "3 5 17 22",
            Deck::Negatives => "-2 -6 3 4",
            Deck::Fractions => "1/2 1/3 7 3",
            Deck::Decimals => "0.5 2 3 6",
            Deck::MissingNumber => "2 4 x with 9 12 x",
            Deck::Algebra => "x+5 2y 3 1",
        };
        let rules = self.edition().map_or(Rules::default(), |it| it.rules(Rules::default()));
        hand::read(typed).and_then(|hand| hand.puzzle(Puzzle::USUAL_TARGET, rules)).ok()
    }

    /// Every card of a pack, ascending. An edition has none.
    pub fn cards(self) -> Vec<Card> {
        let (pack, ten) = (Preset::Classic.deck().into_iter(), Card::from(10));
        match self {
            Deck::ToNine => pack.filter(|&card| card < ten).collect(),
            Deck::ToTen => pack.filter(|&card| card <= ten).collect(),
            Deck::ToKing => pack.collect(),
            Deck::FacesTen => pack.map(|card| card.min(ten)).collect(),
            _ => Vec::new(),
        }
    }

    pub fn holds(self, hand: &Puzzle) -> bool {
        let pack = self.cards();
        let is_in_pack = || hand.cards().iter().all(|card| pack.contains(card));
        self.edition().map_or_else(is_in_pack, |edition| edition.holds(hand))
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
