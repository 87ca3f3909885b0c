//! What is said of classes.

use super::{Phrase, dotted, phrases, results, teach};
use crate::school::{Attainment, Class, ClassBook, Register, Stranger};
use crate::sets::Row;
use crate::store::Id;

phrases!("class");

/// A class with no name goes by its place.
pub fn names(classes: &[Class]) -> Vec<(Id, String)> {
    let name = |(class, place): (&Class, usize)| {
        (class.id, if class.name.is_empty() { UNNAMED.with(&[&place]) } else { class.name.clone() })
    };
    classes.iter().zip(1..).map(name).collect()
}

pub fn heading(book: &ClassBook) -> String {
    dotted([Some(book.class.name.clone()), Some(PUPILS.with(&[&book.class.pupils.len()]))])
}

pub fn percent(share: Option<usize>) -> String {
    share.map(|it| format!("{it}%")).unwrap_or_default()
}

/// `60% → 75%`.
pub fn trend(attainment: &Attainment) -> String {
    attainment.trend.map(|(earlier, later)| format!("{earlier}% → {later}%")).unwrap_or_default()
}

pub fn in_brief(attainment: &Attainment) -> String {
    dotted([attainment.average.map(|it| results::AVERAGE.with(&[&it])), Some(trend(attainment))])
}

/// `7/10`, `7/10 · late` or `missing`.
pub fn result(set: &Register, pupil: &str) -> String {
    let handed_in =
        |row: &Row| dotted([Some(results::score(row)), Some(results::remark(&set.book, row))]);
    set.row_of(pupil).map_or(MISSING.into(), handed_in)
}

pub fn stranger(Stranger { name, work, .. }: &Stranger) -> String {
    let name = if name.is_empty() { results::NO_NAME.into() } else { name.clone() };
    let work = work
        .as_ref()
        .map(|(set, right)| format!("{}, {right}/{}", teach::title(set), set.hands().len()));
    dotted([Some(name), work])
}
