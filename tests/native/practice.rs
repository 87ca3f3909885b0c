//! What practice deals, and what it resumes.

use twenty_four::engine::difficulty::Level;
use twenty_four::game::answer::Method;
use twenty_four::game::dealer::Dealer;
use twenty_four::game::deck::Deck;
use twenty_four::game::play::Action::{Choose, GiveUp, Next, Tick};

use crate::support::player::Player;
use crate::support::puzzle;

#[test]
fn hands_are_easy_until_the_first_win() {
    let mut player = Player::at("");
    for _ in 0..8 {
        assert_eq!(player.level(), Some(Level::Easy));
        player.act(GiveUp).act(Next);
    }
    assert!((0..20).any(|_| player.solve().act(Next).level() != Some(Level::Easy)));
}

#[test]
fn a_link_that_names_a_level_or_deck_gets_it() {
    let mut player = Player::at("level=expert");
    assert_eq!(player.level(), Some(Level::Expert));
    assert_eq!(player.open("level=easy").level(), Some(Level::Easy));
    let fits = |player: &Player| player.hand().cards().iter().all(|card| card.whole() <= Some(9));
    assert!((0..20).any(|_| !fits(player.open("deck=1-13").solve().act(Next))));
    assert!(fits(player.open("deck=1-9")));
}

#[test]
fn a_chosen_deck_and_level_are_dealt_at_once_and_remembered() {
    let dealer = Dealer { level: Some(Level::Hard), ..Dealer::classic(Deck::ToKing) };
    let mut player = Player::at("");
    assert_eq!(player.act(Choose(dealer)).level(), Some(Level::Hard));
    let hand = player.hand();
    assert_eq!(player.act(Choose(dealer)).hand(), hand);
    assert_eq!(player.open("").game.dealer, dealer);
}

#[test]
fn a_hand_comes_back_with_its_work_clock_and_hints() {
    let mut player = Player::at("");
    let left = player.act(Tick(5_000)).ask(2).write("(1+").round().clone();
    assert_eq!(*player.sleep(3).open("").round(), left);
}

#[test]
fn a_result_stays_up_for_the_rest_of_the_day() {
    let mut player = Player::at("");
    assert!(!player.solve().open("").game.is_running());
    assert!(player.sleep(1).open("").game.is_running());
}

#[test]
fn no_other_game_costs_the_dealt_hand() {
    let mut player = Player::at("");
    let left = player.write("(").round().clone();
    for other in ["cards=3,3,8,8", "rules=krypto", "target=10", "mode=all", "mode=daily"] {
        assert_ne!(player.open(other).hand(), *left.puzzle());
        assert_eq!(*player.act(GiveUp).act(Next).open("").round(), left, "{other}");
    }
}

#[test]
fn a_linked_hand_leads_on_to_others_like_it() {
    let mut player = Player::at("cards=2,3,4&target=10");
    assert_eq!(player.hand(), puzzle("2,3,4&target=10"));
    let next = player.solve().act(Next).hand();
    assert_eq!((next.cards().len(), next.target(), player.game.is_running()), (3, 10, true));
    assert_eq!(player.game.link(player.saves.settings()).href(), "#/play?target=10&size=3");
}

#[test]
fn options_that_no_hand_fits_deal_nothing() {
    let player = Player::at("size=2&target=999");
    assert_eq!((player.game.round(), player.game.request()), (None, None));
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
fn a_choice_that_the_hand_still_fits_keeps_it() {
    let mut player = Player::at("level=hard");
    let (hand, dealer) = (player.ask(1).hand(), player.game.dealer);
    player.act(Choose(Dealer { level: None, ..dealer }));
    assert_eq!((player.hand(), player.round().hinted), (hand, true));
}

#[test]
fn a_finished_hand_is_offered_afresh_by_its_link_once_it_has_faded() {
    let mut player = Player::at("cards=3,3,8,8");
    assert!(!player.act(GiveUp).reload().game.is_running());
    player.wait(600_000).reload().solve();
    assert_eq!((player.progress().streak, player.progress().review[0].stage), (1, 1));
}

#[test]
fn a_tapped_step_of_countdown_is_not_a_wrong_answer() {
    let mut player = Player::at("cards=9,10,2&rules=countdown&target=180");
    assert_eq!(player.tap("a + s").round().judgement().verdict.state(), "incomplete");
    assert_eq!(player.tap("* d").round().judgement().verdict.state(), "wrong");
}
