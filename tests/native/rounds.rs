//! How a hand ends, and what that earns.

use twenty_four::hand::{Action, Ending, Remark};
use twenty_four::player::{Outcome, REST_MS, Totals};
use twenty_four::sitting::{Event, KeyUse};

use crate::support::player::Player;

#[test]
fn a_right_answer_counts_once_and_stops_the_clock() {
    let mut player = Player::at("cards=4,7,8,8");
    player.tick(4_200);
    for text in ["(7-8/8)*4", "(7-8/8)*4=24", "", "7*8-4*8"] {
        player.write(text);
    }
    player.tick(9_000);
    let clock = player.in_play().elapsed_ms;
    assert_eq!(
        (player.progress().streak, player.progress().totals, clock),
        (1, Totals { played: 1, solved: 1 }, 4_200)
    );
}

#[test]
fn a_shown_answer_earns_nothing_until_it_has_rested() {
    let score = |player: &Player| (player.progress().streak, player.progress().review.len());
    let mut player = Player::at("cards=1,2,3,4");
    player.solve().open("cards=4,7,8,8").give_up().solve().open("cards=8,8,7,4").solve();
    assert_eq!(player.outcome(), Some(Outcome::Copied));
    assert_eq!((score(&player), player.progress().best_streak), ((0, 1), 1));
    assert_eq!(score(player.wait(REST_MS).open("mode=review").ask(1).solve()), (1, 1));
    assert_eq!(score(player.wait(REST_MS).onward().solve()), (2, 1));
    assert_eq!(player.progress().review[0].stage, 1);
}

#[test]
fn no_solution_is_an_answer() {
    let mut player = Player::at("cards=1,1,1,1");
    assert_eq!(player.act(Action::CallImpossible).progress().streak, 1);
    assert_eq!(player.open("cards=3,3,8,8").act(Action::CallImpossible).progress().streak, 0);
    assert_eq!(player.in_play().remark, Some(Remark::NotImpossible));
}

#[test]
fn a_call_that_cannot_be_checked_ends_nothing() {
    let mut player = Player::at("cards=1,1&ops=pow");
    assert_eq!(player.act(Action::CallImpossible).in_play().remark, Some(Remark::CannotCall));
    assert!(player.is_running() && !player.in_play().help.was_given);
}

#[test]
fn a_tapped_answer_wins_and_cannot_be_undone() {
    let mut player = Player::at("cards=4,7,8,8");
    let won = player.tap("d / f s - f * a").in_play().clone();
    assert_eq!(won.ending, Some(Ending::Solved));
    assert_eq!(*player.tap("undo restart").in_play(), won);
}

#[test]
fn next_twice_deals_one_hand() {
    let mut player = Player::at("");
    let dealt = player.solve().onward().hand();
    assert_eq!(player.onward().hand(), dealt);
    assert!(player.is_running());
}

#[test]
fn nothing_is_given_up_while_a_hand_is_being_dealt() {
    let mut player = Player::at("");
    player.solve().send(Event::Next).send(Event::Hand(Action::GiveUp)).send(Event::Next).search();
    assert_eq!(
        (player.progress().streak, player.progress().totals),
        (1, Totals { played: 1, solved: 1 })
    );
    assert!(player.is_running());
}

#[test]
fn enter_moves_on_only_from_a_finished_hand() {
    let mut player = Player::at("cards=1,2,3,4");
    assert_eq!(player.write("1+2+3+4").use_of("enter"), None);
    assert_eq!(player.solve().use_of("enter"), Some(KeyUse::Act(Event::Next)));
}
