//! What Hint says, and what counts as help.

use twenty_four::hand::{Action, Advice, Finding, OnShow};
use twenty_four::notation::Print;
use twenty_four::player::Outcome;
use twenty_four::sitting::Event;

use crate::support::player::Player;

const DIVIDE_BY_FRACTION: &str =
    "Divide by a fraction. Dividing by a small fraction makes a number bigger.";

fn said(cards: &str, typed: &str, hints: usize) -> Vec<String> {
    Player::at(&format!("cards={cards}")).write(typed).ask(hints).coach()
}

#[test]
fn hints_pile_up_from_the_faintest() {
    let all = [DIVIDE_BY_FRACTION, "Aim for 8 ÷ (1/3).", "Try 8 ÷ 3 = 8/3."];
    for hints in 0..=3 {
        assert_eq!(said("3,3,8,8", "", hints), all[..hints]);
    }
    assert_eq!(
        said("3,3,8,8", "", 4),
        [&["Those are all the hints from here."], &all[..]].concat()
    );
}

#[test]
fn hints_start_from_where_the_player_stands() {
    assert_eq!(said("3,3,8,8", "8/3=8/3, ", 3)[2], "Try 3 − 8/3 = 1/3.");
    assert_eq!(said("4,7,8,8&target=28", "8/8", 1), ["No fraction is needed."]);
    assert!(said("4,7,8,8", "8/8", 1)[0].starts_with("Make its partner."));
}

#[test]
fn a_hint_followed_earns_the_next_step_which_goes_with_an_undo() {
    let mut player = Player::at("cards=3,3,8,8");
    assert_eq!(player.ask(3).tap("f / s").ask(1).coach()[2..], ["Try 3 − 8/3 = 1/3."]);
    assert_eq!(player.tap("undo").coach(), said("3,3,8,8", "", 3));
}

#[test]
fn giving_up_shows_the_answer_that_the_hints_led_to() {
    let mut player = Player::at("cards=4,7,8,8");
    player.write("8/8").ask(3).give_up();
    let shown = player.shown();
    let steps: Vec<_> = shown
        .hand
        .missed_answer(&shown.policy)
        .unwrap()
        .steps()
        .iter()
        .map(Print::pretty)
        .collect();
    assert_eq!(steps, ["8 ÷ 8 = 1", "7 − 1 = 6", "6 × 4 = 24"]);
    assert_eq!(player.outcome(), Some(Outcome::GaveUp));
}

#[test]
fn a_dead_end_is_pinned_to_its_step() {
    assert_eq!(said("3,3,8,8", "8+8=16, 16+3", 1), ["Dead end: 8 + 8 leaves no way to 24."]);
    assert_eq!(said("4,7,8,8", "8/8=1, 1+7=8, 8*4", 3), ["Dead end: 1 + 7 leaves no way to 24."]);
    assert_eq!(said("1,1,1,1", "", 1), ["No first step leads to 24."]);
    assert!(said("1,1,2,3&ops=sqrt", "√2", 1)[0].starts_with("No way was found"));
}

#[test]
fn half_a_step_is_no_dead_end() {
    for typed in ["4*(7", "7-8", "4*(7-8"] {
        assert_eq!(said("4,7,8,8", typed, 3), said("4,7,8,8", "", 3), "{typed}");
    }
}

#[test]
fn an_aim_that_is_the_next_step_is_told_as_the_next_step() {
    assert_eq!(said("3,3,8,16&target=48", "3-8/3=1/3, ", 1), ["Try 16 ÷ (1/3) = 48."]);
}

#[test]
fn a_target_in_hand_needs_no_step() {
    assert_eq!(
        said("4,7,8,8", "(7-8/8)*(4", 1),
        ["You already have 24. Just finish writing your answer."]
    );
}

#[test]
fn a_remark_goes_with_the_next_move() {
    let mut player = Player::at("cards=3,3,8,8");
    assert_eq!(player.tap("d + f").ask(1).coach().len(), 1);
    assert_eq!(player.tap("undo").coach(), [""; 0]);
}

#[test]
fn only_what_gives_something_away_counts_as_help() {
    for (cards, typed, outcome) in [
        ("3,3,8,8", "", Outcome::Helped),
        ("3,3,8,8", "8+8=16, ", Outcome::Helped),
        ("3,3,8,8", "8+7", Outcome::Solved),
        ("1,2,3,4&ops=sqrt", "√2", Outcome::Solved),
    ] {
        let mut player = Player::at(&format!("cards={cards}"));
        player.write(typed).ask(1).reload().solve();
        assert_eq!(player.outcome(), Some(outcome), "{typed}");
    }
    assert_eq!(said("3,3,8,8", "8+7", 1), ["Mend the marked mistake first."]);
}

#[test]
fn advice_that_comes_after_the_player_has_moved_is_dropped() {
    let mut player = Player::at("cards=3,3,8,8");
    player
        .send(Event::Hand(Action::AskForHint))
        .write("8/3")
        .act(Action::Heard(Finding::Impossible));
    assert_eq!((player.coach().len(), player.in_play().help.was_given), (0, false));
}

#[test]
fn no_hint_names_a_card_that_has_gone() {
    let mut player = Player::at("cards=1,3,5,8");
    assert_eq!(player.ask(3).coach().len(), 3);
    assert!(
        !player.tap("f - s").coach().iter().any(|said| said.contains('3')),
        "{:?}",
        player.coach()
    );
}

#[test]
fn giving_up_after_hints_shows_their_way() {
    for cards in ["1,3,5,8", "1,2,3,4", "2,4,6,8"] {
        let mut player = Player::at(&format!("cards={cards}"));
        let hinted = player.ask(3).shown().advice;
        let OnShow { hand, policy, .. } = player.give_up().shown();
        let steps = hand.missed_answer(&policy).unwrap().steps();
        assert_eq!(hinted.last(), Some(&Advice::Try(steps[0].clone())), "{cards}");
    }
}

#[test]
fn a_hint_leads_on_from_a_root() {
    let mut player = Player::at("cards=2,2,12&ops=sqrt");
    assert!(
        matches!(player.tap("a √ s √").ask(3).shown().advice.last(), Some(Advice::Try(_))),
        "{:?}",
        player.coach()
    );
}
