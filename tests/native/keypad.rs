//! The keys that type into the answer box.

use twenty_four::engine::Op;
use twenty_four::hand::TypingKey;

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
        typed(
            "",
            &[
                TypingKey::Open,
                TypingKey::Card(card(12)),
                TypingKey::Sign(Op::Div),
                TypingKey::Card(card(-3)),
                TypingKey::Close
            ]
        ),
        "(12÷(−3))"
    );
    assert_eq!(
        typed("", &[TypingKey::Sign(Op::Log), TypingKey::Card(card(2)), TypingKey::Comma]),
        "log(2,"
    );
    assert_eq!(typed("1", &[TypingKey::Card(card(2))]), "1 2");
}

#[test]
fn delete_takes_a_whole_card_name_or_sign() {
    for (before, after) in [("3×12", "3×"), ("3×", "3"), ("2+log", "2+"), ("", "")] {
        assert_eq!(typed(before, &[TypingKey::Delete]), after);
    }
}

#[test]
fn delete_takes_only_the_selection_if_there_is_one() {
    let mut text = String::from("3×12");
    TypingKey::Delete.edit(&mut text, true);
    assert_eq!(text, "3×12");
}
