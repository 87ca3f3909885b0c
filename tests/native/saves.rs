//! The saved format, and storage that misbehaves.

use proptest::prelude::*;
use serde_json::Value;
use twenty_four::game::play;
use twenty_four::game::play::session::Session;
use twenty_four::game::progress::{Change, MAX_HISTORY, ModeName, Outcome, Play, Progress};
use twenty_four::game::saves::{Hand, SaveError, Saved, Saves, Store, Trouble, decode, encode};
use twenty_four::game::settings::Settings;
use twenty_four::game::table::{Action, Table};

use crate::support::player::Player;
use crate::support::store::Shared;
use crate::support::{all_hands, puzzle, seeded};

/// Everything that version 1 stores. It must never be edited: every later release has to open it.
const VERSION_1: &str = include_str!("../saves/version-1.json");
const PROGRESS: &str = "twenty-four:progress";

fn play(at: i64) -> Play {
    Play {
        at,
        day: 20_812,
        mode: ModeName::Practice,
        hand: Hand(puzzle("4,7,8,8")),
        level: None,
        outcome: Outcome::Solved,
        ms: 12_345,
    }
}

fn solved(at: i64) -> Vec<Change> {
    vec![Change::Play(play(at))]
}

fn update(saves: &mut Saves, changes: Vec<Change>) -> Progress {
    saves.record(changes);
    saves.catch_up();
    Progress::clone(saves.progress())
}

fn resumed(session: &Session) -> Player {
    let (mut player, mode) = (Player::at("mode=review"), session.mode.key());
    player.saves.save(&format!("round:{mode}"), session);
    player.open(&format!("mode={mode}"));
    player
}

fn sample(name: &str) -> String {
    serde_json::from_str::<Value>(VERSION_1).unwrap()[format!("twenty-four:{name}")].to_string()
}

fn opens_whole<T: Saved>(name: &str) -> T {
    let data: T = decode(&sample(name)).unwrap_or_else(|error| panic!("{name}: {error:?}"));
    assert_eq!(serde_json::from_str::<Value>(&encode(&data)).unwrap().to_string(), sample(name));
    data
}

#[test]
fn version_1_opens_whole() {
    let progress: Progress = opens_whole("progress");
    assert_eq!(
        (progress.best_streak, progress.totals(), progress.review.len()),
        (7, (1_204, 1_102), 2)
    );
    assert!(opens_whole::<Settings>("settings").hide_timer);
    assert_eq!(opens_whole::<Session>("round:practice").round.moves().len(), 1);
    assert_eq!(opens_whole::<Session>("round:all").round.answers().len(), 1);
    assert!(resumed(&opens_whole("round:sprint")).game.is_running());
    assert_eq!(opens_whole::<Table>("table").seats.len(), 2);
}

#[test]
fn two_tabs_keep_each_others_results() {
    let store = Shared::default();
    let (mut first, mut second) = (Saves::open(store.clone()), Saves::open(store));
    update(&mut first, solved(1));
    update(&mut second, solved(2));
    assert_eq!(update(&mut first, solved(3)).streak, 3);
    assert_eq!(update(&mut second, Vec::new()).history.len(), 3);
}

#[test]
fn a_save_that_cannot_be_opened_is_kept_aside() {
    let mut store = Shared::default();
    let mut saves = Saves::open(store.clone());
    let cases = [
        ("{\"version\":1,\"da", SaveError::Unreadable),
        ("{\"version\":2,\"data\":[]}", SaveError::Newer),
    ];
    for (text, error) in cases {
        store.set(PROGRESS, text).unwrap();
        assert_eq!(update(&mut saves, solved(1)).streak, 1);
        assert_eq!(saves.troubles(), [Trouble::KeptAside(error)]);
        saves.dismiss(Trouble::KeptAside(error));
    }
    assert_eq!(
        saves.kept_aside().into_iter().map(|(_, text)| text).collect::<Vec<_>>(),
        cases.map(|(text, _)| text)
    );
}

#[test]
fn full_storage_loses_nothing_and_overwrites_nothing() {
    let mut store = Shared::default();
    let mut saves = Saves::open(store.clone());
    store.set(PROGRESS, "damaged").unwrap();
    store.0.borrow_mut().is_full = true;
    update(&mut saves, solved(1));
    assert_eq!(update(&mut saves, solved(2)).streak, 2);
    assert!(saves.troubles().contains(&Trouble::NotSaving));
    assert_eq!(store.get(PROGRESS), Ok(Some("damaged".into())));

    store.0.borrow_mut().is_full = false;
    update(&mut saves, solved(3));
    assert_eq!(update(&mut Saves::open(store), Vec::new()).streak, 3);
    assert_eq!(saves.kept_aside()[0].1, "damaged");
}

#[test]
fn erasing_leaves_other_sites_alone() {
    let mut store = Shared::default();
    store.set("neighbour", "x").unwrap();
    let mut saves = Saves::open(store.clone());
    update(&mut saves, solved(1));
    saves.erase();
    assert_eq!(
        (store.keys(), update(&mut saves, Vec::new())),
        (vec!["neighbour".into()], Progress::default())
    );
}

#[test]
fn an_import_adds_to_what_is_there_once() {
    let file: Progress = decode(&sample("progress")).unwrap();
    let mut progress = Progress::default();
    progress.apply(&Change::Import(file.clone()));
    assert_eq!(progress, file);
    progress.apply(&solved(i64::MAX)[0]);
    let before = progress.clone();
    progress.apply(&Change::Import(file));
    assert_eq!(progress, before);
}

#[test]
fn ten_years_of_play_stay_small() {
    let mut progress = Progress::default();
    for (at, hand) in (1_800_000_000_000..).zip(all_hands().into_iter().cycle().take(3_650 * 10)) {
        let outcome = if at % 10 == 0 { Outcome::GaveUp } else { Outcome::Solved };
        progress.apply(&Change::Play(Play { hand: Hand(hand), outcome, ..play(at) }));
    }
    assert_eq!((progress.totals(), progress.history.len()), ((36_500, 32_850), MAX_HISTORY));
    assert!(encode(&progress).len() < 150_000);
}

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn a_damaged_save_is_refused_or_plays_on(place: prop::sample::Index, patch in "[0-9]{1,20}|-1|null|\\[\\]|") {
        let damage = |name| {
            let text = sample(name);
            let digits: Vec<_> = text.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at).collect();
            let at = *place.get(&digits);
            [&text[..at], &patch, &text[at + 1..]].concat()
        };
        if let Ok(mut table) = decode::<Table>(&damage("table")) {
            for action in [Action::Concede, Action::AllGiveUp, Action::Deal] {
                table.act(action);
                prop_assert!(table.is_sound());
            }
        }
        if let Ok(file) = decode::<Progress>(&damage("progress")) {
            let mut progress = Progress::default();
            progress.apply(&Change::Import(file));
            progress.apply(&solved(1)[0]);
            prop_assert!(progress.streak > 0);
        }
        for name in ["round:practice", "round:sprint"] {
            if let Ok(session) = decode::<Session>(&damage(name)) {
                let mut player = resumed(&session);
                player.game.round().map(play::round::Round::judgement);
                player.act(play::Action::Tick(u32::MAX)).act(play::Action::GiveUp);
                prop_assert!(!player.game.is_running());
            }
        }
    }
}
