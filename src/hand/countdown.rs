//! Countdown's points, which a near miss earns too.

use super::in_play::{Ending, HandInPlay};
use super::judge::Verdict;
use super::policy::Policy;
use crate::engine::{Preset, Puzzle, Rational};

pub fn is_countdown(hand: &Puzzle) -> bool {
    hand.rules().preset == Preset::Countdown
}

pub fn points_for(value: i32, target: i32) -> u32 {
    match value.abs_diff(target) {
        0 => 10,
        1..=5 => 7,
        6..=10 => 5,
        _ => 0,
    }
}

impl HandInPlay {
    pub fn points(&self) -> u32 {
        let target = self.puzzle.target();
        match self.ending.filter(|_| is_countdown(&self.puzzle)) {
            Some(Ending::Solved) => points_for(target, target),
            Some(Ending::Declared(value)) => points_for(value, target),
            _ => 0,
        }
    }

    /// The value on the board that is nearest the target, if it misses and could be declared.
    pub fn near_miss(&self, policy: &Policy) -> Option<i32> {
        let is_open = policy.may_declare && self.ending.is_none() && is_countdown(&self.puzzle);
        let (judgement, target) = (is_open.then(|| self.judgement())?, self.puzzle.target());
        let values = judgement.board.tiles().filter_map(|(_, tile)| tile.value.as_rational());
        let wholes =
            values.filter(Rational::is_integer).filter_map(|it| it.to_integer().try_into().ok());
        let nearest = wholes.min_by_key(|value: &i32| value.abs_diff(target));
        let is_sound = !matches!(judgement.verdict, Verdict::Invalid(..));
        nearest.filter(|&value| is_sound && value != target && points_for(value, target) > 0)
    }
}
