//! The whole numbers that a hand makes, held to the brute force and to the search.

use std::ops::RangeInclusive;

use twenty_four::deal::Random;
use twenty_four::engine::{self, Problem, Rational};

use crate::support::chance::{self, Reached};
use crate::support::{brute_force, puzzle};

const EVERYTHING: RangeInclusive<i128> = i128::MIN..=i128::MAX;

fn results(problem: &Problem, range: RangeInclusive<i128>) -> Vec<i128> {
    problem.whole_results(range, &mut |share| assert!((0.0..=1.0).contains(&share)))
}

fn searched(problem: &Problem, range: RangeInclusive<i128>) -> Vec<i128> {
    let is_made = |&number: &i128| {
        Problem { target: number.into(), ..problem.clone() }.any_solution().is_some()
    };
    range.filter(is_made).collect()
}

#[test]
fn the_brute_force_agrees_under_any_rules() {
    let mut random = Random::new(8);
    for _ in 0..1_000 {
        let hand = chance::hand(&mut random);
        let expected = brute_force::whole_results(&hand);
        assert_eq!(results(&hand.problem(), EVERYTHING), Vec::from_iter(expected.clone()));
        let within: Vec<_> = expected.range(-5..=70).copied().collect();
        assert_eq!(results(&hand.problem(), -5..=70), within, "{hand:?}");
    }
}

#[test]
fn the_brute_force_agrees_on_large_cards() {
    for query in [
        "9999,9998,-9997,9973,8191",
        "9999,9998,-9997,9973,8191&fractions=off",
        "9999,3333,1111,101,99&rules=countdown",
        "9999,-9999",
    ] {
        let hand = puzzle(query);
        let expected = Vec::from_iter(brute_force::whole_results(&hand));
        assert_eq!(results(&hand.problem(), EVERYTHING), expected, "{query}");
    }
}

#[test]
fn the_search_agrees_on_fractions_and_on_one_to_five_values() {
    let (mut random, mut reached) = (Random::new(9), Reached::default());
    for _ in 0..400 {
        let mut problem = chance::hand(&mut random).problem();
        let size = 1 + random.below(5);
        let mut value =
            |_| Rational::new(random.below(14) as i128 - 4, 1 + random.below(3) as i128);
        problem.values = (0..size).map(&mut value).collect();
        let found = results(&problem, -6..=12);
        assert_eq!(found, searched(&problem, -6..=12), "{problem:?}");
        reached.note(if found.is_empty() { "none" } else { "some" });
    }
    reached.at_least(50, &["none", "some"]);
}

#[test]
fn the_search_agrees_on_larger_hands_and_extra_operations() {
    for (query, range) in [
        ("25,50,75,100,3,6&rules=countdown", 940..=960),
        ("25,50,75,100,9,8&rules=countdown", 1..=3),
        ("1,1,2,2,3,3,5", 250..=275),
        ("1,1,2,2,3,3,5&rules=krypto", 250..=275),
        ("2,2,6&ops=pow,root,log,sqrt,fact", -10..=40),
        ("2,3,4&ops=pow&rules=countdown&without=add", -10..=40),
        ("1,1,2,2,3&ops=pow", 20..=40),
    ] {
        let problem = puzzle(query).problem();
        assert_eq!(results(&problem, range.clone()), searched(&problem, range), "{query}");
    }
}

#[test]
fn the_largest_values_do_not_overflow() {
    let mut problem = puzzle("9999,9999,9999,9999,9999,9999,9999").problem();
    assert_eq!(results(&problem, EVERYTHING).last(), Some(&9999i128.pow(7)));
    problem.values = vec![Rational::new(-9999, 100); 7];
    assert_eq!(results(&problem, 1..=3), searched(&problem, 1..=3));
    problem.values = vec![Rational::from(1 << 100), Rational::from(1 << 99), 3.into()];
    assert_eq!(results(&problem, 4..=7), [5, 6]);
}

#[test]
fn a_range_may_be_empty_or_far_off() {
    let problem = puzzle("9999,9998").problem();
    assert_eq!(results(&problem, RangeInclusive::new(5, -5)), []);
    assert_eq!(results(&problem, 2_000_000..=i128::MAX), [9999 * 9998]);
    assert_eq!(results(&problem, i128::MIN..=-2_000_000), []);
}

#[test]
fn the_nearest_is_exact_for_seven_cards() {
    let nearest = |query| -> Vec<i128> {
        engine::nearest(&puzzle(query), &mut |_| {}).into_iter().map(|(value, _)| value).collect()
    };
    assert_eq!(nearest("1,1,1,1,1,1,1&target=100"), [12]);
    assert_eq!(nearest("9,9,9,9,9,9,9&target=999999"), [1_062_882, 590_490]);
}
