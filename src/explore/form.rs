//! The solver's form: what has been entered, and what it amounts to.

use super::box_text::{MAX_SHEET_CHARS, cards_used_by, read_hand, sheet_of};
use super::list::List;
use crate::deal::{Deck, Order, Random};
use crate::engine::{Card, Limit, Op, Preset, Puzzle, Rules, keyed};
use crate::hand::{Verdict, judge};
use crate::notation::hand::{self, HandError, TypedHand};
use crate::notation::{Link, LinkError, Print, Screen, print};
use crate::player::Settings;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cards {
    Typed(String),
    /// Kept as cards, since their text could be misread: a lone `1000` is four cards.
    Held(Vec<Card>),
    /// Someone's working, and the hand that it is for.
    Working(String, Vec<Card>),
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

keyed! {
    enum Answers {
        /// Shown, unless the player wants only verdicts.
        AsSet = "",
        /// The hand was dealt to be tried.
        Hidden = "hidden",
        /// They were asked for.
        Shown = "shown",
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
    /// Someone's answer to the hand, to be checked.
    answer: String,
    /// The hand that was on show when typing began over it. What follows may be an answer to it.
    typed_over: Option<(Vec<Card>, Answers)>,
    /// Whether the extra operations are on for this hand alone.
    is_trial: bool,
    /// A link that was refused, until the player gives other cards or rules.
    bad_link: Option<(Link, LinkError)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Type(String),
    Answer(String),
    /// The next cards go to a second hand.
    SecondHand,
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
    Incomplete {
        missing: usize,
        may_enter: bool,
    },
    Refused(LinkError),
    Ready(Puzzle),
    /// Each line as it was written, and what it amounts to.
    Sheet(Vec<(String, Result<Puzzle, HandError>)>),
}

impl Form {
    pub fn from_link(link: &Link) -> Form {
        let text = |name| link.get(name).map(String::from);
        let held = |text: &str| hand::read_listed(text).ok();
        let answers = link.choice("answers", &Answers::ALL, Answers::key);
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
            answers: answers.clone().ok().flatten().unwrap_or(Answers::AsSet),
            list: List::from_link(link),
            answer: text("answer").unwrap_or_default(),
            typed_over: None,
            is_trial: link.get("trial").is_some(),
            bad_link: link.rules().err().or(answers.err()).map(|fault| (link.clone(), fault)),
        };
        if let Ok(Some(puzzle)) = link.puzzle() {
            form.hold(&puzzle);
        } else if form.text().is_empty() && !form.answer.is_empty() {
            let answer = std::mem::take(&mut form.answer);
            let answers = form.answers;
            form.set_text(answer);
            (form.is_entered, form.answers) = (true, answers);
        }
        form
    }

    /// Opens a hand with rules that are not to outlast it.
    pub fn link_to_trial(puzzle: &Puzzle) -> Link {
        Link::to(Screen::Solve).with_puzzle(puzzle).with("trial", "on")
    }

    /// The address that opens the form as it is, finished or not.
    pub fn link(&self) -> Link {
        if let Some((link, _)) = &self.bad_link {
            return link.clone();
        }
        let has_spare_places = self.places > self.cards().len().max(self.rules.preset.hand_size());
        let places = if has_spare_places { self.places.to_string() } else { String::new() };
        let link = Link::to(Screen::Solve).with("places", &places);
        let fitting =
            |text| Some(text).filter(|text: &&str| text.chars().nth(MAX_SHEET_CHARS).is_none());
        let link = match (self.reading(), &self.cards) {
            (Reading::Ready(puzzle), _) => {
                let link = link.with_puzzle(&puzzle).with("answers", self.answers.key());
                let link = link.with("trial", if self.is_trial { "on" } else { "" });
                return self
                    .list
                    .write(link.with("answer", fitting(self.answer()).unwrap_or_default()));
            }
            (_, Cards::Typed(text) | Cards::Working(text, _)) => {
                link.with("typed", fitting(text).unwrap_or_default())
            }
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
            Cards::Typed(text) | Cards::Working(text, _) => text.clone(),
            Cards::Held(cards) => print::cards(cards, " "),
        }
    }

    /// The answer to check, from whichever box it is in.
    pub fn answer(&self) -> &str {
        if let Cards::Working(text, _) = &self.cards { text } else { &self.answer }
    }

    pub fn has_answer_in_box(&self) -> bool {
        matches!(self.cards, Cards::Working(..))
    }

    fn read(&self) -> Result<TypedHand, HandError> {
        match &self.cards {
            Cards::Typed(text) => read_hand(text),
            Cards::Held(cards) | Cards::Working(_, cards) => Ok(TypedHand::of(cards, &[])),
        }
    }

    /// The cards to draw.
    pub fn cards(&self) -> Vec<Card> {
        let cards = if self.sheet().is_some() { Vec::new() } else { self.so_far().cards };
        cards.into_iter().flatten().take(Puzzle::MAX_CARDS).collect()
    }

    pub fn second_hand(&self) -> Vec<Card> {
        self.so_far().second_hand.into_iter().flatten().take(Puzzle::MAX_CARDS).collect()
    }

    /// The hand without any card that is still being typed.
    fn so_far(&self) -> TypedHand {
        let text = self.text();
        let before = text.rfind([' ', ',']).map_or("", |gap| &text[..gap]);
        match self.read() {
            Err(HandError::Unfinished(_)) => read_hand(before),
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
        self.read().ok().filter(|_| self.sheet().is_none())?.target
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

    fn sheet(&self) -> Option<Vec<String>> {
        let Cards::Typed(text) = &self.cards else { return None };
        let is_one_hand = self.read().is_ok_and(|it| {
            it.cards.len() <= Puzzle::MAX_CARDS && it.second_hand.len() <= Puzzle::MAX_CARDS
        });
        (!is_one_hand).then(|| sheet_of(text, self.rules.preset.hand_size()))?
    }

    pub fn reading(&self) -> Reading {
        if let Some((_, fault)) = &self.bad_link {
            return Reading::Refused(fault.clone());
        }
        if let Some(lines) = self.sheet() {
            let read = |line: &str| read_hand(line)?.puzzle(self.field_target()?, self.rules);
            return Reading::Sheet(
                lines.into_iter().map(|line| (line.clone(), read(&line))).collect(),
            );
        }
        // Fewer cards than a hand has wait for Enter, since more are probably coming.
        let is_short =
            self.cards().len() < self.rules.preset.hand_size() || self.awaits_second_hand();
        let count = self.cards().len();
        match self.read().and_then(|typed| typed.puzzle(self.target()?, self.rules)) {
            Err(HandError::Past(Limit::TooFewCards)) if self.text().trim().is_empty() => {
                Reading::Empty
            }
            Ok(_) | Err(HandError::Past(Limit::TooFewCards))
                if is_short && self.second_hand().is_empty() && !self.is_entered =>
            {
                Reading::Incomplete {
                    missing: if self.awaits_second_hand() { count } else { self.places() - count },
                    may_enter: count >= Puzzle::MIN_CARDS && !self.awaits_second_hand(),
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
            Ok(_) if self.is_second_hand_short() && !self.is_entered => {
                Reading::Incomplete { missing: count - self.second_hand().len(), may_enter: true }
            }
            Ok(puzzle) => Reading::Ready(puzzle),
            Err(error) => Reading::Refused(error.into()),
        }
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        if let Reading::Ready(puzzle) = self.reading() { Some(puzzle) } else { None }
    }

    /// The hand, unless it was dealt to be tried or its rules were only lent to it.
    pub fn hand_to_remember(&self) -> Option<Puzzle> {
        self.puzzle().filter(|_| !self.is_trial && self.answers != Answers::Hidden)
    }

    pub fn shows_answers(&self, settings: &Settings) -> bool {
        self.answers == Answers::Shown || self.answers == Answers::AsSet && !settings.verdict_only
    }

    /// Typing replaces the history entry. Whatever sweeps a hand away adds one.
    pub fn edit(&mut self, edit: Edit) -> History {
        let starts_afresh = match &edit {
            Edit::Tap(_) => match self.second_hand().len() {
                0 => {
                    self.cards().len() == self.places() && !self.awaits_second_hand()
                        || self.has_answer_in_box()
                }
                second => second >= self.cards().len(),
            },
            Edit::Clear => !self.text().is_empty(),
            edit => matches!(edit, Edit::Hold(_) | Edit::Deal { .. }),
        };
        let before = self.puzzle();
        if !matches!(
            edit,
            Edit::Enter | Edit::Target(_) | Edit::Answer(_) | Edit::AddPlace | Edit::Reveal
        ) {
            self.bad_link = None;
        }
        if starts_afresh {
            self.set_cards(Vec::new(), &[]);
            self.places = 0;
        }
        match edit {
            Edit::Type(text) => self.set_text(text),
            Edit::Answer(text) => self.answer = text,
            Edit::SecondHand => self.set_text(print::cards(&self.cards(), " ") + " with "),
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
            self.list = List::from_link(&Link::default());
            // They were asked for of another hand.
            if self.answers == Answers::Shown {
                self.answers = Answers::AsSet;
            }
        }
        if starts_afresh { History::Push } else { History::Replace }
    }

    /// Whether the cards on show are all that the text says, so that editing them loses nothing.
    fn is_drawn_whole(&self) -> bool {
        let is_whole = |typed: TypedHand| {
            typed.cards.len() == self.cards().len() && typed.second_hand.is_empty()
        };
        self.read().is_ok_and(is_whole) && !self.awaits_second_hand()
    }

    fn awaits_second_hand(&self) -> bool {
        hand::SECOND_HAND_MARKS.iter().any(|mark| self.text().trim_end().ends_with(mark))
    }

    /// Whether it has yet to get the unknown that it shares.
    fn is_second_hand_short(&self) -> bool {
        let second = self.second_hand();
        (1..self.cards().len()).contains(&second.len())
            && second.iter().all(|card| card.term().is_none())
    }

    /// Whether the hand has unknowns that another could share.
    pub fn may_add_second_hand(&self) -> bool {
        self.is_drawn_whole()
            && self.cards().len() > 1
            && self.cards().iter().any(|card| card.term().is_some())
    }

    /// Working that is pasted or typed over a hand is for that hand, and any other is for its own cards.
    fn set_text(&mut self, text: String) {
        let is_hand = matches!(read_hand(&text), Ok(_) | Err(HandError::Unfinished(_)));
        let is_over = !text.starts_with(self.text().trim_end()) && !self.has_answer_in_box();
        let replaced = self.puzzle().filter(|_| is_over);
        let is_first_key = text.chars().count() == 1;
        let typed_over = match replaced.as_ref().filter(|_| is_first_key) {
            Some(hand) => {
                hand.second_hand().is_empty().then(|| (hand.cards().to_vec(), self.answers))
            }
            None => self.typed_over.take().filter(|_| !text.is_empty()),
        };
        let used = (!is_hand).then(|| cards_used_by(&text)).flatten();
        match (used, replaced.filter(|_| !is_first_key), typed_over.clone()) {
            (used, Some(hand), _)
                if used.is_some() || judge(&hand, &text).verdict == Verdict::NoSolution =>
            {
                self.hold(&hand);
                self.answer = text;
            }
            (Some(_), _, Some((cards, answers))) => {
                self.set(Cards::Working(text, cards));
                (self.is_entered, self.answers) = (true, answers);
            }
            (Some(cards), ..) => self.set(Cards::Working(text, cards)),
            (None, ..) => self.set(Cards::Typed(text)),
        }
        self.typed_over =
            typed_over.filter(|_| self.has_answer_in_box() || self.puzzle().is_none());
    }

    fn set(&mut self, cards: Cards) {
        (self.answer, self.typed_over) = (String::new(), None);
        (self.cards, self.is_entered, self.answers) = (cards, false, Answers::AsSet);
        if std::mem::take(&mut self.is_trial) {
            self.rules.ops =
                Op::EXTRA.into_iter().fold(self.rules.ops, |ops, op| ops.with(op, false));
        }
    }

    fn set_cards(&mut self, cards: Vec<Card>, second_hand: &[Card]) {
        self.target_text = self.target_text();
        self.set(Cards::of(cards, second_hand));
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
        (self.rules, self.is_trial) = (rules, false);
    }

    fn hold(&mut self, puzzle: &Puzzle) {
        (self.cards, self.is_entered) =
            (Cards::of(puzzle.cards().to_vec(), puzzle.second_hand()), true);
        (self.target_text, self.rules) = (puzzle.target().to_string(), puzzle.rules());
    }

    fn deal(&mut self, deck: Deck, seed: u32) {
        let target = self.target().unwrap_or(Puzzle::USUAL_TARGET);
        let order = Order { rules: self.rules, target, ..Order::classic(deck).of_playing_cards() };
        if let Some(hand) = order.dealer().draw(&mut Random::new(seed.into())) {
            self.hold(&hand);
            self.answers = Answers::Hidden;
        }
    }
}
