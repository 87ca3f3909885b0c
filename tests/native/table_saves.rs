//! Card games that were saved, by this release and by earlier ones.

use serde_json::{Value, json};
use twenty_four::deal::{Deck, Order};
use twenty_four::sitting::Event;
use twenty_four::store::{SaveError, Trouble};
use twenty_four::table::{CardGame, Entrant, SavedTable, Setup, Strength, Table, TableCommand};
use twenty_four::words::table as words;

use crate::support::player::Tab;
use crate::support::puzzle;
use crate::support::store::Shared;
use crate::support::table::{attempt, scores, setup};

fn sample(file: &str, key: &str) -> Value {
    serde_json::from_str::<Value>(file).unwrap()[format!("twenty-four:{key}")].take()
}

fn version_2() -> Value {
    sample(include_str!("../saves/version-2.json"), "2:table")
}

fn open(key: &str, save: &Value) -> Option<Table> {
    let store = Shared::default();
    store.put(key, &save.to_string());
    SavedTable::open(&mut store.tab()).0
}

#[test]
fn the_tables_of_versions_1_and_2_open_whole() {
    let version_1 = sample(include_str!("../saves/version-1.json"), "table");
    for (key, save, left_ms) in [("table", version_1, 15_000), ("2:table", version_2(), 14_995)] {
        let mut table = open(key, &save).unwrap();
        let players = vec![
            Entrant { name: "Red team".into(), computer: None },
            Entrant { name: String::new(), computer: Some(Strength::Steady) },
        ];
        let order = Order::classic(Deck::ToTen);
        assert_eq!(table.setup, Setup { game: CardGame::Long, order, players, ..Setup::default() });
        for seat in 0..2 {
            assert_eq!(json!(table.seats[seat].pile), save["data"]["seats"][seat]["pile"]);
        }
        assert_eq!(
            (table.puzzle(), table.time_left_ms()),
            (Some(&puzzle("4,7,8,8")), Some(left_ms))
        );
        assert_eq!(attempt(&table).unwrap().text(), "8/8");
        assert_eq!(
            (words::progress(&table), scores(&table)),
            ("Hand 1 of 20".into(), vec![18, 18])
        );
        table.act(TableCommand::Concede);
        table.act(TableCommand::Tick(9_000));
        assert_eq!(
            (words::news(&table), scores(&table)),
            ("Computer 2 takes the cards".into(), vec![18, 22])
        );
    }
}

#[test]
fn every_phase_of_version_2_opens() {
    let news = |phase: Value| {
        let mut save = version_2();
        if phase != "open" {
            let pile = save["data"]["seats"][0]["pile"].as_array_mut().unwrap();
            pile.extend([4, 7, 8, 8].map(Value::from));
        }
        save["data"]["phase"] = phase;
        words::news(&open("2:table", &save).unwrap())
    };
    let settled = |winner| json!({ "settled": { "winner": winner, "answer": "(7-8/8)*4" } });
    assert_eq!(
        [json!("open"), settled(Some(0)), settled(None), json!("over")].map(news),
        [
            "Got 24? Buzz!",
            "Red team takes the cards",
            "Nobody got it. The cards go back.",
            "Red team wins!"
        ]
    );
}

#[test]
fn a_table_that_names_a_missing_seat_is_kept_aside() {
    let (store, mut save) = (Shared::default(), version_2());
    save["data"]["owners"][0] = json!(2);
    store.put("2:table", &save.to_string());
    let mut saves = store.tab();
    assert_eq!(SavedTable::open(&mut saves), SavedTable(None));
    assert_eq!(saves.troubles(), [Trouble::Unopened(SaveError::Unreadable)]);
}

#[test]
fn a_deal_under_way_is_asked_for_again_after_a_reload() {
    let mut host = Tab::<SavedTable>::at("");
    host.send(Event::Own(TableCommand::Start(setup(CardGame::Tournament, &[None; 2]))));
    assert!(host.activity().0.as_ref().unwrap().deal_wanted().is_some());
    assert_eq!(SavedTable::open(&mut host.store.tab()), *host.activity());
}

#[test]
fn the_set_up_is_remembered_unless_it_is_unsound() {
    let (store, mut setup) = (Shared::default(), setup(CardGame::Krypto, &[None; 3]));
    setup.remember(&mut store.tab());
    assert_eq!(Setup::recall(&mut store.tab()).as_ref(), Some(&setup));
    setup.players.clear();
    setup.remember(&mut store.tab());
    assert_eq!(Setup::recall(&mut store.tab()), None);
}
