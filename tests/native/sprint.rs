//! Two minutes of hands.

use twenty_four::deal::{Deck, Order};
use twenty_four::engine::Level;
use twenty_four::play::{GameCommand, Run, SPRINT_MS, Tally};
use twenty_four::player::Totals;
use twenty_four::sitting::Event;
use twenty_four::words::play;

use crate::support::player::Player;
use crate::support::puzzle;

fn started() -> Player {
    let hands = ["6,6,6,6", "3,3,8,8", "1,2,3,4", "4,7,8,8"].map(puzzle);
    let mut player = Player::at("mode=sprint");
    player.send(Event::Next).obey(GameCommand::Dealt(hands.into()));
    player
}

fn run(player: &Player) -> Option<Run> {
    player.activity().run().cloned()
}

#[test]
fn the_clock_waits_for_the_player() {
    let mut player = Player::at("mode=sprint");
    assert_eq!(run(player.tick(9_000)), None);
    assert_eq!(run(player.onward()).unwrap().left_ms, SPRINT_MS);
}

#[test]
fn a_sprint_moves_on_by_itself_and_ends_on_time() {
    let mut player = started();
    player.solve().give_up().solve().tick(SPRINT_MS - 1);
    assert!(player.is_running() && player.progress().sprint_best("1-10 any", 120).is_none());
    let progress = player.tick(1).write("(7-8/8)*4").progress();
    assert_eq!(
        (progress.sprint_best("1-10 any", 120), progress.totals),
        (Some(2), Totals { played: 3, solved: 2 })
    );
}

#[test]
fn the_end_of_one_answer_does_not_begin_the_next() {
    let mut player = started();
    assert_eq!(player.solve().write("= 24").in_play().judgement().verdict.state(), "empty");
    assert_eq!(player.tally(), Some(Tally::Solved(1)));
}

#[test]
fn a_sprint_gives_no_hints() {
    assert_eq!(started().ask(1).in_play(), started().in_play());
}

#[test]
fn the_result_stays_up_for_the_rest_of_the_day() {
    let mut player = started();
    let result = run(player.solve().tick(SPRINT_MS)).unwrap();
    assert_eq!(run(player.open("").open("mode=sprint")), Some(result));
    assert_eq!(run(player.sleep(1).reload()), None);
}

#[test]
fn a_sprint_waits_while_another_level_is_played() {
    let mut player = started();
    let (before, order) = (run(&player), player.activity().order);
    assert_eq!(
        player.choose(Order { level: Some(Level::Hard), ..order }).onward().level(),
        Some(Level::Hard)
    );
    assert_eq!(run(player.choose(order).reload()), before);
}

#[test]
fn a_link_that_names_a_level_goes_by_the_whole_sprint_and_not_the_hand_on_show() {
    let mut player = started();
    assert_eq!(player.level(), Some(Level::Easy));
    assert_eq!(run(player.open("mode=sprint&level=easy")), None);
    assert_eq!(run(player.onward().solve().reload()).unwrap().solved, 1);
}

#[test]
fn a_friend_gets_the_same_hands_and_no_personal_best() {
    let own = run(&started()).unwrap();
    let mut friend = Player::at(&own.link().query());
    let theirs = run(friend.onward().solve().reload().solve().solve().solve()).unwrap();
    assert_eq!((theirs.hands, theirs.solved), (own.hands, 4));
    assert!(
        friend.activity().session().is_none()
            && friend.progress().sprint_best("1-10 any", 120).is_none()
    );
}

#[test]
fn its_level_leaves_practices_deck_and_hand_alone() {
    let mut player = Player::at("");
    let (hand, order) =
        (player.choose(Order::classic(Deck::Fractions)).hand(), player.activity().order);
    let chosen = Order { level: Some(Level::Hard), ..player.open("mode=sprint").activity().order };
    assert_eq!((player.choose(chosen).open("").hand(), player.activity().order), (hand, order));
    assert_eq!(player.open("mode=sprint").activity().order, chosen);
}

#[test]
fn a_friends_sprint_costs_no_sprint_of_ones_own() {
    let mut player = started();
    let own = run(player.solve().tick(9_000));
    assert_eq!(
        run(player.open("mode=sprint&hands=1234_6666").onward().solve().open("mode=sprint")),
        own
    );
}

#[test]
fn the_report_has_the_last_hand_calls_a_skip_a_skip_and_keeps_no_best_of_nothing() {
    let mut player = started();
    let run = run(player.give_up().tick(SPRINT_MS)).unwrap();
    assert_eq!(run.laps().map(|(_, lap)| lap.is_cut_short).collect::<Vec<_>>(), [false, true]);
    assert_eq!(play::outcome(&player.progress().history[0]), play::SKIPPED);
    assert_eq!((player.progress().sprint_best("1-10 any", 120), run.is_new_best()), (None, false));
}
