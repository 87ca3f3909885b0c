//! Making a set, and putting it on paper.

use twenty_four::deal::{Deck, Order};
use twenty_four::engine::{Level, Puzzle, Technique};
use twenty_four::explore::atlas_hands;
use twenty_four::hand::{Report, solvable_hands};
use twenty_four::notation::{Link, LinkError, Screen};
use twenty_four::sets::{Brief, Draft, DraftEdit, HandSet, Layout, Printing, Wanted, easy_to_hard};
use twenty_four::words::teach;

use crate::support::deal;
use crate::support::sets::{dealt, fill, set};

fn draft(query: &str) -> Result<Draft, LinkError> {
    Draft::from_link(&Link::of_query(query))
}

fn briefs(draft: &Draft) -> Vec<Brief> {
    draft.set.hands().iter().map(|hand| Brief::new(Report::new(hand), draft.order)).collect()
}

#[test]
fn its_links_give_the_same_set() {
    let decks = Deck::ALL.map(|deck| format!("deck={}&level=medium&count=6", deck.key()));
    let others = [
        "",
        "deck=1-13&level=hard&count=100",
        "size=3&target=-2&without=div",
        "rules=krypto&count=3",
        "size=2",
        "technique=two-pairs&minutes=7&title=%3Cb%3E3%E7%8F%AD+%26+co.+100%25%2B",
    ];
    for query in decks.iter().map(String::as_str).chain(others) {
        let dealt = dealt(query);
        assert!(!dealt.set.hands().is_empty(), "{query}");
        assert_eq!(HandSet::as_given(&dealt.set.link()).unwrap(), dealt.set, "{query}");
        assert_eq!(draft(&dealt.link(Screen::Worksheet).query()), Ok(dealt), "{query}");
    }
}

#[test]
fn a_released_worksheet_link_gives_its_hands() {
    let opened = draft("deck=1-10&level=easy&count=2&hands=3,3,8,8_1,2,3,4:10").unwrap();
    assert_eq!(opened.set, set("hands=3388_1234:10"));
    assert_eq!((opened.lacking(), opened.shortfall()), (None, None));
}

#[test]
fn a_pupils_link_that_has_lost_any_of_its_hands_is_refused() {
    let link = set("title=3B&hands=3388_1234_6,6,6,12").link().href();
    assert_eq!(link, "#/set?code=V7R3&title=3B&hands=3,3,8,8_1,2,3,4_6,6,6,12");
    for damaged in (5..link.len()).map(|end| link[..end].into()).chain([link.replacen('_', "", 1)])
    {
        assert_eq!(
            HandSet::as_given(&Link::parse(&damaged)),
            Err(LinkError::HandsLost),
            "{damaged}"
        );
    }
    assert_eq!(HandSet::as_given(&Link::parse("#/set?hands=3,3,8,8")), Ok(set("hands=3388")));
}

#[test]
fn a_beginners_rules_go_with_their_deck() {
    let mut opened = draft(&dealt("deck=add-subtract").link(Screen::Hands).query()).unwrap();
    assert!(!opened.set.rules().is_classic());
    opened.edit(DraftEdit::Deal(Order { deck: Deck::ToTen, ..opened.order }));
    assert!(fill(opened).set.hands().iter().all(Puzzle::is_standard));
}

#[test]
fn the_menus_are_short_and_hold_the_sets_own_choices() {
    assert_eq!(draft("").unwrap().counts(), [6, 10, 20, 30, 50, 100]);
    let own = draft("hands=3388_1234&minutes=4").unwrap();
    assert_eq!(own.counts(), [2, 6, 10, 20, 30, 50, 100]);
    assert_eq!(own.time_limits()[..6], [None, Some(1), Some(2), Some(3), Some(4), Some(5)]);
}

#[test]
fn a_set_knows_when_too_few_hands_fit() {
    let shortfalls =
        ["", "size=2&deck=1-9", "size=2&target=999"].map(|query| dealt(query).shortfall());
    assert_eq!(shortfalls, [None, Some(2), Some(0)]);
}

#[test]
fn a_bad_parameter_is_named() {
    let bad =
        [("count", "0"), ("count", "101"), ("size", "8"), ("level", "cruel"), ("minutes", "0")];
    for (name, value) in bad {
        assert_eq!(
            draft(&format!("{name}={value}")),
            Err(LinkError::Value { name, value: value.into() })
        );
    }
    assert_eq!(draft(&format!("title={}", "a".repeat(301))), Err(LinkError::TitleTooLong));
}

#[test]
fn a_technique_deals_hands_that_it_suits() {
    let hands = dealt("technique=two-pairs").set.hands().to_vec();
    assert_eq!(hands.len(), 10);
    assert!(hands.iter().all(|hand| Technique::natural_for(hand) == Some(Technique::TwoPairs)));
    let hands = dealt("technique=two-pairs&target=10").set.hands().to_vec();
    assert!(hands.len() == 10 && hands.iter().all(|it| it.target() == 10 && Technique::all_of(it).contains(&Technique::TwoPairs)));
    assert_eq!(draft("technique=two-pairs&size=5").unwrap().order.technique, None);
}

#[test]
fn resizing_keeps_the_hands_that_it_can() {
    let mut draft = dealt("");
    let first = draft.set.hands().to_vec();
    draft.edit(DraftEdit::Resize(20));
    let mut draft = fill(draft);
    assert_eq!((draft.set.hands().len(), &draft.set.hands()[..10]), (20, &first[..]));

    draft.edit(DraftEdit::Resize(2));
    assert_eq!((draft.set.hands(), draft.lacking()), (&first[..2], None));
    draft.edit(DraftEdit::Remove(0));
    draft.edit(DraftEdit::Remove(0));
    assert_eq!((draft.set.hands().len(), draft.shortfall()), (1, None));
}

#[test]
fn easy_to_hard_goes_by_level_and_time_and_ends_with_the_impossible() {
    let draft = draft("hands=1111_3388_6666_4788_1234").unwrap();
    let ordered = easy_to_hard(&briefs(&draft));
    let times: Vec<_> = ordered.iter().map(Puzzle::par_ms).collect();
    assert!(times[..4].is_sorted() && times[0].is_some() && times[4].is_none(), "{times:?}");
}

#[test]
fn a_swap_deals_another_hand_of_the_same_kind_and_level() {
    for query in [
        "level=hard",
        "deck=add-subtract",
        "deck=fractions",
        "hands=1,2,3:6_3388",
        "hands=22,6,24,8",
    ] {
        let mut draft = dealt(query);
        let old = briefs(&draft).remove(0);
        let order = draft.order_like(&old.report.puzzle, old.level);
        let new = draft.fresh(deal(order.dealer(), 7, 1, draft.set.hands())).unwrap();
        draft.edit(DraftEdit::Swap { old: old.report.puzzle.clone(), new: new.clone() });
        assert_eq!((&draft.set.hands()[0], new.rules()), (&new, old.report.puzzle.rules()));
        assert_eq!(briefs(&draft)[0].level, old.level, "{query}");
    }
}

#[test]
fn a_list_gives_its_solvable_hands_once_each_and_no_more_than_fit() {
    let reports: Vec<_> = atlas_hands(Deck::ToKing, 24).iter().map(Report::new).collect();
    let fractions = solvable_hands(reports.iter().filter(|it| it.needs_fractions));
    let draft = Draft::of(HandSet::of(fractions.iter().chain(&fractions).cloned()));
    assert_eq!((draft.set.hands(), draft.order.deck), (&fractions[..], Deck::ToKing));
    assert_eq!(teach::make_a_set(&draft.set, 16), "Make a set");

    let all = solvable_hands(reports.iter());
    let spread = HandSet::of(all.clone());
    assert_eq!(spread.hands().last(), all.last());
    assert_eq!(teach::make_a_set(&spread, all.len()), "Make a set of 100");
}

#[test]
fn the_code_follows_the_hands_and_not_the_title() {
    let [plain, titled, other] =
        ["hands=3388_1234", "hands=3388_1234&title=3B", "hands=1234_3388"].map(set);
    assert!(plain.code() == titled.code() && plain.code() != other.code());
    assert_ne!(plain.id(), titled.id());
}

#[test]
fn version_b_has_the_same_hands_and_none_in_the_same_place() {
    let printing = Printing { wants_versions: true, ..Printing::default() };
    for count in 2..=23 {
        let draft = dealt(&format!("count={count}"));
        let [a, b] = &printing.versions(&briefs(&draft))[..] else { panic!() };
        for (at, brief) in b.briefs.iter().enumerate() {
            let is_same = |other: &Brief| other.report.puzzle.is_same_as(&brief.report.puzzle);
            let moved = a.briefs.iter().position(is_same).unwrap().abs_diff(at);
            assert!((1..5).contains(&moved), "{count} {at}");
        }
    }
    assert_eq!(Printing { layout: Layout::Cards, ..printing }.versions(&[]).len(), 1);
}

#[test]
fn a_sheet_states_its_level_time_code_and_rules() {
    let draft = dealt("level=easy&minutes=5&title=3B&without=div&hands=6666_3388");
    let version = &Printing { wants_versions: true, ..Printing::default() }
        .versions(&briefs(&dealt("level=easy")))[1];
    assert_eq!(
        teach::imprint(&draft.set, version),
        format!("Easy · 5 minutes · {}-B", draft.set.code())
    );
    assert_eq!(
        teach::instructions(&draft.set, Layout::Timed, &briefs(&dealt("hands=1111"))),
        "Make 24. Use each number once. You may use + − × and brackets. If a hand cannot be done, say so."
    );
}

#[test]
fn the_example_is_like_the_first_hand_and_is_not_in_the_set() {
    let draft = dealt("level=medium&count=30");
    let [example] = &Wanted::Example.work_out(&draft)[..] else { panic!() };
    assert_eq!((example.level, example.steps().len()), (Some(Level::Medium), 3));
    assert!(!draft.set.hands().iter().any(|hand| hand.is_same_as(&example.hand)));
    assert_eq!(Wanted::Example.work_out(&dealt("size=2&deck=1-9")), []);
}
