//! The help given on a hand. What is kept is one way to the target, and how much of it has been told.
//! The advice is worked out afresh from the board, so it cannot name what is no longer there.

use serde::{Deserialize, Serialize};

use super::board::{Board, is_same_step};
use crate::engine::{Assignment, Exact, Expr, Op, Puzzle, Step, Technique};
use crate::notation::Print;

/// A board with more tiles than this is not tried move by move between two keys.
const MOST_TILES_TRIED: usize = 3;

/// How much of the way is told, from the faintest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hint {
    Technique,
    Fraction,
    LastStep,
    NextStep,
}

impl Hint {
    pub const ALL: &[Hint] = &[Hint::Technique, Hint::Fraction, Hint::LastStep, Hint::NextStep];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    Technique(Technique),
    NeedsFraction(bool),
    AimFor(Step),
    Try(Step),
}

impl Advice {
    /// The values on the table that it names, as `5 3`, if it names a step. An aim's may be still to make.
    pub fn uses(&self, board: &Board) -> Option<String> {
        let (Advice::AimFor(step) | Advice::Try(step)) = self else { return None };
        let mut held: Vec<&Exact> = board.tiles().map(|(_, tile)| &tile.value).collect();
        let take =
            |value: &Exact| Some(held.swap_remove(held.iter().position(|it| *it == value)?).bare());
        Some(
            [&step.left]
                .into_iter()
                .chain(&step.right)
                .filter_map(take)
                .collect::<Vec<_>>()
                .join(" "),
        )
    }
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

/// The step that makes the target, or else the last. Any after it only use up cards, and "aim for
/// 24 × 1" would tell nothing.
pub fn winning_step<'a>(puzzle: &Puzzle, steps: &'a [Step]) -> Option<&'a Step> {
    steps.iter().find(|step| step.result == puzzle.target().into()).or(steps.last())
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Help {
    /// Whether the player has been told anything about this hand.
    pub was_given: bool,
    pub way: Option<Expr>,
    /// Whether the hand as dealt is proved to need one.
    pub needs_fraction: bool,
    /// Each with the number of moves that had been made.
    pub hints: Vec<(Hint, usize)>,
    /// Readings that were shown and not chosen. To give one of them later is to have been helped.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub passed_over: Vec<Expr>,
    /// The values of the unknowns that are known to work.
    #[serde(skip)]
    pub values: Vec<Assignment>,
}

impl Help {
    pub fn along(way: Expr) -> Help {
        Help { way: Some(way), ..Help::default() }
    }

    pub(super) fn forget_way(&mut self) {
        (self.way, self.needs_fraction, self.hints) = (None, false, Vec::new());
    }

    /// The answer that the way comes to from `board`. With `may_stray`, any with the same aim will do.
    pub fn answer_from(&self, board: &Board, may_stray: bool) -> Option<Expr> {
        let way = self.way.as_ref()?;
        if board.along(way).is_some() {
            return Some(way.clone());
        }
        let steps = way.steps(board.puzzle.rules()).ok()?;
        let aim = winning_step(&board.puzzle, &steps)?;
        let has_aim = &mut |finished: &Board, _: &Expr| {
            finished.history[board.history.len()..].iter().any(|(_, step)| is_same_step(step, aim))
        };
        (may_stray && board.tiles().count() <= MOST_TILES_TRIED)
            .then(|| board.any_finish(has_aim))?
    }

    /// What `hint` says of the way from `board` to `answer`, where it is both true and telling.
    pub fn word(&self, hint: Hint, board: &Board, answer: &Expr) -> Option<Advice> {
        let (puzzle, rest) = (&board.puzzle, board.along(answer)?.steps_after(board.history.len()));
        let next = rest.first()?;
        match hint {
            Hint::Technique => {
                puzzle.rating().and(Technique::of(puzzle, answer)).map(Advice::Technique)
            }
            Hint::Fraction => {
                let may_matter = puzzle.rules().ops.contains(Op::Div)
                    && puzzle.rules().fractions
                    && puzzle.rating().is_none()
                    && rest.len() > 1
                    && board.tiles().all(|(_, tile)| tile.value.is_whole());
                let has_fraction = rest.iter().any(Step::has_fraction);
                let is_proved =
                    self.needs_fraction && !board.steps_after(0).iter().any(Step::has_fraction);
                (may_matter && (!has_fraction || is_proved))
                    .then_some(Advice::NeedsFraction(has_fraction))
            }
            Hint::LastStep => winning_step(puzzle, &rest).cloned().map(Advice::AimFor),
            Hint::NextStep => Some(Advice::Try(next.clone())),
        }
    }

    /// The hints that still hold, faintest first. A next step is told one at a time.
    pub(super) fn advice(&self, board: &Board, answer: &Expr) -> Vec<Advice> {
        let holding = self
            .hints
            .iter()
            .filter(|(hint, made)| *hint != Hint::NextStep || *made == board.history.len());
        holding.filter_map(|(hint, _)| self.word(*hint, board, answer)).collect()
    }

    /// Gives the faintest of the `offered` hints that is news, and says whether there was one.
    pub(super) fn add(&mut self, offered: &[Hint], board: &Board, answer: &Expr) -> bool {
        let (given, next) = (self.advice(board, answer), self.word(Hint::NextStep, board, answer));
        let is_news = |hint: &&Hint| match self.word(**hint, board, answer) {
            Some(Advice::AimFor(aim)) if next == Some(Advice::Try(aim.clone())) => false,
            word => word.is_some_and(|word| !given.contains(&word)),
        };
        let hint = offered.iter().find(is_news).map(|&hint| (hint, board.history.len()));
        self.hints.extend(hint);
        hint.is_some()
    }
}
