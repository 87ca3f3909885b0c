//! The search under every other rule: sizes, signs, switches, presets and extra operations.

use std::ops::ControlFlow;

use proptest::prelude::*;
use twenty_four::engine::{Card, Event, Expr, Op, OpSet, Preset, Puzzle, Rational, Rules};
use twenty_four::hand::judge;
use twenty_four::jobs::PER_PAGE;
use twenty_four::notation::Print;

use crate::support::brute_force::{self, Counts};
use crate::support::{all_hands, puzzle, seeded, solutions};

fn any_rules() -> impl Strategy<Value = Rules> {
    let usually = || prop::bool::weighted(0.75);
    let preset = prop::sample::select(&[Preset::Classic, Preset::Classic, Preset::Countdown][..]);
    (preset, [usually(), usually(), usually(), usually()], usually(), usually()).prop_map(
        |(preset, on, fractions, negatives)| {
            let ops =
                Op::BASIC.into_iter().zip(on).fold(OpSet::BASIC, |ops, (op, on)| ops.with(op, on));
            Rules { preset, ops, fractions, negatives }
        },
    )
}

fn any_puzzle(size: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Puzzle> {
    let numer = prop_oneof![8 => 1..=6i128, 3 => -3..=0i128, 1 => 9_997..=9_999i128];
    let denom = prop_oneof![12 => 1..=1i128, 3 => 2..=4i128, 1 => 97..=100i128];
    let card =
        (numer, denom).prop_map(|(numer, denom)| Card::of(Rational::new(numer, denom)).unwrap());
    let target = prop_oneof![2 => -2..=2, 3 => -12..=24];
    (prop::collection::vec(card, size), target, any_rules())
        .prop_map(|(cards, target, rules)| Puzzle::new(cards, target, rules).unwrap())
}

pub fn assert_all_pass_the_judge(hand: &Puzzle) {
    let mut first = None;
    let mut found = hand.problem().solve_watched(&mut |event| {
        if let Event::First(write) = event {
            first = write();
        }
        ControlFlow::Continue(())
    });
    let is_right = |first: Expr| judge(hand, &first.bare()).answer().is_some();
    assert_eq!(first.is_some_and(is_right), !found.is_empty());
    for at in 0..found.len().min(40) {
        let shown = found.expr(at).unwrap();
        assert_eq!(found.position(&shown), Some(at), "{}", shown.bare());
        for form in found.forms(at, 8).into_iter().chain([shown]) {
            for text in [form.bare(), form.pretty()] {
                // With 1, 3 and 1/3, the text `1/3 - 1/3` does not say which is the card.
                let may_differ = hand.cards().iter().any(|card| card.is_fraction());
                let is_form = |read: &Expr| may_differ || *read == form;
                assert!(judge(hand, &text).answer().is_some_and(is_form), "{text}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn small_hands_agree_with_the_brute_force(hand in any_puzzle(2..=4)) {
        prop_assert_eq!(Counts::searched(&hand), brute_force::count(&hand));
        assert_all_pass_the_judge(&hand);
    }

    #[test]
    fn card_order_changes_nothing(hand in any_puzzle(2..=4)) {
        let listed = |hand: &Puzzle| hand.problem().solve().exprs().collect::<Vec<_>>();
        prop_assert_eq!(listed(&hand), listed(&hand.sorted()));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn five_cards_agree_with_the_brute_force(hand in any_puzzle(5..=5)) {
        prop_assert_eq!(Counts::searched(&hand), brute_force::count(&hand));
        assert_all_pass_the_judge(&hand);
    }

    #[test]
    fn extra_operations_reach_what_the_brute_force_does(cards in prop::collection::vec(-2..=9, 2..=3), on in any::<[bool; 5]>()) {
        let ops = Op::EXTRA.into_iter().zip(on).fold(OpSet::BASIC, |ops, (op, on)| ops.with(op, on));
        let reached = brute_force::values(&cards, ops);
        for target in -9..=27 {
            let hand = Puzzle::of_numbers(&cards, target, Rules { ops, ..Rules::default() }).unwrap();
            prop_assert_eq!(hand.problem().any_solution().is_some(), reached.contains(&i128::from(target).into()), "{}", target);
            assert_all_pass_the_judge(&hand);
        }
    }
}

#[test]
fn extra_operations_solve_more_hands() {
    let impossible: Vec<_> =
        all_hands().into_iter().filter(|hand| hand.problem().any_solution().is_none()).collect();
    for (ops, count) in [
        ("pow", 1_416),
        ("pow,root,log", 1_431),
        ("sqrt", 1_673),
        ("fact", 1_769),
        ("sqrt,fact", 1_807),
    ] {
        let rules = puzzle(&format!("1,1&ops={ops}")).rules();
        let is_solved = |hand: &&Puzzle| {
            let hand = hand.with_rules(rules);
            hand.problem()
                .any_solution()
                .is_some_and(|expr| judge(&hand, &expr.bare()).answer().is_some())
        };
        let solved = 1_362 + impossible.iter().filter(is_solved).count();
        assert_eq!(solved, count, "{ops}");
    }
}

#[test]
fn famous_uses_of_extra_operations() {
    assert_eq!(solutions("1,1,1,1&ops=fact")[0], "(1+1+1+1)!");
    assert!(solutions("1,5,11,13&ops=pow").contains(&"5^(13-11)-1".into()));
    assert_eq!(solutions("0,0,0,0&ops=fact")[0], "(0!+0!+0!+0!)!");
    assert!(!solutions("8,3,-2&target=12&ops=pow,sqrt").is_empty(), "3 × √√((−2)^8)");
}

#[test]
fn idle_extra_operations_add_no_solution() {
    assert_eq!(solutions("24,1&ops=pow,root,sqrt"), ["24*1"]);
    assert_eq!(solutions("12,2&ops=fact"), ["12*2"]);
}

#[test]
fn overflow_neither_yields_nor_hides_a_solution() {
    let hand = puzzle("256,256,256,256,24");
    assert_eq!(Counts::searched(&hand), brute_force::count(&hand));
    assert_all_pass_the_judge(&hand);
    assert!(solutions("9999,9998,9997,9996&target=999999").is_empty());
    assert_all_pass_the_judge(&puzzle("9999,9999,9999,9998,9998,9998,24"));
    assert!(!solutions("9999,9999,9999,9998,9998,9998,24").is_empty());
}

#[test]
fn countdown_lists_the_shortest_first() {
    assert_eq!(solutions("100,3,1,7,7,2&rules=countdown&target=300")[0], "100*3");
    assert_eq!(solutions("25,50,75,100,3,6&rules=countdown&target=952").len(), 2);
}

#[test]
fn where_cards_may_be_left_a_padded_answer_is_not_listed_and_links_nothing() {
    let hand = puzzle("25,50,75,100,3,6&rules=countdown&target=100");
    let mut found = hand.problem().solve();
    let mut position = |text| found.position(judge(&hand, text).answer().unwrap());
    assert_eq!(["100", "25+75", "100+75-50-25"].map(&mut position), [Some(0), Some(1), Some(0)]);
    assert_eq!(found.forms(0, 9).len(), 1);
}

/// Too large for the brute force, so this guards against change and proves nothing more.
#[test]
fn seven_cards_keep_their_counts() {
    assert_eq!(puzzle("1,2,3,4,5,6,7").problem().solve().len(), 13_165);
}

#[test]
fn four_cards_fit_on_one_page() {
    for query in [
        "0,9973,367,53&target=0",
        "0,1,2,3&target=0",
        "0,-1,2,3&target=0&rules=countdown&negatives=on&fractions=on",
    ] {
        assert!(solutions(query).len() <= PER_PAGE, "{query}");
    }
}
