//! Hands as they are typed, and as links carry them.

use proptest::prelude::*;
use twenty_four::engine::{Limit, Puzzle, Rules};
use twenty_four::notation::hand::{self, HandError};
use twenty_four::notation::{Link, Screen, print};
use twenty_four::words::faults;

use crate::support::{puzzle, reference, seeded};

fn read(text: &str) -> Result<String, HandError> {
    let hand = hand::read(text)?.puzzle(24, Rules::default())?.sorted();
    Ok(format!("{} = {}", print::cards(hand.cards(), " "), hand.target()))
}

#[test]
fn reference_hands() {
    for row in reference("typed-hands.tsv").into_iter().flatten() {
        let expected = (!row[2].is_empty()).then(|| format!("{} = {}", row[1], row[2]));
        assert_eq!(read(&row[0]).ok(), expected, "{}", row[0]);
    }
}

#[test]
fn any_ordinary_spelling() {
    for (expected, spellings) in [
        (
            "3 3 8 8 = 24",
            &[
                "3388",
                "３３８８",
                "3-3-8-8",
                "3 – 3 – 8 – 8",
                "8;3;8;3",
                "3、3、8、8",
                "3.3.8.8",
                "3/3/8/8",
                "(3, 3, 8, 8)",
                "3\t3\t8\t8\n",
                "nums = [3,3,8,8];",
                "{\"cards\": [3, 3, 8, 8]}",
                "3.0 3.00 8 8.",
                "3 3 8 8 =",
                "24 = 3 3 8 8",
                "3388=24",
                "24=3388",
            ][..],
        ),
        (
            "1 10 11 13 = 24",
            &["a 10 j K", "A10JK", "A♠10♥J♦K♣", "A♠️ 10♥️ J♦️ K♣️", "AS 10h Jd kc", "A-10-J-K"],
        ),
        (
            "1 2 3 4 = 10",
            &["1 2 3 4 = 10", "1234 -> 10", "1 2 3 4 → 10", "1,2,3,4 target: 10", "10 = 1 2 3 4"],
        ),
        ("-3 -1 0 9999 = -1000", &["-3 −1 0 9999 = -1000", "0,-1,-3,9999 = -1,000"]),
    ] {
        for text in spellings {
            assert_eq!(read(text).as_deref(), Ok(expected), "{text}");
        }
    }
}

#[test]
fn a_target_may_follow_a_colon_or_chinese_words() {
    for text in [
        "2 4 3 6 5 : 6",
        "2,4,3,6,5: 6",
        "2 4 3 6 5 目标数 6",
        "2 4 3 6 5，目标数为6",
        "2 4 3 6 5 等于 6",
    ] {
        assert_eq!(read(text).as_deref(), Ok("2 3 4 5 6 = 6"), "{text}");
    }
    for text in [
        "12:30",
        "12 : 30",
        "12:30:45",
        "2026-12-25 12:30",
        "25 12 2026 12:30",
        "2026-12-25: 6",
        "1: 3 3 8 8",
    ] {
        assert!(hand::read(text).is_err(), "{text}");
    }
}

#[test]
fn cards_of_a_deck_may_run_together() {
    let read = |text| hand::read_cards(text).map(|cards| print::cards(&cards, " "));
    for (text, cards) in [("88", "8 8"), ("338", "3 3 8"), ("12", "12"), ("810", "8 10"), ("", "")]
    {
        assert_eq!(read(text).as_deref(), Ok(cards));
    }
    assert_eq!(read("112"), Err(HandError::NeedsSpaces("112".into())));
    assert_eq!(read("20"), Err(HandError::NotInDeck("20".into())));
}

#[test]
fn a_refusal_names_its_cause() {
    for (text, error) in [
        ("1 2 3 z", HandError::NotACard("z".into())),
        ("1,000 2 3", HandError::NotACard("000".into())),
        ("1 2 3/", HandError::Unfinished("3/".into())),
        ("11234", HandError::NeedsSpaces("11234".into())),
        ("1 2 3 4 = 1 0", HandError::NotATarget("1 0".into())),
        ("1 2 3 10000", HandError::Past(Limit::Card)),
        ("1 2 3 -99999999999999999999", HandError::Past(Limit::Card)),
        ("1 2 3 4 = 1000000", HandError::Past(Limit::Target)),
        ("1 2 3 4 5 6 7 8", HandError::Past(Limit::TooManyCards)),
        ("3", HandError::Past(Limit::TooFewCards)),
        (&" ".repeat(301), HandError::TooLong),
    ] {
        assert_eq!(read(text), Err(error), "{text}");
    }
}

#[test]
fn links_round_trip() {
    for query in [
        "3,3,8,8",
        "1,-2,3&target=-10&ops=pow,fact&without=div&fractions=off",
        "1,2,3,4,5&target=17&rules=krypto&negatives=on",
    ] {
        assert_eq!(
            Link::to(Screen::Solve).with_puzzle(&puzzle(query)).href(),
            format!("#/solve?cards={query}")
        );
    }
    let hands = [puzzle("3,3,8,8"), puzzle("1,2,-3&target=-1")];
    let address = Link::to(Screen::Worksheet).with_hands(&hands).href();
    assert_eq!(address, "#/worksheet?hands=3,3,8,8_1,2,-3:-1");
    assert_eq!(Link::parse(&address).hands().unwrap(), hands);
    assert_eq!(puzzle("3%2C3+8%208&utm_source=x&target="), Puzzle::classic([3, 3, 8, 8]));
}

#[test]
fn a_bad_link_names_its_cause() {
    let message = |address| faults::link(&Link::parse(address).puzzle().unwrap_err());
    assert_eq!(message("?cards=1,2&rules=poker"), "The link’s “rules” cannot be “poker”.");
    assert_eq!(message("?cards=1,2&target=ten"), "“ten” is not a target. Use one whole number.");
    assert!(message("?cards=%E0%A4%A").contains("is not a card"));
}

proptest! {
    #![proptest_config(seeded(4_000))]

    #[test]
    fn any_text_is_a_hand_or_has_a_message(text in prop_oneof![".{0,30}", "([-=>,./ 0139akxy()^+½]|with|cards|target|%){0,14}"]) {
        if let Err(error) = read(&text) {
            prop_assert!(!faults::hand(&error).is_empty());
        }
        if let Err(error) = Link::parse(&format!("#/solve?hands={text}&target={text}")).hands() {
            prop_assert!(!faults::link(&error).is_empty());
        }
    }
}
