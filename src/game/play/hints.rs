//! The help given on a hand. Hints pile up, from the faintest, for as long as they hold.

use serde::{Deserialize, Serialize};

use crate::engine::{Puzzle, Step};
use crate::game::board::{Board, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Grade {
    Fraction,
    LastStep,
    NextStep,
}

/// What a hint tells the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tip {
    NeedsFraction(bool),
    AimFor(Step),
    Try(Step),
}

/// A word on the present position, which goes with the next move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// `step` left no way, and the `live` steps before it were sound.
    DeadEnd {
        step: Step,
        live: usize,
    },
    Impossible,
    CannotTell,
    MendFirst,
    /// Every hint from here has been given.
    NoMoreHints,
    /// The steps that were left, shown on giving up.
    TheRest(Vec<Step>),
    /// "No solution" can be neither proved nor disproved.
    CannotCall,
    NotImpossible,
}

impl Remark {
    /// Whether it says that the work leads nowhere.
    pub fn is_dead_end(&self) -> bool {
        matches!(self, Remark::DeadEnd { .. } | Remark::Impossible)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Hint {
    grade: Grade,
    /// From the deal to the target.
    way: Vec<Move>,
    /// How many of those moves the player had made.
    made: usize,
}

impl Hint {
    fn steps_left(&self, puzzle: &Puzzle) -> Vec<Step> {
        let history = Board::after(puzzle, &self.way).history;
        history.into_iter().skip(self.made).map(|(_, step)| step).collect()
    }

    fn tip(&self, puzzle: &Puzzle) -> Option<Tip> {
        let mut steps = self.steps_left(puzzle).into_iter();
        match self.grade {
            Grade::Fraction => Some(Tip::NeedsFraction(steps.any(|step| !step.result.is_whole()))),
            Grade::LastStep => steps.next_back().map(Tip::AimFor),
            Grade::NextStep => steps.next().map(Tip::Try),
        }
    }

    /// A hint holds until the player takes back a step that it built on.
    fn holds_after(&self, moves: &[Move]) -> bool {
        self.way.get(..self.made).is_some_and(|before| moves.starts_with(before))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hints(Vec<Hint>);

impl Hints {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The hints that hold after `moves`, oldest first.
    pub fn tips(&self, puzzle: &Puzzle, moves: &[Move]) -> Vec<Tip> {
        let holding = self.0.iter().filter(|hint| hint.holds_after(moves));
        holding.filter_map(|hint| hint.tip(puzzle)).collect()
    }

    /// Adds the faintest hint along `way` that is news, and says whether there was one. Earlier
    /// hints that point another way go.
    pub fn add(&mut self, puzzle: &Puzzle, way: &[Move], made: usize) -> bool {
        let along = |grade, made| Hint { grade, way: way.to_vec(), made };
        self.0.retain(|hint| {
            hint.holds_after(&way[..made])
                && hint.tip(puzzle) == along(hint.grade, hint.made).tip(puzzle)
        });
        let is_given = |grade: Grade| {
            let is_current = |hint: &Hint| grade != Grade::NextStep || hint.made == made;
            self.0.iter().any(|hint| hint.grade == grade && is_current(hint))
        };
        let grades = [Grade::Fraction, Grade::LastStep, Grade::NextStep];
        let next = grades.into_iter().find(|&grade| !is_given(grade));
        self.0.extend(next.map(|grade| along(grade, made)));
        next.is_some()
    }

    /// The steps from the latest hint to the target.
    pub fn the_rest(&self, puzzle: &Puzzle) -> Vec<Step> {
        self.0.last().map(|hint| hint.steps_left(puzzle)).unwrap_or_default()
    }
}
