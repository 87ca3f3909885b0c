//! A class's answers to a set, each judged afresh against the hand that its pupil had.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::hand_in::{Answer, Filed, HandIn, Pupil};
use super::hand_set::HandSet;
use crate::engine::{Puzzle, Technique};
use crate::hand::{Mark, grade};
use crate::notation::{Day, Moment};
use crate::store::Id;

const MOST_MISSED: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Markbook {
    pub set: HandSet,
    /// The set's hands, and then any others that a pupil had in another version of it.
    pub columns: Vec<Puzzle>,
    /// The first finished comes first.
    pub rows: Vec<Row>,
    /// Of the easiest solution of each column, or if it is not rated the simplest.
    techniques: Vec<Option<Technique>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// Where its result is filed.
    pub record: (Id, Id),
    pub pupil: Pupil,
    pub finished: Option<Moment>,
    /// Whether an earlier result from the same pupil counts instead.
    pub is_repeat: bool,
    /// The column of each hand that they had.
    pub columns: Vec<usize>,
    /// One for each of their answers.
    marks: Vec<Mark>,
}

impl Row {
    /// `None` for a hand that they did not reach, or did not have.
    pub fn marked(&self, column: usize) -> Option<(&Answer, Mark)> {
        let at = self.columns.iter().position(|&it| it == column)?;
        self.pupil.answers.get(at).zip(self.marks.get(at).copied())
    }

    pub fn score(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_right()).count()
    }

    pub fn is_late(&self, due: Option<Day>) -> bool {
        self.finished.zip(due).is_some_and(|(finished, due)| finished.day > due)
    }
}

/// The share of their hands that were right, as a whole number of percent.
pub fn percent_right<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Option<usize> {
    let add = |(right, hands), row: &Row| (right + row.score(), hands + row.columns.len());
    let (right, hands) = rows.into_iter().fold((0, 0), add);
    (right * 100 + hands / 2).checked_div(hands)
}

/// Leaves out the hands that were not reached, and the answers that could not be judged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Missed {
    pub missed: usize,
    pub of: usize,
}

impl Missed {
    fn among(marks: impl Iterator<Item = Mark>) -> Missed {
        let add = |Missed { missed, of }, mark: Mark| Missed {
            missed: missed + usize::from(!mark.is_right()),
            of: of + 1,
        };
        marks.filter(|mark| mark.is_certain()).fold(Missed::default(), add)
    }

    /// One in four or more, and not just one pupil of several.
    fn is_many(self) -> bool {
        self.missed * 4 >= self.of && self.missed >= self.of.clamp(1, 2)
    }
}

impl Markbook {
    /// Tells `progress` the share done.
    pub fn new(set: HandSet, results: &[Filed], progress: &mut dyn FnMut(f32)) -> Markbook {
        let mut works: Vec<_> = results.iter().filter_map(|it| Some((it, it.open()?))).collect();
        works.sort_by_key(|(filed, work)| work.finished.map_or(filed.at, |it| it.at));
        let (mut columns, mut places) = (Vec::new(), FxHashMap::default());
        let mut column_of = |hand: &Puzzle| {
            *places.entry(hand.sorted()).or_insert_with(|| {
                columns.push(hand.clone());
                columns.len() - 1
            })
        };
        set.hands.iter().for_each(|hand| _ = column_of(hand));
        // Pupils give the same answers, and a search may be slow.
        let (mut known, mut solvable) = (FxHashMap::default(), FxHashMap::default());
        let mut rows = Vec::new();
        for (filed, HandIn { set, pupil, finished }) in works {
            progress(rows.len() as f32 / results.len() as f32);
            let columns: Vec<usize> = set.hands.iter().map(&mut column_of).collect();
            let mark = |((hand, &column), answer): ((&Puzzle, &usize), &Answer)| {
                let search = || *solvable.entry(column).or_insert_with(|| hand.solvable());
                *known
                    .entry((column, answer.text.clone()))
                    .or_insert_with(|| grade(hand, &answer.text, search).mark)
            };
            let marks = set.hands.iter().zip(&columns).zip(&pupil.answers).map(mark).collect();
            rows.push(Row {
                record: (filed.set, filed.id),
                pupil,
                finished,
                is_repeat: false,
                columns,
                marks,
            });
        }
        Markbook { techniques: columns.iter().map(technique).collect(), set, columns, rows }
    }

    pub fn counted(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| !row.is_repeat)
    }

    /// The hands that many pupils missed, worst first.
    pub fn missed_hands(&self) -> Vec<(Puzzle, Missed)> {
        let tally =
            |column| Missed::among(self.counted().filter_map(|row| Some(row.marked(column)?.1)));
        worst(self.columns.iter().enumerate().map(|(column, hand)| (hand.clone(), tally(column))))
    }

    pub fn missed_techniques(&self) -> Vec<(Technique, Missed)> {
        weak_techniques(&self.counted().map(|row| (self, row)).collect::<Vec<_>>())
    }
}

/// Of any results, each with its book. The worst comes first.
pub fn weak_techniques(results: &[(&Markbook, &Row)]) -> Vec<(Technique, Missed)> {
    let marks = |technique| {
        results.iter().flat_map(move |(book, row)| {
            let marks = row.columns.iter().zip(&row.marks);
            marks
                .filter(move |&(&column, _)| book.techniques[column] == Some(technique))
                .map(|it| *it.1)
        })
    };
    worst(Technique::ALL.into_iter().map(|it| (it, Missed::among(marks(it)))))
}

fn technique(hand: &Puzzle) -> Option<Technique> {
    let simplest = || hand.is_instant().then(|| hand.problem().solve().expr(0)).flatten();
    Technique::natural_for(hand).or_else(|| Technique::of(hand, &simplest()?))
}

fn worst<T>(all: impl Iterator<Item = (T, Missed)>) -> Vec<(T, Missed)> {
    let mut missed: Vec<_> = all.filter(|(_, tally)| tally.is_many()).collect();
    missed.sort_by_key(|(_, tally)| Reverse(tally.missed * 1000 / tally.of));
    missed.truncate(MOST_MISSED);
    missed
}
