//! An answer on its way, typed or tapped, on any board.

use std::cell::Cell;
use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::board::{Board, Move};
use super::judge::{Judgement, Verdict, judge_given};
use crate::engine::{Assignment, Letter, Op, Puzzle, StepFault};
use crate::notation::{assignment, within_limit};

/// More than any hand needs, and few enough that endless `√` cannot grow a save.
pub const MAX_MOVES: usize = 40;
/// More than anyone would choose among.
const MOST_READINGS: usize = 16;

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
    pub(super) text: String,
    /// The slot that each of the text's first numbers means, since two tiles may be equal.
    #[serde(default, skip_serializing_if = "is_default")]
    meant: Vec<usize>,
    pub(super) moves: Vec<Move>,
    #[serde(default, skip_serializing_if = "is_default")]
    values: Assignment,
    /// The moves that solved the first of two hands.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) first_hand: Vec<Move>,
    #[serde(skip)]
    pub(super) picks: Picks,
    /// Half a step cannot be tapped, so the text waits here in case the player switches back.
    #[serde(skip)]
    pub(super) set_aside: (String, Vec<usize>),
}

/// What has been picked since the last merge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Picks {
    pub card: Option<usize>,
    pub sign: Option<Op>,
    pub refusal: Option<StepFault>,
}

// A key has the same text judged several times over, so the last judgement is kept.
thread_local! {
    static LAST: Cell<Option<(Work, Puzzle, Judgement)>> = const { Cell::new(None) };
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
        let first_moves: Vec<Move> = first_hand.iter().flat_map(|it| it.moves()).collect();
        let work = Work { values: *values, ..Work::default() };
        match method {
            Method::Tapping => Work { moves, first_hand: first_moves, ..work },
            Method::Typing => {
                let first = first_hand.as_ref().map(|it| it.written_out()).unwrap_or_default();
                let text = first + &Board::after(&board.puzzle, &moves).written_out();
                let slots =
                    first_moves.iter().chain(&moves).flat_map(|it| [Some(it.left), it.right]);
                Work { text, meant: slots.flatten().collect(), ..work }
            }
        }
    }

    pub fn judge(&self, puzzle: &Puzzle) -> Judgement {
        let hands = puzzle.given(self.values);
        if self.moves.is_empty() && self.first_hand.is_empty()
            || hands.iter().any(Puzzle::has_unknowns)
        {
            return self.judge_text(puzzle);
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

    fn judge_text(&self, puzzle: &Puzzle) -> Judgement {
        let last = LAST.take().filter(|(work, hand, _)| work == self && hand == puzzle);
        let judge = || judge_given(puzzle, self.values, &self.text, &self.meant);
        let judgement = last.map_or_else(judge, |(.., judgement)| judgement);
        LAST.set(Some((self.clone(), puzzle.clone(), judgement.clone())));
        judgement
    }

    /// Each way that the work could be meant, with every number pinned. The judge's own comes first.
    pub fn readings(&self, puzzle: &Puzzle) -> Vec<Work> {
        let (mut readings, mut seen) = (Vec::new(), Vec::new());
        let mut waiting = VecDeque::from([self.clone()]);
        while readings.len() < MOST_READINGS
            && let Some(work) = waiting.pop_front()
        {
            let Judgement { claims, board, first_hand, .. } = work.judge(puzzle);
            let meant: Vec<usize> = claims.iter().map(|claim| claim.slot).collect();
            for (at, claim) in claims.iter().enumerate().skip(work.meant.len()) {
                let pinned =
                    |&other| Work { meant: [&meant[..at], &[other]].concat(), ..work.clone() };
                waiting.extend(claim.others.iter().map(pinned));
            }
            let made = (board.expressions(), first_hand.map(|it| it.expressions()));
            if !seen.contains(&made) {
                seen.push(made);
                readings.push(Work { meant, ..work });
            }
        }
        readings
    }

    /// Whether what has been typed could be carried on to the target with these values.
    pub fn leads_on_with(&self, puzzle: &Puzzle, values: Assignment) -> bool {
        let judgement = judge_given(puzzle, values, &self.text, &self.meant);
        let rest = Board::after(&judgement.board.puzzle, &judgement.settled_moves()).problem();
        !matches!(judgement.verdict, Verdict::Invalid(..))
            && rest.is_some_and(|rest| !rest.is_instant() || rest.any_solution().is_some())
    }

    /// The method that the work was begun with, if it has been begun.
    pub(super) fn method(&self) -> Option<Method> {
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
            (Input::Text(text), _) => {
                let same =
                    text.chars().zip(self.text.chars()).take_while(|(new, old)| new == old).count();
                // A fault may hide the later claims, but there are no more numbers than characters.
                let kept =
                    judgement.claims.iter().position(|it| it.span.end > same).unwrap_or(same);
                let meant = self.meant.iter().copied().take(kept).collect();
                *self = Work { meant, values: self.values, ..Work::typed(text) };
            }
            (Input::Pick(letter, value), _) if judgement.values.get(letter) != Some(value) => {
                let text = self.text.chars().skip(assignment::read(&self.text).length).collect();
                *self = Work { values: judgement.values.with(letter, value), ..Work::typed(text) };
            }
            (Input::Switch(Method::Tapping), Some(Method::Typing)) => {
                let set_aside = (self.text.clone(), self.meant.clone());
                *self = Work { set_aside, ..Work::up_to(&judgement, steps, Method::Tapping) };
            }
            (Input::Switch(Method::Typing), Some(Method::Tapping) | None) => {
                let (text, meant) = std::mem::take(&mut self.set_aside);
                let typed = Work { meant, values: self.values, ..Work::typed(text) };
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
