//! The solver's form: what has been entered, and what it amounts to.

use super::dealer::Dealer;
use super::deck::Deck;
use super::random::Random;
use super::settings::Settings;
use crate::engine::{Card, Limit, Preset, Puzzle, Rules};
use crate::notation::MAX_CHARS;
use crate::notation::hand::{self, HandError, TypedHand};
use crate::notation::link::{Link, LinkError};
use crate::notation::print::{self, Print};
use crate::notation::route::Route;

/// Fewer typed cards than this wait for Enter, since more are probably coming.
const SOLVED_AS_TYPED: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cards {
    Typed(String),
    /// Kept as cards, since their text could be misread: a lone `1000` is four cards.
    Held(Vec<Card>),
}

impl Cards {
    /// Only text can hold two hands.
    fn of(cards: Vec<Card>, second_hand: &[Card]) -> Cards {
        if second_hand.is_empty() {
            Cards::Held(cards)
        } else {
            Cards::Typed(print::hands(&cards, second_hand, " "))
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Answers {
    /// Shown, unless the player wants only verdicts.
    AsSet,
    /// The hand was dealt to be tried.
    Hidden,
    /// They were asked for.
    Shown,
}

impl Answers {
    /// The name in links.
    fn key(self) -> &'static str {
        match self {
            Answers::AsSet => "",
            Answers::Hidden => "hidden",
            Answers::Shown => "shown",
        }
    }
}

/// How the list of solutions has been left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct List {
    pub page: usize,
    /// The solutions whose working is on show.
    pub opened: Vec<usize>,
}

impl List {
    #[must_use]
    pub fn toggled(mut self, solution: usize) -> List {
        match self.opened.iter().position(|&open| open == solution) {
            Some(at) => drop(self.opened.remove(at)),
            None => self.opened.push(solution),
        }
        self
    }

    fn from_link(link: &Link) -> List {
        let opened = link.get("open").unwrap_or_default().split(',');
        List {
            page: link.page().unwrap_or_default(),
            opened: opened
                .filter_map(|place| place.parse::<usize>().ok()?.checked_sub(1))
                .collect(),
        }
    }

    fn write(&self, link: Link) -> Link {
        let opened: Vec<_> = self.opened.iter().map(|at| (at + 1).to_string()).collect();
        link.with_page(self.page).with("open", &opened.join(","))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    cards: Cards,
    /// Whether Enter, or a link, has said that the hand is whole.
    is_entered: bool,
    /// Places asked for beyond the preset's own number.
    places: usize,
    /// The target's field. A target typed after the cards wins over it.
    target_text: String,
    pub rules: Rules,
    answers: Answers,
    pub list: List,
    link_fault: Option<LinkError>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Type(String),
    Enter,
    Tap(Card),
    Remove(usize),
    Backspace,
    AddPlace,
    Clear,
    Target(String),
    Rules(Rules),
    /// The classic rules, and 24.
    Reset,
    Hold(Puzzle),
    Deal {
        deck: Deck,
        seed: u32,
    },
    Reveal,
    List(List),
}

/// Whether Back should return to the form as it was before an edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum History {
    Replace,
    Push,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    Empty,
    Incomplete { missing: usize, may_enter: bool },
    Refused(LinkError),
    Ready(Puzzle),
}

impl Form {
    pub fn from_link(link: &Link) -> Form {
        let text = |name| link.get(name).map(String::from);
        let held = |text: &str| hand::read_listed(text).ok();
        let answers = link.choice("answers", &[Answers::Hidden, Answers::Shown], Answers::key);
        let mut form = Form {
            cards: link.get("tapped").and_then(held).map_or_else(
                || Cards::Typed(link.cards().or(text("typed")).unwrap_or_default()),
                Cards::Held,
            ),
            is_entered: link.get("cards").is_some(),
            places: link
                .get("places")
                .and_then(|it| it.parse().ok())
                .unwrap_or(0)
                .min(Puzzle::MAX_CARDS),
            target_text: text("target").unwrap_or(Puzzle::USUAL_TARGET.to_string()),
            rules: link.rules().unwrap_or_default(),
            answers: answers.ok().flatten().unwrap_or(Answers::AsSet),
            list: List::from_link(link),
            link_fault: link.rules().err(),
        };
        if let Ok(Some(puzzle)) = link.puzzle() {
            form.hold(&puzzle);
        }
        form
    }

    /// The address that opens the form as it is, finished or not.
    pub fn link(&self) -> Link {
        let has_spare_places = self.places > self.cards().len().max(self.rules.preset.hand_size());
        let places = if has_spare_places { self.places.to_string() } else { String::new() };
        let link = Link::to(Route::Solve).with("places", &places);
        let fitting = |text| Some(text).filter(|text: &&str| text.chars().nth(MAX_CHARS).is_none());
        let link = match (self.reading(), &self.cards) {
            (Reading::Ready(puzzle), _) => {
                return self
                    .list
                    .write(link.with_puzzle(&puzzle).with("answers", self.answers.key()));
            }
            (_, Cards::Typed(text)) => link.with("typed", fitting(text).unwrap_or_default()),
            (_, Cards::Held(cards)) => link.with("tapped", &print::cards(cards, ",")),
        };
        match self.field_target() {
            Ok(target) => link.with_target(target),
            Err(_) => link.with("target", fitting(&self.target_text).unwrap_or_default()),
        }
        .with_rules(self.rules)
    }

    pub fn text(&self) -> String {
        match &self.cards {
            Cards::Typed(text) => text.clone(),
            Cards::Held(cards) => print::cards(cards, " "),
        }
    }

    fn read(&self) -> Result<TypedHand, HandError> {
        match &self.cards {
            Cards::Typed(text) => hand::read(text),
            Cards::Held(cards) => Ok(TypedHand::of(cards, &[])),
        }
    }

    /// The cards to draw.
    pub fn cards(&self) -> Vec<Card> {
        self.so_far().cards.into_iter().flatten().take(Puzzle::MAX_CARDS).collect()
    }

    pub fn second_hand(&self) -> Vec<Card> {
        self.so_far().second_hand.into_iter().flatten().take(Puzzle::MAX_CARDS).collect()
    }

    /// The hand without any card that is still being typed.
    fn so_far(&self) -> TypedHand {
        let text = self.text();
        let before = text.rfind([' ', ',']).map_or("", |gap| &text[..gap]);
        match self.read() {
            Err(HandError::Unfinished(_)) => hand::read(before),
            read => read,
        }
        .unwrap_or_default()
    }

    /// How many places to draw, filled or not.
    pub fn places(&self) -> usize {
        let is_closed = !self.second_hand().is_empty();
        let wanted = if is_closed { 0 } else { self.places.max(self.rules.preset.hand_size()) };
        wanted.max(self.cards().len())
    }

    /// The keypad: one of each card of the preset's deck.
    pub fn keys(&self) -> Vec<Card> {
        let mut keys = self.rules.preset.deck();
        keys.dedup();
        keys
    }

    /// The keys for the cards that no pack holds.
    pub fn more_keys() -> Vec<Card> {
        hand::read_listed("1/2 1/3 2/3 1/4 3/4 x y 0.1 0.2 0.25 0.5 1.5 0 -1").unwrap_or_default()
    }

    fn typed_target(&self) -> Option<i32> {
        self.read().ok()?.target
    }

    fn field_target(&self) -> Result<i32, HandError> {
        Ok(hand::read_target(&self.target_text)?.unwrap_or(Puzzle::USUAL_TARGET))
    }

    /// What the target's field shows.
    pub fn target_text(&self) -> String {
        self.typed_target().map_or_else(|| self.target_text.clone(), |target| target.to_string())
    }

    pub fn target(&self) -> Result<i32, HandError> {
        match self.typed_target() {
            Some(target) => Puzzle::check_target(target).map_err(HandError::Past),
            None => self.field_target(),
        }
    }

    pub fn reading(&self) -> Reading {
        if let Some(fault) = &self.link_fault {
            return Reading::Refused(fault.clone());
        }
        let count = self.cards().len();
        match self.read().and_then(|typed| typed.puzzle(self.target()?, self.rules)) {
            Err(HandError::Past(Limit::TooFewCards)) if self.text().trim().is_empty() => {
                Reading::Empty
            }
            Ok(_) | Err(HandError::Past(Limit::TooFewCards))
                if count < SOLVED_AS_TYPED && self.second_hand().is_empty() && !self.is_entered =>
            {
                Reading::Incomplete {
                    missing: self.places() - count,
                    may_enter: count >= Puzzle::MIN_CARDS,
                }
            }
            Err(HandError::Unfinished(_)) if !self.is_entered => {
                Reading::Incomplete { missing: (self.places() - count).max(1), may_enter: false }
            }
            Err(HandError::Past(Limit::TooFewCards))
                if count >= Puzzle::MIN_CARDS && !self.is_entered =>
            {
                Reading::Incomplete { missing: count - self.second_hand().len(), may_enter: false }
            }
            Ok(puzzle) => Reading::Ready(puzzle),
            Err(error) => Reading::Refused(error.into()),
        }
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        if let Reading::Ready(puzzle) = self.reading() { Some(puzzle) } else { None }
    }

    pub fn shows_answers(&self, settings: &Settings) -> bool {
        self.answers == Answers::Shown || self.answers == Answers::AsSet && !settings.verdict_only
    }

    /// Typing replaces the history entry. Whatever sweeps a hand away adds one.
    pub fn edit(&mut self, edit: Edit) -> History {
        let starts_afresh = match &edit {
            Edit::Tap(_) => self.cards().len() == self.places() && self.second_hand().is_empty(),
            Edit::Clear => !self.text().is_empty(),
            edit => matches!(edit, Edit::Hold(_) | Edit::Deal { .. }),
        };
        let before = self.puzzle();
        self.link_fault = None;
        if starts_afresh {
            self.set_cards(Vec::new(), &[]);
            self.places = 0;
        }
        match edit {
            Edit::Type(text) => self.set_text(text),
            Edit::Enter => self.is_entered = true,
            Edit::Tap(card) if self.is_drawn_whole() => {
                self.set_cards([self.cards(), vec![card]].concat(), &[]);
            }
            Edit::Tap(card) => {
                self.set_text(format!("{} {}", self.text().trim_end(), card.bare()));
            }
            Edit::Remove(at) => self.remove(at),
            Edit::Backspace if self.is_drawn_whole() => {
                self.remove(self.cards().len().saturating_sub(1));
            }
            Edit::Backspace => {
                let text = self.text();
                self.set_text(text.trim_end().rsplit_once(' ').unwrap_or_default().0.into());
            }
            Edit::AddPlace => self.places = (self.places() + 1).min(Puzzle::MAX_CARDS),
            Edit::Clear => self.places = 0,
            Edit::Target(text) => self.set_target(text),
            Edit::Rules(rules) => self.set_rules(rules),
            Edit::Reset => {
                self.rules = Rules::default();
                self.set_target(Puzzle::USUAL_TARGET.to_string());
            }
            Edit::Hold(puzzle) => self.hold(&puzzle),
            Edit::Deal { deck, seed } => self.deal(deck, seed),
            Edit::Reveal => self.answers = Answers::Shown,
            Edit::List(list) => self.list = list,
        }
        if self.puzzle() != before {
            self.list = List::default();
        }
        if starts_afresh { History::Push } else { History::Replace }
    }

    /// Whether the cards on show are all that the text says, so that editing them loses nothing.
    fn is_drawn_whole(&self) -> bool {
        self.read().is_ok_and(|typed| {
            typed.cards.len() == self.cards().len() && typed.second_hand.is_empty()
        })
    }

    fn set_text(&mut self, text: String) {
        (self.cards, self.is_entered, self.answers) = (Cards::Typed(text), false, Answers::AsSet);
    }

    fn set_cards(&mut self, cards: Vec<Card>, second_hand: &[Card]) {
        self.target_text = self.target_text();
        (self.cards, self.is_entered, self.answers) =
            (Cards::of(cards, second_hand), false, Answers::AsSet);
    }

    fn remove(&mut self, at: usize) {
        let mut cards = self.cards();
        if at < cards.len() {
            self.places = self.places.max(cards.len());
            cards.remove(at);
        }
        self.set_cards(cards, &self.second_hand());
    }

    fn set_target(&mut self, text: String) {
        if self.typed_target().is_some() {
            self.cards = Cards::of(self.cards(), &self.second_hand());
        }
        self.target_text = text;
    }

    /// Another game's target means nothing in the classic one.
    fn set_rules(&mut self, rules: Rules) {
        if rules.preset != self.rules.preset {
            self.places = 0;
            if rules.preset == Preset::Classic {
                self.set_target(Puzzle::USUAL_TARGET.to_string());
            }
        }
        self.rules = rules;
    }

    fn hold(&mut self, puzzle: &Puzzle) {
        (self.cards, self.is_entered) =
            (Cards::of(puzzle.cards().to_vec(), puzzle.second_hand()), true);
        (self.target_text, self.rules) = (puzzle.target().to_string(), puzzle.rules());
    }

    fn deal(&mut self, deck: Deck, seed: u32) {
        let target = self.target().unwrap_or(Puzzle::USUAL_TARGET);
        let dealer =
            Dealer { rules: self.rules, target, ..Dealer::classic(deck).of_playing_cards() };
        if let Some(hand) = dealer.draw(&mut Random::new(seed.into())) {
            self.hold(&hand);
            self.answers = Answers::Hidden;
        }
    }
}
