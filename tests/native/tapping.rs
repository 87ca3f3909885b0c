//! Tapping cards together, by finger or by key, and changing to typing and back.

use twenty_four::engine::{MathError, Op, StepFault};
use twenty_four::game::answer::{Attempt, Input, MAX_MOVES, Method, NextTap, Slot, Work};
use twenty_four::game::board::{Board, Move};
use twenty_four::game::key::Key;

use crate::support::{key, puzzle, taps};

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
    assert_eq!(tapped("3,5,5,8", "s - d a / d * f"), tapped("3,5,5,8", "s - d a * f"));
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
