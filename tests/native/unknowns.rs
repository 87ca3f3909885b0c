//! Hands with an `x` or a `y`.

use twenty_four::engine::{Letter, Limit, Rules};
use twenty_four::hand::{Action, Attempt, Input, Report, every_answer, judge};
use twenty_four::notation::hand::{self, HandError};
use twenty_four::notation::{Link, Print, print};
use twenty_four::player::Outcome;
use twenty_four::words::{board, faults, spoken};

use crate::support::player::Player;
use crate::support::{brute_force, key, puzzle};

const TWO_HANDS: &str = "2,4,x&with=9,12,x";

fn read(text: &str) -> Result<String, HandError> {
    Ok(print::hand(&hand::read(text)?.puzzle(24, Rules::default())?, " "))
}

fn pick(player: &mut Player, value: u8) -> &mut Player {
    player.act(Action::Input(Input::Pick(Letter::X, value)))
}

fn attempt(player: &Player) -> Attempt {
    player.shown().attempt
}

#[test]
fn terms_are_read_and_written_as_algebra_does() {
    for (typed, cards) in [
        ("x x+5 2y 2(x+y) x^2", "x x+5 2y 2(x+y) x^2"),
        ("(X², 10−x, 2*x, -y)", "x^2 10-x 2x -y"),
        ("(x+1)/2 xy x-(y-1) x^2-1", "(x+1)/2 xy x-(y-1) x^2-1"),
        ("3-3-8-x", "3 3 8 x"),
        ("6,6,2,x with 20 22 24 x", "6 6 2 x with 20 22 24 x"),
    ] {
        assert_eq!(read(typed).as_deref(), Ok(cards), "{typed}");
        assert_eq!(read(cards).as_deref(), Ok(cards));
    }
    let hand = puzzle("x%2B5,y^2&with=2,x");
    assert_eq!(Link::default().with_puzzle(&hand).query(), "cards=x%2B5,y%5E2&with=2,x");
    assert_eq!(
        Link::default().with_hands(std::slice::from_ref(&hand)).hands(),
        Ok(vec![hand.clone()])
    );
    assert_eq!(hand.cards()[1].pretty(), "y²");
    assert_eq!(spoken::cards(hand.cards()), "x plus 5 and y to the power 2");
}

#[test]
fn a_term_that_gives_no_card_is_refused() {
    for typed in ["x^5 2", "6/(x-y) 2", "x+x+x+x+x+x 2", "x^x^x 2", "6x4 2", "1/2x 2"] {
        assert!(read(typed).is_err(), "{typed}");
    }
    assert_eq!(read("1 2 with 3 4"), Err(HandError::Past(Limit::NothingShared)));
}

#[test]
fn the_choices_that_work_are_those_of_the_brute_force() {
    for query in ["6,6,2,x&with=20,22,24,x", TWO_HANDS, "x%2B5,2y,3", "x^2,2(x%2By),1,7", "1,1,x"] {
        let hand = puzzle(query);
        let counts = |values| {
            hand.given(values).iter().map(|it| brute_force::count(it).solutions).collect::<Vec<_>>()
        };
        let mut expected = hand.assignments();
        expected.retain(|&values| !counts(values).contains(&0));
        let report = Report::new(&hand);
        assert_eq!(
            report.solutions,
            expected.iter().flat_map(|&values| counts(values)).sum::<usize>()
        );
        assert_eq!(report.choices, expected, "{query}");
        let key = report.key().into_iter().flat_map(|key| [key.bare(), key.pretty()]);
        for answer in every_answer(&hand).into_iter().chain(key) {
            assert_eq!(judge(&hand, &answer).verdict.state(), "correct", "{answer}");
        }
    }
    let choices = |query| Report::new(&puzzle(query)).bare_choices().unwrap();
    assert_eq!([choices("x,y"), choices("3,x"), choices("1,x")], ["3,8 4,6 6,4 8,3", "8", ""]);
}

#[test]
fn an_answer_may_name_its_values_or_show_them() {
    for (query, answer, state) in [
        ("2,4,x", "x=3, 2*4*3", "correct"),
        ("2,4,x", "Let X = 3: 2x4x3 = 24", "correct"),
        ("2,4,x", "当x=3时，2×4×3", "correct"),
        ("2,4,x", "2*4*3", "correct"),
        ("2,4,x", "2*4*5", "wrong"),
        ("2,4,x", "x=4, 2*4*3", "invalid"),
        ("2,4,x", "x=12, 12*4/2", "invalid"),
        ("2,4,x", "12*4/2", "invalid"),
        ("x,x,2", "3*4*2", "invalid"),
        (TWO_HANDS, "x=3, 2*4=8, 8*3=24, 9+12+3", "correct"),
        (TWO_HANDS, "2*4*3=24 9+12+3=24", "correct"),
        (TWO_HANDS, "2 * 4 * 3 = 24 and 9 + 12 + 3 = 24", "correct"),
        (TWO_HANDS, "9+12+3, 2*4*3", "correct"),
        (TWO_HANDS, "2*4*3", "incomplete"),
        (TWO_HANDS, "(2+4)*4, 9+12+3", "invalid"),
    ] {
        let hand = puzzle(query);
        assert_eq!(judge(&hand, answer).verdict.state(), state, "{answer}");
        let starts = (1..answer.len()).filter_map(|end| answer.get(..end));
        let faulted = starts.filter(|start| judge(&hand, start).verdict.state() == "invalid");
        assert!(
            state != "correct" || !answer.starts_with(['x', '2']) || faulted.count() == 0,
            "{answer}"
        );
    }
    let judgement = judge(&puzzle("2,4,x"), "x=0");
    assert_eq!(
        faults::answer(&judgement, "x=0"),
        "A letter stands for a whole number from 1 to 9."
    );
}

#[test]
fn one_value_is_picked_and_both_hands_are_tapped() {
    let mut player = Player::at(&format!("cards={TWO_HANDS}"));
    player.tap("tap a * s");
    assert_eq!(board::status(&player.shown()), "First pick a number for each letter.");
    assert_eq!(attempt(&player).input_for(&key("3")), Some(Input::Pick(Letter::X, 3)));
    pick(&mut player, 3).tap("a * s * d").reload();
    assert_eq!(board::status(&player.shown()), "Yes! Now the other hand.");
    assert_eq!(print::cards(attempt(&player).hands().0, " "), "9 12 x");
    assert_eq!(attempt(player.tap("undo")).text(), "2 × 4");
    player.tap("* d a + s type");
    assert_eq!(attempt(&player).text(), "2 × 4 = 8, 8 × 3 = 24, 9 + 12 = 21, ");
    assert_eq!(player.tap("tap restart a + s + d").outcome(), Some(Outcome::Solved));
    assert_eq!(player.reload().progress().history[0].hand, puzzle(TWO_HANDS));
}

#[test]
fn another_value_starts_the_taps_again_and_keeps_the_text() {
    let mut player = Player::at("cards=2,4,x");
    pick(&mut player, 5).tap("a * d");
    assert_eq!(attempt(pick(&mut player, 3)).text(), "");
    player.write("x=5, 2*4");
    assert_eq!(attempt(pick(&mut player, 3)).text(), "2*4");
}

#[test]
fn hints_lead_to_a_value_that_serves_both_hands_and_then_through_each() {
    let mut player = Player::at(&format!("cards={TWO_HANDS}"));
    assert_eq!(player.ask(1).coach(), ["Try x = 3."]);
    assert_eq!(pick(&mut player, 5).ask(1).coach(), ["That choice does not work. Try x = 3."]);
    assert!(player.in_play().remark.as_ref().unwrap().is_dead_end());
    pick(&mut player, 3).reload().act(Action::AskForHint).search();
    assert_eq!(player.coach(), ["No fraction is needed."]);
    assert!(player.tap("a * s * d").coach().is_empty());
    assert!(player.ask(2).coach()[1].contains(" + "));
}

#[test]
fn no_solution_is_right_only_if_no_value_works() {
    let outcome = |query| Player::at(query).act(Action::CallImpossible).outcome();
    assert_eq!(outcome("cards=1,1,x"), Some(Outcome::Solved));
    assert_eq!(outcome("cards=2,4,x"), Some(Outcome::GaveUp));
}

#[test]
fn the_value_hinted_at_suits_the_work_so_far() {
    let mut player = Player::at(&format!("cards={TWO_HANDS}"));
    assert_eq!(player.write("2+4=6, ").ask(1).coach(), ["Try x = 4."]);
}

#[test]
fn a_term_may_be_written_as_it_is_on_its_card() {
    for (query, answer) in [
        ("3,4,x%2B5,2y", "x=1, y=1, (x + 5)*3+4+2y"),
        ("3,4,x%2B5,2y", "x=6, y=3, 3+x+5+2y+4"),
        ("2,4,x", "x=3, x x 2x4"),
        ("3,2x", "x=4, 3*2x"),
        ("6,x^2", "x=2, 6×x²"),
        (TWO_HANDS, "x=3, 2*4*x, 9+12+x"),
    ] {
        let hand = puzzle(query);
        assert_eq!(judge(&hand, answer).verdict.state(), "correct", "{answer}");
        for start in (1..answer.len()).filter_map(|end| answer.get(..end)) {
            assert_ne!(judge(&hand, start).verdict.state(), "invalid", "{start}");
        }
    }
    let said = |query, answer| faults::answer(&judge(&puzzle(query), answer), answer);
    assert_eq!(said("2,4,x", "2*4*x"), "First pick a number for each letter.");
    assert!(said("3,x%2B5", "x=3, x+5*3").starts_with("Use each card with a letter"));
    assert!(said("4,8,x", "x=4, x*x+8").starts_with("Use each card with a letter"));
}
