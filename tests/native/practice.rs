//! What practice deals, and what it resumes.

use serde_json::json;
use twenty_four::deal::{Deck, Order};
use twenty_four::engine::Level;
use twenty_four::hand::Method;

use crate::support::player::Player;
use crate::support::puzzle;

#[test]
fn hands_are_easy_until_the_first_win() {
    let mut player = Player::at("");
    for _ in 0..8 {
        assert_eq!(player.level(), Some(Level::Easy));
        player.give_up().onward();
    }
    assert!((0..20).any(|_| player.solve().onward().level() != Some(Level::Easy)));
}

#[test]
fn a_link_that_names_a_level_or_deck_gets_it() {
    let mut player = Player::at("level=expert");
    assert_eq!(player.level(), Some(Level::Expert));
    assert_eq!(player.open("level=easy").level(), Some(Level::Easy));
    let fits = |player: &Player| player.hand().cards().iter().all(|card| card.whole() <= Some(9));
    assert!((0..20).any(|_| !fits(player.open("deck=1-13").solve().onward())));
    assert!(fits(player.open("deck=1-9")));
}

#[test]
fn a_chosen_deck_and_level_are_dealt_at_once_and_remembered() {
    let order = Order { level: Some(Level::Hard), ..Order::classic(Deck::ToKing) };
    let mut player = Player::at("");
    assert_eq!(player.choose(order).level(), Some(Level::Hard));
    let hand = player.hand();
    assert_eq!(player.choose(order).hand(), hand);
    assert_eq!(player.open("").activity().order, order);
}

#[test]
fn a_hand_comes_back_with_its_work_clock_and_hints() {
    let mut player = Player::at("");
    let left = player.tick(5_000).ask(2).write("(1+").in_play().clone();
    assert_eq!(json!(player.sleep(3).open("").in_play()), json!(left));
}

#[test]
fn a_result_stays_up_for_the_rest_of_the_day() {
    let mut player = Player::at("");
    assert!(!player.solve().open("").is_running());
    assert!(player.sleep(1).open("").is_running());
}

#[test]
fn no_other_game_costs_the_dealt_hand() {
    let mut player = Player::at("");
    let left = player.write("(").in_play().clone();
    for other in ["cards=3,3,8,8", "rules=krypto", "target=10", "mode=all", "mode=daily"] {
        assert_ne!(player.open(other).hand(), left.puzzle);
        assert_eq!(*player.give_up().onward().open("").in_play(), left, "{other}");
    }
}

#[test]
fn a_linked_hand_leads_on_to_others_like_it() {
    let mut player = Player::at("cards=2,3,4&target=10");
    assert_eq!(player.hand(), puzzle("2,3,4&target=10"));
    let next = player.solve().onward().hand();
    assert_eq!((next.cards().len(), next.target(), player.is_running()), (3, 10, true));
    assert_eq!(player.activity().link().href(), "#/play?target=10&size=3");
}

#[test]
fn options_that_no_hand_fits_deal_nothing() {
    let player = Player::at("size=2&target=999");
    assert_eq!((player.activity().session(), player.activity().deal.as_ref()), (None, None));
}

#[test]
fn the_level_is_secret_while_the_hand_might_be_impossible() {
    let mut player = Player::at("cards=3,3,8,8");
    assert_eq!(player.level(), None);
    assert_eq!(player.solve().level(), Some(Level::Expert));
}

#[test]
fn a_touch_screen_taps_until_the_player_says_otherwise() {
    let methods =
        |player: &Player| [true, false].map(|touch| player.saves.settings().method(touch));
    let mut player = Player::at("");
    assert_eq!(methods(&player), [Method::Tapping, Method::Typing]);
    assert_eq!(methods(player.tap("type").reload()), [Method::Typing; 2]);
}

#[test]
fn each_level_keeps_its_own_hand_so_changing_level_is_no_redeal() {
    let mut player = Player::at("level=hard");
    let (hand, order) = (player.ask(1).hand(), player.activity().order);
    assert_ne!(player.choose(Order { level: Some(Level::Easy), ..order }).hand(), hand);
    assert_eq!((player.choose(order).hand(), player.in_play().help.was_given), (hand, true));
}

#[test]
fn a_finished_hand_is_offered_afresh_by_its_link_once_it_has_faded() {
    let mut player = Player::at("cards=3,3,8,8");
    assert!(!player.give_up().reload().is_running());
    player.wait(600_000).reload().solve();
    assert_eq!((player.progress().streak, player.progress().review[0].stage), (1, 1));
}

#[test]
fn a_tapped_step_of_countdown_is_not_a_wrong_answer() {
    let mut player = Player::at("cards=9,10,2&rules=countdown&target=180");
    assert_eq!(player.tap("a + s").in_play().judgement().verdict.state(), "incomplete");
    assert_eq!(player.tap("* d").in_play().judgement().verdict.state(), "wrong");
}
