//! All that sets one board apart from another while a hand is being played.

use super::board::Move;
use super::help::Hint;
use crate::engine::{Step, Technique};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Policy {
    pub goal: Goal,
    pub entry: Entry,
    /// Those on offer, from the faintest.
    pub hints: &'static [Hint],
    /// The technique that help prefers.
    pub leaning: Option<Technique>,
    pub claim: Claim,
    /// Whether "No solution" has a button. It can be typed on any board.
    pub offers_claim: bool,
    pub way_out: Option<WayOut>,
    /// Whether a near miss can be settled for, where the rules give points for one.
    pub may_declare: bool,
    /// Moves that were made for the player, and are not undone.
    pub given: Vec<Move>,
    /// The step that the answer must end in.
    pub last_step: Option<Step>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    #[default]
    OneAnswer,
    EverySolution,
    /// Answers are listed for as long as they come.
    AnyNumber,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Entry {
    /// Typed or tapped, as the player prefers or else as suits the screen.
    #[default]
    Either,
    /// The same, but tapped on any screen until the player chooses.
    TapsFirst,
    Typed,
    /// The hand is played for them.
    Watched,
}

/// What comes of saying that there is no solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Claim {
    /// If it is wrong, play goes on.
    #[default]
    Free,
    /// If it is wrong, the hand is lost.
    Staked,
    /// It is written down, to be marked later.
    Noted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayOut {
    GiveUp,
    Skip,
    /// A skip that can be taken back.
    SkipForNow,
}
