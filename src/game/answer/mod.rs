//! An answer on its way, typed or tapped, in the game and at the table alike.

mod keypad;
mod tapping;

use serde::{Deserialize, Serialize};

pub use keypad::TypingKey;
pub use tapping::{CARD_KEYS, NextTap};

use super::board::{Board, Move};
use super::judge::{Judgement, Verdict, judge};
use super::saves::within_limit;
use crate::engine::{Exact, Op, Puzzle, StepFault};
use crate::notation::print::Print;
use tapping::Picks;

/// More than any hand needs, and few enough that endless `√` cannot grow a save.
pub const MAX_MOVES: usize = 40;

/// What tapping a card or a sign does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Writes it in the answer box.
    Typing,
    /// Picks it: a card, a sign and a card merge.
    Tapping,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// The answer box now holds this.
    Text(String),
    /// Picks the tile in a slot.
    Card(usize),
    Sign(Op),
    Undo,
    /// Keeps only so many steps.
    Rewind(usize),
    /// Carries the steps taken over to the other method.
    Switch(Method),
}

/// What the player has entered: text or moves, never both.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    #[serde(serialize_with = "within_limit")]
    text: String,
    moves: Vec<Move>,
    #[serde(skip)]
    picks: Picks,
    /// Half a step cannot be tapped, so the text waits here in case the player switches back.
    #[serde(skip)]
    set_aside: String,
}

impl Work {
    pub fn typed(text: String) -> Work {
        Work { text, ..Work::default() }
    }

    fn tapped(moves: Vec<Move>) -> Work {
        Work { moves, ..Work::default() }
    }

    fn written_out(board: &Board) -> Work {
        Work::typed(board.written_out())
    }

    pub fn judge(&self, puzzle: &Puzzle) -> Judgement {
        if self.moves.is_empty() {
            judge(puzzle, &self.text)
        } else {
            Judgement::of_board(Board::after(
                puzzle,
                &self.moves[..self.moves.len().min(MAX_MOVES)],
            ))
        }
    }

    /// The method that the work was begun with, if it has been begun.
    fn method(&self) -> Option<Method> {
        if !self.moves.is_empty() || self.picks != Picks::default() {
            Some(Method::Tapping)
        } else {
            (!self.text.is_empty()).then_some(Method::Typing)
        }
    }

    pub fn apply(&mut self, puzzle: &Puzzle, input: Input) {
        let board = self.judge(puzzle).board;
        match (input, self.method()) {
            (Input::Text(text), _) => *self = Work::typed(text),
            (Input::Switch(Method::Tapping), Some(Method::Typing)) => {
                let set_aside = std::mem::take(&mut self.text);
                *self = Work { set_aside, ..Work::tapped(board.moves()) };
            }
            (Input::Switch(Method::Typing), Some(Method::Tapping) | None) => {
                let typed = Work::typed(std::mem::take(&mut self.set_aside));
                let still_fits = typed.judge(puzzle).board == board;
                *self = if still_fits { typed } else { Work::written_out(&board) };
            }
            (Input::Rewind(steps), method) => {
                let mut moves = board.moves();
                moves.truncate(steps);
                *self = match method {
                    Some(Method::Typing) => Work::written_out(&Board::after(puzzle, &moves)),
                    _ => Work::tapped(moves),
                };
            }
            (Input::Switch(_), _) | (_, Some(Method::Typing)) => {}
            (Input::Card(slot), _) => self.tap_card(board, slot),
            (Input::Sign(op), _) => self.tap_sign(board, op),
            (Input::Undo, _) => self.undo(),
        }
    }
}

/// Work together with all that follows from it: what a screen shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    work: Work,
    pub method: Method,
    pub judgement: Judgement,
}

/// One of the places that the cards were dealt to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    Card { is_used: bool },
    Merged(Exact),
    Empty,
}

impl Attempt {
    /// `usual` is the method for work that has not been begun.
    pub fn new(puzzle: &Puzzle, work: &Work, usual: Method) -> Attempt {
        let method = work.method().unwrap_or(usual);
        Attempt { work: work.clone(), method, judgement: work.judge(puzzle) }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.judgement.board.puzzle
    }

    /// What the answer box holds: the text, or what has been merged so far.
    pub fn text(&self) -> String {
        if self.method == Method::Typing {
            return self.work.text.clone();
        }
        let merged = self.judgement.board.tiles().filter(|(_, tile)| tile.expr.op().is_some());
        merged.map(|(_, tile)| tile.expr.pretty()).collect::<Vec<_>>().join(", ")
    }

    /// Typing dims the cards that it uses. Tapping merges them.
    pub fn slot(&self, slot: usize) -> Slot {
        match (self.method, self.judgement.board.tile(slot)) {
            (Method::Typing, _) => {
                Slot::Card { is_used: self.judgement.used.get(slot) == Some(&true) }
            }
            (_, Some(tile)) if tile.expr.op().is_some() => Slot::Merged(tile.value.clone()),
            (_, Some(_)) => Slot::Card { is_used: false },
            (_, None) => Slot::Empty,
        }
    }

    /// Why the last tap made no move.
    pub fn refusal(&self) -> Option<StepFault> {
        self.work.picks.refusal
    }

    /// The `data-state` of the answer's status.
    pub fn state(&self) -> &'static str {
        if self.refusal().is_some() { "invalid" } else { self.judgement.verdict.state() }
    }

    pub fn is_correct(&self) -> bool {
        self.judgement.answer().is_some()
    }

    pub fn is_faulty(&self) -> bool {
        self.refusal().is_some() || matches!(self.judgement.verdict, Verdict::Invalid(..))
    }

    /// Whether there is a verdict to tell, and not just a prompt to go on.
    pub fn has_verdict(&self) -> bool {
        self.is_faulty()
            || !matches!(self.judgement.verdict, Verdict::Empty | Verdict::Incomplete(_))
    }
}
