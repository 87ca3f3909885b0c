//! Hands that come back.

use twenty_four::game::play::Action::{GiveUp, Next, Tick};
use twenty_four::game::progress::REST_MS;

use crate::support::player::Player;
use crate::support::puzzle;

fn given_up() -> Player {
    let mut player = Player::at("cards=4,7,8,8");
    player.act(GiveUp).act(Next).open("mode=review");
    player
}

#[test]
fn a_hand_comes_up_by_itself_once_it_has_rested() {
    let mut player = given_up();
    assert_eq!(player.act(Tick(100)).game.round(), None);
    assert_eq!(player.progress().minutes_to_review(player.now), Some(10));
    assert_eq!(player.wait(REST_MS).act(Tick(100)).hand(), puzzle("4,7,8,8"));
}

#[test]
fn a_due_hand_solved_from_a_link_is_gone() {
    let mut player = given_up();
    assert!(player.wait(REST_MS).reload().write("8/8").game.is_running());
    assert_eq!(player.open("cards=8,8,7,4").solve().open("mode=review").game.round(), None);
}

#[test]
fn a_hand_given_up_again_rests_again() {
    let mut player = given_up();
    assert_eq!(player.wait(REST_MS).reload().act(GiveUp).act(Next).game.round(), None);
    assert_eq!(player.progress().review.len(), 1);
}
