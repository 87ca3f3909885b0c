//! The daily hands.

use twenty_four::engine::Puzzle;
use twenty_four::game::calendar;
use twenty_four::game::dealer::Dealer;
use twenty_four::game::deck::Deck;
use twenty_four::game::play::Action::{Choose, GiveUp, Next, Tick};
use twenty_four::game::play::modes::{Tally, daily};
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
        assert_eq!([0, 1, 2, 3].map(|stage| daily::hand(day, stage)), hands.map(Puzzle::classic));
    }
}

#[test]
fn daily_hands_get_harder() {
    let typical = |stage| {
        (20_800..21_000)
            .map(|day| daily::hand(day, stage).rating().unwrap().seconds.ln())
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
        let second_tab = player.sleep(days).reload().game.clone();
        player.act(Tick(65_000)).solve().game = second_tab;
        for _ in 0..3 {
            player.act(Tick(65_000)).solve().act(Next);
        }
        player.act(Tick(65_000)).act(GiveUp);
        assert_eq!(player.progress().days_in_a_row(player.now.day), run);
    }
    let plays: Vec<_> = player.progress().daily(DAY).into_iter().cloned().collect();
    assert_eq!(
        play::daily_result(DAY, &plays),
        "Twenty-Four 2026-12-25\n✅ 1:05 Solved\n✅ 1:05 Solved\n✅ 1:05 Solved\n❌ 1:05 Gave up"
    );
}

#[test]
fn the_hands_come_in_order_and_then_rest_until_midnight() {
    let mut player = Player::at("mode=daily");
    for stage in 0..4 {
        assert_eq!(player.reload().hand(), daily::hand(DAY, stage));
        assert_eq!(player.solve().reload().tally(), Some(Tally::Stage { stage: stage + 1, of: 4 }));
        player.act(Next);
    }
    assert_eq!(player.reload().act(Tick(100)).game.round(), None);
    assert_eq!(player.sleep(1).act(Tick(100)).hand(), daily::hand(DAY + 1, 0));
}

#[test]
fn a_sitting_that_runs_past_midnight_keeps_its_day() {
    let mut player = Player::at("mode=daily");
    player.now.day += 1;
    assert_eq!(player.wait(60_000).solve().act(Next).hand(), daily::hand(DAY, 1));
    assert_eq!(player.progress().daily(DAY).len(), 1);
}

#[test]
fn choosing_a_deck_wipes_no_clock_and_no_hint() {
    let mut player = Player::at("mode=daily");
    let before = player.act(Tick(9_000)).ask(1).round().clone();
    assert_eq!(*player.act(Choose(Dealer::classic(Deck::ToNine))).round(), before);
}
