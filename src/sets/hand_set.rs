//! A set of hands for a class, and its four uses: to project, print, assign and mark.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::deal::Random;
use crate::engine::{Puzzle, Rules};
use crate::notation::{Day, Link, LinkError, MAX_CHARS, MAX_HANDS, Screen, calendar};
use crate::store::Id;

const MAX_MINUTES: u32 = 600;

/// All of it is in its link.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandSet {
    pub title: String,
    /// The time limit, for all the hands together.
    pub minutes: Option<u32>,
    /// The last day on which a result is on time.
    pub due: Option<Day>,
    /// The kept set that it is a version of.
    pub origin: Option<Id>,
    /// They share their rules.
    pub(super) hands: Vec<Puzzle>,
}

impl HandSet {
    /// Takes each different hand that has the rules of the first, or as many as a link holds.
    pub fn of(hands: impl IntoIterator<Item = Puzzle>) -> HandSet {
        let mut set = HandSet::default();
        set.add(hands);
        set.thin_to(MAX_HANDS);
        set
    }

    pub(super) fn add(&mut self, hands: impl IntoIterator<Item = Puzzle>) {
        let mut held: FxHashSet<_> = self.hands.iter().map(Puzzle::sorted).collect();
        for hand in hands {
            if (self.hands.is_empty() || hand.rules() == self.rules()) && held.insert(hand.sorted())
            {
                self.hands.push(hand);
            }
        }
    }

    /// Keeps hands from all along the set, so that one in order of difficulty keeps its range.
    fn thin_to(&mut self, count: usize) {
        if let held @ 1.. = self.hands.len() {
            let (kept, gaps) = (count.min(held), count.min(held).max(2) - 1);
            self.hands = (0..kept).map(|at| self.hands[at * (held - 1) / gaps].clone()).collect();
        }
    }

    pub fn hands(&self) -> &[Puzzle] {
        &self.hands
    }

    pub fn rules(&self) -> Rules {
        self.hands.first().map(Puzzle::rules).unwrap_or_default()
    }

    /// The target, if all the hands have the same.
    pub fn target(&self) -> Option<i32> {
        let first = self.hands.first()?.target();
        self.hands.iter().all(|hand| hand.target() == first).then_some(first)
    }

    /// With no title of its own, a set goes by its target, which then need not be said again.
    pub fn is_titled_by_target(&self) -> bool {
        self.title.trim().is_empty() && self.target().is_some()
    }

    pub fn from_link(link: &Link) -> Result<HandSet, LinkError> {
        let title = link.get("title").unwrap_or_default();
        if title.chars().count() > MAX_CHARS {
            return Err(LinkError::TitleTooLong);
        }
        let minutes = |text: &str| text.parse().ok().filter(|it| (1..=MAX_MINUTES).contains(it));
        let (minutes, hands) = (link.read("minutes", minutes)?, link.hands()?);
        let due = link.read("due", calendar::read_date)?;
        let origin = link.read("of", |text| text.parse().ok().map(Id))?;
        Ok(HandSet { title: one_line(title), minutes, due, origin, hands })
    }

    /// The link for pupils. Its code shows whether the hands have come through whole.
    pub fn link(&self) -> Link {
        self.write_with_rules(Link::to(Screen::Set).with("code", &self.code()))
    }

    /// Opens a pupil's link. One that was written by hand may have no code.
    pub fn as_given(link: &Link) -> Result<HandSet, LinkError> {
        match (HandSet::from_link(link), link.get("code")) {
            (Ok(set), code) if !set.hands.is_empty() && code.is_none_or(|it| it == set.code()) => {
                Ok(set)
            }
            (Err(error), None) => Err(error),
            _ => Err(LinkError::HandsLost),
        }
    }

    /// All of it and nothing else, as [`HandSet::from_link`] reads it.
    pub(super) fn query(&self) -> String {
        self.write_with_rules(Link::default()).query()
    }

    fn write_with_rules(&self, link: Link) -> Link {
        let target = self.target().unwrap_or(Puzzle::USUAL_TARGET);
        self.write(link.with_target(target).with_rules(self.rules()))
    }

    /// Adds all but the rules. The hands go last, since a chat app drops a title's closing full stop.
    pub(super) fn write(&self, link: Link) -> Link {
        link.with("minutes", &self.minutes.map(|it| it.to_string()).unwrap_or_default())
            .with("due", &self.due.map(calendar::date).unwrap_or_default())
            .with("of", &self.origin.map(|it| it.0.to_string()).unwrap_or_default())
            .with("title", &one_line(&self.title))
            .with_hands(&self.hands)
    }

    /// Two classes that are given the same hands under different titles have different sets.
    pub fn id(&self) -> Id {
        Id::of_text(&self.query())
    }

    /// What its results are filed under, whichever version a pupil had.
    pub fn identity(&self) -> Id {
        self.origin.unwrap_or_else(|| self.id())
    }

    /// Tells a sheet and its key from those of other hands. No character is like another, and letters
    /// take turns with digits so as to spell nothing.
    pub fn code(&self) -> String {
        const SIGNS: [&[u8]; 2] = [b"ACDEFHJKMNPRTUVWXY", b"2345679"];
        let Id(id) = HandSet { hands: self.hands.clone(), ..HandSet::default() }.id();
        let mut random = Random::new(id);
        SIGNS.repeat(2).iter().map(|signs| char::from(signs[random.below(signs.len())])).collect()
    }
}

/// A title or a name, with one space for each run of spaces and line breaks.
pub fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
