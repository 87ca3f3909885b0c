//! Addresses: `#/solve?cards=3,3,8,8&target=10&ops=pow`. What a link leaves out is the default.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::hand::{self, HandError};
use super::print;
use super::screen::Screen;
use crate::engine::{Op, Preset, Puzzle, Rules};

/// All but what lists of hands are written with.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b',').remove(b'-').remove(b'_').remove(b':').remove(b'/').remove(b'.');

/// No list of hands in a link is longer.
pub const MAX_HANDS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    /// The path without its slashes; empty for the bare address.
    path: String,
    params: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    Hand(HandError),
    Value {
        name: &'static str,
        value: String,
    },
    TooManyHands,
    TooLargeToFindAll,
    TitleTooLong,
    /// A set has no hands, or not those that its code stands for.
    HandsLost,
    NoSuchPage(String),
}

impl From<HandError> for LinkError {
    fn from(error: HandError) -> LinkError {
        LinkError::Hand(error)
    }
}

impl Link {
    pub fn to(screen: Screen) -> Link {
        Link { path: screen.key().into(), params: Vec::new() }
    }

    pub fn parse(address: &str) -> Link {
        let address = address.trim_start_matches('#');
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        Link {
            path: decode(path.trim_matches('/')),
            params: pairs.map(|(name, value)| (decode(name), decode(value))).collect(),
        }
    }

    /// The parameters alone, as [`Link::query`] writes them.
    pub fn of_query(query: &str) -> Link {
        Link::parse(&["?", query].concat())
    }

    pub fn query_of(puzzle: &Puzzle) -> String {
        Link::default().with_puzzle(puzzle).query()
    }

    pub fn screen(&self) -> Result<Screen, LinkError> {
        Screen::at(&self.path).ok_or_else(|| LinkError::NoSuchPage(shortened(&self.path)))
    }

    pub fn has_parameters(&self) -> bool {
        !self.params.is_empty()
    }

    pub fn query(&self) -> String {
        let pair = |(name, value): &(String, String)| {
            format!(
                "{}={}",
                utf8_percent_encode(name, ESCAPED),
                utf8_percent_encode(value, ESCAPED)
            )
        };
        self.params.iter().map(pair).collect::<Vec<_>>().join("&")
    }

    pub fn href(&self) -> String {
        ["#/", &self.path, if self.params.is_empty() { "" } else { "?" }, &self.query()].concat()
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        let found = self.params.iter().find(|(key, value)| key == name && !value.trim().is_empty());
        found.map(|(_, value)| value.as_str())
    }

    /// Adds a parameter, unless its value is empty.
    #[must_use]
    pub fn with(mut self, name: &str, value: &str) -> Link {
        if !value.is_empty() {
            self.params.push((name.into(), value.into()));
        }
        self
    }

    /// Reads a parameter with `read`, which gives `None` for a value that it does not know.
    pub fn read<T>(
        &self,
        name: &'static str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, LinkError> {
        let unknown = |value: &str| LinkError::Value { name, value: shortened(value) };
        let known =
            |value: &str| read(&value.trim().to_ascii_lowercase()).ok_or_else(|| unknown(value));
        self.get(name).map(known).transpose()
    }

    /// Reads a parameter that is the key of one of `options`.
    pub fn choice<T: Copy>(
        &self,
        name: &'static str,
        options: &[T],
        key: fn(T) -> &'static str,
    ) -> Result<Option<T>, LinkError> {
        self.read(name, |value| options.iter().copied().find(|&option| key(option) == value))
    }

    /// Reads a parameter that is `on` or `off`.
    pub fn switch(&self, name: &'static str) -> Result<Option<bool>, LinkError> {
        self.choice(name, &[true, false], switch)
    }

    /// The page of a list, counted from 0 here and from 1 in the link.
    pub fn page(&self) -> Result<usize, LinkError> {
        Ok(self.read("page", |text| text.parse::<usize>().ok()?.checked_sub(1))?.unwrap_or(0))
    }

    #[must_use]
    pub fn with_page(self, page: usize) -> Link {
        if page == 0 { self } else { self.with("page", &(page + 1).to_string()) }
    }

    pub fn rules(&self) -> Result<Rules, LinkError> {
        let mut rules =
            Rules::of(self.choice("rules", &Preset::ALL, Preset::key)?.unwrap_or_default());
        let list = |value: &str| {
            let keys = value.split([',', ' ']).filter(|key| !key.is_empty());
            keys.map(|key| Op::all().find(|op| op.key() == key)).collect::<Option<Vec<_>>>()
        };
        for (name, on) in [("ops", true), ("without", false)] {
            for op in self.read(name, list)?.unwrap_or_default() {
                rules.ops = rules.ops.with(op, on);
            }
        }
        rules.fractions = self.switch("fractions")?.unwrap_or(rules.fractions);
        rules.negatives = self.switch("negatives")?.unwrap_or(rules.negatives);
        Ok(rules)
    }

    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Link {
        let usual = Rules::of(rules.preset);
        let changed = |ops: &[Op]| {
            let changed =
                ops.iter().filter(|&&op| rules.ops.contains(op) != usual.ops.contains(op));
            changed.map(|op| op.key()).collect::<Vec<_>>().join(",")
        };
        let changed_switch = |now: bool, usual: bool| if now == usual { "" } else { switch(now) };
        self.with("rules", if rules.preset == Preset::Classic { "" } else { rules.preset.key() })
            .with("ops", &changed(&Op::EXTRA))
            .with("without", &changed(&Op::BASIC))
            .with("fractions", changed_switch(rules.fractions, usual.fractions))
            .with("negatives", changed_switch(rules.negatives, usual.negatives))
    }

    pub fn target(&self) -> Result<i32, LinkError> {
        Ok(hand::read_target(self.get("target").unwrap_or_default())?
            .unwrap_or(Puzzle::USUAL_TARGET))
    }

    #[must_use]
    pub fn with_target(self, target: i32) -> Link {
        if target == Puzzle::USUAL_TARGET { self } else { self.with("target", &target.to_string()) }
    }

    pub fn puzzle(&self) -> Result<Option<Puzzle>, LinkError> {
        let (target, rules) = (self.target()?, self.rules()?);
        Ok(self.cards().map(|cards| hand::read(&cards)?.puzzle(target, rules)).transpose()?)
    }

    /// The hand as it would be typed, with any second one.
    pub fn cards(&self) -> Option<String> {
        let first = self.get("cards")?;
        Some(self.get("with").map_or(first.into(), |second| format!("{first} with {second}")))
    }

    #[must_use]
    pub fn with_puzzle(self, puzzle: &Puzzle) -> Link {
        let link = self.with("cards", &print::cards(puzzle.cards(), ","));
        let link = link.with("with", &print::cards(puzzle.second_hand(), ","));
        link.with_target(puzzle.target()).with_rules(puzzle.rules())
    }

    /// `hands=3,3,8,8_1,2,3,4:10`: underscores between hands, and a colon before a hand's own target.
    pub fn hands(&self) -> Result<Vec<Puzzle>, LinkError> {
        let (target, rules) = (self.target()?, self.rules()?);
        let hands = self.get("hands").into_iter().flat_map(|hands| hands.split('_'));
        if hands.clone().nth(MAX_HANDS).is_some() {
            return Err(LinkError::TooManyHands);
        }
        hands.map(|hand| Ok(hand::read(&hand.replace(':', "="))?.puzzle(target, rules)?)).collect()
    }

    /// Adds `hands`, giving a target only to those that differ from the link's.
    #[must_use]
    pub fn with_hands(self, hands: &[Puzzle]) -> Link {
        let write = |hand: &Puzzle| match print::hand(hand, ",") {
            cards if self.target() == Ok(hand.target()) => cards,
            cards => format!("{cards}:{}", hand.target()),
        };
        let hands = hands.iter().map(write).collect::<Vec<_>>().join("_");
        self.with("hands", &hands)
    }
}

/// Enough to quote in a message.
fn shortened(text: &str) -> String {
    text.chars().take(40).collect()
}

fn switch(on: bool) -> &'static str {
    if on { "on" } else { "off" }
}

/// A broken escape stays as it is, so that the message about it can quote it.
fn decode(text: &str) -> String {
    percent_encoding::percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}

/// A puzzle is saved as the query of its link, so that the two formats are one.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.serialize_str(&Link::query_of(self))
        } else {
            Puzzle::serialize(self, serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Puzzle, D::Error> {
        if !deserializer.is_human_readable() {
            return Puzzle::deserialize(deserializer);
        }
        let link = Link::of_query(&String::deserialize(deserializer)?);
        link.puzzle().ok().flatten().ok_or_else(|| de::Error::custom("not a hand"))
    }
}
