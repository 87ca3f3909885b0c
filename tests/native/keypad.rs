//! The keys that type into the answer box.

use twenty_four::engine::Op;
use twenty_four::game::answer::TypingKey::{self, Card, Close, Comma, Delete, Open, Sign};

use crate::support::card;

fn typed(before: &str, keys: &[TypingKey]) -> String {
    let mut text = String::from(before);
    for key in keys {
        key.edit(&mut text, false);
    }
    text
}

#[test]
fn keys_type_what_the_judge_reads() {
    assert_eq!(
        typed("", &[Open, Card(card(12)), Sign(Op::Div), Card(card(-3)), Close]),
        "(12÷(−3))"
    );
    assert_eq!(typed("", &[Sign(Op::Log), Card(card(2)), Comma]), "log(2,");
    assert_eq!(typed("1", &[Card(card(2))]), "1 2");
}

#[test]
fn delete_takes_a_whole_card_name_or_sign() {
    for (before, after) in [("3×12", "3×"), ("3×", "3"), ("2+log", "2+"), ("", "")] {
        assert_eq!(typed(before, &[Delete]), after);
    }
}

#[test]
fn delete_takes_only_the_selection_if_there_is_one() {
    let mut text = String::from("3×12");
    Delete.edit(&mut text, true);
    assert_eq!(text, "3×12");
}
