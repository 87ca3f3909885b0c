//! One card of a hand.

use std::cmp::Ordering;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::{Assignment, Exact, Letter, Limit, Rational, Term};

/// A number within the limits that the engine is exact for, or a term that always gives one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
enum Kind {
    /// In lowest terms.
    Number {
        numer: i16,
        denom: u8,
        is_decimal: bool,
    },
    Unknown(Term),
}

impl Card {
    pub const MAX: i32 = 9_999;
    pub const MAX_DENOMINATOR: u8 = 100;
    pub const KING: Card = Card::whole_card(13);

    const fn whole_card(numer: i16) -> Card {
        Card(Kind::Number { numer, denom: 1, is_decimal: false })
    }

    pub fn new(number: i32) -> Result<Card, Limit> {
        Card::of(i128::from(number).into())
    }

    pub fn of(value: Rational) -> Result<Card, Limit> {
        let (numer, denom) = value.into_raw();
        match (numer.abs() <= Card::MAX.into() && denom <= Card::MAX_DENOMINATOR.into(), denom) {
            (true, _) => Ok(Card(Kind::Number {
                numer: numer as i16,
                denom: denom as u8,
                is_decimal: false,
            })),
            (_, 1) => Err(Limit::Card),
            _ => Err(Limit::Fraction),
        }
    }

    pub fn unknown(term: Term) -> Result<Card, Limit> {
        let gives_card = |values| term.value(values).is_some_and(|value| Card::of(value).is_ok());
        let is_sound = Assignment::all(&Letter::ALL).into_iter().all(gives_card);
        is_sound.then_some(Card(Kind::Unknown(term))).ok_or(Limit::Unknown)
    }

    /// The same card, shown as a decimal or as a fraction.
    #[must_use]
    pub fn shown_as_decimal(mut self, wanted: bool) -> Card {
        if let Kind::Number { denom: 2.., is_decimal, .. } = &mut self.0 {
            *is_decimal = wanted;
        }
        self
    }

    pub fn is_decimal(self) -> bool {
        matches!(self.0, Kind::Number { is_decimal: true, .. })
    }

    /// Ace to king.
    pub fn ranks() -> impl Iterator<Item = Card> {
        (1..=13).map(Card::whole_card)
    }

    /// Whether a deck of playing cards holds it.
    pub fn is_rank(self) -> bool {
        matches!(self.whole(), Some(1..=13))
    }

    pub fn whole(self) -> Option<i32> {
        match self.0 {
            Kind::Number { numer, denom: 1, .. } => Some(numer.into()),
            _ => None,
        }
    }

    /// Whether it is a number that is not whole, however it is shown.
    pub fn is_fraction(self) -> bool {
        matches!(self.0, Kind::Number { denom: 2.., .. })
    }

    pub fn term(self) -> Option<Term> {
        if let Kind::Unknown(term) = self.0 { Some(term) } else { None }
    }

    /// An unknown must be [given](Card::given) its values first. Until then it counts as 0.
    pub fn value(self) -> Rational {
        match self.0 {
            Kind::Number { numer, denom, .. } => Rational::new_raw(numer.into(), denom.into()),
            Kind::Unknown(_) => 0.into(),
        }
    }

    /// The ordinary card that it becomes, once its letters have values.
    #[must_use]
    pub fn given(self, values: Assignment) -> Card {
        self.term().and_then(|term| Card::of(term.value(values)?).ok()).unwrap_or(self)
    }
}

/// Numbers ascend, and unknowns follow them.
impl Ord for Card {
    fn cmp(&self, other: &Card) -> Ordering {
        let terms = |card: &Card| match card.0 {
            Kind::Number { numer, denom, .. } => (i32::from(numer), i32::from(denom)),
            Kind::Unknown(_) => (1, 0),
        };
        let ((a, b), (c, d)) = (terms(self), terms(other));
        let looks = |card: &Card| (card.term(), card.is_decimal());
        (a * d).cmp(&(c * b)).then_with(|| looks(self).cmp(&looks(other)))
    }
}

impl PartialOrd for Card {
    fn partial_cmp(&self, other: &Card) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// In JSON a card is a whole number, as in a saved pack. Any other is saved as part of a link.
impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            self.whole().ok_or(ser::Error::custom("not a whole card"))?.serialize(serializer)
        } else {
            self.0.serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Card, D::Error> {
        if deserializer.is_human_readable() {
            Card::new(i32::deserialize(deserializer)?).map_err(de::Error::custom)
        } else {
            Kind::deserialize(deserializer).map(Card)
        }
    }
}

impl From<u8> for Card {
    fn from(number: u8) -> Card {
        Card::whole_card(number.into())
    }
}

impl From<Card> for Exact {
    fn from(card: Card) -> Exact {
        card.value().into()
    }
}
