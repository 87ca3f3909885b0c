//! A set in front of a class.

use twenty_four::engine::difficulty::Level;
use twenty_four::game::answer::FullAnswer;
use twenty_four::game::deck::Deck;
use twenty_four::game::judge::judge;
use twenty_four::game::key::Key;
use twenty_four::game::set::draft::Draft;
use twenty_four::game::set::projector::{Action, Coming, Projector, number_ways};
use twenty_four::game::set::working::{Wanted, Working};
use twenty_four::jobs::{Cache, Job, Solve};
use twenty_four::words::teach;

use crate::support::sets::{dealt, set};

struct Class(Draft, Projector);

impl Class {
    fn with(query: &str) -> Class {
        let draft = dealt(query);
        let projector = Projector::open(&draft.set, None);
        Class(draft, projector)
    }

    fn on_show(&self) -> Vec<Working> {
        self.1.wanted().map(|wanted| wanted.work_out(&self.0)).unwrap_or_default()
    }

    fn act(&mut self, action: Action) -> &Projector {
        self.1.act(action, &self.on_show());
        &self.1
    }

    fn enter(&mut self, text: &str) -> &'static str {
        self.1.enter(text, &self.on_show()).unwrap().verdict.state()
    }
}

#[test]
fn one_key_gives_the_hint_then_each_step_then_the_next_hand() {
    use Coming::{End, Hint, NextHand, Step};
    let mut class = Class::with("hands=3388_1111");
    let presses = [(); 7].map(|()| {
        let coming = class.1.coming(&class.on_show());
        class.act(Action::Onward);
        coming
    });
    assert_eq!(presses, [Hint, Step, Step, Step, NextHand, Hint, End]);
    assert_eq!(class.act(Action::Onward).wanted(), None);
    assert!(class.act(Action::Back).at == 1 && !class.1.shows_hint());
}

#[test]
fn every_deck_and_game_is_worked_out_to_a_right_answer() {
    let decks = Deck::ALL.map(|deck| format!("deck={}", deck.key()));
    let others = ["rules=krypto", "rules=countdown", "ops=pow,root&hands=2226_1125_1134"];
    for query in decks.iter().map(String::as_str).chain(others) {
        let draft = dealt(&format!("count=3&{query}"));
        for working in (0..3).flat_map(|at| Wanted::Hand(at).work_out(&draft)) {
            let answer = working.answer().expect(query).typed();
            assert_eq!(
                judge(&working.hand, &answer).verdict.state(),
                "correct",
                "{query} {answer}"
            );
            assert_eq!(working.tips().is_empty(), working.hand.has_unknowns(), "{query}");
        }
    }
}

#[test]
fn the_countdown_pauses_gives_way_to_the_hint_and_starts_again() {
    let mut class = Class::with("hands=3388_1234");
    assert!(!class.1.pass_time(999) && class.1.pass_time(1));
    class.act(Action::Pause);
    class.1.pass_time(5_000);
    assert_eq!(class.act(Action::Pause).seconds_left(), Some(59));
    class.1.pass_time(u32::MAX);
    assert_eq!(class.1.seconds_left(), Some(0));
    assert_eq!(class.act(Action::Onward).seconds_left(), None);
    assert_eq!(class.act(Action::NextHand).seconds_left(), Some(60));
}

#[test]
fn the_classs_answers_stay_listed_and_count_as_ways() {
    let mut class = Class::with("hands=1234_3388");
    let typed = ["1*2*3*4", "1 × 2 × 3 × 4", "4*3*2/1", "(1+2+3)*4", "1+2+3+4"];
    assert_eq!(typed.map(|text| class.enter(text))[3..], ["correct", "wrong"]);
    class.act(Action::NextHand);
    let reloaded = Projector::open(&class.0.set, Some(&class.1.left()));
    let puzzle = class.0.set.hands()[0].clone();
    let answers: Vec<_> =
        reloaded.answers_to(&puzzle).iter().filter_map(FullAnswer::expr).collect();
    assert_eq!((reloaded.at, answers.len()), (1, 3));
    let solved = Solve { puzzle, answers }.run(&mut Cache::default(), &mut |_| {});
    assert_eq!(number_ways(&solved.found), [1, 1, 2]);
    assert_eq!(teach::ways_found(&solved.report, &solved.found).unwrap(), "2 of 3 ways found");
    assert_eq!(Projector::open(&set("hands=1234_6666"), Some(&class.1.left())).at, 0);
}

#[test]
fn three_levels_put_the_sets_hand_among_two_others() {
    for query in ["level=medium", "deck=fractions&level=medium", "technique=partner"] {
        let mut class = Class::with(query);
        class.act(Action::ThreeLevels(true));
        let on_show = class.on_show();
        let levels: Vec<_> = on_show.iter().filter_map(|it| it.level).collect();
        assert_eq!(levels, [Level::Easy, Level::Medium, Level::Hard], "{query}");
        assert!(on_show.iter().any(|it| it.hand == class.0.set.hands()[0]) && class.0.has_levels());
        assert_eq!(class.enter(&on_show[2].answer().unwrap().typed()), "correct");
        assert_eq!(class.1.answers_to(&class.on_show()[2].hand).len(), 1);
    }
    assert!(!dealt("rules=krypto&count=1").has_levels());
}

#[test]
fn teams_keep_their_points_until_starting_over() {
    let mut class = Class::with("hands=1234");
    class.act(Action::Teams(2));
    for (team, change) in [(0, -1), (1, 1), (1, 1), (5, 1)] {
        class.act(Action::Point { team, change });
    }
    assert_eq!(class.act(Action::Teams(3)).points, [0, 2, 0]);
    assert_eq!(Projector::open(&set("hands=3388"), Some(&class.1.left())).points, [0, 2, 0]);
    assert_eq!(class.act(Action::StartOver).points, [0; 3]);
}

#[test]
fn a_clicker_works_while_an_answer_is_typed_and_space_does_not() {
    let press = |text: &str, is_repeat| {
        Action::for_key(&Key { text: text.into(), place: None, is_repeat }, true)
    };
    assert_eq!(
        [press("pagedown", false), press("pagedown", true), press(" ", false)],
        [Some(Action::Onward), None, None]
    );
}
