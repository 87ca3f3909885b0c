//! One keyboard, shared at the table.

use twenty_four::game::key::Key;
use twenty_four::game::table::Action::{self, AllGiveUp, Buzz, Concede, Deal, MakeCall, Tick};
use twenty_four::game::table::KeyUse::{Act, Pass, Swallow};
use twenty_four::game::table::{CardGame, Setup, Table};

use crate::support::table::{play, win, with_hand, write};
use crate::support::{key, puzzle};

/// A table whose first hand is 1 2 3 4.
fn after(actions: &[Action]) -> Table {
    let mut table = with_hand(CardGame::Short, &puzzle("1,2,3,4"));
    play(&mut table, actions.to_vec());
    table
}

fn held(text: &str) -> Key {
    Key { is_repeat: true, ..key(text) }
}

#[test]
fn the_corners_of_the_keyboard_buzz_whatever_they_type() {
    let uses = ["q", "p", "z", "m"].map(|text| after(&[]).use_of(&key(text)));
    assert_eq!(uses, [0, 1, 2, 3].map(|seat| Act(Buzz(seat))));
    for text in ["a", "й"] {
        assert_eq!(after(&[]).use_of(&Key { text: text.into(), ..key("q") }), Act(Buzz(0)));
    }
    assert_eq!(after(&[]).use_of(&held("q")), Pass);
}

#[test]
fn a_late_buzz_reaches_neither_the_box_nor_the_cards() {
    let uses = |ms| {
        let table = after(&[Tick(9_000), Buzz(0), Tick(ms)]);
        [key("p"), key("z"), held("q"), key("q"), key("4")].map(|key| table.use_of(&key))
    };
    assert_eq!(uses(200), [Swallow, Swallow, Swallow, Swallow, Pass]);
    assert_eq!(uses(5_000), [Swallow, Swallow, Swallow, Pass, Pass], "Q is also a queen");
}

#[test]
fn enter_concedes_only_a_finished_wrong_answer() {
    let uses =
        ["", "1+2", "1+2+3+4"].map(|text| after(&[Buzz(0), write(text)]).use_of(&key("enter")));
    assert_eq!(uses, [Pass, Pass, Act(Concede)]);
}

#[test]
fn enter_after_a_right_answer_does_not_skip_the_result() {
    let won = |ms| after(&[Buzz(0), Tick(5_000), write("1*2*3*4"), Tick(ms)]);
    assert_eq!(won(200).use_of(&key("enter")), Pass);
    assert_eq!([held("enter"), key("enter")].map(|key| won(5_000).use_of(&key)), [Pass, Act(Deal)]);
}

#[test]
fn nothing_at_the_end_clears_the_score() {
    let mut table = Table::new(Setup::default(), 1);
    while !table.is_over() {
        win(&mut table, 0);
        table.act(Deal);
    }
    let seats = table.seats.clone();
    for action in [Deal, Tick(5_000), Buzz(1), AllGiveUp, Deal] {
        table.act(action);
        assert_eq!(
            (table.use_of(&key("enter")), table.is_over(), &table.seats),
            (Pass, true, &seats)
        );
    }
}

#[test]
fn enter_names_the_last_step() {
    let mut table = with_hand(CardGame::Tournament, &puzzle("1,2,3,4"));
    table.act(Buzz(0));
    assert_eq!([key("3"), key("enter")].map(|key| table.use_of(&key)), [Pass, Act(MakeCall)]);
}
