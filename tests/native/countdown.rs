//! Settling for a near miss.

use twenty_four::game::play::Action;
use twenty_four::game::play::countdown::points_for;
use twenty_four::game::play::modes::Tally;
use twenty_four::game::progress::Outcome;
use twenty_four::words::play;

use crate::support::player::Player;

const HAND: &str = "cards=25,50,75,100,3,6&rules=countdown&target=606";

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
    assert_eq!(player.write("100*3").act(Action::Declare).round().outcome, None);
    assert_eq!(player.write("100*6+6").game.near_miss(), None);
    assert_eq!(player.write("100*6+3").game.near_miss(), Some(603));
    player.act(Action::Declare).act(Action::Declare).reload();
    assert_eq!(player.round().outcome, Some(Outcome::Declared));
    assert_eq!(play::aftermath(player.round(), Some(true), false), "3 away: 7 points.");
    assert_eq!(player.tally(), Some(Tally::Points(7)));
    assert_eq!(player.act(Action::Next).solve().reload().tally(), Some(Tally::Points(17)));
    assert_eq!(player.progress().streak, 1);
}

#[test]
fn other_games_have_no_near_miss() {
    assert_eq!(Player::at("cards=4,7,8,8").write("4+7+8+8").game.near_miss(), None);
}
