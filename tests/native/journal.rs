//! What is kept with its date: days played, sprints, the rating and easy dailies.

use twenty_four::engine::Level;
use twenty_four::explore::Series;
use twenty_four::notation::print;
use twenty_four::play::{Pace, easy_daily_hand};
use twenty_four::player::{FIRST_PLAYER, HANDS_TO_RATE_BY, Milestone, ModeName};

use crate::support::player::{DAY, Player};
use crate::support::store::Shared;

fn sprint(player: &mut Player, seconds: u32, solved: usize) {
    player.open(&format!("mode=sprint&seconds={seconds}")).onward();
    for _ in 0..solved {
        player.spend(1_500).solve();
    }
    player.spend(1_000 * seconds);
}

#[test]
fn every_sprint_is_kept_and_every_day_of_them_counts() {
    let mut player = Player::at("");
    for day in 0..7 {
        sprint(&mut player, 30, 1 + day % 3);
        player.sleep(1);
    }
    sprint(&mut player, 60, 5);
    let progress = player.reload().progress();
    let scores: Vec<_> = progress
        .journal
        .sprints_of(Some("1-10 any"), 30)
        .map(|it| (it.day - DAY, it.solved))
        .collect();
    assert_eq!(scores, [(0, 1), (1, 2), (2, 3), (3, 1), (4, 2), (5, 3), (6, 1)]);
    assert_eq!(
        Pace::SECONDS.map(|it| progress.sprint_best("1-10 any", it)),
        [Some(3), Some(5), None]
    );
    assert_eq!([7, 8, 9].map(|later| progress.days_played_in_a_row(DAY + later)), [8, 8, 0]);
    assert!(
        player.sleep(30).open("").give_up().progress().milestones().contains(&Milestone::Days(7))
    );
}

#[test]
fn a_link_carries_the_senders_length_and_times() {
    let mut player = Player::at("mode=sprint&seconds=30");
    player.onward().spend(4_200).solve().spend(1_300).give_up().spend(30_000);
    let query = player.activity().run().unwrap().link().query();
    assert!(query.contains("seconds=30&times=42,s13&"), "{query}");
    let mut friend = Player::at(&query);
    let run = friend.onward().solve().reload().activity().run().unwrap();
    assert_eq!((run.left_ms, run.played, run.pace.rival_score()), (30_000, 1, Some(1)));
}

#[test]
fn the_rating_is_noted_for_each_day_once_it_means_something() {
    let mut player = Player::at("");
    for _ in 1..HANDS_TO_RATE_BY {
        player.spend(5_000).solve().onward();
    }
    assert_eq!(player.progress().journal.ratings(), []);
    player.solve().onward().sleep(1).solve().onward().solve().reload();
    let days: Vec<_> = player.progress().journal.ratings().iter().map(|it| it.0).collect();
    assert_eq!(days, [DAY, DAY + 1]);
}

#[test]
fn the_easy_daily_stands_beside_the_other() {
    let mut player = Player::at("mode=easy-daily");
    for stage in 0..3 {
        assert_eq!(player.reload().hand(), easy_daily_hand(DAY, stage));
        player.solve().onward();
    }
    let progress = player.reload().progress();
    assert_eq!(
        [ModeName::EasyDaily, ModeName::Daily].map(|it| progress.has_finished(it, DAY)),
        [true, false]
    );
    assert!(
        player.activity().session().is_none()
            && player.open("mode=daily").activity().session().is_some()
    );
}

#[test]
fn easy_dailies_are_easy_and_never_change() {
    let hands = |day| (0..3).map(move |stage| easy_daily_hand(day, stage));
    let levels: Vec<_> =
        (DAY..DAY + 100).flat_map(hands).map(|it| it.rating().unwrap().level).collect();
    let count = |level| levels.iter().filter(|it| **it == level).count();
    assert!(
        count(Level::Easy) > 210 && count(Level::Easy) + count(Level::Medium) > 294,
        "{:?}",
        Level::ALL.map(count)
    );
    assert_eq!(
        hands(DAY).map(|it| print::hand(&it, " ")).collect::<Vec<_>>().join("; "),
        "7 8 8 3; 1 4 2 4; 1 5 1 3"
    );
}

#[test]
fn no_easy_daily_has_the_same_cards_twice() {
    for day in DAY..DAY + 400 {
        let [first, second, third] = [0, 1, 2].map(|stage| easy_daily_hand(day, stage).sorted());
        assert!(first != second && second != third && first != third, "{day}");
    }
}

#[test]
fn a_sprint_with_nothing_solved_still_counts_as_a_day() {
    let mut player = Player::at("");
    sprint(&mut player, 30, 0);
    assert!(player.progress().journal.has_day(DAY));
}

#[test]
fn another_length_keeps_the_deck_and_level() {
    let player = Player::at("mode=sprint&seconds=30&deck=1-13&level=hard");
    assert_eq!(
        player.activity().link_to_sprint(60).query(),
        "mode=sprint&seconds=60&deck=1-13&level=hard"
    );
}

#[test]
fn the_journal_merges_and_leaves_the_rest_as_version_2_has_it() {
    let [mut here, mut there] = [1, 2]
        .map(|device| Player::on(&Shared::device(device), "mode=easy-daily", Player::at("").now));
    sprint(here.solve(), 30, 1);
    sprint(there.sleep(1), 30, 2);
    let files = [&mut here, &mut there].map(|it| it.saves.export(FIRST_PLAYER));
    for file in files.iter().chain(&files) {
        here.saves.import(file).unwrap();
        there.saves.import(file).unwrap();
    }
    assert_eq!(
        (here.reload().progress().journal.sprints.len(), &here.progress().journal),
        (2, &there.progress().journal)
    );
    let stored = here.store.text("2:player:1:progress").unwrap();
    assert!(
        stored.starts_with(r#"{"version":2"#)
            && !stored.contains("journal")
            && !stored.contains("easy-daily")
    );
}

#[test]
fn a_chart_has_round_axes_and_a_bounded_number_of_points() {
    let series = Series::of(&[(1, 4), (2, 8), (9, 12)], 5).unwrap();
    assert_eq!(
        (series.axis, series.best, series.days, series.averages),
        ((0, 15), 12, (1, 9), vec![4.0, 6.0, 8.0])
    );
    assert!(Series::of(&vec![(1, 7); 10_000], 5).unwrap().scores.len() <= 120);
}

#[test]
fn what_a_full_store_refused_passes_to_the_next_program() {
    let mut player = Player::at("");
    assert_eq!(player.saves.hand_over(), None);
    player.store.fill(true);
    player.solve().saves.change_settings(|it| it.sound = true);
    let mut next = player.store.tab();
    next.take_over(&player.saves.hand_over().unwrap());
    player.store.fill(false);
    next.retry();
    let later = player.store.tab();
    assert_eq!((later.progress().totals.solved, later.settings().sound), (1, true));
}
