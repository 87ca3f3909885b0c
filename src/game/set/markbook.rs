//! A class's answers to a set, each judged afresh.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::HandSet;
use super::hand_in::{Answer, Pupil};
use crate::engine::{Puzzle, Technique};
use crate::game::grade::{Mark, grade};

const MOST_MISSED: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Markbook {
    pub set: HandSet,
    pub rows: Vec<Row>,
    /// Of the easiest solution of each hand, or if it is not rated the simplest.
    techniques: Vec<Option<Technique>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub pupil: Pupil,
    /// One for each of their answers.
    marks: Vec<Mark>,
}

impl Row {
    /// `None` for a hand that they did not reach.
    pub fn marked(&self, at: usize) -> Option<(&Answer, Mark)> {
        self.pupil.answers.get(at).zip(self.marks.get(at).copied())
    }

    pub fn score(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_right()).count()
    }
}

/// Leaves out the hands that were not reached, and the answers that could not be judged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub missed: usize,
    pub of: usize,
}

impl Markbook {
    /// Tells `progress` the share done.
    pub fn new(set: HandSet, pupils: Vec<Pupil>, progress: &mut dyn FnMut(f32)) -> Markbook {
        let mut rows: Vec<Row> =
            pupils.into_iter().map(|pupil| Row { pupil, marks: Vec::new() }).collect();
        for (at, hand) in set.hands.iter().enumerate() {
            progress(at as f32 / set.hands.len() as f32);
            let solvable = std::cell::LazyCell::new(|| hand.solvable());
            for Row { pupil, marks } in &mut rows {
                marks.extend(
                    pupil.answers.get(at).map(|it| grade(hand, &it.text, || *solvable).mark),
                );
            }
        }
        Markbook { techniques: set.hands.iter().map(technique).collect(), set, rows }
    }

    fn tally(&self, is_counted: impl Fn(usize) -> bool) -> Tally {
        let places = (0..self.set.hands.len()).filter(|&at| is_counted(at));
        let marks = places.flat_map(|at| self.rows.iter().filter_map(move |row| row.marks.get(at)));
        marks.filter(|mark| mark.is_certain()).fold(
            Tally::default(),
            |Tally { missed, of }, mark| Tally {
                missed: missed + usize::from(!mark.is_right()),
                of: of + 1,
            },
        )
    }

    /// The hands that most pupils missed, worst first.
    pub fn missed_hands(&self) -> Vec<(Puzzle, Tally)> {
        let hands = self.set.hands.iter().enumerate();
        worst(hands.map(|(at, hand)| (hand.clone(), self.tally(|other| other == at))), |tally| {
            tally.missed
        })
    }

    /// By the share of answers that missed, since some techniques have more hands than others.
    pub fn missed_techniques(&self) -> Vec<(Technique, Tally)> {
        let tally = |it| (it, self.tally(|at| self.techniques[at] == Some(it)));
        worst(Technique::ALL.into_iter().map(tally), |tally| tally.missed * 1000 / tally.of)
    }
}

fn technique(hand: &Puzzle) -> Option<Technique> {
    let simplest = || hand.is_instant().then(|| hand.problem().solve().expr(0)).flatten();
    Technique::natural_for(hand).or_else(|| Technique::of(hand, &simplest()?))
}

fn worst<T>(all: impl Iterator<Item = (T, Tally)>, badness: fn(Tally) -> usize) -> Vec<(T, Tally)> {
    let mut missed: Vec<_> = all.filter(|(_, tally)| tally.missed > 0).collect();
    missed.sort_by_key(|(_, tally)| Reverse(badness(*tally)));
    missed.truncate(MOST_MISSED);
    missed
}
