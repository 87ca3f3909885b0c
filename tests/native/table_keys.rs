//! One keyboard, shared at the table.

use twenty_four::hand::{Focus, Key};
use twenty_four::sitting::{Event, KeyUse};
use twenty_four::table::{CardGame, Setup, Table, TableCommand};

use crate::support::table::{enter, play, text, win, with_hand};
use crate::support::{key, puzzle};

/// A table whose first hand is 1 2 3 4.
fn after(actions: &[TableCommand]) -> Table {
    let mut table = with_hand(CardGame::Short, &puzzle("1,2,3,4"));
    play(&mut table, actions.to_vec());
    table
}

const SWALLOW: Option<KeyUse<TableCommand>> = Some(KeyUse::Swallow);

#[expect(clippy::unnecessary_wraps, reason = "it is compared with what may be none")]
fn obeys(command: TableCommand) -> Option<KeyUse<TableCommand>> {
    Some(KeyUse::Act(Event::Own(command)))
}

fn answered(written: &str, ms: u32) -> Table {
    let mut table = after(&[TableCommand::Buzz(0), TableCommand::Tick(5_000)]);
    enter(&mut table, text(written));
    table.act(TableCommand::Tick(ms));
    table
}

fn held(text: &str) -> Key {
    Key { is_repeat: true, ..key(text) }
}

#[test]
fn the_corners_of_the_keyboard_buzz_whatever_they_type() {
    let uses = ["q", "p", "z", "m"].map(|text| after(&[]).use_of(&key(text)));
    assert_eq!(uses, [0, 1, 2, 3].map(|seat| obeys(TableCommand::Buzz(seat))));
    for text in ["a", "й"] {
        assert_eq!(
            after(&[]).use_of(&Key { text: text.into(), ..key("q") }),
            obeys(TableCommand::Buzz(0))
        );
    }
    assert_eq!(after(&[]).use_of(&held("q")), None);
}

#[test]
fn a_late_buzz_reaches_neither_the_box_nor_the_cards() {
    let uses = |ms| {
        let table =
            after(&[TableCommand::Tick(9_000), TableCommand::Buzz(0), TableCommand::Tick(ms)]);
        [key("p"), key("z"), held("q"), key("q"), key("4")].map(|key| table.use_of(&key))
    };
    assert_eq!(uses(200), [SWALLOW, SWALLOW, SWALLOW, SWALLOW, None]);
    assert_eq!(uses(5_000), [SWALLOW, SWALLOW, SWALLOW, None, None], "Q is also a queen");
}

#[test]
fn enter_concedes_only_a_finished_wrong_answer() {
    let uses = ["", "1+2", "1+2+3+4"].map(|text| answered(text, 0).use_of(&key("enter")));
    assert_eq!(uses, [None, None, obeys(TableCommand::Concede)]);
}

#[test]
fn enter_after_a_right_answer_does_not_skip_the_result() {
    let won = |ms| answered("1*2*3*4", ms);
    assert_eq!(won(200).use_of(&key("enter")), None);
    assert_eq!(
        [held("enter"), key("enter")].map(|key| won(5_000).use_of(&key)),
        [None, Some(KeyUse::Act(Event::Next))]
    );
}

#[test]
fn nothing_at_the_end_clears_the_score() {
    let mut table = Table::new(Setup::default(), 1);
    while !table.is_over() {
        win(&mut table, 0);
        table.act(TableCommand::Deal);
    }
    let seats = table.seats.clone();
    for action in [
        TableCommand::Deal,
        TableCommand::Tick(5_000),
        TableCommand::Buzz(1),
        TableCommand::AllGiveUp,
        TableCommand::Deal,
    ] {
        table.act(action);
        assert_eq!(
            (table.use_of(&key("enter")), table.is_over(), &table.seats),
            (None, true, &seats)
        );
    }
}

#[test]
fn enter_names_the_last_step() {
    let mut table = with_hand(CardGame::Tournament, &puzzle("1,2,3,4"));
    table.act(TableCommand::Buzz(0));
    assert_eq!(
        [key("3"), key("enter")].map(|key| table.use_of(&key)),
        [None, obeys(TableCommand::MakeCall)]
    );
}

#[test]
fn a_buzzers_letter_is_kept_in_a_word() {
    let use_of = |text| {
        answered(text, 0).use_of(&Key { focus: Focus::TextBox { is_at_end: true }, ..key("p") })
    };
    assert_eq!(["4 ", "4 multi", ""].map(use_of), [None, None, SWALLOW]);
}
