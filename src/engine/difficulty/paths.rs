//! Every sequence of three steps that takes a hand to the target.
//!
//! The search joins two cards, then two of the three values left, then the last two. Equal values
//! are interchangeable, so each pair of values is tried once however many cards could supply it.
//! One solution usually gives several paths, one for each order a player could find it in.

use super::steps::{Step, Value, for_each_step};

/// Two places to join, then the two left over.
const PAIRINGS: [[usize; 4]; 6] =
    [[0, 1, 2, 3], [0, 2, 1, 3], [0, 3, 1, 2], [1, 2, 0, 3], [1, 3, 0, 2], [2, 3, 0, 1]];

pub struct Path {
    pub steps: [Step; 3],
    /// The values on the table after the first step.
    pub after_first: [Value; 3],
    /// The value the second step leaves for the last.
    pub held_back: Value,
}

/// What the search meets, on the way to the target or not.
pub enum Sighting<'a> {
    Opening(&'a Step),
    /// A whole first step, then a second that makes the target with a value still to be used.
    EarlyTarget,
    Solution(&'a Path),
}

/// `cards` must be sorted.
pub fn search(cards: [i32; 4], target: i32, report: &mut impl FnMut(Sighting)) {
    for [i, j, k, l] in PAIRINGS {
        let repeats_a_pair =
            (i > 0 && cards[i] == cards[i - 1]) || (j > i + 1 && cards[j] == cards[j - 1]);
        if repeats_a_pair {
            continue;
        }
        for_each_step(Value::of(cards[i]), Value::of(cards[j]), |first| {
            report(Sighting::Opening(&first));
            let values = [first.result, Value::of(cards[k]), Value::of(cards[l])];
            finish(first, values, target, report);
        });
    }
}

fn finish(first: Step, values: [Value; 3], target: i32, report: &mut impl FnMut(Sighting)) {
    for place in 0..3 {
        let held_back = values[place];
        if values[..place].contains(&held_back) {
            continue;
        }
        for_each_step(values[(place + 1) % 3], values[(place + 2) % 3], |second| {
            if second.result.is(target) && first.result.whole().is_some() {
                report(Sighting::EarlyTarget);
            }
            for_each_step(second.result, held_back, |last| {
                if last.result.is(target) {
                    report(Sighting::Solution(&Path {
                        steps: [first, second, last],
                        after_first: values,
                        held_back,
                    }));
                }
            });
        });
    }
}
