//! Worksheets, and their links.

use twenty_four::game::worksheet::Worksheet;
use twenty_four::notation::link::{Link, LinkError};

fn sheet(query: &str) -> Result<Worksheet, LinkError> {
    Worksheet::from_link(&Link::parse(&format!("#/worksheet?{query}")))
}

fn dealt(query: &str) -> Worksheet {
    let sheet = sheet(query).unwrap();
    Worksheet { hands: Some(sheet.dealer.deal(1, sheet.count, &[], &mut |_| {})), ..sheet }
}

#[test]
fn the_link_gives_the_same_sheet() {
    for query in [
        "",
        "deck=1-13&level=hard&count=100",
        "size=3&target=-2&without=div",
        "rules=krypto&count=3",
        "size=2",
    ] {
        let dealt = dealt(query);
        assert_eq!(sheet(&dealt.link().query()), Ok(dealt), "{query}");
    }
}

#[test]
fn the_count_menu_is_short_and_holds_the_sheets_own() {
    assert_eq!(sheet("").unwrap().counts(), [6, 10, 20, 30, 50, 100]);
    assert_eq!(sheet("hands=3388_1234").unwrap().counts(), [2, 6, 10, 20, 30, 50, 100]);
}

#[test]
fn a_sheet_knows_when_too_few_hands_fit() {
    let shortfalls =
        ["", "size=2&deck=1-9", "size=2&target=999"].map(|query| dealt(query).shortfall());
    assert_eq!(shortfalls, [None, Some(2), Some(0)]);
}

#[test]
fn a_bad_parameter_is_named() {
    for (name, value) in [("count", "0"), ("count", "101"), ("size", "8"), ("level", "cruel")] {
        assert_eq!(
            sheet(&format!("{name}={value}")),
            Err(LinkError::Value { name, value: value.into() })
        );
    }
}
