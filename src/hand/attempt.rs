//! Work together with all that follows from it.

use super::full_answer::FullAnswer;
use super::judge::{Judgement, Verdict};
use super::work::{Method, Work};
use crate::engine::{Card, Exact, Letter, Puzzle, StepFault};
use crate::notation::{Print, assignment};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// With any unknowns. The judgement's board has the ordinary hand in play.
    pub dealt: Puzzle,
    pub(super) work: Work,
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
            Some(answer) if self.method == Method::Tapping => answer.bare(),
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
