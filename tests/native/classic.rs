//! The search under the classic rules.

use twenty_four::engine::{self, Rules};
use twenty_four::hand::judge;
use twenty_four::notation::Print;

use crate::support::brute_force::{self, Counts};
use crate::support::{all_hands, puzzle, reference, solutions};

#[test]
fn every_hand_agrees_with_the_brute_force() {
    let mut totals = (0, 0, 0, 0, 0);
    for hand in all_hands() {
        let counts = Counts::searched(&hand);
        assert_eq!(counts, brute_force::count(&hand), "{:?}", hand.cards());
        totals.0 += 1;
        totals.1 += usize::from(counts.solutions > 0);
        totals.2 += counts.solutions;
        totals.3 += counts.forms;
        totals.4 += usize::from(counts.needs_fractions);
    }
    assert_eq!(totals, (1_820, 1_362, 3_017, 13_456, 16));
}

#[test]
fn every_hand_agrees_with_the_reference_counts() {
    for row in reference("hands-24.tsv").into_iter().flatten() {
        let Counts { solutions, forms, needs_fractions } = Counts::searched(&puzzle(&row[0]));
        assert_eq!(
            [solutions.to_string(), forms.to_string(), needs_fractions.to_string()],
            row[1..],
            "{}",
            row[0]
        );
    }
}

#[test]
fn solutions_are_the_classes_of_4nums() {
    for row in reference("4nums-solutions.tsv").into_iter().flatten() {
        let hand = puzzle(&row[0]);
        let mut ours = hand.problem().solve();
        let theirs = row[1..]
            .iter()
            .map(|text| ours.position(judge(&hand, text).answer().unwrap()).unwrap());
        let mut places: Vec<_> = theirs.collect();
        places.sort_unstable();
        assert_eq!(places, (0..ours.len()).collect::<Vec<_>>(), "{}", row[0]);
    }
}

#[test]
fn every_form_and_its_working_pass_the_judge() {
    for hand in all_hands() {
        let mut found = hand.problem().solve();
        for at in 0..found.len() {
            for form in found.forms(at, usize::MAX) {
                assert_eq!(judge(&hand, &form.bare()).answer(), Some(&form));
                assert_eq!(judge(&hand, &form.pretty()).answer(), Some(&form));
                assert_eq!(found.position(&form), Some(at), "{}", form.bare());
                let working: Vec<_> =
                    form.steps(hand.rules()).unwrap().iter().map(Print::pretty).collect();
                assert_eq!(
                    judge(&hand, &working.join(", ")).verdict.state(),
                    "correct",
                    "{working:?}"
                );
            }
        }
    }
}

#[test]
fn the_form_shown_has_no_awkward_step_that_another_avoids() {
    let without_fractions = Rules { fractions: false, ..Rules::default() };
    for hand in all_hands() {
        let mut found = hand.problem().solve();
        for at in 0..found.len() {
            let shown = found.expr(at).unwrap();
            assert!(
                shown.steps(Rules { negatives: false, ..Rules::default() }).is_ok(),
                "{}",
                shown.bare()
            );
            let avoidable = found
                .forms(at, usize::MAX)
                .iter()
                .any(|form| form.steps(without_fractions).is_ok());
            assert_eq!(shown.steps(without_fractions).is_ok(), avoidable, "{}", shown.bare());
        }
    }
}

#[test]
fn known_counts() {
    for (query, count) in [
        ("1,3,4,6", 1),
        ("4,5,5,6", 1),
        ("2,4,8,10", 11),
        ("1,1,1,24", 1),
        ("1,5,12,13&target=60", 1),
        ("1,2,3,4&target=10", 7),
        ("1,2,3,4,5", 46),
        ("2,3,5,7,11", 22),
    ] {
        assert_eq!(solutions(query).len(), count, "{query}");
    }
}

#[test]
fn solutions_read_naturally() {
    assert_eq!(solutions("3,3,8,8"), ["8/(3-8/3)"]);
    assert_eq!(solutions("4,5,5,6"), ["6*4+5-5"]);
    assert_eq!(solutions("1,2,3,4"), ["(3+2+1)*4", "(4+2)*(3+1)", "4*3*2*1"]);
}

#[test]
fn an_impossible_hand_has_near_misses() {
    let nearest = |query| -> Vec<_> {
        engine::nearest(&puzzle(query), &mut |_| {}).into_iter().map(|(value, _)| value).collect()
    };
    assert_eq!(nearest("1,1,1,1"), [4]);
    assert_eq!(nearest("1,1,5,9"), [23, 27]);
    assert_eq!(nearest("1,1,2,2,3,3&rules=countdown&target=999"), [81]);
    for hand in all_hands().iter().filter(|hand| hand.problem().any_solution().is_none()) {
        let swap = engine::swap(hand, &mut |_| {}).unwrap();
        assert!(brute_force::count(&swap.puzzle).solutions > 0);
        assert_eq!(hand.cards().iter().zip(swap.puzzle.cards()).filter(|(a, b)| a != b).count(), 1);
    }
}
