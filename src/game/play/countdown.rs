//! Countdown's points, which a near miss earns too.

use super::round::Round;
use crate::engine::{Preset, Puzzle, Rational};
use crate::game::judge::Verdict;
use crate::game::progress::Outcome;

pub fn is_played(hand: &Puzzle) -> bool {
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

/// What a finished hand earned. One whose answer had just been shown earns nothing.
pub fn points(round: &Round) -> u32 {
    let target = round.puzzle().target();
    let made = round.outcome.is_some_and(Outcome::is_win) && !round.found.is_empty();
    let value = round.declared.or(made.then_some(target));
    value
        .filter(|_| is_played(round.puzzle()) && !round.spoiled)
        .map_or(0, |value| points_for(value, target))
}

/// The value on the board that is nearest the target, if it misses and would earn points.
pub fn near_miss(round: &Round) -> Option<i32> {
    let (judgement, target) = (round.judgement(), round.puzzle().target());
    let is_sound = is_played(round.puzzle()) && !matches!(judgement.verdict, Verdict::Invalid(..));
    let values = judgement.board.tiles().filter_map(|(_, tile)| tile.value.as_rational());
    let wholes =
        values.filter(Rational::is_integer).filter_map(|it| it.to_integer().try_into().ok());
    let nearest = wholes.min_by_key(|value: &i32| value.abs_diff(target));
    nearest.filter(|&value| is_sound && value != target && points_for(value, target) > 0)
}
