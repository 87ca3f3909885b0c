//! The solver's form.

use twenty_four::engine::{Preset, Rules};
use twenty_four::game::deck::Deck;
use twenty_four::game::settings::Settings;
use twenty_four::game::solver::Edit::{
    self, AddPlace, Backspace, Clear, Enter, Remove, Reset, Reveal, Tap, Target, Type,
};
use twenty_four::game::solver::{Form, History, List, Reading};
use twenty_four::notation::hand::HandError;
use twenty_four::notation::link::Link;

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
    cards.iter().map(|&number| Tap(card(number))).collect()
}

fn ready(query: &str) -> Reading {
    Reading::Ready(puzzle(query))
}

#[test]
fn four_cards_are_solved_as_they_are_typed_and_fewer_on_enter() {
    let waiting = |missing, may_enter| Reading::Incomplete { missing, may_enter };
    let readings = [" ", "3", "3 8", "3388"].map(|text| form("", &[Type(text.into())]).reading());
    assert_eq!(readings, [Reading::Empty, waiting(3, false), waiting(2, true), ready("3,3,8,8")]);
    assert_eq!(form("", &[Tap(card(3)), Tap(card(8)), Enter]).reading(), ready("3,8"));
}

#[test]
fn taps_carry_on_from_typing() {
    assert_eq!(form("typed=4+4", &taps(&[7, 7])).reading(), ready("4,4,7,7"));
    assert_eq!(form("typed=4+z", &taps(&[7])).text(), "4 z 7");
}

#[test]
fn a_tap_on_a_full_hand_starts_another_unless_room_was_made() {
    assert_eq!(form("", &taps(&[4, 4, 7, 7, 3, 3, 8, 8])).reading(), ready("3,3,8,8"));
    assert_eq!(form("cards=4,4,7,7", &[AddPlace, Tap(card(3))]).reading(), ready("4,4,7,7,3"));
    assert_eq!(form("cards=1,2,3,4,5", &[Remove(0), Tap(card(6))]).reading(), ready("2,3,4,5,6"));
    assert_eq!(form("", &vec![AddPlace; 9]).places(), 7);
}

#[test]
fn backspace_takes_one_card() {
    let left = form("typed=1000+24", &[Backspace]);
    assert_eq!((left.text(), left.cards()), ("1000".into(), vec![card(1000)]));
    assert_eq!(form("typed=3+8+z", &[Backspace]).text(), "3 8");
    assert_eq!(form("", &[Backspace]).reading(), Reading::Empty);
}

#[test]
fn clear_keeps_the_target_and_rules() {
    assert_eq!(form(COUNTDOWN, &[Clear]).link().query(), "target=952&rules=countdown");
}

#[test]
fn going_back_to_the_classic_rules_goes_back_to_24() {
    for edit in [Reset, Edit::Rules(Rules::default())] {
        assert_eq!(form(COUNTDOWN, &[edit]).reading(), ready("25,50,75,100,3,6"));
    }
    assert_eq!(form("", &[Type("1234=10".into()), Reset]).reading(), ready("1,2,3,4"));
}

#[test]
fn a_bad_target_stays_on_show_with_its_error() {
    let (bad, error) =
        (form("cards=1,2,3,4", &[Target("2x".into())]), HandError::NotATarget("2x".into()));
    assert_eq!((bad.target_text(), bad.reading()), ("2x".into(), Reading::Refused(error.into())));
    assert_eq!(
        form("cards=1,2,3,4&target=2x", &[Target(String::new())]).reading(),
        ready("1,2,3,4")
    );
}

#[test]
fn the_target_given_last_wins() {
    let (typed, field) = (Type("1 2 3 4 = 10".into()), Target("9".into()));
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
    assert!(shows(false, &[]) && !shows(false, &[deal()]) && shows(false, &[deal(), Reveal]));
    assert!(
        !shows(true, &[]) && shows(true, &[Reveal]) && !shows(true, &[Reveal, Type("3388".into())])
    );
}

#[test]
fn only_what_sweeps_a_hand_away_adds_to_the_history() {
    let history = |edit| form("cards=1,2,3,4", &[]).edit(edit);
    assert_eq!([Clear, Tap(card(1)), Edit::Hold(puzzle("3,8"))].map(history), [History::Push; 3]);
    assert_eq!([Backspace, Type("1".into()), Reset].map(history), [History::Replace; 3]);
}

#[test]
fn an_opened_list_lasts_as_long_as_its_hand() {
    let list = |edits: &[Edit]| form("cards=1,2,3,4&page=2&open=1,3", edits).list;
    assert_eq!(list(&[Reveal]).toggled(0).toggled(5), List { page: 1, opened: vec![2, 5] });
    assert_eq!(list(&[Target("10".into())]), List::default());
}

#[test]
fn a_bad_link_is_refused_until_the_first_edit() {
    assert!(matches!(form("cards=1,2,3,4&rules=poker", &[]).reading(), Reading::Refused(_)));
    assert_eq!(form("cards=1,2,3,4&rules=poker", &[Reset]).reading(), ready("1,2,3,4"));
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
        form("", &[Type("4 & z = 1%".into())]),
        form("", &[Type("4 4 = 10".into())]),
        form("typed=3+8", &[Enter]),
        form("typed=1000+24", &[Backspace]),
        form("cards=1,2,3,4", &[Target("2x".into())]),
        form("cards=1,2,3,4", &[Edit::List(List { page: 5, opened: vec![0, 7] })]),
        form(COUNTDOWN, &[Clear, Tap(card(100))]),
        form(COUNTDOWN, &[Edit::Deal { deck: Deck::ToTen, seed: 1 }]),
    ] {
        assert_eq!(seen(&form(&left.link().query(), &[])), seen(&left), "{}", left.link().href());
    }
}
