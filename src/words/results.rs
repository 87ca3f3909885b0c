//! What is said of the results of a set.

use super::{Phrase, check, count, dotted, list, phrases};
use crate::engine::Puzzle;
use crate::hand::{Fault, Mark, Prompt, Verdict, judge_working};
use crate::notation::{MAX_CHARS, calendar, excerpt};
use crate::school::{Filing, Register};
use crate::sets::{HandIn, HandSet, Markbook, Pupil, Row, Unread, percent_right};

phrases!("results");

pub fn due(set: &HandSet) -> Option<String> {
    set.due.map(|day| DUE.with(&[&calendar::date(day)]))
}

pub fn name(pupil: &Pupil) -> String {
    if pupil.name.is_empty() { NO_NAME.into() } else { pupil.name.clone() }
}

/// What stands for a mark in a grid, and its `data-state`. `None` is a hand that was not reached.
pub fn sign(mark: Option<Mark>) -> (&'static str, &'static str) {
    let sign = match mark {
        None => "·",
        Some(Mark::Blank) => "–",
        Some(mark) if mark.is_right() => "✓",
        Some(mark) if mark.is_certain() => "✗",
        Some(_) => "?",
    };
    (sign, mark.unwrap_or(Mark::Blank).state())
}

/// The title of a set of the hands that were missed.
pub fn again(title: &str) -> String {
    excerpt(&AGAIN.with(&[&title]), 0..MAX_CHARS)
}

pub fn filed(Filing { safe, added, drafts, unread, unsaved }: &Filing) -> String {
    let links = &safe.len();
    let sentences = [
        (*links == 0 && unread.is_empty() && unsaved.is_empty()).then(|| NO_LINKS.into()),
        (*added > 0).then(|| ADDED.with(&[&count(*added)])),
        (links > added).then(|| ALREADY_HERE.with(&[&count(links - added)])),
        (!unsaved.is_empty()).then(|| UNSAVED.with(&[&count(unsaved.len())])),
        (drafts.len() > 1).then(|| SEVERAL_SETS.with(&[&drafts.len()])),
        (!unread.is_empty()).then(|| UNREAD.with(&[&count(unread.len())])),
    ];
    sentences.into_iter().flatten().collect()
}

pub fn not_saved(works: &[HandIn]) -> String {
    NOT_SAVED.with(&[&list(&works.iter().map(|work| name(&work.pupil)).collect::<Vec<_>>())])
}

/// `24 of 28 in · average 70%`.
pub fn summary(Register { book, expected, missing, .. }: &Register) -> String {
    let handed_in = match (expected, book.counted().count()) {
        (0, 0) => NONE_YET.into(),
        (0, results) => COUNT.with(&[&results]),
        _ => HANDED_IN.with(&[&(expected - missing.len()), expected]),
    };
    let due = due(&book.set);
    dotted([Some(handed_in), percent_right(book.counted()).map(|it| AVERAGE.with(&[&it])), due])
}

/// `7/10`.
pub fn score(row: &Row) -> String {
    format!("{}/{}", row.score(), row.columns.len())
}

/// Why a result stands out, if it does.
pub fn remark(book: &Markbook, row: &Row) -> String {
    dotted([row.is_late(book.set.due).then(|| LATE.into()), row.is_repeat.then(|| REPEAT.into())])
}

pub fn unread(unread: &Unread) -> String {
    match unread {
        Unread::Damaged(Some(name)) => DAMAGED_FROM.with(&[name]),
        Unread::Damaged(None) => DAMAGED.into(),
        Unread::Newer => NEWER.into(),
    }
}

/// Why an answer is not right. Nothing need be said of one that is.
pub fn reason(book: &Markbook, row: &Row, at: usize) -> String {
    match row.marked(at) {
        None => NOT_REACHED.into(),
        Some((_, Mark::Right)) => String::new(),
        Some((answer, mark)) => {
            let hand = &book.columns[at];
            about_pupil(hand, &answer.text)
                .unwrap_or_else(|| check::reason(hand, &answer.text, mark))
        }
    }
}

/// For the faults that the game puts to the player as "you".
fn about_pupil(hand: &Puzzle, answer: &str) -> Option<String> {
    let (phrase, place) = match judge_working(hand, answer).verdict {
        Verdict::Invalid(Fault::NotHeld, place) => (NOT_HELD, place),
        Verdict::Invalid(Fault::Overused { .. }, place) => (OVERUSED, place),
        Verdict::Invalid(Fault::HeldNegative, place) => (HELD_NEGATIVE, place),
        Verdict::Invalid(Fault::NotAsCalled | Fault::EndsOtherwise(_), place) => {
            (NOT_AS_CALLED, place)
        }
        Verdict::Incomplete(Prompt::ShowWorking) => (LAST_STEP_ONLY, 0..0),
        _ => return None,
    };
    Some(phrase.with(&[&excerpt(answer, place)]))
}
