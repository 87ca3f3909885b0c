//! What the judge can say of an answer.

use crate::engine::{Assignment, Exact, Expr, MathError, Step, StepFault};
use crate::hand::board::{Board, Move};
use crate::notation::Span;
use crate::notation::answer::SyntaxError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Empty,
    /// More typing could make it a legal answer.
    Incomplete(Prompt),
    /// It breaks a rule, and typing on cannot mend that.
    Invalid(Fault, Span),
    Wrong(Exact),
    /// Legal, but beyond what can be checked exactly.
    Unknown(MathError),
    Correct(Expr),
    /// The whole text claims that there is none, which only a search can judge.
    NoSolution,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prompt {
    KeepGoing,
    CloseBracket,
    StillToUse(Vec<Exact>),
    /// So far, only a last step that is called first.
    ShowWorking,
    /// Unfinished, and already beyond what can be checked.
    Beyond(MathError),
    /// An unknown has no value yet.
    PickValues,
    /// The first of two hands is right.
    OtherHand,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLong,
    Syntax(SyntaxError),
    NotHeld,
    /// Two cards written as one number.
    Glued,
    /// The card is held with a minus sign.
    HeldNegative,
    Overused {
        held: usize,
        used: usize,
    },
    /// An earlier step used it up.
    Spent,
    NoCardsLeft,
    Step(StepFault),
    /// A step, counted from 1, whose stated result is not its value.
    Slip {
        step: usize,
        value: Exact,
    },
    /// `7-1=6*4=24`.
    RunOn {
        value: Exact,
    },
    ResultExpected,
    /// It would be right, had this not been named as its last step before it was begun.
    EndsOtherwise(Box<Step>),
    /// The working ends in another step than the one that was called first.
    NotAsCalled,
    /// A value that no unknown may have.
    LetterValue,
    /// A letter that is no part of a card still to be used.
    LetterUsed,
}

impl Verdict {
    /// The `data-state` of the answer's status.
    pub fn state(&self) -> &'static str {
        match self {
            Verdict::Empty => "empty",
            Verdict::Incomplete(_) => "incomplete",
            Verdict::Invalid(..) => "invalid",
            Verdict::Wrong(_) => "wrong",
            Verdict::Unknown(_) | Verdict::NoSolution => "unknown",
            Verdict::Correct(_) => "correct",
        }
    }

    /// The verdict on a board, whose latest result is in `slot`.
    pub fn of(board: &Board, slot: usize) -> Verdict {
        let Some(tile) = board.tile(slot) else { return Verdict::Empty };
        let others: Vec<Exact> = board
            .tiles()
            .filter(|(other, _)| *other != slot)
            .map(|(_, tile)| tile.value.clone())
            .collect();
        if !others.is_empty() && !board.puzzle.rules().may_leave_cards() {
            Verdict::Incomplete(Prompt::StillToUse(others))
        } else if tile.value == board.puzzle.target().into() {
            Verdict::Correct(tile.expr.clone())
        } else {
            Verdict::Wrong(tile.value.clone())
        }
    }
}

/// The tile that a number in the text was taken to mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Taken {
    pub span: Span,
    pub slot: usize,
    /// The slots of equal tiles that were made in other ways.
    pub others: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub verdict: Verdict,
    /// The board after every step that could be taken.
    pub board: Board,
    /// For each dealt card, whether the answer has used it.
    pub used: Vec<bool>,
    /// In the order that they were made, over both hands.
    pub claims: Vec<Taken>,
    /// How many of the board's last steps more typing could change, as `8-7/7` changes `8-7`.
    pub(crate) unsettled: usize,
    /// A closing `= 25` that is not the target. It changes no verdict, but earns a remark.
    pub misstated: Option<Span>,
    /// A wrong answer as it reads from left to right, if it is right that way.
    pub left_to_right: Option<Expr>,
    /// What is known of the unknowns. The board holds the ordinary hand that they give.
    pub values: Assignment,
    /// The first of two hands, once it is done and the board holds the second.
    pub first_hand: Option<Box<Board>>,
}

impl Judgement {
    /// Judges moves that were tapped.
    pub fn of_board(board: Board) -> Judgement {
        let verdict = board
            .history
            .last()
            .map_or(Verdict::Empty, |(last, _)| Verdict::of(&board, last.slot()));
        // Where cards may be left, any step could be the last, but a tap does not say that it is.
        let verdict = match verdict {
            Verdict::Wrong(_) if board.tiles().nth(1).is_some() => {
                Verdict::Incomplete(Prompt::KeepGoing)
            }
            verdict => verdict,
        };
        let used = board
            .slots
            .iter()
            .map(|tile| tile.as_ref().is_none_or(|tile| tile.expr.op().is_some()))
            .collect();
        let (values, first_hand) = (Assignment::default(), None);
        Judgement {
            verdict,
            board,
            used,
            claims: Vec::new(),
            unsettled: 0,
            misstated: None,
            left_to_right: None,
            values,
            first_hand,
        }
    }

    /// The same, as the second of two hands.
    #[must_use]
    pub fn after(self, first_hand: Board) -> Judgement {
        let verdict = match self.verdict {
            Verdict::Empty => Verdict::Incomplete(Prompt::OtherHand),
            verdict => verdict,
        };
        Judgement { verdict, first_hand: Some(Box::new(first_hand)), ..self }
    }

    /// The moves that stand, whatever is typed next.
    pub fn settled_moves(&self) -> Vec<Move> {
        let mut moves = self.board.moves();
        moves.truncate(moves.len().saturating_sub(self.unsettled));
        moves
    }

    /// The result of the latest step.
    pub fn running_value(&self) -> Option<&Exact> {
        self.board.history.last().map(|(_, step)| &step.result)
    }

    pub fn answer(&self) -> Option<&Expr> {
        match &self.verdict {
            Verdict::Correct(answer) => Some(answer),
            _ => None,
        }
    }
}
