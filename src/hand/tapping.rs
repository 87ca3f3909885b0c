//! Tap a card, a sign and a card, and they merge. Each tap has a single key too.
//!
//! No tap undoes another: tapping what is picked keeps it picked.

use super::attempt::Attempt;
use super::board::{Board, Move};
use super::key::Key;
use super::work::{Input, MAX_MOVES, Method, Picks, Work};
use crate::engine::{Op, Puzzle};

/// The key for each slot.
pub const CARD_KEYS: [char; Puzzle::MAX_CARDS] = ['a', 's', 'd', 'f', 'g', 'h', 'j'];

/// The operation's sign, and a key under the left hand.
fn sign_keys(op: Op) -> &'static str {
    match op {
        Op::Add => "+=q",
        Op::Sub => "-w",
        Op::Mul => "*xe",
        Op::Div => "/:r",
        Op::Pow => "^t",
        Op::Root => "y",
        Op::Log => "l",
        Op::Sqrt => "v",
        Op::Fact => "!b",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextTap {
    FirstCard,
    Sign,
    SecondCard,
}

impl Work {
    fn latest_result(&self) -> Option<usize> {
        self.moves.last().map(|last| last.slot())
    }

    /// The latest result is picked until another card is.
    fn picked(&self) -> Option<usize> {
        self.picks.card.or(self.latest_result())
    }

    pub(super) fn tap_card(&mut self, board: Board, slot: usize) {
        match (self.picked(), self.picks.sign) {
            _ if board.tile(slot).is_none() => {}
            (Some(left), _) if left == slot => {}
            (Some(left), Some(op)) => self.make(board, Move { op, left, right: Some(slot) }),
            _ => {
                let card = Some(slot).filter(|&slot| Some(slot) != self.latest_result());
                self.picks = Picks { card, ..Picks::default() };
            }
        }
    }

    pub(super) fn tap_sign(&mut self, board: Board, op: Op) {
        match self.picked() {
            Some(left) if op.is_unary() => self.make(board, Move { op, left, right: None }),
            Some(_) if board.tiles().nth(1).is_some() => {
                (self.picks.sign, self.picks.refusal) = (Some(op), None);
            }
            _ => {}
        }
    }

    fn make(&mut self, mut board: Board, next: Move) {
        match board.play(next) {
            Ok(_) if board.history.len() > MAX_MOVES => {}
            Ok(_) => {
                (self.picks, self.set_aside) = Default::default();
                self.moves = board.moves();
            }
            Err(fault) => self.picks = Picks { refusal: Some(fault), ..Picks::default() },
        }
    }

    /// Takes back one tap: the sign, else the card, else the last merge.
    pub(super) fn undo(&mut self) {
        let Picks { card, sign, refusal } = std::mem::take(&mut self.picks);
        if sign.is_some() || refusal.is_some() {
            self.picks.card = card;
        } else if card.is_none() {
            if self.moves.is_empty() {
                self.moves = std::mem::take(&mut self.first_hand);
            }
            self.moves.pop();
        }
    }
}

impl Attempt {
    pub fn picked_slot(&self) -> Option<usize> {
        self.work.picked().filter(|_| !self.is_correct())
    }

    pub fn picked_sign(&self) -> Option<Op> {
        self.work.picks.sign
    }

    pub fn has_just_begun_second_hand(&self) -> bool {
        self.judgement.first_hand.is_some() && self.picked_slot().is_none() && !self.is_correct()
    }

    pub fn next_tap(&self) -> NextTap {
        match (self.picked_slot(), self.picked_sign()) {
            (None, _) => NextTap::FirstCard,
            (Some(_), None) => NextTap::Sign,
            (Some(_), Some(_)) => NextTap::SecondCard,
        }
    }

    /// The tap that a key stands for, when pressed outside the answer box.
    pub fn input_for(&self, key: &Key) -> Option<Input> {
        if self.method != Method::Tapping || key.is_repeat {
            return None;
        }
        match (key.text.as_str(), key.character()) {
            ("backspace", _) | (_, Some('z')) => Some(Input::Undo),
            ("escape", _) => Some(Input::Rewind(0)),
            (_, None) => None,
            (_, Some(digit @ '1'..='9')) if self.letter_to_pick().is_some() => {
                Some(Input::Pick(self.letter_to_pick()?, digit as u8 - b'0'))
            }
            (_, Some(typed)) => {
                let slot = CARD_KEYS.iter().position(|&key| key == typed);
                let sign =
                    self.puzzle().rules().ops.iter().find(|&op| sign_keys(op).contains(typed));
                slot.or_else(|| self.slot_worth(typed)).map(Input::Card).or(sign.map(Input::Sign))
            }
        }
    }

    /// A digit picks a tile of that value, and 0 a ten. Of equal tiles, the picked one is meant
    /// before a sign, and another after it.
    fn slot_worth(&self, digit: char) -> Option<usize> {
        let value = match digit.to_digit(10)? {
            0 => 10,
            value => value as i32,
        };
        let equal = self.judgement.board.tiles().filter(|(_, tile)| tile.value == value.into());
        let wants_another = self.picked_sign().is_some();
        equal
            .map(|(slot, _)| slot)
            .min_by_key(|&slot| (Some(slot) == self.picked_slot()) == wants_another)
    }
}
