//! What a pupil is told while doing a set.

use super::{Phrase, common, dotted, phrases, play, results};
use crate::hand::Ending;
use crate::sets::{Homework, Stage};
use crate::sitting::Activity;

phrases!("homework");

/// The line under the title.
pub fn place(homework: &Homework) -> String {
    let (set, hand) = (&homework.set, homework.hand().map(|hand| &hand.puzzle));
    let place = match homework.stage() {
        Stage::Hand(at) => Some(play::DAILY_STAGE.with(&[&(at + 1), &set.hands().len()])),
        Stage::Redoing(at) => Some(REDOING.with(&[&(at + 1)])),
        Stage::Waiting | Stage::Finished => None,
    };
    let goal = hand.filter(|_| !set.is_titled_by_target()).map(common::goal);
    dotted([place, goal, hand.map(|hand| common::differences(hand.rules()))])
}

pub fn due(homework: &Homework) -> String {
    let is_open = matches!(homework.stage(), Stage::Waiting | Stage::Hand(_));
    results::due(&homework.set).filter(|_| is_open).unwrap_or_default()
}

/// The answer's own status speaks for a hand that is solved.
pub fn ending(ending: Ending) -> Option<Phrase> {
    match ending {
        Ending::Skipped => Some(play::SKIPPED),
        Ending::CalledImpossible => Some(CALLED_IMPOSSIBLE),
        _ => None,
    }
}

/// The small print under the score.
pub fn remarks(homework: &Homework) -> String {
    let mended = homework.mended().len();
    dotted([
        homework.is_out_of_time().then(|| OUT_OF_TIME.into()),
        Some(TOOK.with(&[&super::clock(homework.spent_ms())])),
        (mended > 0).then(|| MENDED.with(&[&mended])),
    ])
}

pub fn onward(homework: &Homework) -> Phrase {
    if homework.is_on_last_hand() { play::SEE_RESULT } else { play::NEXT_HAND }
}
