//! The saved format, and storage that misbehaves.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use proptest::prelude::*;
use serde_json::Value;
use twenty_four::game::progress::{Change, MAX_HISTORY, Play, Progress};
use twenty_four::game::round::Outcome;
use twenty_four::game::saved::{Hand, SaveError, Saved, decode, encode};
use twenty_four::game::session::{Mode, Session};
use twenty_four::game::settings::Settings;
use twenty_four::game::table::{Action, Table};
use twenty_four::game::vault::{Refused, Store, Trouble, Vault};

use crate::support::{all_hands, puzzle, seeded};

/// Everything that version 1 stores. It must never be edited: every later release has to open it.
const VERSION_1: &str = include_str!("../saves/version-1.json");
const PROGRESS: &str = "twenty-four:progress";

#[derive(Default)]
struct Shelf {
    items: BTreeMap<String, String>,
    is_full: bool,
}

#[derive(Clone, Default)]
struct Shared(Rc<RefCell<Shelf>>);

impl Store for Shared {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        Ok(self.0.borrow().items.get(key).cloned())
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Refused> {
        if self.0.borrow().is_full {
            return Err(Refused);
        }
        self.0.borrow_mut().items.insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().items.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().items.keys().cloned().collect()
    }
}

fn play(at: i64) -> Play {
    Play {
        at,
        day: 20_812,
        mode: Mode::Practice,
        hand: Hand(puzzle("4,7,8,8")),
        level: None,
        outcome: Outcome::Solved,
        ms: 12_345,
    }
}

fn solved(at: i64) -> Vec<Change> {
    vec![Change::Play(play(at))]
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
    assert_eq!(opens_whole::<Session>("round:practice").round.work.moves.len(), 1);
    assert_eq!(opens_whole::<Session>("round:all").round.answers().len(), 1);
    assert!(opens_whole::<Session>("round:sprint").is_running());
    assert_eq!(opens_whole::<Table>("table").seats.len(), 2);
}

#[test]
fn two_tabs_keep_each_others_results() {
    let store = Shared::default();
    let (mut first, mut second) = (Vault::new(store.clone()), Vault::new(store));
    first.update(solved(1));
    second.update(solved(2));
    assert_eq!(first.update(solved(3)).streak, 3);
    assert_eq!(second.update(Vec::new()).history.len(), 3);
}

#[test]
fn a_save_that_cannot_be_opened_is_kept_aside() {
    let mut store = Shared::default();
    let mut vault = Vault::new(store.clone());
    let saves = [
        ("{\"version\":1,\"da", SaveError::Unreadable),
        ("{\"version\":2,\"data\":[]}", SaveError::Newer),
    ];
    for (text, error) in saves {
        store.set(PROGRESS, text).unwrap();
        assert_eq!(vault.update(solved(1)).streak, 1);
        assert_eq!(vault.take_troubles(), [Trouble::KeptAside(error)]);
    }
    assert_eq!(
        vault.kept_aside().into_iter().map(|(_, text)| text).collect::<Vec<_>>(),
        saves.map(|(text, _)| text)
    );
}

#[test]
fn full_storage_loses_nothing_and_overwrites_nothing() {
    let mut store = Shared::default();
    let mut vault = Vault::new(store.clone());
    store.set(PROGRESS, "damaged").unwrap();
    store.0.borrow_mut().is_full = true;
    vault.update(solved(1));
    assert_eq!(vault.update(solved(2)).streak, 2);
    assert!(vault.take_troubles().contains(&Trouble::NotSaving));
    assert_eq!(store.get(PROGRESS), Ok(Some("damaged".into())));

    store.0.borrow_mut().is_full = false;
    vault.update(solved(3));
    assert_eq!(Vault::new(store).update(Vec::new()).streak, 3);
    assert_eq!(vault.kept_aside()[0].1, "damaged");
}

#[test]
fn erasing_leaves_other_sites_alone() {
    let mut store = Shared::default();
    store.set("neighbour", "x").unwrap();
    let mut vault = Vault::new(store.clone());
    vault.update(solved(1));
    vault.erase();
    assert_eq!(
        (store.keys(), vault.update(Vec::new())),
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
            if let Ok(mut session) = decode::<Session>(&damage(name)) {
                session.round.work.judge(session.round.puzzle());
                session.tick(u32::MAX);
                session.give_up(twenty_four::game::progress::Moment { at: 0, day: 0 });
                prop_assert!(!session.is_running());
            }
        }
    }
}
