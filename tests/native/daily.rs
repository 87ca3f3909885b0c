//! The daily hands.

use twenty_four::deal::{Deck, Order};
use twenty_four::engine::Puzzle;
use twenty_four::notation::{MINUTE_MS, calendar};
use twenty_four::play::{Daily, Tally, daily_hand};
use twenty_four::words::play;

use crate::support::player::{DAY, Player};

#[test]
fn daily_hands_never_change() {
    for (day, date, hands) in [
        (20_812, "2026-12-25", [[2, 4, 1, 9], [9, 7, 6, 9], [6, 13, 11, 12], [6, 1, 12, 13]]),
        (21_243, "2028-02-29", [[6, 1, 9, 4], [4, 1, 6, 6], [2, 5, 9, 2], [5, 5, 8, 8]]),
        (25_000, "2038-06-13", [[3, 6, 1, 3], [5, 8, 10, 6], [10, 11, 9, 4], [9, 10, 7, 8]]),
    ] {
        assert_eq!(calendar::date(day), date);
        assert_eq!([0, 1, 2, 3].map(|stage| daily_hand(day, stage)), hands.map(Puzzle::classic));
    }
}

#[test]
fn daily_hands_get_harder() {
    let typical = |stage| {
        (20_800..21_000)
            .map(|day| daily_hand(day, stage).rating().unwrap().seconds.ln())
            .sum::<f32>()
            / 200.0
    };
    let seconds = [0, 1, 2, 3].map(|stage| typical(stage).exp());
    assert!(seconds.is_sorted_by(|easier, harder| easier * 1.1 < *harder), "{seconds:?}");
}

#[test]
fn dailies_make_a_run_of_days_and_a_result_that_gives_nothing_away() {
    let mut player = Player::at("mode=daily");
    for (days, run) in [(0, 1), (1, 2), (2, 1)] {
        // The first hand twice, as a second tab could.
        let mut second_tab = player.sleep(days).reload().tab("mode=daily");
        player.tick(65_000).solve().onward();
        second_tab.solve();
        for _ in 0..2 {
            player.tick(65_000).solve().onward();
        }
        player.tick(65_000).give_up();
        assert_eq!(player.progress().days_in_a_row(player.now.day), run);
    }
    let plays: Vec<_> = player.progress().daily(DAY).into_iter().cloned().collect();
    assert_eq!(
        play::daily_result(DAY, &plays),
        "Twenty-Four 2026-12-25\n✅ 1:05 Solved\n✅ 1:05 Solved\n✅ 1:05 Solved\n❌ 1:05 Gave up"
    );
}

#[test]
fn the_hands_come_in_order_and_then_rest_until_the_next_day_is_asked_for() {
    let mut player = Player::at("mode=daily");
    for stage in 0..4 {
        assert_eq!(player.reload().hand(), daily_hand(DAY, stage));
        assert_eq!(
            player.solve().reload().tally(),
            Some(Tally::Stage { stage: stage + 1, of: 4, day: DAY })
        );
        player.onward();
    }
    assert_eq!(player.reload().tick(100).activity().session(), None);
    assert_eq!(player.sleep(1).tick(100).activity().mode.day(), Some(DAY));
    assert_eq!(
        player.open(&Daily::link_to(DAY + 1).query()).reload().hand(),
        daily_hand(DAY + 1, 0)
    );
}

#[test]
fn a_sitting_that_runs_past_midnight_keeps_its_day() {
    let mut player = Player::at("mode=daily");
    player.now.day += 1;
    assert_eq!(player.wait(60_000).solve().onward().hand(), daily_hand(DAY, 1));
    assert_eq!(player.progress().daily(DAY).len(), 1);
}

#[test]
fn choosing_a_deck_wipes_no_clock_and_no_hint() {
    let mut player = Player::at("mode=daily");
    let before = player.tick(9_000).ask(1).in_play().clone();
    assert_eq!(*player.choose(Order::classic(Deck::ToNine)).in_play(), before);
}

#[test]
fn a_look_before_midnight_gives_way_to_the_new_hands_whose_clock_waits() {
    for reloads in [false, true] {
        let mut player = Player::at("mode=daily");
        player.now.day += 1;
        player.wait(90 * MINUTE_MS);
        if reloads {
            player.reload()
        } else {
            player.tick(200).tick(60_000)
        };
        assert_eq!((player.hand(), player.clock()), (daily_hand(DAY + 1, 0), Some(0)));
    }
}

#[test]
fn a_hand_left_on_show_overnight_stops_its_clock() {
    let mut player = Player::at("mode=daily");
    assert_eq!(player.tick(420 * 60_000).write("(").tick(1_000).clock(), Some(601));
}

#[test]
fn yesterdays_hands_are_dated_and_no_stage_is_called_a_level() {
    let mut player = Player::at("mode=daily&date=2026-12-04");
    for _ in 0..4 {
        let terms = play::terms(player.activity(), &player.shown(), player.progress());
        assert_eq!((terms.as_str(), player.solve().level()), ("Make 24 · 2026-12-04", None));
        player.onward();
    }
}
