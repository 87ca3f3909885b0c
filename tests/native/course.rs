//! The lessons.

use twenty_four::course::{LESSONS, Lesson, LessonInPlay, Support, Topic};
use twenty_four::engine::Technique;
use twenty_four::hand::Advice;
use twenty_four::player::FIRST_PLAYER;
use twenty_four::words::learn;

use crate::support::all_hands;
use crate::support::player::Tab;

type Learner = Tab<LessonInPlay>;

/// Watches or answers the hand on show.
fn finish_hand(learner: &mut Learner) -> &mut Learner {
    if learner.activity().support() == Some(Support::Shown) {
        learner.onward().onward().onward()
    } else {
        learner.solve()
    }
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
    let mut learner = Learner::at("lesson=partner&deal=24");
    let state = |learner: &Learner| (learner.moves().len(), learn::onward(learner.activity()));
    assert_eq!(state(learner.tap("a + s")), (0, Some(learn::SHOW_ME)));
    assert_eq!(state(finish_hand(&mut learner)), (3, Some(learn::MY_TURN)));
    assert!(
        learn::prompt(learner.onward().activity()).contains(" × ") && learner.moves().len() == 1
    );
    assert_eq!(learner.onward().activity().place.stage, 1);
}

#[test]
fn help_costs_stars_and_the_best_go_is_kept() {
    let mut learner = Learner::at("lesson=rules");
    // The first hand's prompt tells its step, so a hint there is free.
    for (helped, stars) in [(4, 1), (2, 2), (3, 2), (1, 3)] {
        learner.open("lesson=rules");
        for stage in 0..4 {
            if stage < helped {
                assert!(matches!(learner.ask(3).shown().advice.last(), Some(Advice::Try(_))));
            }
            finish_hand(&mut learner).reload();
        }
        assert_eq!(
            (learner.activity().support(), learner.progress().stars("rules")),
            (None, stars)
        );
    }
    assert_eq!(Lesson::to_do(learner.progress()), Some(LESSONS[1]));
    assert_eq!(learner.progress().totals.played, 0);
}

#[test]
fn a_reload_keeps_the_help_and_a_friends_finish_starts_the_lesson() {
    let mut learner = Learner::at("lesson=rules&done=1");
    assert_eq!(learner.ask(1).reload().ask(1).reload().activity().place.stars(), 2);
    assert_eq!(Learner::at("lesson=rules&done=4").activity().place.stage, 0);
}

#[test]
fn a_wrong_result_says_how_to_try_again() {
    let mut learner = Learner::at("lesson=rules&deal=24");
    assert_eq!(learn::prompt(learner.tap("a - s").activity()), learn::TRY_AGAIN.text());
    assert!(learn::prompt(learner.tap("restart").activity()).starts_with("Tap "));
}

#[test]
fn a_lesson_names_no_step_from_a_dead_end_and_keeps_the_step_that_it_gave() {
    let mut learner = Learner::at("lesson=fraction&deal=7&done=1");
    let (given, board) = (learner.moves(), learner.in_play().board());
    let dead = board.merges().find(|it| it.problem().unwrap().any_solution().is_none()).unwrap();
    learner.make(*dead.moves().last().unwrap()).ask(1);
    assert!(
        learner.shown().remark().unwrap().is_dead_end() && learner.activity().prompted().is_none()
    );
    assert_eq!((learner.tap("restart undo undo").moves(), given.len()), (given, 1));
    assert!(matches!(learner.activity().prompted(), Some(Advice::AimFor(_))));
}

#[test]
fn a_hint_that_only_repeats_the_prompt_is_free() {
    let mut learner = Learner::at("lesson=rules");
    assert_eq!(learner.ask(1).shown().advice, Vec::from_iter(learner.activity().prompted()));
    assert_eq!(learner.solve().onward().write("99+").ask(1).activity().place.stars(), 3);
}

#[test]
fn an_example_outlasts_an_enter_pressed_out_of_habit() {
    let mut learner = Learner::at("lesson=partner");
    assert_eq!(finish_hand(&mut learner).press("enter").activity().place.stage, 0);
    assert_eq!(learner.tick(1_000).press("enter").activity().place.stage, 1);
}

#[test]
fn a_siblings_place_in_a_lesson_earns_no_stars() {
    let mut learner = Learner::at("lesson=mix-1");
    for _ in 0..4 {
        learner.solve().onward();
    }
    let place = learner.address();
    learner.saves.add_player("Mei", learner.now).unwrap();
    assert_eq!(learner.solve().open(&place).solve().progress().stars("mix-1"), 0);
    learner.saves.switch_to(FIRST_PLAYER);
    assert_eq!(learner.open(&place).solve().progress().stars("mix-1"), 3);
}
