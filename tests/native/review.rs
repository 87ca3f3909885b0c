//! Hands that come back.

use twenty_four::player::REST_MS;

use crate::support::player::Player;
use crate::support::puzzle;

fn given_up() -> Player {
    let mut player = Player::at("cards=4,7,8,8");
    player.give_up().onward().open("mode=review");
    player
}

#[test]
fn a_hand_comes_up_by_itself_once_it_has_rested() {
    let mut player = given_up();
    assert_eq!(player.tick(100).activity().session(), None);
    assert_eq!(player.progress().minutes_to_review(player.now), Some(10));
    assert_eq!(player.wait(REST_MS).tick(100).hand(), puzzle("4,7,8,8"));
}

#[test]
fn a_due_hand_solved_from_a_link_is_gone() {
    let mut player = given_up();
    assert!(player.wait(REST_MS).reload().write("8/8").is_running());
    assert_eq!(player.open("cards=8,8,7,4").solve().open("mode=review").activity().session(), None);
}

#[test]
fn a_hand_given_up_again_rests_again() {
    let mut player = given_up();
    assert_eq!(player.wait(REST_MS).reload().give_up().onward().activity().session(), None);
    assert_eq!(player.progress().review.len(), 1);
}
