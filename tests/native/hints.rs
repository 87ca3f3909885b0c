//! What Hint says, and what counts as help.

use twenty_four::game::coach::Advice;
use twenty_four::game::play::Action::{Advised, AskForHint, ShowTheRest};
use twenty_four::game::progress::Outcome;
use twenty_four::words::play;

use crate::support::player::Player;

const DIVIDE_BY_FRACTION: &str =
    "Divide by a fraction. Dividing by a small fraction makes a number bigger.";

/// All that the coach has on show.
fn shown(player: &Player) -> Vec<String> {
    let round = player.round();
    let remark = round.remark.iter().map(|remark| play::remark(remark, &round.in_play()));
    remark.chain(round.tips().iter().map(|tip| play::tip(tip, &round.in_play()))).collect()
}

fn said(cards: &str, typed: &str, hints: usize) -> Vec<String> {
    shown(Player::at(&format!("cards={cards}")).write(typed).ask(hints))
}

#[test]
fn hints_pile_up_from_the_faintest() {
    let all = [DIVIDE_BY_FRACTION, "Aim for 8 ÷ 1/3.", "Try 8 ÷ 3 = 8/3."];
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
    assert_eq!(
        shown(player.ask(3).tap("f / s").ask(1))[2..],
        ["Try 8 ÷ 3 = 8/3.", "Try 3 − 8/3 = 1/3."]
    );
    assert_eq!(shown(player.tap("undo")), said("3,3,8,8", "", 3));
}

#[test]
fn showing_the_rest_is_giving_up() {
    let mut player = Player::at("cards=4,7,8,8");
    player.write("8/8").ask(3).act(ShowTheRest);
    assert_eq!(shown(&player), ["From there: 7 − 1 = 6, 6 × 4 = 24"]);
    assert_eq!(player.round().outcome, Some(Outcome::GaveUp));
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
fn a_fraction_in_hand_is_a_fraction() {
    assert_eq!(said("3,3,8,16&target=48", "3-8/3=1/3, ", 1), ["You will need a fraction."]);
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
    assert_eq!(shown(player.tap("d + f").ask(1)).len(), 1);
    assert_eq!(shown(player.tap("undo")), [""; 0]);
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
        assert_eq!(player.round().outcome, Some(outcome), "{typed}");
    }
    assert_eq!(said("3,3,8,8", "8+7", 1), ["Mend the marked mistake first."]);
}

#[test]
fn advice_that_comes_after_the_player_has_moved_is_dropped() {
    let mut player = Player::at("cards=3,3,8,8");
    player.send(AskForHint).write("8/3").send(Advised(Advice::Impossible));
    assert_eq!((shown(&player).len(), player.round().hinted), (0, false));
}
