//! Settling for a near miss.

use twenty_four::hand::{Action, points_for};
use twenty_four::player::Outcome;
use twenty_four::words::play;

use crate::support::player::Player;

const HAND: &str = "cards=25,50,75,100,3,6&rules=countdown&target=606";

fn near_miss(player: &Player) -> Option<i32> {
    player.in_play().near_miss(&player.shown().policy)
}

#[test]
fn points_fall_with_the_distance() {
    assert_eq!(
        [100, 99, 105, 106, 90, 111].map(|value| points_for(value, 100)),
        [10, 7, 7, 5, 5, 0]
    );
}

#[test]
fn a_near_miss_can_be_declared_once_it_is_on_the_board() {
    let mut player = Player::at(HAND);
    assert_eq!(player.write("100*3").act(Action::Declare).outcome(), None);
    assert_eq!(near_miss(player.write("100*6+6")), None);
    assert_eq!(near_miss(player.write("100*6+3")), Some(603));
    player.act(Action::Declare).act(Action::Declare).reload();
    assert_eq!(player.outcome(), Some(Outcome::Declared));
    assert_eq!(
        play::aftermath(player.activity().session().unwrap(), Some(true), false),
        "3 away: 7 points."
    );
    assert_eq!(player.points(), Some(7));
    assert_eq!(player.onward().solve().reload().points(), Some(17));
    assert_eq!(player.progress().streak, 1);
}

#[test]
fn other_games_have_no_near_miss() {
    assert_eq!(near_miss(Player::at("cards=4,7,8,8").write("4+7+8+8")), None);
}

#[test]
fn points_outlast_another_game_but_not_their_round() {
    let mut player = Player::at("");
    let points = (1..=11).map(|card| {
        player.open("deck=1-13").solve().onward();
        player
            .open(&format!("rules=countdown&cards=100,{card}&target={}", 100 + card))
            .solve()
            .points()
            .unwrap()
    });
    assert_eq!(points.collect::<Vec<_>>(), [10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 10]);
}
