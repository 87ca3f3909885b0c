//! What is said of the results of a set, on screen and in their CSV.

use super::{Phrase, check, count, phrases, teach};
use crate::game::grade::Mark;
use crate::game::set::folder::Filing;
use crate::game::set::hand_in::{Pupil, Unread};
use crate::game::set::markbook::{Markbook, Row};
use crate::notation::{MAX_CHARS, csv, excerpt, print};

phrases!("results");

const COLUMNS: [&str; 9] =
    ["pupil", "cards", "target", "answer", "verdict", "seconds", "reason", "number", "set"];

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

pub fn filed(Filing { links, added, drafts, unread }: &Filing) -> String {
    let sentences = [
        (*links == 0 && unread.is_empty()).then(|| NO_LINKS.into()),
        (*added > 0).then(|| ADDED.with(&[&count(*added)])),
        (links > added).then(|| ALREADY_HERE.with(&[&count(links - added)])),
        (drafts.len() > 1).then(|| SEVERAL_SETS.with(&[&drafts.len()])),
        (!unread.is_empty()).then(|| UNREAD.with(&[&count(unread.len())])),
    ];
    sentences.into_iter().flatten().collect()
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
        Some((answer, mark)) => check::reason(&book.set.hands()[at], &answer.text, mark),
    }
}

/// A row for each pupil and hand.
pub fn csv(book: &Markbook) -> String {
    let (hands, title) = (book.set.hands(), teach::title(&book.set));
    let cells = |(row, at): (&Row, usize)| {
        let (answer, mark) = row.marked(at).unzip();
        vec![
            row.pupil.name.clone(),
            print::hand(&hands[at].sorted(), " "),
            hands[at].target().to_string(),
            answer.map(|it| csv::guard_expression(it.text.clone())).unwrap_or_default(),
            mark.unwrap_or(Mark::Blank).state().into(),
            answer.map(|it| csv::seconds(it.ms)).unwrap_or_default(),
            check::in_ascii(&reason(book, row, at)),
            (at + 1).to_string(),
            title.clone(),
        ]
    };
    let places = book.rows.iter().flat_map(|row| (0..hands.len()).map(move |at| (row, at)));
    csv::file(&COLUMNS, places.map(cells))
}
