//! Tokens, ready to be tried on a hand.

use super::state::Judge;
use super::verdict::{Fault, Judgement, Prompt, Verdict};
use crate::engine::{Assignment, Puzzle};
use crate::hand::board::Board;
use crate::notation::MAX_CHARS;
use crate::notation::decoration::Arithmetic;
use crate::notation::tokens::Token;

pub fn readable(text: &str) -> &str {
    if text.chars().nth(MAX_CHARS).is_some() { "" } else { text }
}

/// A text that has been read once, to be tried on any number of hands.
#[derive(Clone, Copy)]
pub struct Typed<'a> {
    pub tokens: &'a [Token],
    pub is_unfinished: bool,
    /// Of the text, in characters.
    pub length: usize,
    pub meant: &'a [usize],
    /// Whether the hand is only one of many that its unknowns could give.
    pub is_guess: bool,
}

impl<'a> Typed<'a> {
    pub fn of(arithmetic: &'a Arithmetic, text: &str, meant: &'a [usize]) -> Typed<'a> {
        let Arithmetic { tokens, is_unfinished } = arithmetic;
        Typed {
            tokens,
            is_unfinished: *is_unfinished,
            length: text.chars().count(),
            meant,
            is_guess: false,
        }
    }

    pub fn judge(self, puzzle: &Puzzle) -> Judgement {
        let mut judge = Judge {
            board: Board::new(puzzle),
            used: vec![false; puzzle.cards().len()],
            meant: self.meant.to_vec(),
            claims: Vec::new(),
            unsettled: 0,
            length: self.length,
            is_guess: self.is_guess,
            left_to_right: None,
        };
        let verdict = match judge.best_of_bars(self.tokens) {
            _ if self.length > MAX_CHARS => {
                Verdict::Invalid(Fault::TooLong, MAX_CHARS..self.length)
            }
            Verdict::Empty | Verdict::Wrong(_) | Verdict::Unknown(_) | Verdict::Correct(_)
                if self.is_unfinished =>
            {
                Verdict::Incomplete(Prompt::KeepGoing)
            }
            verdict => verdict,
        };
        Judgement {
            misstated: judge.misstated(self.tokens),
            left_to_right: judge.left_to_right.filter(|_| matches!(verdict, Verdict::Wrong(_))),
            verdict,
            board: judge.board,
            used: judge.used,
            claims: judge.claims,
            unsettled: judge.unsettled,
            values: Assignment::default(),
            first_hand: None,
        }
    }
}
