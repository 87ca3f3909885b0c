//! The idea behind each solution, and the hints and practice that go by it.

use std::collections::BTreeMap;

use twenty_four::engine::{Technique, approaches};
use twenty_four::hand::{Advice, judge};
use twenty_four::notation::Print;

use crate::support::player::Player;
use crate::support::{all_hands, puzzle};

#[test]
fn a_technique_is_read_from_the_formula_however_it_is_written() {
    for (cards, answers, key) in [
        ("4,5,7,8", &["4+5+7+8"][..], "add-all"),
        ("2,7,9,10", &["10+9+7-2", "10-(2-7)+9"], "add-subtract"),
        ("4,7,8,8", &["(7-8/8)*4"], "partner"),
        ("1,3,8,12", &["12*8/(1+3)", "12*(8/(1+3))"], "partner"),
        ("4,5,5,6", &["4*6+5-5", "4*6*5/5", "4*(6+5-5)"], "lose-cards"),
        ("1,1,11,12", &["12+11+1*1"], "lose-cards"),
        ("1,2,3,4", &["(1+3)*(2+4)"], "two-pairs"),
        ("3,3,9,11", &["(11-3)*9/3"], "two-pairs"),
        ("2,3,5,7", &["3*7+5-2"], "multiply-add"),
        ("1,1,5,5", &["5*5-1*1", "5*5*1-1"], "multiply-subtract"),
        ("2,3,6,5", &["5*6-2*3"], "two-products"),
        ("8,8,12,13", &["13+12-8/8"], "divide-add"),
        ("4,5,7,13", &["(13*7+5)/4"], "big-divide"),
        ("1,5,5,5", &["(5-1/5)*5"], "fraction"),
        ("3,3,8,8", &["8/(3-8/3)"], "divide-by-fraction"),
    ] {
        let hand = puzzle(cards);
        for answer in answers {
            let technique = Technique::of(&hand, judge(&hand, answer).answer().unwrap());
            assert_eq!(technique.map(Technique::key), Some(key), "{answer}");
        }
    }
}

#[test]
fn all_3017_solutions_have_one_and_the_easiest_way_shows_one_of_the_hands() {
    let mut counts = BTreeMap::<Technique, usize>::new();
    for hand in all_hands() {
        for solution in hand.problem().solve().exprs() {
            *counts.entry(Technique::of(&hand, &solution).unwrap()).or_default() += 1;
        }
        let (all, natural) = (Technique::all_of(&hand), Technique::natural_for(&hand));
        assert_eq!(natural.is_some_and(|it| all.contains(&it)), hand.is_solvable(), "{hand:?}");
    }
    println!("{counts:?}");
    assert_eq!((counts.len(), counts.values().sum::<usize>()), (Technique::ALL.len(), 3_017));
}

#[test]
fn any_four_cards_have_techniques_under_the_classic_rules_and_no_others() {
    for query in ["0,-3,7,9999&target=0", "1/2,1/3,7,3", "1,2,3,4&target=-1", "1,1,1,1&target=1"] {
        let hand = puzzle(query);
        assert!(
            hand.problem().solve().exprs().all(|it| Technique::of(&hand, &it).is_some()),
            "{query}"
        );
    }
    for query in ["3,8", "1,2,3,4&ops=pow", "1,2,3,x"] {
        assert_eq!(Technique::all_of(&puzzle(query)), []);
    }
}

#[test]
fn hints_name_the_technique_and_then_keep_to_the_easiest_way() {
    for hand in all_hands().into_iter().step_by(7).filter(|hand| hand.rating().is_some()) {
        let easiest = approaches(&hand).remove(0);
        let cards = twenty_four::notation::print::hand(&hand, ",");
        let mut player = Player::at(&format!("cards={cards}"));
        let last = easiest.steps.iter().find(|step| step.result == 24.into()).unwrap().clone();
        let advice = player.ask(3).shown().advice;
        assert_eq!(advice[0], Advice::Technique(easiest.technique), "{cards}");
        assert!(
            advice[1] == Advice::AimFor(last.clone()) || advice[1] == Advice::Try(last),
            "{cards}"
        );
        // Two steps that do not depend on each other may come in either order.
        let (mut left, mut text) = (easiest.steps.to_vec(), String::new());
        while player.is_running() {
            let Some(Advice::Try(step)) = player.ask(3).shown().advice.pop() else {
                panic!("{cards}")
            };
            left.remove(left.iter().position(|it| *it == step).expect(&cards));
            text += &(step.pretty() + ", ");
            player.write(&text);
        }
    }
}

#[test]
fn practice_on_a_technique_deals_its_hands_and_leaves_the_usual_hand_waiting() {
    for technique in Technique::ALL {
        let mut player = Player::at("");
        let waiting = player.hand();
        player.open(&format!("technique={}", technique.key()));
        for played in 0..3 {
            let hand = player.hand();
            assert!(Technique::all_of(&hand).contains(&technique));
            assert!(played > 0 || Technique::natural_for(&hand) == Some(technique));
            assert_eq!(player.reload().hand(), hand);
            player.give_up().onward();
        }
        assert_eq!(player.open("").hand(), waiting);
    }
}

#[test]
fn a_technique_with_few_hands_in_the_usual_deck_still_deals_different_ones() {
    let mut player = Player::at("technique=divide-add");
    let mut hands = vec![player.hand()];
    for _ in 0..5 {
        let hand = player.solve().onward().reload().hand();
        assert!(
            !hands.iter().any(|it| it.is_same_as(&hand))
                && Technique::all_of(&hand).contains(&Technique::DivideAdd)
        );
        hands.push(hand);
    }
}

#[test]
fn a_technique_is_dealt_for_the_target_that_is_asked_for() {
    let hand = Player::at("technique=two-pairs&target=36").reload().hand();
    assert!(hand.target() == 36 && Technique::all_of(&hand).contains(&Technique::TwoPairs));
}
