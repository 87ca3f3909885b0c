//! What version 1 stored and exported, and tabs of that release that are still open.

use std::collections::BTreeMap;
use std::ops::Range;

use proptest::prelude::*;
use serde_json::{Value, json};
use twenty_four::notation::Moment;
use twenty_four::player::{FIRST_PLAYER, REST_MS, Settings, Totals};
use twenty_four::store::{SaveError, Saved, Trouble};
use twenty_four::table::{SavedTable, TableCommand};

use crate::support::player::{DAY, Player, Tab};
use crate::support::plays::{old_progress, solved};
use crate::support::seeded;
use crate::support::store::Shared;

/// Everything that version 1 stores. It must never be edited: every later release has to open it.
const VERSION_1: &str = include_str!("../saves/version-1.json");
const NOW: Moment = Moment { at: 1_798_190_000_000, day: DAY };

fn samples() -> BTreeMap<String, Value> {
    let by_key: BTreeMap<String, Value> = serde_json::from_str(VERSION_1).unwrap();
    by_key.into_iter().map(|(key, save)| (key.replace("twenty-four:", ""), save)).collect()
}

fn old_device() -> Shared {
    let store = Shared::default();
    for (name, save) in samples() {
        store.put(&name, &save.to_string());
    }
    store
}

/// Whether `new` says all that `old` does. It may have more fields.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(field, old)| new.get(field).is_some_and(|new| holds(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}

#[track_caller]
fn opens_whole<T: Saved>(name: &str) {
    let opened = json!(old_device().tab().load::<T>(name));
    assert!(holds(&opened, &samples()[name]["data"]), "{name} opened as {opened}");
}

#[test]
fn settings_and_rounds_open_whole() {
    opens_whole::<Settings>("settings");
    for mode in ["practice", "all", "sprint"] {
        let player = Player::on(&old_device(), &format!("mode={mode}"), NOW);
        let (mut old, hand) =
            (samples()[&format!("round:{mode}")]["data"]["round"].clone(), player.in_play());
        assert_eq!(
            (json!(hand.puzzle), json!(hand.found), json!(hand.help.was_given)),
            (old["hand"].take(), old["found"].take(), old["hinted"].take())
        );
        assert!(hand.elapsed_ms == 8_200 && holds(&json!(hand.work), &old["work"]), "{mode}");
    }
}

#[test]
fn progress_opens_whole_from_storage_and_from_a_file() {
    let old = &samples()["progress"];
    let mut imported = Shared::default().tab();
    imported.import(&old.to_string()).unwrap();
    for saves in [old_device().tab(), imported] {
        let progress = saves.progress();
        assert_eq!(progress.totals, Totals { played: 1_204, solved: 1_102 });
        assert_eq!((progress.streak, progress.best_streak, progress.days_in_a_row(DAY)), (2, 7, 3));
        assert_eq!(progress.sprint_best("1-10 any", 120), Some(9));
        assert!(holds(&json!(progress.history), &old["data"]["history"]));
        let review =
            progress.review.iter().map(|it| json!({ "hand": it.hand, "due": it.at + REST_MS }));
        assert_eq!(review.collect::<Value>(), old["data"]["review"]);
    }
}

#[test]
fn its_keys_are_left_as_they_are() {
    let store = old_device();
    let mut player = Player::on(&store, "", NOW);
    player.solve().onward().saves.change_settings(|settings| settings.hide_timer = false);
    Tab::<SavedTable>::on(&store, "", NOW).obey(TableCommand::End);
    for (name, save) in samples() {
        assert_eq!(store.text(&name), Some(save.to_string()));
    }
    assert_eq!((player.reload().progress().streak, player.in_play().elapsed_ms), (3, 0));
    assert_eq!(SavedTable::open(&mut player.saves), SavedTable(None));
}

#[test]
fn plays_that_an_old_tab_adds_are_picked_up() {
    let store = Shared::default();
    store.put("progress", &old_progress(0..999).to_string());
    let mut saves = store.tab();
    saves.record(solved(998_500));
    for played in 1_000..1_004 {
        store.put("progress", &old_progress(0..played).to_string());
        saves.catch_up();
        let expected = played as u32 + 1;
        assert_eq!((saves.progress().totals.played, saves.progress().streak), (expected, expected));
    }
}

#[test]
fn a_hand_that_an_old_tab_has_solved_is_not_counted_again() {
    let mut player = Player::at("cards=6,6,6,6");
    player.store.put("progress", &old_progress(2..3).to_string());
    assert_eq!(player.wait(5_000).solve().progress().totals.played, 1);
}

#[test]
fn one_history_counts_once_and_two_add_up() {
    let played = |files: &[Range<i64>]| {
        let mut saves = Shared::default().tab();
        for file in files {
            saves.import(&old_progress(file.clone()).to_string()).unwrap();
        }
        saves.progress().totals.played
    };
    assert_eq!(played(&[0..1_000, 0..1_500]), 1_500);
    assert_eq!(played(&[0..1_500, 0..1_000, 0..1_500]), 1_500);
    assert_eq!(played(&[0..1_000, 0..2_000]), 2_000);
    assert_eq!(played(&[0..900, 0..2_500, 0..1_700]), 2_500);
    assert_eq!(played(&[5_000..6_500, 0..1_500]), 3_000);
}

#[test]
fn two_devices_that_inherited_one_history_count_it_once() {
    let [mut here, mut there] = [(1, 0..1_000), (2, 0..1_500)].map(|(device, plays)| {
        let store = Shared::device(device);
        store.put("progress", &old_progress(plays).to_string());
        store.tab()
    });
    here.import(&there.export(FIRST_PLAYER)).unwrap();
    assert_eq!(here.progress().totals.played, 1_500);
}

#[test]
fn the_streak_is_the_one_that_the_save_stated() {
    for (plays, streak) in [(0, 5), (10, 0), (10, 4), (10, 30)] {
        let (mut old, mut saves) = (old_progress(1..plays + 1), Shared::default().tab());
        old["data"]["streak"] = json!(streak);
        saves.import(&old.to_string()).unwrap();
        saves.record(solved(0));
        assert_eq!(saves.progress().streak, streak + 1);
    }
}

#[test]
fn a_damaged_one_is_copied_aside_and_reported_once() {
    let store = Shared::default();
    store.put("progress", "{\"version\":1,\"da");
    assert_eq!(store.tab().troubles(), [Trouble::Unopened(SaveError::Unreadable)]);
    assert_eq!((store.tab().troubles(), store.tab().unopened().len()), (vec![], 1));
    assert!(store.text("progress").is_some());
}

#[test]
fn a_save_with_a_digit_changed_is_refused_or_plays_on() {
    let damage = (any::<prop::sample::Index>(), "[0-9]{1,20}|-1|null|\\[\\]|");
    let tally = std::cell::Cell::new((0, 0));
    proptest!(seeded(600), |((place, patch) in damage)| {
        let store = Shared::default();
        for (name, save) in samples() {
            let text = save.to_string();
            let digits: Vec<_> = text.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at).collect();
            let at = *place.get(&digits);
            store.put(&name, &[&text[..at], &patch, &text[at + 1..]].concat());
        }
        let mut player = Player::on(&store, "", NOW);
        let before = player.progress().totals.played;
        player.tick(u32::MAX).give_up();
        prop_assert_eq!(player.progress().totals.played, before.saturating_add(1));
        player.open("mode=sprint").tick(u32::MAX);
        prop_assert!(!player.is_running());
        if let SavedTable(Some(mut table)) = SavedTable::open(&mut player.saves) {
            for action in [TableCommand::Concede, TableCommand::AllGiveUp, TableCommand::Deal] {
                table.act(action);
                prop_assert!(table.is_sound());
            }
            tally.set((tally.get().0 + 1, tally.get().1));
        }
        tally.set((tally.get().0, tally.get().1 + usize::from(before > 0)));
    });
    let (tables, ledgers) = tally.get();
    assert!(tables > 10 && ledgers > 100, "only {tables} tables and {ledgers} ledgers opened");
}
