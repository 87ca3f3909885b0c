//! An answer on its way, typed or tapped, in the game and at the table alike.

mod full_answer;
mod keypad;
mod tapping;

use serde::{Deserialize, Serialize};

pub use full_answer::FullAnswer;
pub use keypad::TypingKey;
pub use tapping::{CARD_KEYS, NextTap};

use super::board::{Board, Move};
use super::judge::{Judgement, Verdict, judge_given};
use super::saves::within_limit;
use crate::engine::{Assignment, Card, Exact, Letter, Op, Puzzle, StepFault};
use crate::notation::assignment;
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
    /// Gives an unknown a value.
    Pick(Letter, u8),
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
    #[serde(default, skip_serializing_if = "is_default")]
    values: Assignment,
    /// The moves that solved the first of two hands.
    #[serde(default, skip_serializing_if = "is_default")]
    first_hand: Vec<Move>,
    #[serde(skip)]
    picks: Picks,
    /// Half a step cannot be tapped, so the text waits here in case the player switches back.
    #[serde(skip)]
    set_aside: String,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Work {
    pub fn typed(text: String) -> Work {
        Work { text, ..Work::default() }
    }

    pub fn tapped(moves: Vec<Move>) -> Work {
        Work { moves, ..Work::default() }
    }

    /// The work that leads to `judgement`, as far as its first `steps`.
    fn up_to(judgement: &Judgement, steps: usize, method: Method) -> Work {
        let Judgement { board, first_hand, values, .. } = judgement;
        let moves: Vec<Move> = board.moves().into_iter().take(steps).collect();
        let work = Work { values: *values, ..Work::default() };
        match method {
            Method::Tapping => Work {
                moves,
                first_hand: first_hand.iter().flat_map(|it| it.moves()).collect(),
                ..work
            },
            Method::Typing => {
                let first = first_hand.as_ref().map(|it| it.written_out()).unwrap_or_default();
                Work { text: first + &Board::after(&board.puzzle, &moves).written_out(), ..work }
            }
        }
    }

    pub fn judge(&self, puzzle: &Puzzle) -> Judgement {
        let hands = puzzle.given(self.values);
        if self.moves.is_empty() && self.first_hand.is_empty()
            || hands.iter().any(Puzzle::has_unknowns)
        {
            return judge_given(puzzle, self.values, &self.text);
        }
        let tapped = |hand, moves: &[Move]| {
            let board = Board::after(hand, &moves[..moves.len().min(MAX_MOVES)]);
            Judgement { values: self.values, ..Judgement::of_board(board) }
        };
        match &hands[..] {
            [first, second] => {
                match (tapped(first, &self.first_hand), tapped(first, &self.moves)) {
                    (done, _) if done.answer().is_some() => {
                        tapped(second, &self.moves).after(done.board)
                    }
                    (_, done) if done.answer().is_some() => tapped(second, &[]).after(done.board),
                    (_, begun) => begun,
                }
            }
            _ => tapped(&hands[0], &self.moves),
        }
    }

    /// Whether what has been typed could be carried on to the target with these values.
    pub fn leads_on_with(&self, puzzle: &Puzzle, values: Assignment) -> bool {
        let judgement = judge_given(puzzle, values, &self.text);
        let rest = Board::after(&judgement.board.puzzle, &judgement.settled_moves()).problem();
        !matches!(judgement.verdict, Verdict::Invalid(..))
            && rest.is_some_and(|rest| !rest.is_instant() || rest.any_solution().is_some())
    }

    /// The method that the work was begun with, if it has been begun.
    fn method(&self) -> Option<Method> {
        if !self.moves.is_empty() || !self.first_hand.is_empty() || self.picks != Picks::default() {
            Some(Method::Tapping)
        } else {
            (!self.text.is_empty()).then_some(Method::Typing)
        }
    }

    pub fn apply(&mut self, puzzle: &Puzzle, input: Input) {
        let judgement = self.judge(puzzle);
        let is_ready = has_all_values(puzzle, judgement.values);
        let steps = if is_ready { MAX_MOVES } else { 0 };
        match (input, self.method()) {
            (Input::Text(text), _) => *self = Work { values: self.values, ..Work::typed(text) },
            (Input::Pick(letter, value), _) if judgement.values.get(letter) != Some(value) => {
                let text = self.text.chars().skip(assignment::read(&self.text).length).collect();
                *self = Work { values: judgement.values.with(letter, value), ..Work::typed(text) };
            }
            (Input::Switch(Method::Tapping), Some(Method::Typing)) => {
                let set_aside = std::mem::take(&mut self.text);
                *self = Work { set_aside, ..Work::up_to(&judgement, steps, Method::Tapping) };
            }
            (Input::Switch(Method::Typing), Some(Method::Tapping) | None) => {
                let text = std::mem::take(&mut self.set_aside);
                let typed = Work { values: self.values, ..Work::typed(text) };
                let as_typed = typed.judge(puzzle);
                let still_fits = !is_ready
                    || (&as_typed.board, &as_typed.first_hand)
                        == (&judgement.board, &judgement.first_hand);
                *self =
                    if still_fits { typed } else { Work::up_to(&judgement, steps, Method::Typing) };
            }
            (Input::Rewind(kept), method) => {
                *self = Work::up_to(&judgement, kept.min(steps), method.unwrap_or(Method::Tapping));
            }
            (Input::Switch(_) | Input::Pick(..), _) | (_, Some(Method::Typing)) => {}
            _ if !is_ready => {}
            (Input::Card(slot), _) => self.tap_card(judgement.board, slot),
            (Input::Sign(op), _) => self.tap_sign(judgement.board, op),
            (Input::Undo, _) => self.undo(),
        }
        self.put_first_hand_aside(puzzle);
    }

    /// Taps go on to the second hand as soon as they have solved the first.
    fn put_first_hand_aside(&mut self, puzzle: &Puzzle) {
        let may_be_done = !puzzle.second_hand().is_empty() && self.first_hand.is_empty();
        if may_be_done && !self.moves.is_empty() && self.judge(puzzle).first_hand.is_some() {
            self.first_hand = std::mem::take(&mut self.moves);
        }
    }
}

fn has_all_values(puzzle: &Puzzle, values: Assignment) -> bool {
    puzzle.letters().into_iter().all(|letter| values.get(letter).is_some())
}

/// Work together with all that follows from it: what a screen shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// With any unknowns. The judgement's board has the ordinary hand in play.
    pub dealt: Puzzle,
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
        Attempt { dealt: puzzle.clone(), work: work.clone(), method, judgement: work.judge(puzzle) }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.judgement.board.puzzle
    }

    /// The cards in play as they were dealt, and then those of any other hand.
    pub fn hands(&self) -> (&[Card], &[Card]) {
        let (first, second) = (self.dealt.cards(), self.dealt.second_hand());
        if self.judgement.first_hand.is_some() { (second, first) } else { (first, second) }
    }

    /// The first unknown that still needs a value.
    pub fn letter_to_pick(&self) -> Option<Letter> {
        self.dealt.letters().into_iter().find(|&letter| self.judgement.values.get(letter).is_none())
    }

    /// What the answer box holds: the text, or what has been merged so far.
    pub fn text(&self) -> String {
        if self.method == Method::Typing {
            return self.work.text.clone();
        }
        let Judgement { first_hand, board, .. } = &self.judgement;
        let merged = first_hand.as_deref().into_iter().chain([board]).flat_map(|board| {
            let merged = board.tiles().filter(|(_, tile)| tile.expr.op().is_some());
            merged.map(|(_, tile)| board.shown(&tile.expr).pretty())
        });
        merged.collect::<Vec<_>>().join(", ")
    }

    /// The whole of it as text, which is judged the same without the values that were picked.
    pub fn written(&self) -> String {
        let (text, values) = (self.text(), self.judgement.values);
        match FullAnswer::of(&self.dealt, &self.judgement) {
            Some(answer) if self.method == Method::Tapping => answer.typed(),
            _ if text.is_empty() || assignment::read(&text).values == values => text,
            _ if self.dealt.has_unknowns() => format!("{}, {text}", values.bare()),
            _ => text,
        }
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
