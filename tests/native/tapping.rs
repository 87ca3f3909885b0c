//! Tapping cards together, by finger or by key, and changing to typing and back.

use proptest::prelude::*;
use twenty_four::engine::{Letter, MathError, Op, StepFault};
use twenty_four::hand::{Attempt, Board, Input, Key, MAX_MOVES, Method, Move, NextTap, Slot, Work};
use twenty_four::notation::Print;

use crate::support::{key, puzzle, seeded, taps};

fn after(cards: &str, typed: &str, inputs: impl IntoIterator<Item = Input>) -> Attempt {
    let (hand, mut work) = (puzzle(cards), Work::typed(typed.into()));
    inputs.into_iter().for_each(|input| work.apply(&hand, input));
    Attempt::new(&hand, &work, Method::Tapping)
}

fn tapped(cards: &str, script: &str) -> Attempt {
    after(cards, "", taps(script))
}

fn keyed(cards: &str, keys: &str) -> Attempt {
    let mut inputs = Vec::new();
    for text in keys.split(' ') {
        inputs.extend(after(cards, "", inputs.clone()).input_for(&key(text)));
    }
    after(cards, "", inputs)
}

#[test]
fn a_card_a_sign_and_a_card_merge() {
    let next = ["", "+", "a", "a +", "a + s"].map(|script| tapped("1,2,7,3", script).next_tap());
    assert_eq!(
        next,
        [NextTap::FirstCard, NextTap::FirstCard, NextTap::Sign, NextTap::SecondCard, NextTap::Sign]
    );
    assert_eq!(
        [0, 1, 2].map(|slot| tapped("1,2,7,3", "a + s").slot(slot)),
        [Slot::Empty, Slot::Merged(3.into()), Slot::Card { is_used: false }]
    );
}

#[test]
fn a_result_goes_on_whether_or_not_it_is_tapped() {
    for script in ["a + s s * d", "a + s * d", "a + s f s * d", "a a + + s s * * d d"] {
        assert_eq!(tapped("1,2,7,3", script).slot(2), Slot::Merged(21.into()), "{script}");
    }
}

#[test]
fn a_pick_can_be_changed_and_an_empty_slot_is_no_pick() {
    for (script, same_as) in
        [("a s", "s"), ("a + *", "a *"), ("a + a", "a +"), ("a + s * a", "a + s *")]
    {
        assert_eq!(tapped("1,2,7,3", script), tapped("1,2,7,3", same_as), "{script}");
    }
}

#[test]
fn undo_takes_back_one_tap() {
    for (script, same_as) in [
        ("a + s - undo", "a + s"),
        ("a + s d - undo", "a + s d"),
        ("a + s d undo", "a + s"),
        ("a + s s undo", ""),
        ("a + s * d undo", "a + s"),
        ("undo", ""),
        ("a + s * d + restart", ""),
    ] {
        assert_eq!(tapped("1,2,7,3", script), tapped("1,2,7,3", same_as), "{script}");
    }
}

#[test]
fn a_step_against_the_rules_is_refused_and_can_be_changed() {
    let refused = tapped("3,5,5,8", "s - d a / d");
    assert_eq!(
        (refused.refusal(), refused.state()),
        (Some(MathError::DivisionByZero.into()), "invalid")
    );
    assert_eq!(tapped("3,5,5,8", "s - d a / d a * f"), tapped("3,5,5,8", "s - d a * f"));
    assert_eq!(tapped("6,9,1&negatives=off", "a - s s - a").slot(0), Slot::Merged(3.into()));
    assert_eq!(tapped("1,2,3&fractions=off", "a / s").refusal(), Some(StepFault::Fraction));
}

#[test]
fn a_sign_for_one_card_acts_at_once_but_not_for_ever() {
    assert_eq!(tapped("9,8&ops=sqrt", "a √ * s").state(), "correct");
    let endless = tapped("1,8&ops=sqrt", &["a", &" √".repeat(99)].concat());
    assert_eq!(endless.judgement.board.history.len(), MAX_MOVES);
}

#[test]
fn work_changes_between_typed_and_tapped() {
    assert_eq!(after("3,3,8,8", "(3-8/3)", taps("tap")).judgement.board.history.len(), 2);
    assert_eq!(after("3,3,8,8", "(3-8/3)", taps("tap undo type")).text(), "8 ÷ 3 = 8/3, ");
    assert_eq!(after("3,3,8,8", "(3-8/3)", [Input::Rewind(1)]).text(), "8 ÷ 3 = 8/3, ");
    assert_eq!(tapped("4,7,8,8", "d / f s - f * a type").state(), "correct");
}

#[test]
fn switching_there_and_back_keeps_half_a_step() {
    for typed in ["8/(", "8/(3-8/3", "8+7"] {
        assert_eq!(after("3,3,8,8", typed, taps("tap type")).text(), typed);
    }
}

#[test]
fn typed_work_dims_its_cards_and_ignores_taps() {
    let typed = after("1,2,7,3", "7*", taps("a + s undo"));
    assert_eq!(
        (typed.method, typed.text(), typed.input_for(&key("a"))),
        (Method::Typing, "7*".into(), None)
    );
    assert_eq!(
        [0, 2].map(|slot| typed.slot(slot)),
        [false, true].map(|is_used| Slot::Card { is_used })
    );
}

#[test]
fn every_tap_has_a_key() {
    for (keys, script) in [
        ("a q s e d", "a + s * d"),
        ("a = s x d / f", "a + s * d / f"),
        ("8 / 8 - 0", "a / s - d"),
        ("8 8 w 3", "a - f"),
        ("a + s - z backspace", ""),
        ("a + s * d escape", ""),
        ("a ^ v 5 tab", "a"),
    ] {
        assert_eq!(keyed("8,8,10,3", keys), tapped("8,8,10,3", script), "{keys}");
    }
}

#[test]
fn another_alphabet_goes_by_place_and_a_held_key_taps_once() {
    let input = |key| tapped("1,2,7,3", "").input_for(&key);
    assert_eq!(input(Key { text: "ы".into(), ..key("s") }), Some(Input::Card(1)));
    assert_eq!(input(Key { is_repeat: true, ..key("z") }), None);
}

#[test]
fn a_move_that_names_no_tiles_changes_nothing() {
    let mut board = Board::new(&puzzle("3,3,8,8"));
    for (op, left, right) in
        [(Op::Add, 0, Some(0)), (Op::Add, 0, Some(9)), (Op::Add, 0, None), (Op::Sqrt, 0, Some(1))]
    {
        assert_eq!(board.play(Move { op, left, right }), Ok(false));
    }
    assert_eq!(board, Board::new(&puzzle("3,3,8,8")));
}

fn made(attempt: &Attempt) -> String {
    attempt.judgement.board.expressions().join(" ")
}

#[test]
fn a_card_is_not_taken_for_an_equal_result() {
    assert_eq!(made(&tapped("3,4,6,7", "a + s f - d type tap")), "3+4 7-6");
    let rewound = taps("a + s f - d * s type").chain([Input::Rewind(2)]);
    assert_eq!(made(&after("3,4,6,7", "", rewound)), "3+4 7-6");
    let both = |script| {
        let inputs = [Input::Pick(Letter::X, 3)].into_iter().chain(taps(script));
        made(&after("8,x&with=x,4,6,7", "", inputs))
    };
    assert_eq!(both("a * s a + s f - d type tap"), "3+4 7-6");
}

#[test]
fn an_edit_keeps_the_meaning_of_the_numbers_before_it() {
    let edited = |texts: &[&str]| {
        let edits = texts.iter().map(|text| Input::Text(format!("3 + 4 = 7, {text}")));
        made(&after("3,4,6,7", "", taps("a + s f - d type").chain(edits)))
    };
    assert_eq!(edited(&["7 + 6"]), "3+4 7+6");
    assert_eq!(edited(&["7 − 6 = 1, t", "7 − 6 = 1, th", "7 − 6 = 1, then"]), "3+4 7-6");
    assert_eq!(edited(&["", "7 + 6"]), "3+4+6 7");
}

#[test]
fn typed_steps_have_a_reading_for_each_meaning() {
    let readings = |cards, text: &str| {
        let hand = puzzle(cards);
        let readings = Work::typed(text.into()).readings(&hand);
        assert!(readings.iter().all(|it| it.readings(&hand) == [it.clone()]));
        readings.iter().map(|it| made(&Attempt::new(&hand, it, Method::Typing))).collect::<Vec<_>>()
    };
    assert_eq!(readings("1,1,2,10", "1+1=2, 2+10=12, 2*12"), ["2*(1+1+10)", "(1+1)*(2+10)"]);
    assert_eq!(readings("1,1,2,10", "(1+1)*(2+10)").len(), 1);
    assert_eq!(readings("1,1,1,1,1,1,1", &"1*1=1, ".repeat(6)).len(), 16);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn typing_and_tapping_again_changes_no_tile(
        cards in prop::sample::select(&[
            "1,1,2,2,4", "1,2,3,3,6,0", "1/2,1,2,-1,1/2", "2,2,4,2&ops=sqrt,pow,fact,root,log",
            "x,1,1,2&with=x,2,4,2&target=4",
        ][..]),
        moves in prop::collection::vec((0..6usize, 0..9usize, 0..6usize), 0..16),
    ) {
        let (hand, mut work) = (puzzle(cards), Work::default());
        let ops: Vec<Op> = hand.rules().ops.iter().collect();
        work.apply(&hand, Input::Pick(Letter::X, 2));
        for (left, op, right) in moves {
            for tap in [Input::Card(left), Input::Sign(ops[op % ops.len()]), Input::Card(right)] {
                work.apply(&hand, tap);
            }
        }
        let before = work.judge(&hand);
        // An irrational result that opens with a minus sign cannot be typed as an operand.
        let mut results = before.board.history.iter().map(|(_, step)| &step.result);
        prop_assume!(!results.any(|it| it.as_rational().is_none() && it.bare().starts_with('-')));
        for method in [Method::Typing, Method::Tapping] {
            work.apply(&hand, Input::Switch(method));
            work = serde_json::from_str(&serde_json::to_string(&work).unwrap()).unwrap();
            let now = work.judge(&hand);
            prop_assert_eq!(now.board.expressions(), before.board.expressions(), "{:?}", work);
            prop_assert_eq!(&now.first_hand, &before.first_hand);
        }
    }
}
