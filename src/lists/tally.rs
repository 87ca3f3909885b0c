//! Adds up checked rows as they come.

use super::marking::CheckedRow;
use crate::hand::{Band, Mark};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub right: usize,
    pub answers: usize,
}

impl Score {
    /// A pupil who was absent gave no answer.
    pub fn add(&mut self, row: &CheckedRow) {
        self.right += usize::from(row.mark.is_some_and(Mark::is_right));
        self.answers += usize::from(row.mark.is_some() && !row.is_absent());
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub rows: usize,
    pub solvable: usize,
    pub impossible: usize,
    /// Hands for which a bounded search found nothing.
    pub unsettled: usize,
    pub unreadable: usize,
    pub absent: usize,
    /// Hands with another number of cards than most.
    pub unusual: usize,
    pub score: Score,
    by_band: Vec<(Band, Score)>,
    marks: Vec<(Mark, usize)>,
}

fn entry<K: PartialEq, V: Default>(entries: &mut Vec<(K, V)>, key: K) -> &mut V {
    let at = entries.iter().position(|it| it.0 == key).unwrap_or_else(|| {
        entries.push((key, V::default()));
        entries.len() - 1
    });
    &mut entries[at].1
}

impl Tally {
    pub fn of(rows: &[CheckedRow]) -> Tally {
        let mut tally = Tally::default();
        for row in rows {
            tally.add(row);
        }
        tally
    }

    pub fn add(&mut self, row: &CheckedRow) {
        self.rows += 1;
        self.absent += usize::from(row.is_absent());
        let Ok(report) = &row.report else {
            return self.unreadable += usize::from(!row.is_absent());
        };
        match report.solvable() {
            Some(true) => self.solvable += 1,
            Some(false) => self.impossible += 1,
            None => self.unsettled += 1,
        }
        self.unusual += usize::from(row.usual_cards.is_some());
        self.score.add(row);
        entry(&mut self.by_band, Band::of(report)).add(row);
        if let Some(mark) = row.mark {
            *entry(&mut self.marks, mark) += 1;
        }
    }

    /// For each band of hand that has any answers, from the easiest.
    pub fn by_band(&self) -> Vec<(Band, Score)> {
        let score = |band| self.by_band.iter().copied().find(|it| it.0 == band && it.1.answers > 0);
        Band::all().filter_map(score).collect()
    }

    /// How many answers had each kind of failure that occurs.
    pub fn failures(&self) -> Vec<(Mark, usize)> {
        Mark::FAILURES
            .into_iter()
            .filter_map(|mark| self.marks.iter().copied().find(|it| it.0 == mark))
            .collect()
    }

    pub fn in_state(&self, state: &str) -> usize {
        self.marks.iter().filter(|it| it.0.state() == state).map(|it| it.1).sum()
    }
}
