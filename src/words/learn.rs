//! The words that teach the game.

use super::{Phrase, phrases, play};
use crate::engine::Technique;
use crate::game::answer::{Attempt, Method};
use crate::game::course::{Lesson, Session, Support, Topic};
use crate::game::judge::Verdict;
use crate::notation::print::{self, Operation, Print};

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
pub fn prompt(session: &Session) -> String {
    let Some((support, last)) = session.support().zip(session.aim()) else {
        return String::new();
    };
    let cards = session.round.as_ref().map_or(0, |round| round.puzzle().cards().len());
    let is_tapped_wrong = |attempt: Attempt| {
        attempt.method == Method::Tapping && matches!(attempt.judgement.verdict, Verdict::Wrong(_))
    };
    match (session.place.lesson.0, support) {
        _ if session.attempt().is_some_and(is_tapped_wrong) => TRY_AGAIN.into(),
        (_, Support::Told) => {
            let right = last.right.unwrap_or_default();
            TAP_THESE.with(&[&last.left.pretty(), &print::sign(last.op), &right.pretty()])
        }
        (Topic::Rules, _) if cards == 2 => YOUR_TURN.into(),
        (Topic::Rules, _) => USE_ALL.with(&[&cards]),
        (Topic::Idea(idea), _) if !has_begun(session) => technique(idea).1.into(),
        (Topic::Mix(_), _) => WHICH_TRICK.into(),
        (_, Support::Begun) if !has_aim(session.place.lesson) => FINISH.into(),
        (_, Support::Begun) => FINISH_WITH.with(&[&Operation(&last).pretty()]),
        (Topic::Idea(idea), _) => technique(idea).1.into(),
    }
}

/// What is said under a hand that is being shown, where the idea has a step to aim for.
pub fn plan(session: &Session) -> Option<String> {
    let aim = session.aim().filter(|_| has_aim(session.place.lesson))?;
    Some(play::AIM_FOR.with(&[&Operation(&aim).pretty()]))
}

fn has_begun(session: &Session) -> bool {
    session.round.as_ref().is_some_and(|round| !round.moves().is_empty())
}

/// A plain sum is taken a card at a time, with no plan.
fn has_aim(lesson: Lesson) -> bool {
    !matches!(lesson.0, Topic::Idea(Technique::AddAll | Technique::AddSubtract))
}

/// The button that moves a lesson on, where there is one.
pub fn onward(session: &Session) -> Option<Phrase> {
    match (session.support()? == Support::Shown, session.is_solved()) {
        (true, true) => Some(MY_TURN),
        (true, false) => Some(if has_begun(session) { NEXT_STEP } else { SHOW_ME }),
        (false, is_solved) => is_solved.then_some(NEXT),
    }
}
