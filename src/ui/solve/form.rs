//! What has been entered in the solver, and what it amounts to.

use crate::engine::{Limit, Puzzle, Rules};
use crate::notation::hand::{self, HandError, TypedHand};
use crate::notation::link::Link;
use crate::notation::print;
use crate::words::faults;

/// Fewer typed cards than this wait for Enter, since more are probably coming.
const SOLVED_AS_TYPED: usize = 4;

#[derive(Clone)]
pub struct Form {
    pub text: String,
    /// Whether Enter, or a link, has said that the hand is whole.
    pub entered: bool,
    pub rules: Rules,
    /// The target in the rules panel. One typed after the cards wins over it.
    pub set_target: Result<i32, HandError>,
    pub link_fault: Option<String>,
}

#[derive(Clone)]
pub enum Reading {
    Empty,
    Incomplete { missing: usize, may_enter: bool },
    Refused(String),
    Ready(Puzzle),
}

impl Form {
    pub fn from_link(link: &Link) -> Form {
        let written = link.get("cards").unwrap_or_default();
        let mut form = Form {
            text: written.into(),
            entered: true,
            rules: link.rules().unwrap_or_default(),
            set_target: Ok(link.target().unwrap_or(Puzzle::USUAL_TARGET)),
            link_fault: link.puzzle().err().map(|error| faults::link(&error)),
        };
        if let Ok(Some(puzzle)) = link.puzzle() {
            form.hold(&puzzle);
        }
        form
    }

    pub fn link(&self) -> Link {
        match self.reading() {
            Reading::Ready(puzzle) => Link::to("solve").with_puzzle(&puzzle),
            _ => Link::to("solve").with_target(self.target()).with_rules(self.rules),
        }
    }

    fn typed(&self) -> TypedHand {
        hand::read(&self.text).unwrap_or_default()
    }

    /// The cards to draw.
    pub fn cards(&self) -> Vec<i32> {
        let cards = self.typed().cards.into_iter();
        cards.filter(|card| card.abs() <= Puzzle::MAX_CARD).take(Puzzle::MAX_CARDS).collect()
    }

    pub fn target(&self) -> i32 {
        let typed = self.typed().target.filter(|target| target.abs() <= Puzzle::MAX_TARGET);
        typed.or(self.set_target.clone().ok()).unwrap_or(Puzzle::USUAL_TARGET)
    }

    pub fn reading(&self) -> Reading {
        if let Some(fault) = &self.link_fault {
            return Reading::Refused(fault.clone());
        }
        let count = self.typed().cards.len();
        let puzzle = hand::read(&self.text)
            .and_then(|typed| typed.puzzle(self.set_target.clone()?, self.rules));
        match puzzle {
            Err(HandError::Past(Limit::TooFewCards)) if self.text.trim().is_empty() => {
                Reading::Empty
            }
            Ok(_) | Err(HandError::Past(Limit::TooFewCards))
                if count < SOLVED_AS_TYPED && !self.entered =>
            {
                Reading::Incomplete {
                    missing: SOLVED_AS_TYPED - count,
                    may_enter: count >= Puzzle::MIN_CARDS,
                }
            }
            Ok(puzzle) => Reading::Ready(puzzle),
            Err(error) => Reading::Refused(faults::hand(&error)),
        }
    }

    pub fn type_text(&mut self, text: String) {
        (self.text, self.entered) = (text, false);
    }

    pub fn hold(&mut self, puzzle: &Puzzle) {
        (self.text, self.entered) = (print::cards(puzzle.cards(), " "), true);
        self.set_target = Ok(puzzle.target());
    }

    pub fn set_target(&mut self, target: Result<i32, HandError>) {
        if self.typed().target.is_some() {
            self.text = print::cards(&self.typed().cards, " ");
        }
        self.set_target = target;
    }

    fn edit_cards(&mut self, edit: &dyn Fn(&mut Vec<i32>)) {
        let mut cards = self.cards();
        edit(&mut cards);
        self.set_target = Ok(self.target());
        self.type_text(print::cards(&cards, " "));
    }

    pub fn remove(&mut self, at: usize) {
        self.edit_cards(&|cards| {
            if at < cards.len() {
                cards.remove(at);
            }
        });
    }

    /// Adds a card, up to the largest hand.
    pub fn tap(&mut self, card: i32) {
        self.edit_cards(&|cards| cards.extend((cards.len() < Puzzle::MAX_CARDS).then_some(card)));
    }
}
