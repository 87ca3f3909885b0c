//! Solutions that pass through a rational multiple of a square root.

use twenty_four::hand::judge;
use twenty_four::notation::Print;

use crate::other_rules::assert_all_pass_the_judge;
use crate::support::{all_hands, puzzle, solutions, way_on};

/// Whether the search lists the solution that `answer` is a form of.
fn is_listed(query: &str, answer: &str) -> bool {
    let hand = puzzle(query);
    hand.problem().solve().position(judge(&hand, answer).answer().unwrap()).is_some()
}

#[test]
fn every_operation_takes_a_root() {
    for (query, answer) in [
        ("2,2,2,6&ops=pow,root,log", "(2*root(2,6))^2"),
        ("3,12&target=6&ops=sqrt", "√3*√12"),
        ("2,8,18&target=1&ops=sqrt", "(√2+√8)/√18"),
        ("2,8,18&target=0&ops=sqrt", "√18-√8-√2"),
        ("2,8&target=6&ops=sqrt,log", "log(√2,8)"),
        ("2,3,8&target=2&ops=sqrt,root", "root(3,√8)*√2"),
        ("2,3,8,8&target=-8&ops=sqrt,pow", "(√2-√8)^3*√8"),
    ] {
        assert!(is_listed(query, answer), "{answer}");
        assert_all_pass_the_judge(&puzzle(query));
    }
}

#[test]
fn powers_roots_and_logarithms_solve_595_of_the_hands_to_ten() {
    let rules = puzzle("1,1&ops=pow,root,log").rules();
    let to_ten = all_hands()
        .into_iter()
        .filter(|hand| hand.cards().iter().all(|card| card.value() <= 10.into()));
    let solved: Vec<bool> =
        to_ten.map(|hand| hand.with_rules(rules).problem().any_solution().is_some()).collect();
    assert_eq!((solved.iter().filter(|&&is_solved| is_solved).count(), solved.len()), (595, 715));
}

#[test]
fn the_judge_accepts_every_solution_and_each_has_a_form() {
    let rules = puzzle("1,1&ops=pow,root,log,sqrt,fact").rules();
    for hand in all_hands().iter().step_by(181).map(|hand| hand.with_rules(rules)) {
        let mut found = hand.problem().solve();
        for at in 0..found.len() {
            let text = found.expr(at).unwrap().bare();
            assert!(judge(&hand, &text).answer().is_some(), "{text}");
            assert_eq!(found.forms(at, 1).len(), 1, "{text}");
        }
    }
}

#[test]
fn roots_that_cancel_are_idle() {
    assert_eq!(solutions("13,13,24&ops=sqrt").len(), 1);
}

#[test]
fn a_root_is_no_whole_step() {
    assert!(solutions("3,12&target=6&ops=sqrt&fractions=off").iter().eq(["√(12*3)"]));
}

#[test]
fn the_coach_leads_through_a_root() {
    let hand = puzzle("2,2,2,6&ops=pow,root,log");
    let way = way_on(&hand, &[]).unwrap();
    for made in 1..way.len() {
        assert!(way_on(&hand, &way[..made]).is_some(), "{made}");
    }
}

#[test]
fn a_root_made_in_one_step_can_be_used_in_the_next() {
    let hand = puzzle("2,2,2,6&ops=pow,root");
    let steps = "root(2, 6) = √6, √6 × 2 = 2√6, (2√6)^2 = 24";
    assert_eq!(judge(&hand, steps).verdict.state(), "correct");
}
