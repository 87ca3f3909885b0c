//! What is said, and what is left unsaid.

use twenty_four::explore::Form;
use twenty_four::hand::{Action, Report};
use twenty_four::notation::Link;
use twenty_four::player::ModeName;
use twenty_four::words::solve::{self, Headline, Search, State};
use twenty_four::words::{Language, board, play};

use crate::support::player::Player;

fn verdict(cards: &str, shows_answers: bool) -> Headline {
    let form = Form::from_link(&Link::parse(&format!("?cards={cards}")));
    let report = form.puzzle().as_ref().map(Report::new);
    solve::verdict(&form, report.as_ref().map_or(Search::Crashed, Search::Done), shows_answers)
}

#[test]
fn just_tell_me_gives_nothing_away() {
    assert_eq!(verdict("4,4,7,7", true).facts[0], "Needs a fraction");
    let told = verdict("4,4,7,7", false);
    assert_eq!(told, verdict("1,2,3,4", false));
    assert_eq!((&*told.headline, &*told.detail, told.facts.len()), ("Yes, it makes 24", "", 0));
}

#[test]
fn no_is_said_only_where_it_is_proved() {
    let states = ["", "1,z", "3,8", "1,1", "1,1&ops=pow"].map(|cards| verdict(cards, true).state);
    assert_eq!(
        states,
        [State::Empty, State::Refused, State::Solvable, State::Unsolvable, State::Unknown]
    );
}

#[test]
fn the_empty_solver_says_what_the_game_is_but_not_aloud() {
    assert!(verdict("", true).detail.starts_with("Use every card once"));
    assert!(verdict("&rules=countdown", true).detail.starts_with("Use any of the cards"));
    assert_eq!(verdict("", true).news(), None);
}

#[test]
fn a_beginner_hears_nothing_of_scoring() {
    let said = |player: &Player| {
        [true, false].map(|is_beginner| {
            play::aftermath(player.activity().session().unwrap(), Some(true), is_beginner)
        })
    };
    let mut player = Player::at("cards=4,7,8,8");
    assert_eq!(said(player.ask(1).solve()), ["Well done!", "Solved, with a hint."]);
    assert_eq!(said(player.open("cards=1,2,3,4").give_up()), [play::SHOWN.text(); 2]);
    let [beginner, other] = said(player.open("cards=4,3,2,1").solve());
    assert!(beginner == "Well done!" && other.contains("streak"), "{beginner} {other}");
    assert_eq!(said(player.open("cards=3,8").tick(4_200).solve()), ["Solved in 4.2 s."; 2]);
    assert_eq!(
        said(player.open("cards=1,1").act(Action::CallImpossible)),
        ["Right: this hand has no solution."; 2]
    );
}

#[test]
fn a_beginner_has_solved_fewer_than_ten_hands() {
    let mut player = Player::at("");
    assert_eq!((1..20).find(|_| !player.solve().onward().progress().is_beginner()), Some(10));
}

#[test]
fn the_status_says_what_to_tap_next() {
    let status = |script| board::status(&Player::at("cards=3,8").tap("tap").tap(script).shown());
    assert_eq!(
        ["", "a *", "a * s"].map(status),
        ["Tap a card.", "Now the other card.", "Yes! That makes 24."]
    );
}

#[test]
fn chinese_names_the_modes_as_a_school_does() {
    Language::of("zh-CN").unwrap().make_current();
    let names = [ModeName::FindAll, ModeName::Sprint, ModeName::Daily, ModeName::Review]
        .map(|mode| play::mode(mode).text());
    Language::default().make_current();
    assert_eq!(names, ["一题多解", "限时挑战", "每日挑战", "错题本"]);
}

#[test]
fn a_game_that_shows_a_tally_still_says_what_to_make() {
    for mode in ["daily", "all", "sprint"] {
        let mut player = Player::at(&format!("mode={mode}"));
        let shown = player.onward().shown();
        assert!(
            play::terms(player.activity(), &shown, player.progress()).starts_with("Make 24"),
            "{mode}"
        );
    }
}
