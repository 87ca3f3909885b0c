//! Rounds of ten, drills, a sprint's report, past dailies, spaced review and milestones.

use twenty_four::hand::Action;
use twenty_four::notation::{Link, Month, calendar};
use twenty_four::play::{Daily, GameLink, Practice, Run, SPRINT_MS, daily_hand};
use twenty_four::player::{Milestone, ModeName, REST_MS, Skill};
use twenty_four::sitting::{Event, KeyUse};

use crate::support::player::{DAY, Player};
use crate::support::puzzle;

fn played_this_round(player: &Player) -> usize {
    player.activity().ten(player.progress()).unwrap().0.len()
}

#[test]
fn the_tenth_hand_finishes_a_round_and_a_long_break_starts_another() {
    let mut player = Player::at("");
    for _ in 0..9 {
        player.solve().onward();
    }
    assert_eq!(played_this_round(player.reload()), 9);
    player.give_up().reload();
    let ten = player.activity().ten(player.progress()).unwrap();
    assert_eq!((ten.is_complete(), ten.wins()), (true, 9));
    assert_eq!(played_this_round(player.onward()), 0);
    assert_eq!(played_this_round(player.solve().sleep(1).reload()), 0);
    assert_eq!(played_this_round(player.solve().onward().sleep(1).reload()), 0);
    assert_eq!(played_this_round(player.solve().onward()), 1);
}

#[test]
fn a_speed_player_is_dealt_the_next_hand_at_once_until_the_round_ends() {
    let mut player = Player::at("");
    player.saves.change_settings(|settings| settings.next_at_once = true);
    for played in 1..10 {
        assert!(player.solve().write("= 24").is_running());
        assert_eq!(
            (played_this_round(&player), player.in_play().judgement().verdict.state()),
            (played, "empty")
        );
    }
    assert!(!player.solve().is_running());
}

#[test]
fn practice_deals_by_rating_unless_any_level_is_asked_for() {
    let is_aimed = |player: &mut Player| {
        let game = player.solve().send(Event::Next).activity();
        game.deal.as_ref().unwrap().dealer != game.order.dealer()
    };
    let mut player = Player::at("");
    assert!(is_aimed(&mut player));
    player.search().saves.change_settings(|settings| settings.any_level = true);
    assert!(!is_aimed(&mut player));
}

#[test]
fn a_drill_goes_through_its_hands_and_back_to_practice() {
    let hands = ["4,7,8,8", "1,2,3,4", "3,3,8,8"].map(puzzle);
    let mut player = Player::at("");
    let waiting = player.hand();
    player.open(&Practice::link_to_drill(&hands).query());
    for hand in hands {
        assert_eq!(player.reload().hand(), hand);
        player.solve().onward();
    }
    assert_eq!(player.hand(), waiting);
}

fn run(player: &Player) -> Run {
    player.activity().run().unwrap().clone()
}

#[test]
fn a_sprint_reports_its_slow_hands_and_a_new_best_only_once() {
    let mut player = Player::at("mode=sprint&level=easy");
    for is_new_best in [true, false] {
        let slow = player.onward().tick(1_000).solve().hand();
        let skipped = player.tick(30_000).solve().hand();
        assert_eq!(player.use_of("arrowdown"), Some(KeyUse::Act(Event::Hand(Action::GiveUp))));
        let last = player.give_up().hand();
        player.tick(SPRINT_MS).reload();
        assert_eq!(
            (run(&player).slow_hands(), run(&player).is_new_best()),
            (vec![slow, skipped, last], is_new_best)
        );
    }
    assert_eq!(Player::at("").use_of("arrowdown"), None);
}

#[test]
fn a_past_daily_is_played_without_counting_toward_the_run_or_disturbing_todays() {
    let mut player = Player::at("mode=daily");
    player.write("(");
    player.open(&format!("mode=daily&date={}", calendar::date(DAY - 1)));
    for stage in 0..4 {
        assert_eq!(player.tick(100).reload().hand(), daily_hand(DAY - 1, stage));
        player.solve().onward();
    }
    assert!(
        player.progress().has_finished(ModeName::Daily, DAY - 1)
            && player.activity().session().is_none()
    );
    assert_eq!(player.progress().days_in_a_row(DAY), 0);
    assert_eq!(player.open("mode=daily").in_play().judgement().verdict.state(), "incomplete");
    let tomorrow = Link::parse(&format!("?mode=daily&date={}", calendar::date(DAY + 1)));
    assert!(GameLink::read(&tomorrow, DAY).is_err());
}

#[test]
fn dates_are_read_as_they_are_written() {
    assert!(
        (0..60_000).step_by(13).all(|day| calendar::read_date(&calendar::date(day)) == Some(day))
    );
    assert_eq!(["2026-02-29", "2026-13-01", "1969-12-31", "x"].map(calendar::read_date), [None; 4]);
    let december = Month::of(DAY);
    assert_eq!(
        (december.first_weekday(), december.next().year, december.previous().days().len()),
        (1, 2027, 30)
    );
}

#[test]
fn review_spaces_a_hand_over_days_and_solving_it_early_skips_none() {
    let mut player = Player::at("cards=4,7,8,8");
    player.give_up().wait(REST_MS).open("mode=review").solve().wait(REST_MS);
    assert_eq!(player.open("mode=review&when=now").solve().onward().activity().session(), None);
    for days in [1, 3, 7] {
        assert_eq!(player.sleep(days - 1).open("mode=review").activity().session(), None);
        player.sleep(1).open("mode=review").solve();
    }
    assert_eq!(player.progress().review, []);
}

#[test]
fn a_hand_that_was_slow_for_the_player_comes_back_tomorrow() {
    let mut player = Player::at("cards=1,2,3,4");
    player.tick(50_000).solve().open("cards=6,6,6,6").tick(50_000).solve();
    assert_eq!(player.wait(REST_MS).open("mode=review").activity().session(), None);
    assert_eq!(player.sleep(1).reload().hand(), puzzle("1,2,3,4"));
    assert_eq!(player.progress().review.len(), 1);
}

#[test]
fn milestones_come_with_the_hand_that_reaches_them() {
    let mut player = Player::at("");
    let reached: Vec<_> =
        (0..10).filter_map(|_| player.solve().onward().progress().milestone()).collect();
    assert_eq!(reached, [Milestone::Solved(1), Milestone::Streak(5), Milestone::Solved(10)]);
    assert_eq!(player.give_up().progress().milestone(), None);
}

#[test]
fn a_retry_is_dealt_afresh_but_an_answer_just_seen_earns_nothing() {
    let retry = Practice::link_to_drill(&[puzzle("3,3,8,8")]).query();
    for first_met in ["cards=3,3,8,8", "mode=sprint&hands=3388"] {
        let mut player = Player::at(first_met);
        player.onward().give_up();
        assert!(player.open(&retry).is_running());
        assert!(!player.solve().reload().is_running());
        assert_eq!(player.progress().streak, 0);
    }
}

#[test]
fn a_hand_solved_again_at_once_neither_moves_the_rating_nor_ends_its_rest() {
    let mut player = Player::at("cards=3,3,8,8");
    let rating = Skill::of(&player.ask(1).solve().progress().history).rating();
    player.open("mode=review&when=now").solve();
    assert_eq!(Skill::of(&player.progress().history).rating(), rating);
    assert_eq!(player.progress().minutes_to_review(player.now), Some(10));
}

#[test]
fn the_end_of_a_round_outlasts_an_enter_pressed_out_of_habit() {
    let mut player = Player::at("");
    for _ in 0..9 {
        assert!(player.solve().press("enter").is_running());
    }
    assert!(!player.tick(5_000).solve().press("enter").is_running());
    assert!(player.tick(1_000).press("enter").is_running());
}

#[test]
fn a_retried_hand_that_is_answered_is_not_drawn_as_missed() {
    let mut player = Player::at("mode=sprint&hands=3388");
    player.onward().give_up().open(&Practice::link_to_drill(&[puzzle("3,3,8,8")]).query()).solve();
    assert_eq!(player.activity().ten(player.progress()).unwrap().wins(), 1);
}

#[test]
fn two_past_dailies_each_keep_their_work() {
    let mut player = Player::at("");
    let days =
        [(DAY - 1, "("), (DAY - 2, "((")].map(|(day, text)| (Daily::link_to(day).query(), text));
    for (day, text) in &days {
        player.open(day).write(text);
    }
    for (day, text) in &days {
        assert_eq!(player.open(day).shown().attempt.text(), *text);
    }
}
