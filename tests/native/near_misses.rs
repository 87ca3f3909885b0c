//! The nearest results and the swap, held to the brute force.

use std::collections::BTreeSet;

use twenty_four::deal::Random;
use twenty_four::engine::{self, Op, Puzzle, Rules};
use twenty_four::hand::{Verdict, judge};
use twenty_four::notation::Print;

use crate::support::chance::{self, Reached};
use crate::support::{brute_force, puzzle};

/// The nearest results, each checked by the judge.
fn nearest(hand: &Puzzle) -> Vec<i128> {
    let found = engine::nearest(hand, &mut |_| {});
    for (value, way) in &found {
        let value = engine::Rational::from(*value).into();
        assert_eq!(judge(hand, &way.bare()).verdict, Verdict::Wrong(value), "{hand:?}");
    }
    found.into_iter().map(|(value, _)| value).collect()
}

fn nearest_of(results: &BTreeSet<i128>, hand: &Puzzle) -> Vec<i128> {
    let target = i128::from(hand.target());
    let sides = [results.range(..target).next_back(), results.range(target + 1..).next()];
    let mut nearest: Vec<_> = sides.into_iter().flatten().copied().collect();
    nearest.sort_by_key(|value| (value - target).abs());
    nearest
}

#[test]
fn nothing_is_nearer_and_a_swap_works_under_any_rules() {
    let (mut random, mut reached) = (Random::new(6), Reached::default());
    for _ in 0..600 {
        let hand = chance::hand(&mut random);
        let results = brute_force::whole_results(&hand);
        let is_solvable = results.contains(&hand.target().into());
        assert_eq!(hand.problem().any_solution().is_some(), is_solvable, "{hand:?}");
        assert_eq!(nearest(&hand), nearest_of(&results, &hand), "{hand:?}");
        reached.note(["none", "one side", "both sides"][nearest_of(&results, &hand).len()]);
        if let Some(swap) = engine::swap(&hand, &mut |_| {}).filter(|_| !is_solvable) {
            assert!(brute_force::count(&swap.puzzle).solutions > 0, "{swap:?}");
            reached.note("swap");
        }
    }
    reached.at_least(50, &["one side", "both sides", "swap"]);
}

#[test]
fn the_nearest_uses_the_extra_operations() {
    assert_eq!(nearest(&puzzle("1,11,11,11&ops=pow,root,log,sqrt,fact"))[0], 23);
    let (mut random, mut reached) = (Random::new(7), Reached::default());
    for _ in 0..60 {
        let cards = [(); 3].map(|()| 1 + random.below(13) as i32);
        let classic = Puzzle::of_numbers(&cards, 24, Rules::default()).unwrap();
        let ops = Op::EXTRA
            .iter()
            .fold(classic.rules().ops, |ops, &op| ops.with(op, random.below(2) == 0));
        let hand = classic.with_rules(Rules { ops, ..classic.rules() });
        let whole =
            brute_force::values(&cards, ops).into_iter().filter(engine::Rational::is_integer);
        let in_reach = whole
            .map(|value| value.to_integer())
            .filter(|value| !ops.has_extras() || (value - 24).abs() <= 100);
        let found = nearest(&hand);
        assert_eq!(found, nearest_of(&in_reach.collect(), &hand), "{hand:?}");
        reached.note(if found == nearest(&classic) { "no nearer" } else { "nearer" });
    }
    reached.at_least(20, &["nearer"]);
}
