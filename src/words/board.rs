//! What is said of a hand in play, on any board.

use super::{Phrase, common, faults, learn, phrases, spoken};
use crate::engine::Puzzle;
use crate::hand::{Advice, Attempt, Find, Method, NextTap, OnShow, Remark, Verdict};
use crate::notation::{AsIn, Operation, Print};

phrases!("board");

pub fn dealt(hand: &Puzzle) -> String {
    [&DEALT.with(&[&spoken::hand(hand)]), common::STOP.text(), &common::goal(hand)].concat()
}

/// The line under the answer box.
pub fn status(shown: &OnShow) -> String {
    let is_claim = shown.attempt.judgement.verdict == Verdict::NoSolution;
    match shown.state() {
        "correct" if is_claim => RIGHTLY_IMPOSSIBLE.into(),
        "wrong" if is_claim => NOT_IMPOSSIBLE.into(),
        _ if shown.is_another_try() => ANOTHER_TRY.with(&[&prompt(&shown.attempt)]),
        _ if shown.is_live() || shown.attempt.has_verdict() => prompt(&shown.attempt),
        _ => String::new(),
    }
}

fn prompt(attempt: &Attempt) -> String {
    match (attempt.refusal(), attempt.method) {
        (Some(fault), _) => faults::step(fault),
        _ if attempt.letter_to_pick().is_some() && !attempt.is_faulty() => {
            faults::PICK_VALUES.into()
        }
        (_, Method::Tapping) if attempt.has_just_begun_second_hand() => faults::OTHER_HAND.into(),
        (_, Method::Tapping)
            if !attempt.has_verdict() || attempt.next_tap() == NextTap::SecondCard =>
        {
            match attempt.next_tap() {
                NextTap::FirstCard => TAP_CARD,
                NextTap::Sign => TAP_SIGN,
                NextTap::SecondCard => TAP_ANOTHER,
            }
            .into()
        }
        _ => faults::answer(&attempt.judgement, &attempt.text()),
    }
}

/// What a screen reader says of an answer: its verdict, or the step just tapped.
pub fn news(shown @ OnShow { attempt, .. }: &OnShow) -> Option<String> {
    if attempt.has_verdict() {
        return Some(status(shown));
    }
    let latest =
        attempt.judgement.board.history.last().filter(|_| attempt.method == Method::Tapping);
    latest.map(|(_, step)| spoken::math(&attempt.judgement.board.shown(step)))
}

/// Any step goes in place of its `{0}`.
pub fn advice_phrase(advice: &Advice) -> Phrase {
    match advice {
        Advice::Technique(technique) => learn::technique(*technique).1,
        Advice::NeedsFraction(true) => NEEDS_FRACTION,
        Advice::NeedsFraction(false) => NO_FRACTION,
        Advice::AimFor(_) => AIM_FOR,
        Advice::Try(_) => TRY,
    }
}

pub fn advice(advice: &Advice, hand: &Puzzle) -> String {
    advice_phrase(advice).with(&[&match advice {
        Advice::Technique(technique) => {
            return [
                learn::name(*technique).text(),
                common::STOP.text(),
                advice_phrase(advice).text(),
            ]
            .concat();
        }
        Advice::NeedsFraction(_) => String::new(),
        Advice::AimFor(step) => AsIn(hand.cards(), &Operation(step)).pretty(),
        Advice::Try(step) => AsIn(hand.cards(), step).pretty(),
    }])
}

pub fn remark(remark: &Remark, hand: &Puzzle) -> String {
    let (target, show) = (hand.target(), |math: &dyn Print| AsIn(hand.cards(), math).pretty());
    match remark {
        Remark::DeadEnd { step, only_found: false, .. } => {
            DEAD_END.with(&[&show(&Operation(step)), &target.pretty()])
        }
        Remark::DeadEnd { step, .. } => NOTHING_NEW.with(&[&show(&Operation(step))]),
        Remark::AlreadyThere => ALREADY_THERE.with(&[&target.pretty()]),
        Remark::Impossible => IMPOSSIBLE.with(&[&target.pretty()]),
        Remark::TryValues { values, is_dead_end: false } => TRY.with(&[&values.pretty()]),
        Remark::TryValues { values, .. } => OTHER_VALUES.with(&[&values.pretty()]),
        Remark::CannotTell => CANNOT_TELL.into(),
        Remark::MendFirst => MEND_FIRST.into(),
        Remark::NoMoreHints => NO_MORE_HINTS.into(),
        Remark::CannotCall => CANNOT_CALL.into(),
        Remark::NotImpossible => NOT_IMPOSSIBLE.into(),
    }
}

pub fn find(find: Find) -> String {
    let place = match find {
        Find::New => return NEW_SOLUTION.into(),
        Find::Reordered(0) => FIRST,
        Find::Reordered(1) => SECOND,
        Find::Reordered(2) => THIRD,
        Find::Reordered(3) => FOURTH,
        Find::Reordered(_) => EARLIER,
    };
    REORDERED.with(&[&place])
}
