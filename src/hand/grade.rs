//! Marks an answer that has been handed in, and so will not be typed on.

use serde::{Deserialize, Serialize};

use super::judge::{Fault, Verdict, judge_working};
use crate::engine::{Puzzle, keyed};
use crate::notation::{MAX_CHARS, excerpt, reply};

keyed! {
    /// The key of one that is not right is the `fault` that programs are given.
    pub enum Mark {
        Right = "right",
        RightlyImpossible = "rightly-impossible",
        Blank = "blank",
        WrongValue = "wrong-value",
        /// It says that there is no solution, and there is one.
        MissedSolution = "missed-solution",
        /// A number that was not dealt, or a card used twice.
        WrongCards = "wrong-cards",
        /// It stops short, or leaves a card out.
        Unfinished = "unfinished",
        /// A step that is miscalculated, or that the rules forbid.
        BadStep = "bad-step",
        Unreadable = "unreadable",
        /// Beyond what can be checked exactly.
        Unknown = "unknown",
        /// It says that there is no solution, which the search cannot prove.
        Unproved = "unproved",
        /// Only a bare expression would do.
        NotBare = "not-bare",
        Absent = "absent",
    }
}

impl Mark {
    pub const FAILURES: [Mark; 10] = [
        Mark::WrongValue,
        Mark::WrongCards,
        Mark::Unfinished,
        Mark::BadStep,
        Mark::MissedSolution,
        Mark::Unreadable,
        Mark::NotBare,
        Mark::Blank,
        Mark::Unknown,
        Mark::Unproved,
    ];

    pub fn is_right(self) -> bool {
        matches!(self, Mark::Right | Mark::RightlyImpossible)
    }

    /// Whether it is known to be right, or known not to be.
    pub fn is_certain(self) -> bool {
        !matches!(self, Mark::Unknown | Mark::Unproved)
    }

    /// The CSV's `verdict`.
    pub fn state(self) -> &'static str {
        match self {
            Mark::Right | Mark::RightlyImpossible => "correct",
            Mark::Blank | Mark::Absent => "empty",
            Mark::WrongValue | Mark::MissedSolution => "wrong",
            Mark::WrongCards
            | Mark::Unfinished
            | Mark::BadStep
            | Mark::Unreadable
            | Mark::NotBare => "invalid",
            Mark::Unknown | Mark::Unproved => "unknown",
        }
    }

    fn of(verdict: &Verdict) -> Mark {
        match verdict {
            Verdict::Empty => Mark::Blank,
            Verdict::Incomplete(_) => Mark::Unfinished,
            Verdict::Wrong(_) => Mark::WrongValue,
            Verdict::Unknown(_) => Mark::Unknown,
            Verdict::Correct(_) => Mark::Right,
            Verdict::Invalid(Fault::Step(_) | Fault::Slip { .. } | Fault::RunOn { .. }, _) => {
                Mark::BadStep
            }
            Verdict::Invalid(
                Fault::NotHeld
                | Fault::LetterValue
                | Fault::Glued
                | Fault::HeldNegative
                | Fault::Overused { .. }
                | Fault::Spent
                | Fault::NoCardsLeft,
                _,
            ) => Mark::WrongCards,
            Verdict::Invalid(..) | Verdict::NoSolution => Mark::Unreadable,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grade {
    /// What was taken from the reply and judged.
    pub answer: String,
    pub mark: Mark,
}

/// `is_solvable` is asked only of a claim that there is no solution.
pub fn grade(puzzle: &Puzzle, reply: &str, is_solvable: impl FnOnce() -> Option<bool>) -> Grade {
    let judged = |text: &str| {
        let answer = on_one_line(text);
        Grade { mark: Mark::of(&judge_working(puzzle, &answer).verdict), answer }
    };
    let reply = reply::spoken(reply);
    let last = judged(reply::final_answer(reply));
    if last.mark == Mark::Right {
        return last;
    }
    let is_of_hand = |number: i32| {
        number == puzzle.target().abs()
            || puzzle.cards().iter().any(|it| it.whole().is_none_or(|it| it.abs() == number))
    };
    let mut numbers =
        last.answer.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
    if reply::claims_no_solution(&last.answer) && numbers.all(is_of_hand) {
        let mark = match is_solvable() {
            Some(true) => Mark::MissedSolution,
            Some(false) => Mark::RightlyImpossible,
            None => Mark::Unproved,
        };
        return Grade { mark, ..last };
    }
    // A pupil's steps, one a line, are all one answer.
    let is_steps = reply.contains('\n')
        && !reply.contains(|c: char| c.is_alphabetic() && !"xXAJQK".contains(c));
    let whole = (on_one_line(reply) != last.answer).then(|| judged(reply));
    let in_prose = || {
        reply::working_in_prose(reply, puzzle).filter(|_| last.mark == Mark::Unreadable).map(judged)
    };
    whole.filter(|whole| is_steps || whole.mark == Mark::Right).or_else(in_prose).unwrap_or(last)
}

/// Keeps just enough of what is too long for it still to be so.
pub fn on_one_line(text: &str) -> String {
    let is_list = text.trim().contains('\n');
    let lines = text
        .lines()
        .map(str::trim)
        .map(|line| if is_list { reply::without_bullet(line) } else { line });
    let lines = lines.map(|line| line.trim_end_matches([',', ';']));
    let lines: Vec<&str> = lines.filter(|line| !line.is_empty()).take(MAX_CHARS).collect();
    excerpt(&lines.join(", "), 0..MAX_CHARS + 1)
}
