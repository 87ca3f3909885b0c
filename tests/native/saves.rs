//! The saved format, and storage that misbehaves.

use twenty_four::store::Store;

use proptest::prelude::*;
use serde_json::json;
use twenty_four::notation::Moment;
use twenty_four::player::{FIRST_PLAYER, ImportError, MAX_IMPORT_BYTES, Progress, Saves};
use twenty_four::sitting::Activity;
use twenty_four::store::{SaveError, Trouble};
use twenty_four::table::SavedTable;

use crate::support::player::{DAY, Player};
use crate::support::plays::{old_progress, solved};
use crate::support::seeded;
use crate::support::store::Shared;

/// Everything that version 2 stores. Once it is released, it must never be edited.
const VERSION_2: &str = include_str!("../saves/version-2.json");
const PROGRESS: &str = "2:player:1:progress";

#[test]
fn version_2_opens() {
    let store = Shared::holding(VERSION_2);
    let mut player = Player::on(&store, "", Moment { at: 1_798_190_000_000, day: DAY });
    assert_eq!((player.saves.players()[1].name.as_str(), player.progress().streak), ("Mei", 1));
    assert_eq!((player.coach().len(), player.moves().len()), (0, 1), "the step has left the way");
    assert_eq!(player.tap("undo").coach(), ["Aim for 32 − 8."]);
    player.saves.switch_to(FIRST_PLAYER);
    assert_eq!((player.progress().totals.played, player.progress().review.len()), (1_205, 3));
    assert!(SavedTable::open(&mut player.saves).0.is_some());
    assert_eq!(player.saves.troubles(), []);
}

#[test]
fn a_damaged_save_is_kept_aside_and_what_the_tab_knew_is_saved_again() {
    let store = Shared::default();
    let mut saves = store.tab();
    saves.record(solved(1));
    store.put(PROGRESS, "{\"version\":2,\"da");
    saves.record(solved(2));
    assert_eq!(saves.troubles(), [Trouble::Unopened(SaveError::Unreadable)]);
    assert_eq!(
        (saves.unopened()[0].1.as_str(), store.tab().progress().streak),
        ("{\"version\":2,\"da", 2)
    );
}

#[test]
fn a_newer_save_is_left_where_it_is() {
    const NEWER: &str = "{\"version\":4,\"data\":[]}";
    let game = format!("2:player:1:{}", Player::at("").activity().name());
    let (store, keys) = (Shared::default(), [PROGRESS, &game, "2:player:1:settings"]);
    for key in keys {
        store.put(key, NEWER);
    }
    let mut player = Player::on(&store, "", Moment { at: 0, day: DAY });
    player.tap("type").solve();
    assert_eq!(player.saves.troubles(), [Trouble::Unopened(SaveError::Newer)]);
    assert_eq!((player.progress().streak, store.keys().len()), (1, keys.len()));
    assert!(keys.iter().all(|key| store.text(key).as_deref() == Some(NEWER)));
}

#[test]
fn what_a_full_store_refused_is_saved_once_it_has_room() {
    let mut player = Player::at("cards=4,7,8,8");
    player.store.put(PROGRESS, "damaged");
    player.store.fill(true);
    assert_eq!(player.solve().progress().streak, 1);
    assert!(player.saves.troubles().contains(&Trouble::NotSaving));
    assert_eq!(player.store.text(PROGRESS).as_deref(), Some("damaged"));

    player.store.fill(false);
    player.saves.retry();
    assert!(!player.saves.troubles().contains(&Trouble::NotSaving));
    assert_eq!((player.reload().progress().streak, player.is_running()), (1, false));
    assert_eq!(player.saves.unopened()[0].1, "damaged");
}

#[test]
fn a_refused_import_names_its_cause_and_changes_nothing() {
    let store = Shared::default();
    let (mut saves, file) = (store.tab(), old_progress(0..5).to_string());
    let unreadable = ImportError::File(SaveError::Unreadable);
    store.fill(true);
    for (file, error) in [
        (file.as_str(), ImportError::NotSaved(Trouble::NotSaving)),
        (&file[..file.len() - 9], unreadable),
        ("{\"version\":2,\"data\":null}", unreadable),
        ("{\"version\":4}", ImportError::File(SaveError::Newer)),
        (&" ".repeat(MAX_IMPORT_BYTES + 1), ImportError::TooLarge),
    ] {
        assert_eq!(saves.import(file), Err(error));
    }
    store.fill(false);
    saves.catch_up();
    assert_eq!((&**saves.progress(), store.keys()), (&Progress::default(), vec![]));
}

#[test]
fn sixty_thousand_sprint_classes_merge() {
    let (mut saves, mut file) = (Shared::default().tab(), old_progress(0..0));
    let best = |number: u32| json!({ "class": (number % 59_999).to_string(), "solved": number });
    file["data"]["sprints"] = (0..60_000).map(best).collect();
    saves.import(&file.to_string()).unwrap();
    assert_eq!(
        ["0", "7"].map(|class| saves.progress().sprint_best(class, 120)),
        [Some(59_999), Some(7)]
    );
}

#[test]
fn text_past_the_limit_is_saved_only_far_enough_to_stay_invalid() {
    let mut player = Player::at("cards=1,2,3,4");
    player.write(&format!("1*2*3*4{}", "　".repeat(100_000))).reload();
    let attempt = player.shown().attempt;
    assert_eq!((attempt.text().chars().count(), attempt.state()), (301, "invalid"));
}

#[test]
fn erasing_spares_other_sites_and_no_other_tab_brings_anything_back() {
    let mut store = Shared::default();
    store.set("neighbour", "x").unwrap();
    store.put("progress", &old_progress(0..3).to_string());
    let (mut saves, mut other) = (store.tab(), store.tab());
    saves.erase();
    assert_eq!(store.keys(), ["neighbour"]);
    saves.record(solved(1));
    other.record(solved(2));
    assert_eq!(store.tab().progress().totals.played, 2);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn tabs_lose_no_result_however_the_store_fills(steps in prop::collection::vec((0..3_usize, any::<bool>()), 1..30)) {
        let store = Shared::default();
        let mut tabs = [(); 3].map(|()| store.tab());
        for (&(tab, is_full), at) in steps.iter().zip(0..) {
            store.fill(is_full);
            tabs[tab].record(solved(at * 37 % 101));
        }
        store.fill(false);
        tabs.iter_mut().for_each(Saves::retry);
        prop_assert_eq!(store.tab().progress().streak as usize, steps.len());
    }
}
