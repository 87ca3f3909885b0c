//! The same hands for everyone on a date, getting harder.
//!
//! The stages are facts of arithmetic, not ratings, so refitting the rating moves no date's hands.
//! Nothing here may change: tests pin some dates.

use super::dealer::Order;
use super::deck::Deck;
use super::random::Random;
use crate::engine::{Op, OpSet, Puzzle, Rules};

pub const HANDS: usize = 4;

/// Days since 1970-01-01 on the player's own calendar.
pub type Day = i32;

/// The hand for a stage of a day, counted from 0.
pub fn hand(day: Day, stage: usize) -> Puzzle {
    let stage = stage.min(HANDS - 1);
    let mut random = Random::new(u64::from(day as u32) << 8 | stage as u64);
    let order = Order::classic(if stage < 2 { Deck::ToTen } else { Deck::ToKing });
    loop {
        if let Some(hand) = order.draw(&mut random).filter(|hand| stage_of(hand) == Some(stage)) {
            return hand;
        }
    }
}

fn stage_of(hand: &Puzzle) -> Option<usize> {
    let is_solvable = |cards: &[i32], target, off: &[Op]| {
        let ops = off.iter().fold(OpSet::BASIC, |ops, &op| ops.with(op, false));
        let puzzle = Puzzle::new(cards.to_vec(), target, Rules { ops, ..Rules::default() });
        puzzle.is_ok_and(|puzzle| puzzle.problem().any_solution().is_some())
    };
    let (cards, target) = (hand.cards(), hand.target());
    // One card is a factor of the target, and the others add and subtract to its partner.
    let is_times_table = (0..cards.len()).any(|at| {
        let others = [&cards[..at], &cards[at + 1..]].concat();
        (3..=8).contains(&cards[at])
            && target % cards[at] == 0
            && is_solvable(&others, target / cards[at], &[Op::Mul, Op::Div])
    });
    match (hand.problem().solve().len(), is_times_table) {
        (1.., true) => Some(0),
        (2.., false) => Some(1),
        (1, false) => Some(if is_solvable(cards, target, &[Op::Div]) { 2 } else { 3 }),
        _ => None,
    }
}

/// The date as `2026-12-25`.
pub fn date(day: Day) -> String {
    let is_leap = |year: i32| year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    // The calendar repeats every 400 years, which are 146,097 days.
    let (mut year, mut month, mut rest) =
        (1970 + 400 * day.div_euclid(146_097), 1, day.rem_euclid(146_097));
    loop {
        let length = match month {
            2 => 28 + i32::from(is_leap(year)),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        if rest < length {
            return format!("{year}-{month:02}-{:02}", rest + 1);
        }
        rest -= length;
        (year, month) = (year + month / 12, month % 12 + 1);
    }
}
