//! What the judge makes of the top of a list under one reading.

use serde::{Deserialize, Serialize};

use super::cells;
use super::marking::Marking;
use super::plan::Plan;
use super::record::Record;
use crate::engine::Puzzle;
use crate::hand::{Mark, grade};
use crate::notation::hand::HandError;

/// Fewer answers than this may all be mistakes.
const FEWEST_TO_CONTRADICT: usize = 3;
/// So many different hands are seldom all missed, if their target is the one assumed.
const FEWEST_HANDS_MISSED: usize = 5;
const MOST_ROWS: usize = 400;

/// Why no verdicts are given until the user says more.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unsettled {
    /// With the first row's line and fault, if that is why.
    NoHands(Option<(usize, HandError)>),
    OtherCards,
    OtherTarget,
    /// This column holds either targets, or marks, or just what each answer makes.
    WhichTarget(usize),
    /// The column that would be graded could be a key, and this one looks like attempts.
    WhichAnswers(usize),
}

#[derive(Clone, Default)]
pub struct Evidence {
    pub hands: Vec<Puzzle>,
    /// The number of cards that most hands have, if most agree.
    pub usual_cards: Option<usize>,
    /// Answers that use their hand's cards.
    pub fits: usize,
    pub right: usize,
    /// Whether a row has another target than the user gave.
    pub overrules_target: bool,
    misfits: usize,
    /// Different hands whose answers miss a target that nobody stated.
    missed_hands: usize,
    first_fault: Option<(usize, HandError)>,
}

impl Evidence {
    pub fn of(plan: &Plan, data: &[&Record], marking: Marking) -> Evidence {
        let (mut evidence, mut missed) = (Evidence::default(), Vec::new());
        for row in data.iter().flat_map(|record| plan.rows(record)).take(MOST_ROWS) {
            let is_stated =
                marking.target.is_some() || row.hand.as_ref().is_ok_and(|it| it.target.is_some());
            let puzzle = match marking.puzzle(row.hand) {
                Ok(puzzle) => puzzle,
                Err(fault) => {
                    evidence.first_fault.get_or_insert((row.line, fault));
                    continue;
                }
            };
            evidence.hands.push(puzzle.clone());
            evidence.overrules_target |= marking.target.is_some_and(|it| it != puzzle.target());
            let mark = row.answer.map(|reply| grade(&puzzle, &reply, || None).mark);
            evidence.right += usize::from(mark == Some(Mark::Right));
            evidence.fits += usize::from(matches!(
                mark,
                Some(Mark::Right | Mark::WrongValue | Mark::BadStep | Mark::Unknown)
            ));
            evidence.misfits +=
                usize::from(matches!(mark, Some(Mark::WrongCards | Mark::Unfinished)));
            missed.extend(
                Some(puzzle).filter(|it| {
                    mark == Some(Mark::WrongValue) && !is_stated && !missed.contains(it)
                }),
            );
        }
        let sizes: Vec<_> = evidence.hands.iter().map(|it| it.cards().len()).collect();
        let usual = cells::commonest(&sizes).filter(|(_, rows)| 2 * rows > sizes.len());
        Evidence { usual_cards: usual.map(|it| it.0), missed_hands: missed.len(), ..evidence }
    }

    /// One right answer may be chance, so it only decides between readings that are as likely.
    pub fn outweighs(&self, other: &Evidence, is_as_likely: bool) -> bool {
        let is_no_chance = self.right > 1 || self.fits > 1 && other.fits == 0;
        self.right > 2 * other.right
            && (is_no_chance || is_as_likely)
            && 20 * self.right >= self.fits + self.misfits
    }

    pub fn mistakes(&self) -> usize {
        self.fits + self.misfits - self.right
    }

    /// Even a key may have a slip.
    pub fn could_be_key(&self) -> bool {
        self.right > 1 && self.mistakes() <= 1
    }

    pub fn question(&self) -> Option<Unsettled> {
        if self.hands.is_empty() {
            Some(Unsettled::NoHands(self.first_fault.clone()))
        } else if self.misfits >= FEWEST_TO_CONTRADICT && self.misfits > 9 * self.fits {
            Some(Unsettled::OtherCards)
        } else {
            (self.right == 0 && self.missed_hands >= FEWEST_HANDS_MISSED)
                .then_some(Unsettled::OtherTarget)
        }
    }
}
