//! Ledgers that meet in any order, from any devices, give one result.

use proptest::prelude::*;
use proptest::sample::select;
use twenty_four::notation::{Day, Moment};
use twenty_four::player::{
    Change, FIRST_PLAYER, Ledger, MAX_PLAYS, Outcome, Play, Progress, Totals, read_export,
};
use twenty_four::store::Id;

use crate::support::player::{DAY, Player};
use crate::support::plays::{old_progress, play};
use crate::support::store::Shared;
use crate::support::{all_hands, seeded};

fn merged(one: &Ledger, other: &Ledger) -> Ledger {
    let mut merged = one.clone();
    merged.merge(other.clone());
    merged
}

#[derive(Clone, Debug)]
enum Event {
    /// So many plays, of which one in `gives_up_every` is given up.
    Plays {
        device: usize,
        count: u32,
        gives_up_every: u64,
    },
    ClockJump {
        device: usize,
        ms: i64,
    },
    Import {
        device: usize,
        from: usize,
    },
    /// A file of version 1, from a history that has had so many plays. Any two overlap.
    Inherit {
        device: usize,
        played: i64,
    },
}

fn any_event() -> impl Strategy<Value = Event> {
    const YEAR_MS: i64 = 365 * 86_400_000;
    let (device, count) = (0..3_usize, select(&[1, 3, 40, MAX_PLAYS + 100][..]));
    prop_oneof![
        5 => (device.clone(), count, select(&[2, 17, 5_000][..]))
            .prop_map(|(device, count, gives_up_every)| Event::Plays { device, count, gives_up_every }),
        2 => (device.clone(), -YEAR_MS..YEAR_MS).prop_map(|(device, ms)| Event::ClockJump { device, ms }),
        3 => (device.clone(), device.clone()).prop_map(|(device, from)| Event::Import { device, from }),
        1 => (device, 900..1_900_i64).prop_map(|(device, played)| Event::Inherit { device, played }),
    ]
}

#[test]
fn merging_is_commutative_associative_and_idempotent_and_counts_each_play_once() {
    let (hands, most_played) = (all_hands(), std::cell::Cell::new(0));
    proptest!(seeded(6), |(events in prop::collection::vec(any_event(), 12..16))| {
        let (mut ledgers, mut clocks) = (vec![Ledger::default(); 3], [1_800_000_000_000; 3]);
        let (mut copies, mut plays, mut solved, mut inherited) = (Vec::new(), 0, 0, 0);
        for event in events {
            match event {
                Event::Plays { device, count, gives_up_every } => for _ in 0..count {
                    (plays, clocks[device]) = (plays + 1, clocks[device] + 9_000);
                    let outcome = if plays % gives_up_every == 0 { Outcome::GaveUp } else { Outcome::Solved };
                    let hand = hands[plays as usize % 700].clone();
                    solved += u32::from(outcome.is_win());
                    let play = Play { id: Id(plays), hand, outcome, ..play(clocks[device]) };
                    ledgers[device].apply(Id(device as u64), Change::Play(play));
                },
                Event::ClockJump { device, ms } => clocks[device] += ms,
                Event::Import { device, from } => ledgers[device] = merged(&ledgers[device], &ledgers[from]),
                Event::Inherit { device, played } => {
                    inherited = inherited.max(played as u32);
                    ledgers[device].merge(read_export(&old_progress(0..played).to_string()).unwrap().ledger);
                }
            }
            copies.extend(ledgers.clone());
        }
        for (at, a) in copies.iter().enumerate().step_by(2) {
            let (b, c) = (&copies[at * 7 % copies.len()], &copies[copies.len() - 1 - at / 2]);
            prop_assert!(merged(a, a) == *a);
            prop_assert!(merged(a, b) == merged(b, a));
            prop_assert!(merged(&merged(a, b), c) == merged(a, &merged(b, c)));
        }
        let all = copies.iter().rev().fold(Ledger::default(), |all, copy| merged(&all, copy));
        let expected = Totals { played: plays as u32 + inherited, solved: solved + inherited };
        prop_assert_eq!(Progress::of(&all, None).totals, expected);
        most_played.set(most_played.get().max(plays));
    });
    assert!(most_played.get() > 3 * u64::from(MAX_PLAYS), "no history went well past the cap");
}

#[test]
fn a_streak_outlasts_its_plays_and_the_ledger_stops_growing() {
    let (mut ledger, hands) = (Ledger::default(), all_hands());
    for (at, hand) in (0..2_400).zip(hands.into_iter().cycle()) {
        let outcome = if at < 500 { Outcome::GaveUp } else { Outcome::Solved };
        let play = Play { hand, outcome, ..play(1_800_000_000_000 + at) };
        ledger.apply(Id(1), Change::Play(play));
    }
    let progress = Progress::of(&ledger, None);
    assert_eq!((progress.streak, progress.history.len()), (1_900, MAX_PLAYS as usize));
    assert!(serde_json::to_string(&ledger).unwrap().len() < 220_000);
}

fn daily_on(store: &Shared, day: Day, hands: usize) -> Player {
    let mut player =
        Player::on(store, "mode=daily", Moment { at: i64::from(day) * 86_400_000, day });
    for _ in 0..hands {
        player.solve().onward();
    }
    player
}

fn import(into: &mut Player, from: &mut Player) {
    into.saves.import(&from.saves.export(FIRST_PLAYER)).unwrap();
}

#[test]
fn dailies_on_two_devices_make_one_run() {
    let (here, there) = (Shared::device(1), Shared::device(2));
    let mut player =
        (DAY - 3..DAY).map(|day| daily_on(&here, day, 4)).reduce(|_, last| last).unwrap();
    import(&mut player, &mut daily_on(&there, DAY, 4));
    assert_eq!(player.progress().days_in_a_row(DAY), 4);
}

#[test]
fn the_same_daily_on_two_devices_is_one_daily() {
    for (hands, is_left) in [(4, false), (2, true)] {
        let mut player = daily_on(&Shared::device(1), DAY, hands);
        import(&mut player, &mut daily_on(&Shared::device(2), DAY, hands));
        assert_eq!(player.progress().daily(DAY).len(), hands);
        assert_eq!(player.reload().is_running(), is_left);
    }
}

#[test]
fn finishing_an_earlier_days_daily_leaves_the_run_standing() {
    let store = Shared::default();
    let player = [DAY - 1, DAY, DAY - 9].map(|day| daily_on(&store, day, 4));
    assert_eq!(
        [DAY, DAY - 9, DAY + 2].map(|today| player[2].progress().days_in_a_row(today)),
        [2, 2, 0]
    );
}

#[test]
fn a_best_streak_that_a_merge_made_stays() {
    let now = Moment { at: 0, day: DAY };
    let [mut here, mut there] = [1, 2].map(|device| Player::on(&Shared::device(device), "", now));
    import(here.solve().onward(), there.solve());
    assert_eq!(here.give_up().progress().best_streak, 2);
}

#[test]
fn a_hand_solved_on_another_device_leaves_review() {
    let now = Moment { at: 0, day: DAY };
    let mut here = Player::on(&Shared::device(1), "cards=3,3,8,8", now);
    let mut there = Player::on(&Shared::device(2), "cards=8,3,8,3", now);
    assert_eq!(here.give_up().progress().review.len(), 1);
    import(&mut here, there.wait(5_000).solve());
    assert_eq!((here.progress().review.len(), here.progress().streak), (0, 1));
}

#[test]
fn a_clock_that_was_ahead_costs_ten_minutes_and_no_more() {
    let mut player = Player::at("cards=3,3,8,8");
    player.sleep(365).give_up().sleep(-365).open("mode=review");
    assert_eq!(player.progress().minutes_to_review(player.now), Some(10));
    assert!(player.wait(599_000).reload().activity().session().is_none());
    assert_eq!(player.wait(1_000).reload().solve().progress().streak, 1);
}
