//! Several people on one device.

use twenty_four::notation::Moment;
use twenty_four::player::{FIRST_PLAYER, NameError, Saves};

use crate::support::player::{DAY, Player};
use crate::support::plays::{old_progress, solved};
use crate::support::store::Shared;

const NOW: Moment = Moment { at: 5_000, day: DAY };

fn names(saves: &Saves) -> Vec<&str> {
    saves.players().iter().map(|player| player.name.as_str()).collect()
}

#[test]
fn each_has_their_own_progress_settings_and_daily() {
    let mut player = Player::at("mode=daily");
    let first_hand = player.hand();
    player.solve().saves.change_settings(|settings| settings.hide_timer = true);
    player.saves.add_player(" Mei ", NOW).unwrap();
    player.reload();
    assert_eq!((names(&player.saves), player.hand()), (vec!["", "Mei"], first_hand));
    assert!(player.is_running() && !player.saves.settings().hide_timer);
    assert_eq!(player.progress().streak, 0);
    player.saves.switch_to(FIRST_PLAYER);
    assert_eq!((player.progress().streak, player.saves.settings().hide_timer), (1, true));
}

#[test]
fn a_name_is_refused_for_a_reason() {
    let mut saves = Shared::default().tab();
    saves.rename(FIRST_PLAYER, "Ana").unwrap();
    let refusals =
        [" ", &"x".repeat(25), "ANA"].map(|name| saves.add_player(name, NOW).unwrap_err());
    assert_eq!(refusals, [NameError::Blank, NameError::TooLong, NameError::Taken]);
    assert_eq!((saves.rename(FIRST_PLAYER, "ANA"), names(&saves)), (Ok(()), vec!["ANA"]));
}

#[test]
fn a_tab_keeps_its_player_until_that_player_is_removed() {
    let store = Shared::default();
    store.put("progress", &old_progress(0..3).to_string());
    let (mut first, mut second) = (store.tab(), store.tab());
    second.add_player("Mei", NOW).unwrap();
    first.record(solved(9_000));
    assert_eq!((first.progress().streak, store.tab().progress().streak), (4, 0));
    second.remove_player(FIRST_PLAYER);
    first.record(solved(9_001));
    assert_eq!((names(&first), first.progress().streak), (vec!["Mei"], 0));
    assert_eq!((names(&store.tab()), store.text("progress")), (vec!["Mei"], None));
}

#[test]
fn an_export_is_of_the_player_named() {
    let (mut saves, mut elsewhere) = (Shared::device(1).tab(), Shared::device(2).tab());
    saves.record(solved(1));
    saves.add_player("Mei", NOW).unwrap();
    for (player, played) in [(saves.player(), 0), (FIRST_PLAYER, 1)] {
        elsewhere.import(&saves.export(player)).unwrap();
        assert_eq!(elsewhere.progress().totals.played, played);
    }
}

#[test]
fn a_reload_keeps_a_tabs_player_whoever_is_chosen_in_another() {
    let mut first = Player::at("");
    let mut second = first.tab("");
    second.saves.add_player("Mei", NOW).unwrap();
    assert_eq!((first.reload().solve().progress().streak, first.saves.player()), (1, FIRST_PLAYER));
    assert_eq!(second.reload().progress().streak, 0);
}
