//! A set as its teacher has it: with the choices that its hands are dealt by.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::hand_set::HandSet;
use crate::deal::{Deck, Edition, Order};
use crate::engine::difficulty::Rating;
use crate::engine::{Level, Puzzle, Technique};
use crate::hand::Report;
use crate::notation::{Link, LinkError, MAX_HANDS, Screen};

const USUAL_COUNT: usize = 10;
const OFFERED_COUNTS: [usize; 6] = [6, USUAL_COUNT, 20, 30, 50, MAX_HANDS];
const OFFERED_MINUTES: [u32; 8] = [1, 2, 3, 5, 10, 15, 20, 30];

/// It is saved as the query of its link, so that the two formats are one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Draft {
    pub set: HandSet,
    pub order: Order,
    /// The hands asked for. Fewer may fit.
    pub count: usize,
    /// The query of the atlas, if its hands came from there.
    pub atlas: Option<String>,
    is_dealt: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DraftEdit {
    /// Deals every hand afresh, which makes it another set.
    Deal(Order),
    /// Adds hands, or drops the last ones.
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
    pub fn new(report: Report, order: Order) -> Brief {
        let level = (report.solutions > 0).then(|| order.level_of(&report.puzzle)).flatten();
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
        Draft {
            order: order_of(set.hands()),
            count: set.hands.len(),
            atlas: None,
            is_dealt: true,
            set,
        }
    }

    pub fn from_link(link: &Link) -> Result<Draft, LinkError> {
        let set = HandSet::from_link(link)?;
        let count = |text: &str| text.parse().ok().filter(|count| (1..=MAX_HANDS).contains(count));
        let usual = order_of(if link.get("deck").is_some() { &[] } else { set.hands() });
        let order = Order {
            technique: link.choice("technique", &Technique::ALL, Technique::key)?,
            ..Order::from_link(link, usual)?
        };
        let is_dealt = !set.hands.is_empty();
        let usual_count = if is_dealt { set.hands.len() } else { USUAL_COUNT };
        let count = link.read("count", count)?.unwrap_or(usual_count);
        Ok(Draft {
            set,
            order: settled(order),
            count,
            atlas: link.get("atlas").map(String::from),
            is_dealt,
        })
    }

    /// The link to one of its uses.
    pub fn link(&self, to: Screen) -> Link {
        let link = self.order.write_rules(Link::to(to));
        let has_own_rules = self.order.edition().is_some_and(Edition::has_own_targets);
        let link = if has_own_rules { link.with_rules(self.set.rules()) } else { link };
        self.set.write(
            link.with("deck", self.order.deck.key())
                .with("level", self.order.level.map_or("", Level::key))
                .with("technique", self.order.technique.map_or("", Technique::key))
                .with("count", &self.count.to_string())
                .with("atlas", self.atlas.as_deref().unwrap_or_default()),
        )
    }

    pub fn edit(&mut self, edit: DraftEdit) {
        let hands = &mut self.set.hands;
        match edit {
            DraftEdit::Deal(order) => {
                hands.clear();
                (self.set.origin, self.set.due, self.atlas) = (None, None, None);
                (self.order, self.is_dealt) = (settled(order), false);
            }
            DraftEdit::Resize(count) => {
                (self.count, self.is_dealt) = (count, count <= hands.len());
                hands.truncate(count);
            }
            DraftEdit::Dealt(dealt) => {
                self.set.add(dealt);
                self.set.hands.truncate(self.count);
                self.is_dealt = true;
            }
            DraftEdit::Swap { old, new } => {
                if let Some(hand) = hands.iter_mut().find(|hand| **hand == old) {
                    *hand = new;
                }
            }
            DraftEdit::Remove(at) if at < hands.len() && hands.len() > 1 => {
                hands.remove(at);
                self.count = hands.len();
            }
            DraftEdit::Remove(_) => {}
            DraftEdit::Reorder(order) => *hands = order,
        }
    }

    /// Its own hands, under the title and terms of a `later` version.
    #[must_use]
    pub fn with_terms_of(self, later: Draft) -> Draft {
        let origin = later.set.origin.or(self.set.origin);
        Draft { set: HandSet { hands: self.set.hands, origin, ..later.set }, ..self }
    }

    /// With whatever was changed between `from` and `to`, and otherwise as it is.
    #[must_use]
    pub fn with_changes(&self, from: &Draft, to: &Draft) -> Draft {
        fn latest<T: Clone + PartialEq>(own: &T, from: &T, to: &T) -> T {
            if from == to { own } else { to }.clone()
        }
        let has_new_hands = to.is_ready() && from.clone().with_terms_of(to.clone()) != *to;
        let mut changed = if has_new_hands { to } else { self }.clone();
        changed.set.title = latest(&self.set.title, &from.set.title, &to.set.title);
        changed.set.minutes = latest(&self.set.minutes, &from.set.minutes, &to.set.minutes);
        changed.set.due = latest(&self.set.due, &from.set.due, &to.set.due);
        changed.set.origin = to.set.origin.or(changed.set.origin);
        changed
    }

    pub fn is_ready(&self) -> bool {
        self.is_dealt && !self.set.hands.is_empty()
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
    pub fn order_like(&self, hand: &Puzzle, level: Option<Level>) -> Order {
        Order { level, rules: hand.rules(), ..self.order.following(hand) }
    }

    /// Whether hands of other levels can be dealt to go with its own.
    pub fn has_levels(&self) -> bool {
        self.set
            .hands
            .iter()
            .all(|hand| self.order_like(hand, None).with_technique(None).has_levels())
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
fn settled(order: Order) -> Order {
    order.heeded().with_technique(order.technique)
}

/// One that could have dealt `hands`, as near as may be.
fn order_of(hands: &[Puzzle]) -> Order {
    use Deck::{AddSubtract, MultiplyDivide, Negatives, ToKing, ToTen, TwoDigit};
    let Some(first) = hands.first() else { return Order::classic(ToTen) };
    let of_four_cards = [Negatives, TwoDigit].into_iter().filter(|_| first.cards().len() == 4);
    let mut decks = [AddSubtract, MultiplyDivide, ToTen, ToKing].into_iter().chain(of_four_cards);
    let deck = decks.find(|deck| hands.iter().all(|hand| deck.holds(hand)));
    let order = Order::classic(deck.unwrap_or(ToKing)).with_rules(first.rules());
    settled(Order { target: first.target(), ..order.following(first) })
}

impl From<Draft> for String {
    fn from(draft: Draft) -> String {
        draft.link(Screen::Hands).query()
    }
}

impl TryFrom<String> for Draft {
    type Error = &'static str;

    fn try_from(query: String) -> Result<Draft, &'static str> {
        Draft::from_link(&Link::of_query(&query)).map_err(|_| "not a set")
    }
}
