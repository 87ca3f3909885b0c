//! The lessons.

use twenty_four::engine::Technique;
use twenty_four::game::answer::Input;
use twenty_four::game::course::{Action, LESSONS, Lesson, Place, Session, Support, Topic};
use twenty_four::game::play::hints::Tip;
use twenty_four::game::progress::Change;
use twenty_four::game::report::Report;
use twenty_four::notation::link::Link;
use twenty_four::notation::print::Print;
use twenty_four::words::learn;

use crate::support::store::Shared;
use crate::support::{all_hands, taps};

fn open(link: &Link) -> Session {
    let place = Place::from_link(link, 24).unwrap().unwrap();
    Session::new(place, place.lesson.hands(place.seed))
}

fn begin(key: &str) -> Session {
    open(&Link::default().with("lesson", key))
}

/// Watches or answers the hand on show.
fn finish_hand(session: &mut Session) -> Option<Change> {
    if session.support() == Some(Support::Shown) {
        return (0..3).filter_map(|_| session.act(Action::Next)).last();
    }
    let answer = Report::new(session.round.as_ref().unwrap().puzzle()).key().unwrap().bare();
    session.act(Action::Input(Input::Text(answer)))
}

#[test]
fn every_solvable_hand_falls_to_a_technique_that_is_taught() {
    for hand in all_hands().iter().filter(|hand| hand.is_solvable()) {
        let natural = Technique::natural_for(hand).unwrap();
        assert!(LESSONS.contains(&Lesson(Topic::Idea(natural))));
    }
}

#[test]
fn every_lesson_has_enough_hands_which_nothing_taught_earlier_solves() {
    for lesson in LESSONS {
        let hands = lesson.hands(1);
        assert_eq!(hands.len(), lesson.supports().len(), "{lesson:?}");
        for (at, hand) in hands.iter().enumerate() {
            assert!(hands[..at].iter().all(|earlier| !earlier.is_same_as(hand)), "{lesson:?}");
            let earlier = LESSONS.iter().take_while(|&&other| other != lesson);
            let is_taught = |idea| earlier.clone().any(|other| other.0 == Topic::Idea(idea));
            match lesson.0 {
                Topic::Rules => assert_eq!(hand.cards().len(), [2, 2, 3, 4][at]),
                Topic::Mix(_) => assert!(is_taught(Technique::natural_for(hand).unwrap())),
                Topic::Idea(idea) => {
                    assert_eq!(Technique::natural_for(hand), Some(idea));
                    assert!(!Technique::all_of(hand).into_iter().any(is_taught), "{hand:?}");
                }
            }
        }
    }
}

#[test]
fn a_lesson_shows_a_hand_begins_the_next_and_then_leaves_them_to_the_player() {
    let mut session = begin("partner");
    let steps = |session: &Session| session.round.as_ref().unwrap().moves().len();
    for tap in taps("a + s") {
        session.act(Action::Input(tap));
    }
    assert_eq!((steps(&session), learn::onward(&session)), (0, Some(learn::SHOW_ME)));
    finish_hand(&mut session);
    assert_eq!((steps(&session), learn::onward(&session)), (3, Some(learn::MY_TURN)));
    session.act(Action::Next);
    assert!(learn::prompt(&session).contains(" × ") && steps(&session) == 1);
    session.act(Action::Next);
    assert_eq!(session.place.stage, 1);
}

#[test]
fn help_costs_stars_and_the_best_go_is_kept() {
    let mut saves = Shared::default().tab();
    for (helped, stars) in [(4, 1), (1, 2), (2, 2), (0, 3)] {
        let mut session = begin("rules");
        for stage in 0..4 {
            if stage < helped {
                session.act(Action::AskForHint);
                assert!(matches!(session.round.as_ref().unwrap().tips().last(), Some(Tip::Try(_))));
            }
            saves.record(finish_hand(&mut session));
            session = open(&session.place_to_resume().link());
        }
        assert_eq!((session.support(), saves.progress().stars("rules")), (None, stars));
    }
    assert_eq!(Lesson::to_do(saves.progress()), Some(LESSONS[1]));
    assert_eq!(saves.progress().totals.played, 0);
}

#[test]
fn a_reload_keeps_the_help_and_a_friends_finish_starts_the_lesson() {
    let mut session = begin("rules");
    for _ in 0..2 {
        session.act(Action::AskForHint);
        session = open(&session.place_to_resume().link());
    }
    assert_eq!(session.place.stars(), 2);
    let finished = open(&Link::parse("?lesson=rules&done=4")).place;
    assert_eq!(finished.for_player(Shared::default().tab().progress()).stage, 0);
}

#[test]
fn a_wrong_result_says_how_to_try_again() {
    let mut session = begin("rules");
    for input in taps("a - s") {
        session.act(Action::Input(input));
    }
    assert_eq!(learn::prompt(&session), learn::TRY_AGAIN.text());
    session.act(Action::Input(Input::Rewind(0)));
    assert!(learn::prompt(&session).starts_with("Tap "));
}
