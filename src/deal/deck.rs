//! The decks that hands are dealt from.

use super::edition::Edition;
use crate::engine::{Card, Level, Op, Preset, Puzzle, Rules, keyed};
use crate::notation::hand;

keyed! {
    #[derive(Default)]
    pub enum Deck {
        AddSubtract = "add-subtract",
        MultiplyDivide = "multiply-divide",
        ToNine = "1-9",
        #[default]
        ToTen = "1-10",
        ToKing = "1-13",
        /// All 52 cards, with J, Q and K dealt as tens.
        FacesTen = "faces-10",
        TwoDigit = "two-digit",
        Negatives = "negatives",
        Fractions = "fractions",
        Decimals = "decimals",
        MissingNumber = "missing-number",
        Algebra = "algebra",
    }
}

impl Deck {
    /// Those whose hands have all been listed and rated.
    pub const PLAYING: [Deck; 3] = [Deck::ToNine, Deck::ToTen, Deck::ToKing];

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

    pub fn level_of(self, hand: &Puzzle) -> Option<Level> {
        match self.edition().filter(|edition| edition.holds(hand)) {
            Some(edition) => Some(edition.level(hand)),
            None => hand.rating().map(|rating| rating.level),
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
