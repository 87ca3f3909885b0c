//! A sheet of hands to print. Its link holds the hands, so it always gives the same sheet.

use super::dealer::Dealer;
use super::deck::Deck;
use crate::engine::Puzzle;
use crate::engine::difficulty::Level;
use crate::notation::link::{Link, LinkError, MAX_HANDS};
use crate::notation::route::Route;

const USUAL_COUNT: usize = 10;
const OFFERED_COUNTS: [usize; 6] = [6, USUAL_COUNT, 20, 30, 50, MAX_HANDS];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worksheet {
    pub dealer: Dealer,
    pub count: usize,
    /// `None` until they are dealt.
    pub hands: Option<Vec<Puzzle>>,
}

impl Worksheet {
    pub fn from_link(link: &Link) -> Result<Worksheet, LinkError> {
        let hands = Some(link.hands()?).filter(|hands| !hands.is_empty());
        let count = link.read("count", |text| {
            text.parse().ok().filter(|count| (1..=MAX_HANDS).contains(count))
        })?;
        Ok(Worksheet {
            dealer: Dealer::from_link(link, Dealer::classic(Deck::ToTen))?,
            count: count.or(hands.as_ref().map(Vec::len)).unwrap_or(USUAL_COUNT),
            hands,
        })
    }

    pub fn link(&self) -> Link {
        self.dealer
            .write_rules(Link::to(Route::Worksheet))
            .with("deck", self.dealer.deck.key())
            .with("level", self.dealer.level.map_or("", Level::key))
            .with("count", &self.count.to_string())
            .with_hands(self.hands.as_deref().unwrap_or_default())
    }

    /// The usual lengths, and the sheet's own if its link gave another.
    pub fn counts(&self) -> Vec<usize> {
        (1..=MAX_HANDS)
            .filter(|count| *count == self.count || OFFERED_COUNTS.contains(count))
            .collect()
    }

    /// How many hands were found, if that is fewer than were asked for.
    pub fn shortfall(&self) -> Option<usize> {
        self.hands.as_ref().map(Vec::len).filter(|&found| found < self.count)
    }
}
