//! Two minutes of hands.

use twenty_four::engine::difficulty::Level;
use twenty_four::game::dealer::Dealer;
use twenty_four::game::play::Action::{Choose, Dealt, GiveUp, Next, Tick};
use twenty_four::game::play::modes::sprint::{Run, SPRINT_MS};
use twenty_four::game::play::modes::{Mode, Tally};
use twenty_four::game::progress::Totals;

use crate::support::player::Player;
use crate::support::puzzle;

fn started() -> Player {
    let hands = ["6,6,6,6", "3,3,8,8", "1,2,3,4", "4,7,8,8"].map(puzzle);
    let mut player = Player::at("mode=sprint");
    player.send(Next).send(Dealt(hands.into()));
    player
}

fn run(player: &Player) -> Option<Run> {
    let Mode::Sprint(sprint) = &player.game.mode else { panic!("not a sprint") };
    sprint.run.clone()
}

#[test]
fn the_clock_waits_for_the_player() {
    let mut player = Player::at("mode=sprint");
    assert_eq!(run(player.act(Tick(9_000))), None);
    assert_eq!(run(player.act(Next)).unwrap().left_ms, SPRINT_MS);
}

#[test]
fn a_sprint_moves_on_by_itself_and_ends_on_time() {
    let mut player = started();
    player.solve().act(GiveUp).solve().act(Tick(SPRINT_MS - 1));
    assert!(player.game.is_running() && player.progress().sprint_best("1-10 any").is_none());
    let progress = player.act(Tick(1)).write("(7-8/8)*4").progress();
    assert_eq!(
        (progress.sprint_best("1-10 any"), progress.totals),
        (Some(2), Totals { played: 3, solved: 2 })
    );
}

#[test]
fn the_end_of_one_answer_does_not_begin_the_next() {
    let mut player = started();
    assert_eq!(player.solve().write("= 24").round().judgement().verdict.state(), "empty");
    assert_eq!(player.tally(), Some(Tally::Solved(1)));
}

#[test]
fn a_sprint_gives_no_hints() {
    assert_eq!(started().ask(1).round(), started().round());
}

#[test]
fn the_result_stays_up_for_the_rest_of_the_day() {
    let mut player = started();
    let result = run(player.solve().act(Tick(SPRINT_MS))).unwrap();
    assert_eq!(run(player.open("").open("mode=sprint")), Some(result));
    assert_eq!(run(player.sleep(1).reload()), None);
}

#[test]
fn a_choice_waits_for_the_next_sprint() {
    let mut player = started();
    let (before, hard) = (run(&player), Dealer { level: Some(Level::Hard), ..player.game.dealer });
    assert_eq!(run(player.act(Choose(hard)).reload()), before);
    assert_eq!(player.act(Tick(SPRINT_MS)).act(Next).level(), Some(Level::Hard));
}

#[test]
fn a_link_that_names_a_level_goes_by_the_whole_sprint_and_not_the_hand_on_show() {
    let mut player = started();
    assert_eq!(player.level(), Some(Level::Easy));
    assert_eq!(run(player.open("mode=sprint&level=easy")), None);
    assert_eq!(run(player.act(Next).solve().reload()).unwrap().solved, 1);
}

#[test]
fn a_friend_gets_the_same_hands_and_no_personal_best() {
    let own = run(&started()).unwrap();
    let mut friend = Player::at(&own.link().query());
    let theirs = run(friend.act(Next).solve().reload().solve().solve().solve()).unwrap();
    assert_eq!((theirs.hands, theirs.solved), (own.hands, 4));
    assert!(friend.game.round().is_none() && friend.progress().sprint_best("1-10 any").is_none());
}
