//! The help given on a hand. Hints pile up, from the faintest, for as long as they hold.

use serde::{Deserialize, Serialize};

use crate::engine::{Assignment, Op, Puzzle, Step, Technique};
use crate::game::board::{Board, Move};
use crate::game::coach::Way;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Grade {
    Technique,
    Fraction,
    LastStep,
    NextStep,
}

/// What a hint tells the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tip {
    Technique(Technique),
    NeedsFraction(bool),
    AimFor(Step),
    Try(Step),
}

/// A word on the present position, which goes with the next move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// `step` left no way, or `only_found` ones, and the `live` steps before it were sound.
    DeadEnd {
        step: Step,
        live: usize,
        only_found: bool,
    },
    /// The target is on the board, so there is no step to hint at.
    AlreadyThere,
    /// Values that work, and whether the player has picked some that do not.
    TryValues {
        values: Assignment,
        is_dead_end: bool,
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
        matches!(
            self,
            Remark::DeadEnd { .. }
                | Remark::Impossible
                | Remark::TryValues { is_dead_end: true, .. }
        )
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
            Grade::Technique => {
                let finished = Board::after(puzzle, &self.way);
                let (_, answer) = finished.tiles().next()?;
                Technique::of(puzzle, &answer.expr).map(Tip::Technique)
            }
            Grade::Fraction => Some(Tip::NeedsFraction(steps.any(|step| step.has_fraction()))),
            Grade::LastStep => winning_step(puzzle, steps).map(Tip::AimFor),
            Grade::NextStep => steps.next().map(Tip::Try),
        }
    }

    /// A hint holds until the player takes back a step that it built on. What it says of fractions or
    /// of a technique must also be certain of the position after `moves`.
    fn holds_after(&self, puzzle: &Puzzle, moves: &[Move]) -> bool {
        if !self.way.get(..self.made).is_some_and(|before| moves.starts_with(before)) {
            return false;
        }
        let board = Board::after(puzzle, moves);
        match self.tip(puzzle) {
            Some(Tip::NeedsFraction(true)) => {
                let must_use_one = !puzzle.rules().may_leave_cards()
                    && board.tiles().any(|(_, tile)| !tile.value.is_whole());
                let mut since = board.history.iter().skip(self.made);
                must_use_one || !since.any(|(_, step)| step.has_fraction())
            }
            Some(Tip::NeedsFraction(false) | Tip::Technique(_)) => {
                let along = self.way.get(..moves.len());
                along.is_some_and(|along| Board::after(puzzle, along).has_same_values_as(&board))
            }
            _ => true,
        }
    }
}

/// The step that makes the target, or else the last. Any after it only use up cards, and "aim for
/// 24 × 1" would tell nothing.
pub fn winning_step(puzzle: &Puzzle, steps: impl Iterator<Item = Step>) -> Option<Step> {
    steps.reduce(
        |earlier, later| if earlier.result == puzzle.target().into() { earlier } else { later },
    )
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hints(Vec<Hint>);

impl Hints {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The hints that hold after `moves`, oldest first.
    pub fn tips(&self, puzzle: &Puzzle, moves: &[Move]) -> Vec<Tip> {
        let holding = self.0.iter().filter(|hint| hint.holds_after(puzzle, moves));
        holding.filter_map(|hint| hint.tip(puzzle)).collect()
    }

    /// Adds the faintest hint along `way` that is news, and says whether there was one. Earlier
    /// hints that point another way go.
    pub fn add(&mut self, puzzle: &Puzzle, way: &Way, made: usize) -> bool {
        let along = |grade, made| Hint { grade, way: way.moves.clone(), made };
        let moves = &way.moves[..made];
        self.0.retain_mut(|hint| {
            let old = std::mem::replace(hint, along(hint.grade, hint.made));
            old.way.get(..old.made) == moves.get(..old.made)
                && old.tip(puzzle) == hint.tip(puzzle)
                && hint.holds_after(puzzle, moves)
        });
        // That this way has a fraction does not show that one is needed.
        let is_true = |grade| {
            way.needs_fraction || along(grade, made).tip(puzzle) != Some(Tip::NeedsFraction(true))
        };
        let is_given = |grade: Grade| {
            let is_current = |hint: &Hint| grade != Grade::NextStep || hint.made == made;
            self.0.iter().any(|hint| hint.grade == grade && is_current(hint))
        };
        // Where a fraction is dealt, or none can be made, to speak of them tells nothing.
        let is_telling = puzzle.rules().ops.contains(Op::Div)
            && puzzle.rules().fractions
            && !puzzle.cards().iter().any(|card| card.is_fraction());
        let faintest = if puzzle.rating().is_some() {
            Some(Grade::Technique)
        } else {
            is_telling.then_some(Grade::Fraction)
        };
        let mut grades = faintest.into_iter().chain([Grade::LastStep, Grade::NextStep]);
        let next = grades.find(|&grade| !is_given(grade) && is_true(grade));
        self.0.extend(next.map(|grade| along(grade, made)));
        next.is_some()
    }

    /// Whether the latest hint's way passes through `board` and goes further, as it may through a
    /// right answer where cards can be left unused.
    pub fn lead_past(&self, board: &Board) -> bool {
        let made = board.history.len();
        self.0.last().is_some_and(|Hint { way, .. }| {
            way.len() > made && Board::after(&board.puzzle, &way[..made]).has_same_values_as(board)
        })
    }

    /// The steps from the latest hint to the target.
    pub fn the_rest(&self, puzzle: &Puzzle) -> Vec<Step> {
        self.0.last().map(|hint| hint.steps_left(puzzle)).unwrap_or_default()
    }
}
