//! A set in front of a class.

use twenty_four::deal::Deck;
use twenty_four::engine::Level;
use twenty_four::hand::{Focus, FullAnswer, Key, judge};
use twenty_four::jobs::{Cache, Job, Solve};
use twenty_four::notation::Print;
use twenty_four::sets::{Coming, Projector, ProjectorCommand, Wanted, number_ways};
use twenty_four::sitting::{Activity, Event, KeyUse};
use twenty_four::words::teach;

use crate::support::key;
use crate::support::player::Tab;
use crate::support::sets::{dealt, set};

type Class = Tab<Projector>;

#[test]
fn one_key_gives_the_hint_then_each_step_then_the_next_hand() {
    use Coming::{End, Hint, NextHand, Step};
    let mut class = Class::at("hands=3388_1111");
    let presses = [(); 7].map(|()| {
        let coming = class.activity().coming();
        class.onward();
        coming
    });
    assert_eq!(presses, [Hint, Step, Step, Step, NextHand, Hint, End]);
    assert_eq!(class.onward().activity().wanted(), None);
    assert!(
        class.obey(ProjectorCommand::Back).activity().at == 1 && !class.activity().shows_hint()
    );
}

#[test]
fn every_deck_and_game_is_worked_out_to_a_right_answer() {
    let decks = Deck::ALL.map(|deck| format!("deck={}", deck.key()));
    let others = ["rules=krypto", "rules=countdown", "ops=pow,root&hands=2226_1125_1134"];
    for query in decks.iter().map(String::as_str).chain(others) {
        let draft = dealt(&format!("count=3&{query}"));
        for slide in (0..3).flat_map(|at| Wanted::Hand(at).work_out(&draft)) {
            let answer = slide.answer.as_ref().expect(query).bare();
            assert_eq!(judge(&slide.hand, &answer).verdict.state(), "correct", "{query} {answer}");
            assert_eq!(slide.advice().is_empty(), slide.hand.has_unknowns(), "{query}");
        }
    }
}

#[test]
fn the_countdown_pauses_gives_way_to_the_hint_and_starts_again() {
    let mut class = Class::at("hands=3388_1234");
    assert_eq!([999, 1].map(|ms| class.tick(ms).clock()), [Some(60), Some(59)]);
    assert_eq!(
        class.obey(ProjectorCommand::Pause).tick(5_000).obey(ProjectorCommand::Pause).clock(),
        Some(59)
    );
    assert_eq!(class.tick(u32::MAX).clock(), Some(0));
    assert_eq!(class.onward().clock(), None);
    assert_eq!(class.obey(ProjectorCommand::NextHand).clock(), Some(60));
}

#[test]
fn the_classs_answers_stay_listed_and_count_as_ways() {
    let mut class = Class::at("hands=1234_3388");
    let typed = ["1*2*3*4", "1 × 2 × 3 × 4", "4*3*2/1", "(1+2+3)*4", "1+2+3+4"];
    assert_eq!(typed.map(|text| class.write(text).shown().state())[3..], ["correct", "wrong"]);
    class.obey(ProjectorCommand::NextHand);
    let reloaded = class.reload().activity();
    let puzzle = set("hands=1234").hands()[0].clone();
    let answers: Vec<_> =
        reloaded.answers_to(&puzzle).iter().filter_map(FullAnswer::expr).collect();
    assert_eq!((reloaded.at, answers.len()), (1, 3));
    let solved = Solve { puzzle, answers }.run(&mut Cache::default(), &mut |_| {});
    assert_eq!(number_ways(&solved.found), [1, 1, 2]);
    assert_eq!(teach::ways_found(&solved.report, &solved.found).unwrap(), "2 of 3 ways found");
    assert_eq!(class.open("hands=1234_6666").activity().at, 0);
}

#[test]
fn three_levels_put_the_sets_hand_among_two_others() {
    for query in ["level=medium", "deck=fractions&level=medium", "technique=partner"] {
        let mut class = Class::at(query);
        class.obey(ProjectorCommand::ThreeLevels(true));
        let (on_show, draft) = (class.activity().slides.clone(), dealt(query));
        let levels: Vec<_> = on_show.iter().filter_map(|it| it.level).collect();
        assert_eq!(levels, [Level::Easy, Level::Medium, Level::Hard], "{query}");
        assert!(on_show.iter().any(|it| it.hand == draft.set.hands()[0]) && draft.has_levels());
        assert_eq!(
            class.write(&on_show[2].answer.as_ref().unwrap().bare()).shown().state(),
            "correct"
        );
        assert_eq!(class.activity().answers_to(&on_show[2].hand).len(), 1);
    }
    assert!(!dealt("rules=krypto&count=1").has_levels());
}

#[test]
fn teams_keep_their_points_until_starting_over() {
    let mut class = Class::at("hands=1234");
    class.obey(ProjectorCommand::Teams(2));
    for (team, change) in [(0, -1), (1, 1), (1, 1), (5, 1)] {
        class.obey(ProjectorCommand::Point { team, change });
    }
    assert_eq!(class.obey(ProjectorCommand::Teams(3)).activity().points, [0, 2, 0]);
    assert_eq!(class.open("hands=3388").activity().points, [0, 2, 0]);
    assert_eq!(class.obey(ProjectorCommand::StartOver).activity().points, [0; 3]);
}

#[test]
fn a_clicker_works_while_an_answer_is_typed_and_space_does_not() {
    let mut class = Class::at("hands=1234");
    class.write("1+2+3+4");
    let press = |text, is_repeat, is_at_end| {
        class.activity().use_of(&Key {
            is_repeat,
            focus: Focus::TextBox { is_at_end },
            ..key(text)
        })
    };
    let next = Some(KeyUse::Act(Event::Next));
    assert_eq!(
        [press("pagedown", false, false), press("arrowright", false, true)],
        [next.clone(), next]
    );
    assert_eq!(
        [press("pagedown", true, true), press(" ", false, true), press("arrowright", false, false)],
        [None, None, None]
    );
}
