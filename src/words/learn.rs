//! The words that teach the game.

use super::{Phrase, board, phrases};
use crate::course::{Lesson, LessonInPlay, Support, Topic};
use crate::engine::{Step, Technique};
use crate::hand::{Advice, Method, Policy, Verdict};
use crate::notation::{Operation, Print, print};
use crate::sitting::Activity;

phrases!("learn");

/// A technique's name, and its idea in a sentence or two.
pub fn technique(technique: Technique) -> (Phrase, Phrase) {
    match technique {
        Technique::AddAll => (ADD_ALL, ADD_ALL_IDEA),
        Technique::AddSubtract => (ADD_SUBTRACT, ADD_SUBTRACT_IDEA),
        Technique::Partner => (PARTNER, PARTNER_IDEA),
        Technique::LoseCards => (LOSE_CARDS, LOSE_CARDS_IDEA),
        Technique::TwoPairs => (TWO_PAIRS, TWO_PAIRS_IDEA),
        Technique::MultiplyAdd => (MULTIPLY_ADD, MULTIPLY_ADD_IDEA),
        Technique::MultiplySubtract => (MULTIPLY_SUBTRACT, MULTIPLY_SUBTRACT_IDEA),
        Technique::TwoProducts => (TWO_PRODUCTS, TWO_PRODUCTS_IDEA),
        Technique::DivideAdd => (DIVIDE_ADD, DIVIDE_ADD_IDEA),
        Technique::BigDivide => (BIG_DIVIDE, BIG_DIVIDE_IDEA),
        Technique::Fraction => (FRACTION, FRACTION_IDEA),
        Technique::DivideByFraction => (DIVIDE_BY_FRACTION, DIVIDE_BY_FRACTION_IDEA),
    }
}

pub fn name(of: Technique) -> Phrase {
    technique(of).0
}

pub fn title(lesson: Lesson) -> Phrase {
    match lesson.0 {
        Topic::Rules => RULES,
        Topic::Idea(idea) => name(idea),
        Topic::Mix(1) => FIRST_MIX,
        Topic::Mix(2) => SECOND_MIX,
        Topic::Mix(_) => LAST_MIX,
    }
}

/// The line above the cards.
pub fn prompt(lesson: &LessonInPlay) -> String {
    let Some((support, hand)) = lesson.support().zip(lesson.hand()) else { return String::new() };
    let attempt = hand.attempt(&Policy::default(), Method::Typing);
    let is_tapped_wrong =
        attempt.method == Method::Tapping && matches!(attempt.judgement.verdict, Verdict::Wrong(_));
    let (cards, is_just_begun) =
        (hand.puzzle.cards().len(), attempt.judgement.board.history.len() == 1);
    match (lesson.place.lesson.0, support, lesson.prompted()) {
        _ if is_tapped_wrong => TRY_AGAIN.into(),
        (.., Some(Advice::Try(Step { op, left, right, .. }))) => {
            TAP_THESE.with(&[&left.pretty(), &print::sign(op), &right.unwrap_or_default().pretty()])
        }
        (_, Support::Begun, Some(Advice::AimFor(step))) => {
            if is_just_begun { FINISH_WITH } else { board::AIM_FOR }
                .with(&[&Operation(&step).pretty()])
        }
        (_, Support::Begun, None) if is_just_begun => FINISH.into(),
        (Topic::Rules, ..) if cards == 2 => YOUR_TURN.into(),
        (Topic::Rules, ..) => USE_ALL.with(&[&cards]),
        (Topic::Mix(_), ..) => WHICH_TRICK.into(),
        (Topic::Idea(idea), ..) => technique(idea).1.into(),
    }
}

/// The button that moves a lesson on, where there is one.
pub fn onward(lesson: &LessonInPlay) -> Option<Phrase> {
    let has_begun = !lesson.hand()?.board().history.is_empty();
    match (lesson.support()? == Support::Shown, lesson.is_solved()) {
        (true, true) => Some(MY_TURN),
        (true, false) => Some(if has_begun { NEXT_STEP } else { SHOW_ME }),
        (false, is_solved) => is_solved.then_some(NEXT),
    }
}
