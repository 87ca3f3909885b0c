//! A set as its teacher has it: with the choices that its hands are dealt by.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::HandSet;
use crate::engine::difficulty::{Level, Rating};
use crate::engine::{Puzzle, Technique};
use crate::game::dealer::Dealer;
use crate::game::deck::{Deck, Edition};
use crate::game::report::Report;
use crate::notation::link::{Link, LinkError, MAX_HANDS};
use crate::notation::route::Route;

const USUAL_COUNT: usize = 10;
const OFFERED_COUNTS: [usize; 6] = [6, USUAL_COUNT, 20, 30, 50, MAX_HANDS];
const OFFERED_MINUTES: [u32; 8] = [1, 2, 3, 5, 10, 15, 20, 30];

/// It is saved as the query of its link, so that the two formats are one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Draft {
    pub set: HandSet,
    pub dealer: Dealer,
    /// The hands asked for. Fewer may fit.
    pub count: usize,
    is_dealt: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Deals every hand afresh.
    Deal(Dealer),
    /// Keeps as many of the hands as it can.
    Resize(usize),
    /// The answer to [`Draft::lacking`].
    Dealt(Vec<Puzzle>),
    Swap {
        old: Puzzle,
        new: Puzzle,
    },
    Remove(usize),
    Reorder(Vec<Puzzle>),
}

/// What a teacher is told of one hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Brief {
    pub report: Report,
    pub level: Option<Level>,
}

impl Brief {
    pub fn new(report: Report, dealer: Dealer) -> Brief {
        let level = (report.solutions > 0).then(|| dealer.level_of(&report.puzzle)).flatten();
        Brief { report, level }
    }
}

/// By level and then by rating. Of two hands that are not rated, more solutions is easier.
pub fn easy_to_hard(briefs: &[Brief]) -> Vec<Puzzle> {
    let mut order: Vec<&Brief> = briefs.iter().collect();
    order.sort_by_key(|Brief { report, level }| {
        let effort = report.rating.map(Rating::ms);
        (report.solutions == 0, level.is_none(), *level, effort, Reverse(report.solutions))
    });
    order.into_iter().map(|brief| brief.report.puzzle.clone()).collect()
}

impl Default for Draft {
    fn default() -> Draft {
        Draft { count: USUAL_COUNT, is_dealt: false, ..Draft::of(HandSet::default()) }
    }
}

impl Draft {
    /// Of hands that were chosen elsewhere.
    pub fn of(set: HandSet) -> Draft {
        Draft { dealer: dealer_of(set.hands()), count: set.hands.len(), is_dealt: true, set }
    }

    pub fn from_link(link: &Link) -> Result<Draft, LinkError> {
        let set = HandSet::from_link(link)?;
        let count = |text: &str| text.parse().ok().filter(|count| (1..=MAX_HANDS).contains(count));
        let usual = dealer_of(if link.get("deck").is_some() { &[] } else { set.hands() });
        let dealer = Dealer {
            technique: link.choice("technique", &Technique::ALL, Technique::key)?,
            ..Dealer::from_link(link, usual)?
        };
        let is_dealt = !set.hands.is_empty();
        let usual_count = if is_dealt { set.hands.len() } else { USUAL_COUNT };
        let count = link.read("count", count)?.unwrap_or(usual_count);
        Ok(Draft { set, dealer: settled(dealer), count, is_dealt })
    }

    /// The link to one of its uses.
    pub fn link(&self, to: Route) -> Link {
        let link = self.dealer.write_rules(Link::to(to));
        let has_own_rules = self.dealer.edition().is_some_and(Edition::has_own_targets);
        let link = if has_own_rules { link.with_rules(self.set.rules()) } else { link };
        self.set.write(
            link.with("deck", self.dealer.deck.key())
                .with("level", self.dealer.level.map_or("", Level::key))
                .with("technique", self.dealer.technique.map_or("", Technique::key))
                .with("count", &self.count.to_string()),
        )
    }

    pub fn edit(&mut self, edit: Edit) {
        let hands = &mut self.set.hands;
        match edit {
            Edit::Deal(dealer) => {
                hands.clear();
                (self.dealer, self.is_dealt) = (settled(dealer), false);
            }
            Edit::Resize(count) => {
                (self.count, self.is_dealt) = (count, count <= hands.len());
                self.set.thin_to(count);
            }
            Edit::Dealt(dealt) => {
                self.set.add(dealt);
                self.is_dealt = true;
            }
            Edit::Swap { old, new } => {
                if let Some(hand) = hands.iter_mut().find(|hand| **hand == old) {
                    *hand = new;
                }
            }
            Edit::Remove(at) if at < hands.len() && hands.len() > 1 => {
                hands.remove(at);
                self.count = hands.len();
            }
            Edit::Remove(_) => {}
            Edit::Reorder(order) => *hands = order,
        }
    }

    /// How many hands are still to be dealt.
    pub fn lacking(&self) -> Option<usize> {
        (!self.is_dealt).then(|| self.count.saturating_sub(self.set.hands.len()))
    }

    /// How many hands were found, if that is fewer than were asked for.
    pub fn shortfall(&self) -> Option<usize> {
        Some(self.set.hands.len()).filter(|&found| self.is_dealt && found < self.count)
    }

    /// Deals hands that could stand in for `hand`.
    pub fn dealer_like(&self, hand: &Puzzle, level: Option<Level>) -> Dealer {
        Dealer { level, rules: hand.rules(), ..self.dealer.following(hand) }
    }

    /// Whether hands of other levels can be dealt to go with its own.
    pub fn has_levels(&self) -> bool {
        self.set
            .hands
            .iter()
            .all(|hand| self.dealer_like(hand, None).with_technique(None).has_levels())
    }

    /// The first of `hands` that is not in the set.
    pub fn fresh(&self, hands: Vec<Puzzle>) -> Option<Puzzle> {
        hands.into_iter().find(|hand| !self.set.hands.iter().any(|own| own.is_same_as(hand)))
    }

    /// The usual lengths, and the set's own if that is another.
    pub fn counts(&self) -> Vec<usize> {
        (1..=MAX_HANDS).filter(|it| *it == self.count || OFFERED_COUNTS.contains(it)).collect()
    }

    /// The usual time limits, and the set's own if that is another.
    pub fn time_limits(&self) -> Vec<Option<u32>> {
        let mut limits: Vec<_> = OFFERED_MINUTES.map(Some).into();
        limits.extend([None, self.set.minutes]);
        limits.sort_unstable();
        limits.dedup();
        limits
    }
}

/// Without the choices that have no bearing on it, and so are not on show to be taken back.
fn settled(dealer: Dealer) -> Dealer {
    dealer.heeded().with_technique(dealer.technique)
}

/// One that could have dealt `hands`, as near as may be.
fn dealer_of(hands: &[Puzzle]) -> Dealer {
    use Deck::{AddSubtract, MultiplyDivide, Negatives, ToKing, ToTen, TwoDigit};
    let Some(first) = hands.first() else { return Dealer::classic(ToTen) };
    let of_four_cards = [Negatives, TwoDigit].into_iter().filter(|_| first.cards().len() == 4);
    let mut decks = [AddSubtract, MultiplyDivide, ToTen, ToKing].into_iter().chain(of_four_cards);
    let deck = decks.find(|deck| hands.iter().all(|hand| deck.holds(hand)));
    let dealer = Dealer::classic(deck.unwrap_or(ToKing)).with_rules(first.rules());
    settled(Dealer { target: first.target(), ..dealer.following(first) })
}

impl From<Draft> for String {
    fn from(draft: Draft) -> String {
        draft.link(Route::Hands).query()
    }
}

impl TryFrom<String> for Draft {
    type Error = &'static str;

    fn try_from(query: String) -> Result<Draft, &'static str> {
        Draft::from_link(&Link::of_query(&query)).map_err(|_| "not a set")
    }
}
