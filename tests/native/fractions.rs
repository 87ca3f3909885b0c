//! Cards that are fractions or decimals.

use twenty_four::engine::{Card, Limit, Op, Puzzle, Rational, Rules};
use twenty_four::explore::{Edit, Form, Reading};
use twenty_four::export::report_cells;
use twenty_four::hand::{Report, TypingKey, judge};
use twenty_four::notation::hand::{self, HandError};
use twenty_four::notation::{AsIn, Link, Print, print};
use twenty_four::words::{board, faults, spoken};

use crate::support::player::Player;
use crate::support::{puzzle, solutions};

fn read(text: &str) -> Result<String, HandError> {
    Ok(print::hand(&hand::read(text)?.puzzle(24, Rules::default())?, " "))
}

#[test]
fn a_card_is_shown_as_it_was_written() {
    for (typed, cards) in [
        ("1/2 ⅓ -3/4 2/4", "1/2 1/3 -3/4 1/2"),
        ("0.25, .5, −1.5, 2.0, 0.125", "0.25 0.5 -1.5 2 0.125"),
        ("[１／２，0.50, 6/3]", "1/2 0.5 2"),
        ("3/3/8/8", "3 3 8 8"),
        ("3.3.8.8", "3 3 8 8"),
        ("9999/100 -99.99", "9999/100 -99.99"),
    ] {
        assert_eq!(read(typed).as_deref(), Ok(cards), "{typed}");
    }
    assert!(puzzle("0.5,3").is_same_as(&puzzle("3,1/2")));
    assert_eq!(Link::default().with_puzzle(&puzzle("0.5,1/3")).query(), "cards=0.5,1/3");
    assert_eq!(spoken::hand(&puzzle("-0.5,2/3")), "negative 0.5 and 2 over 3");
}

#[test]
fn a_card_past_the_limits_is_named_so() {
    for typed in ["1/101", "0.001", "10000/3", "0.3333333333333333333333333333333333333333333"] {
        assert_eq!(read(&format!("{typed} 3")), Err(HandError::Past(Limit::Fraction)), "{typed}");
    }
    assert_eq!(read("1/0 3"), Err(HandError::NotACard("1/0".into())));
    assert_eq!(read("1.250 3"), Err(HandError::UnclearDot("1.250".into())));
}

#[test]
fn typing_a_hand_is_never_refused_on_the_way() {
    for typed in ["1/2 1/3 7 3", "7 3 .5 -0.25", "6 6 2(x-1) y^2", "6 6 2 x with 20 22 24 x"] {
        let mut form = Form::from_link(&Link::default());
        for end in 1..=typed.len() {
            form.edit(Edit::Type(typed[..end].into()));
            assert!(!matches!(form.reading(), Reading::Refused(_)), "{}", &typed[..end]);
        }
        assert_eq!(Form::from_link(&form.link()).puzzle(), Some(form.puzzle().unwrap()));
    }
}

#[test]
fn a_fraction_card_is_bracketed_in_bare_text() {
    assert!(solutions("1/2,1/3,7,3").contains(&"(7-3)/((1/2)-(1/3))".into()));
    assert_eq!(solutions("6,1/2&target=12"), ["6/(1/2)"]);
    assert_eq!(solutions("6,-0.5&target=-12"), ["6/(-1/2)"]);
    assert_eq!(solutions("8,1/2&target=-3&ops=log"), ["log((1/2),8)"]);
    assert_eq!(report_cells(&Report::new(&puzzle("3,0.5,6,2")))[0], "1/2 2 3 6");
}

#[test]
fn a_hand_of_decimals_works_in_decimals_where_they_end() {
    let working = |query: &str, answer: &str| {
        let hand = puzzle(query);
        let steps = judge(&hand, answer).answer().unwrap().steps(hand.rules()).unwrap();
        steps.iter().map(|step| AsIn(hand.cards(), step).pretty()).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(working("0.5,2,6", "6/(0.5/2)"), "0.5 ÷ 2 = 0.25, 6 ÷ 0.25 = 24");
    assert_eq!(working("0.5,3,4", "4/(0.5/3)"), "0.5 ÷ 3 = 1/6, 4 ÷ (1/6) = 24");
    assert_eq!(working("0.5,1/4,3", "3/(0.5*1/4)"), "0.5 × 1/4 = 1/8, 3 ÷ (1/8) = 24");
    let hand = puzzle("0.5,2,3,6");
    assert_eq!(faults::answer(&judge(&hand, "6+3+2+.5"), ""), "That makes 11.5, not 24.");
    let mut player = Player::at("cards=0.5,2,3,6");
    player.tap("a + s");
    assert_eq!(player.reload().shown().attempt.text(), "0.5 + 2");
    assert_eq!(player.tap("type").shown().attempt.text(), "0.5 + 2 = 2.5, ");
}

#[test]
fn an_answer_is_right_if_either_reading_of_a_bar_makes_it_so() {
    for (query, answer, state) in [
        ("1/2,1,2,6", "6/(1/2)/(1/2)", "correct"),
        ("1/2,1,2,5&target=20", "5/1/2/1*2", "correct"),
        ("1/2,1,2,5&target=5", "5/1/2/1/2", "correct"),
        ("1/2,1,2,5&target=3", "1/2+1/2*5", "correct"),
        ("1/2,3,4", "3*4/(1 / 2)", "invalid"),
        ("1/2,3,4", "3*4/0.3", "invalid"),
        ("-0.25,-3,2", "-3*2/-0.", "incomplete"),
    ] {
        assert_eq!(judge(&puzzle(query), answer).verdict.state(), state, "{answer}");
    }
    let answer = "3*4/(1/5)";
    assert_eq!(
        faults::answer(&judge(&puzzle("1/2,3,4"), answer), answer),
        "1/5 is not one of your cards."
    );
}

#[test]
fn the_keypad_types_a_fraction_that_can_be_read_only_one_way() {
    let hand = puzzle("12,1/2");
    let mut text = String::new();
    for key in [
        TypingKey::Card(hand.cards()[0]),
        TypingKey::Sign(Op::Div),
        TypingKey::Card(hand.cards()[1]),
    ] {
        key.edit(&mut text, false);
    }
    assert_eq!(text, "12÷(1/2)");
    let shown = Player::at(&Link::query_of(&hand)).write(&text).shown();
    assert_eq!(board::status(&shown), "Yes! That makes 24.");
}

/// No step is higher than the product of its operands' heights; see docs/development/search.md.
#[test]
fn the_highest_hand_and_target_fit_the_engines_numbers() {
    let card = i128::from(Card::MAX) + i128::from(Card::MAX_DENOMINATOR);
    let bound = card
        .checked_pow(Puzzle::MAX_CARDS as u32)
        .and_then(|cards| cards.checked_mul(i128::from(Puzzle::MAX_TARGET) + 1));
    assert!(bound.is_some());

    let hand = puzzle("9999/97,9998/89,9997/83,9995/79,9994/73,9993/71,9991/67");
    let values = hand.cards().iter().map(|card| card.value());
    let sum_of_reciprocals: Rational = values.map(|value| value.recip()).sum();
    assert!(*sum_of_reciprocals.denom() > 10i128.pow(25));
    let product = print::cards(hand.cards(), " * ");
    assert_eq!(judge(&hand, &product).verdict.state(), "wrong");
}
