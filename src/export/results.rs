//! The results of a set, and of a class.

use super::lists::in_ascii;
use crate::hand::Mark;
use crate::notation::{Day, calendar, csv, print};
use crate::school::{ClassBook, Folder, Register};
use crate::sets::{Markbook, Row};
use crate::words::{results, teach};

const COLUMNS: [&str; 9] =
    ["pupil", "cards", "target", "answer", "verdict", "seconds", "reason", "number", "set"];

/// A row for each pupil and hand.
pub fn results_csv(book: &Markbook) -> String {
    let (hands, title) = (&book.columns, csv::guard_name(&teach::title(&book.set)));
    let cells = |(row, place, at): (&Row, usize, usize)| {
        let (answer, mark) = row.marked(at).unzip();
        vec![
            csv::guard_name(&row.pupil.name),
            print::hand(&hands[at].sorted(), " "),
            hands[at].target().to_string(),
            answer.map(|it| csv::guard_expression(it.text.clone())).unwrap_or_default(),
            mark.unwrap_or(Mark::Blank).state().into(),
            answer.map(|it| csv::seconds(it.ms)).unwrap_or_default(),
            in_ascii(&results::reason(book, row, at)),
            (place + 1).to_string(),
            title.clone(),
        ]
    };
    let places = book
        .rows
        .iter()
        .flat_map(|row| row.columns.iter().enumerate().map(move |(place, &at)| (row, place, at)));
    csv::file(&COLUMNS, places.map(cells))
}

/// A row for each pupil and set.
pub fn term_csv(term: &ClassBook) -> String {
    let cells = |(pupil, (folder, set)): (&String, &(Folder, Register))| {
        let (row, date) =
            (set.row_of(pupil), |day: Option<Day>| day.map(calendar::date).unwrap_or_default());
        vec![
            csv::guard_name(pupil),
            csv::guard_name(&teach::title(&set.book.set)),
            row.map(|it| it.score().to_string()).unwrap_or_default(),
            row.map_or(set.book.set.hands().len(), |it| it.columns.len()).to_string(),
            set.status_of(pupil).into(),
            date(Some(folder.made.day)),
            date(set.book.set.due),
            date(row.and_then(|it| Some(it.finished?.day))),
            row.map(|it| csv::seconds(it.pupil.ms())).unwrap_or_default(),
        ]
    };
    let places =
        term.class.pupils.iter().flat_map(|pupil| term.sets.iter().map(move |set| (pupil, set)));
    csv::file(
        &["pupil", "set", "right", "hands", "status", "made", "due", "finished", "seconds"],
        places.map(cells),
    )
}
