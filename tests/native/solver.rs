//! The solver's form.

use twenty_four::deal::Deck;
use twenty_four::engine::{Preset, Rules};
use twenty_four::explore::{Edit, Form, History, List, Reading, Recent, as_one_line};
use twenty_four::notation::Link;
use twenty_four::notation::hand::HandError;
use twenty_four::player::Settings;

use crate::support::{card, puzzle};

const COUNTDOWN: &str = "cards=25,50,75,100,3,6&target=952&rules=countdown";

fn form(query: &str, edits: &[Edit]) -> Form {
    let mut form = Form::from_link(&Link::parse(&format!("#/solve?{query}")));
    for edit in edits {
        form.edit(edit.clone());
    }
    form
}

fn taps(cards: &[i32]) -> Vec<Edit> {
    cards.iter().map(|&number| Edit::Tap(card(number))).collect()
}

fn ready(query: &str) -> Reading {
    Reading::Ready(puzzle(query))
}

#[test]
fn four_cards_are_solved_as_they_are_typed_and_fewer_on_enter() {
    let waiting = |missing, may_enter| Reading::Incomplete { missing, may_enter };
    let readings =
        [" ", "3", "3 8", "3388"].map(|text| form("", &[Edit::Type(text.into())]).reading());
    assert_eq!(readings, [Reading::Empty, waiting(3, false), waiting(2, true), ready("3,3,8,8")]);
    assert_eq!(
        form("", &[Edit::Tap(card(3)), Edit::Tap(card(8)), Edit::Enter]).reading(),
        ready("3,8")
    );
}

#[test]
fn taps_carry_on_from_typing() {
    assert_eq!(form("typed=4+4", &taps(&[7, 7])).reading(), ready("4,4,7,7"));
    assert_eq!(form("typed=4+z", &taps(&[7])).text(), "4 z 7");
}

#[test]
fn a_tap_on_a_full_hand_starts_another_unless_room_was_made() {
    assert_eq!(form("", &taps(&[4, 4, 7, 7, 3, 3, 8, 8])).reading(), ready("3,3,8,8"));
    assert_eq!(
        form("cards=4,4,7,7", &[Edit::AddPlace, Edit::Tap(card(3))]).reading(),
        ready("4,4,7,7,3")
    );
    assert_eq!(
        form("cards=1,2,3,4,5", &[Edit::Remove(0), Edit::Tap(card(6))]).reading(),
        ready("2,3,4,5,6")
    );
    assert_eq!(form("", &vec![Edit::AddPlace; 9]).places(), 7);
}

#[test]
fn backspace_takes_one_card() {
    let left = form("typed=1000+24", &[Edit::Backspace]);
    assert_eq!((left.text(), left.cards()), ("1000".into(), vec![card(1000)]));
    assert_eq!(form("typed=3+8+z", &[Edit::Backspace]).text(), "3 8");
    assert_eq!(form("", &[Edit::Backspace]).reading(), Reading::Empty);
}

#[test]
fn clear_keeps_the_target_and_rules() {
    assert_eq!(form(COUNTDOWN, &[Edit::Clear]).link().query(), "target=952&rules=countdown");
}

#[test]
fn going_back_to_the_classic_rules_goes_back_to_24() {
    for edit in [Edit::Reset, Edit::Rules(Rules::default())] {
        assert_eq!(form(COUNTDOWN, &[edit]).reading(), ready("25,50,75,100,3,6"));
    }
    assert_eq!(form("", &[Edit::Type("1234=10".into()), Edit::Reset]).reading(), ready("1,2,3,4"));
}

#[test]
fn a_bad_target_stays_on_show_with_its_error() {
    let (bad, error) =
        (form("cards=1,2,3,4", &[Edit::Target("2x".into())]), HandError::NotATarget("2x".into()));
    assert_eq!((bad.target_text(), bad.reading()), ("2x".into(), Reading::Refused(error.into())));
    assert_eq!(
        form("cards=1,2,3,4&target=2x", &[Edit::Target(String::new())]).reading(),
        ready("1,2,3,4")
    );
}

#[test]
fn the_target_given_last_wins() {
    let (typed, field) = (Edit::Type("1 2 3 4 = 10".into()), Edit::Target("9".into()));
    assert_eq!(form("", &[field.clone(), typed.clone()]).target_text(), "10");
    assert_eq!(form("", &[typed, field]).reading(), ready("1,2,3,4&target=9"));
}

#[test]
fn the_keypad_and_places_follow_the_preset() {
    let shape = |preset| {
        let form = form("", &[Edit::Rules(Rules::of(preset))]);
        (form.places(), form.keys().len(), form.keys().last().unwrap().whole().unwrap())
    };
    assert_eq!(Preset::ALL.map(shape), [(4, 13, 13), (5, 25, 25), (6, 14, 100)]);
}

#[test]
fn a_dealt_hand_keeps_its_answers_until_they_are_asked_for() {
    let shows = |verdict_only, edits: &[Edit]| {
        form("cards=1,2,3,4", edits)
            .shows_answers(&Settings { verdict_only, ..Settings::default() })
    };
    let deal = || Edit::Deal { deck: Deck::ToTen, seed: 1 };
    assert!(shows(false, &[]) && !shows(false, &[deal()]) && shows(false, &[deal(), Edit::Reveal]));
    assert!(
        !shows(true, &[])
            && shows(true, &[Edit::Reveal])
            && !shows(true, &[Edit::Reveal, Edit::Type("3388".into())])
    );
}

#[test]
fn only_what_sweeps_a_hand_away_adds_to_the_history() {
    let history = |edit| form("cards=1,2,3,4", &[]).edit(edit);
    assert_eq!(
        [Edit::Clear, Edit::Tap(card(1)), Edit::Hold(puzzle("3,8"))].map(history),
        [History::Push; 3]
    );
    assert_eq!(
        [Edit::Backspace, Edit::Type("1".into()), Edit::Reset].map(history),
        [History::Replace; 3]
    );
}

#[test]
fn an_opened_list_lasts_as_long_as_its_hand() {
    let list = |edits: &[Edit]| form("cards=1,2,3,4&page=2&open=1,3", edits).list;
    assert_eq!(list(&[Edit::Reveal]).toggled(0).toggled(5), List { page: 1, opened: vec![2, 5] });
    assert_eq!(list(&[Edit::Target("10".into())]), List { page: 0, opened: vec![0] });
    let closed = form("cards=1,2,3,4", &[Edit::List(List::default())]).link();
    assert_eq!(Form::from_link(&closed).list, List::default());
}

#[test]
fn a_bad_link_is_refused_until_the_first_edit() {
    assert!(matches!(form("cards=1,2,3,4&rules=poker", &[]).reading(), Reading::Refused(_)));
    assert_eq!(form("cards=1,2,3,4&rules=poker", &[Edit::Reset]).reading(), ready("1,2,3,4"));
}

#[test]
fn the_link_opens_the_form_as_it_was_left() {
    let seen = |form: &Form| {
        let shows_answers = form.shows_answers(&Settings::default());
        (form.reading(), form.cards(), form.target(), form.rules, form.list.clone(), shows_answers)
    };
    for left in [
        form("", &[]),
        form("", &taps(&[4, -4])),
        form("", &[Edit::Type("4 & z = 1%".into())]),
        form("", &[Edit::Type("4 4 = 10".into())]),
        form("typed=3+8", &[Edit::Enter]),
        form("typed=1000+24", &[Edit::Backspace]),
        form("cards=1,2,3,4", &[Edit::Target("2x".into())]),
        form("cards=1,2,3,4", &[Edit::List(List { page: 5, opened: vec![0, 7] })]),
        form(COUNTDOWN, &[Edit::Clear, Edit::Tap(card(100))]),
        form(COUNTDOWN, &[Edit::Deal { deck: Deck::ToTen, seed: 1 }]),
    ] {
        assert_eq!(seen(&form(&left.link().query(), &[])), seen(&left), "{}", left.link().href());
    }
}

fn typed(text: &str) -> Form {
    form("", &[Edit::Type(text.into()), Edit::Enter])
}

#[test]
fn working_in_the_box_is_an_answer_to_its_own_cards() {
    for (text, cards) in [
        ("(7-8/8)*4", "7,8,8,4"),
        ("8*4-7-1 = 24", "8,4,7,1"),
        ("24 = (1+2+3)×4", "1,2,3,4"),
        ("8/8=1, 7-1=6, 6*4=24", "8,8,7,4"),
        ("8/8, 7-1, 6*4", "8,8,7,4"),
        ("8/8=2; 7-2=5; 5*4=20", "8,8,7,4"),
        ("8/3=8/3, 3-8/3=1/3, 8÷(1/3)=24", "8,3,3,8"),
        ("six times four plus one minus one", "6,4,1,1"),
    ] {
        let form = typed(text);
        assert_eq!((form.reading(), form.answer(), &form.text()[..]), (ready(cards), text, text));
        assert_eq!(Form::from_link(&form.link()).answer(), text);
    }
    assert_eq!(form("answer=(7-8/8)*4", &[]).reading(), ready("7,8,8,4"));
}

#[test]
fn working_pasted_over_a_hand_is_for_that_hand() {
    let pasted = form("cards=4,7,8,8", &[Edit::Type("8*4-7-1".into())]);
    assert_eq!((pasted.reading(), pasted.answer()), (ready("4,7,8,8"), "8*4-7-1"));
    assert_eq!(form("cards=4,7,8,8&answer=8*4", &[Edit::Clear]).answer(), "");
}

#[test]
fn what_is_a_hand_or_a_mistyped_one_is_no_answer() {
    for text in
        ["8-4-7-8", "(8-4)(7-1)", "1/2 1/3 7 3", "3/3/8/8", "8 x 3 x", "1/0 2 3 4", "1 z", "1/"]
    {
        assert_eq!(typed(text).answer(), "", "{text}");
    }
}

#[test]
fn several_hands_are_each_answered() {
    let hands = |text: &str| match typed(text).reading() {
        Reading::Sheet(lines) => lines.into_iter().map(|(_, hand)| hand.ok()).collect::<Vec<_>>(),
        other => panic!("{text}: {other:?}"),
    };
    let both = [Some(puzzle("3,3,8,8")), Some(puzzle("1,2,3,4"))];
    for text in [
        "3 3 8 8; 1 2 3 4",
        "3 3 8 8, 1 2 3 4",
        "3 3 8 8 1 2 3 4",
        "(3,3,8,8) (1,2,3,4)",
        "3,3,8,8 | A 2 3 4",
    ] {
        assert_eq!(hands(text), both, "{text}");
    }
    for lines in ["3388\n1234\n", "1. 3 3 8 8\r\n\r\n2. 1 2 3 4", "- 3,3,8,8,\n- 1,2,3,4"] {
        assert_eq!(hands(&as_one_line(lines)), both, "{lines}");
    }
    let titled = hands(&as_one_line("Homework\n3 3 8 8\n1 2 3 4 = 10"));
    assert_eq!(titled, [None, Some(puzzle("3,3,8,8")), Some(puzzle("1,2,3,4&target=10"))]);
    assert_eq!(typed("1 2 3; 4 5 6").reading(), ready("1,2,3,4,5,6"));
    assert!(matches!(typed("1 2 3 4 5 6 7 8 9").reading(), Reading::Refused(_)));
}

#[test]
fn a_hand_is_read_as_its_writer_meant_or_asked_about() {
    assert_eq!(typed("0,5 2 3 4").reading(), ready("0.5,2,3,4"));
    assert_eq!(
        typed("1,5 2 3 4").reading(),
        Reading::Refused(HandError::UnclearComma("1,5".into()).into())
    );
    assert_eq!(typed("3,3 8,8").reading(), ready("3,3,8,8"));
    assert_eq!(typed("1 2 3 4:10").reading(), ready("1,2,3,4&target=10"));
    for text in ["6 2 x, 3 4 x", "6 2 x和3 4 x"] {
        assert_eq!(typed(text).reading(), ready("6,2,x&with=3,4,x"), "{text}");
    }
}

#[test]
fn a_second_hand_can_be_tapped_in_and_then_a_tap_starts_afresh() {
    let x = Edit::Tap(puzzle("1,x").cards()[1]);
    let edits = [taps(&[6, 2]), vec![x.clone(), Edit::SecondHand], taps(&[3, 4]), vec![x]].concat();
    assert_eq!(form("", &edits).reading(), ready("6,2,x&with=3,4,x"));
    assert_eq!(form("", &[edits, taps(&[3, 3, 8, 8])].concat()).reading(), ready("3,3,8,8"));
}

#[test]
fn operations_that_were_only_tried_go_with_their_hand() {
    let trial = Form::link_to_trial(&puzzle("1,1,1,1&ops=fact")).query();
    assert_eq!(
        form(&form(&trial, &[]).link().query(), &taps(&[1, 1, 2, 2])).reading(),
        ready("1,1,2,2")
    );
    assert_eq!(form(&trial, &[Edit::Clear]).rules, Rules::default());
    assert_eq!(
        form("cards=1,1,1,1&ops=fact", &taps(&[1, 1, 2, 2])).reading(),
        ready("1,1,2,2&ops=fact")
    );
}

#[test]
fn answers_that_were_asked_for_do_not_show_for_another_target() {
    let verdict_only = Settings { verdict_only: true, ..Settings::default() };
    assert!(
        !form("cards=1,2,3,4", &[Edit::Reveal, Edit::Target("10".into())])
            .shows_answers(&verdict_only)
    );
}

#[test]
fn a_refused_link_stays_refused_until_there_are_other_cards_or_rules() {
    for query in ["cards=1,2,3,4&ops=power", "cards=1,2,3,4&answers=hiden"] {
        let refused = form(query, &[Edit::Enter, Edit::Target("10".into())]);
        assert!(
            matches!(Form::from_link(&refused.link()).reading(), Reading::Refused(_)),
            "{query}"
        );
        assert_eq!(form(query, &[Edit::Type("3388".into())]).reading(), ready("3,3,8,8"));
    }
}

#[test]
fn countdown_waits_for_its_six_cards() {
    let reading = form("rules=countdown&target=839", &taps(&[100, 75, 50, 25])).reading();
    assert_eq!(reading, Reading::Incomplete { missing: 2, may_enter: true });
}

#[test]
fn a_swap_is_for_a_card_that_the_game_has() {
    let hand = puzzle("100,75,50,25,10,5&rules=countdown&target=839");
    let swap = twenty_four::engine::swap(&hand, &mut |_| {}).unwrap();
    assert!(swap.with.whole() <= Some(10) && swap.puzzle.is_solvable());
}

#[test]
fn the_last_few_hands_are_kept_but_not_those_on_the_way() {
    let mut saves = crate::support::store::Shared::default().tab();
    for query in ["3,3,8,8", "1,2,3,1", "1,2,3,12", "8,8,3,3"] {
        Recent::beside(Some(&puzzle(query)), &mut saves);
    }
    assert_eq!(Recent::beside(None, &mut saves), [puzzle("8,8,3,3"), puzzle("1,2,3,12")]);
    for first in 2..=13 {
        let while_typing = Recent::beside(None, &mut saves);
        let hand = puzzle(&format!("{first},4,5,6"));
        assert_eq!(Recent::beside(Some(&hand), &mut saves), while_typing);
    }
}

fn keys(text: &str) -> Vec<Edit> {
    (1..=text.len()).map(|end| Edit::Type(text[..end].into())).collect()
}

#[test]
fn a_question_number_is_no_card() {
    for sheet in [
        "(1) 1 1 1 1\n(2) 3 3 8 8",
        "（4）1 1 1 1\n（5）3 3 8 8",
        "1、1 1 1 1\n2、3 3 8 8",
        "①1 1 1 1\n②3 3 8 8",
    ] {
        assert_eq!(as_one_line(sheet), "1 1 1 1; 3 3 8 8");
    }
    assert_eq!(as_one_line("1、2、3、4\n2、3、4、5"), "1、2、3、4; 2、3、4、5");
}

#[test]
fn an_answer_typed_over_a_hand_is_for_that_hand() {
    let over = form("cards=2,3,5,12&answers=hidden", &keys("12*2*1*1"));
    assert_eq!((over.reading(), over.answer()), (ready("2,3,5,12"), "12*2*1*1"));
    assert!(!over.shows_answers(&Settings::default()));
    assert_eq!(form("cards=2,3,5,12", &keys("1 2 3 4")).reading(), ready("1,2,3,4"));
    assert_eq!(form("cards=1,1,1,1", &[Edit::Type("no solution".into())]).answer(), "no solution");
    assert_eq!(form("", &keys("1+2+3=6*4=24")).reading(), ready("1,2,3,4"));
}

#[test]
fn what_belongs_to_one_hand_does_not_outlast_it() {
    assert_eq!(form("cards=3,3,8,8&answer=3*8", &keys("1 2 3 4")).answer(), "");
    assert_eq!(form("cards=1,1,1,1&ops=fact&trial=on", &[]).hand_to_remember(), None);
    assert_eq!(form("cards=3,3,8,8&answers=hidden", &[]).hand_to_remember(), None);
    assert!(!form("answer=1*2*3*4&answers=hidden", &[]).shows_answers(&Settings::default()));
}

#[test]
fn a_second_hand_is_not_judged_before_its_unknown() {
    assert_eq!(
        form("", &keys("6 2 x with 3 4")).reading(),
        Reading::Incomplete { missing: 1, may_enter: true }
    );
}
