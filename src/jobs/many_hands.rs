//! Jobs that go through many hands.

use serde::{Deserialize, Serialize};

use super::{Cache, Job, Message, Tell};
use crate::course::Lesson;
use crate::deal::Deal;
use crate::engine::{Puzzle, Technique};
use crate::hand::Report;

impl Job for Deal {
    type Early = ();
    type Reply = Vec<Puzzle>;

    fn is_instant(&self) -> bool {
        self.is_quick()
    }

    fn run(self, _: &mut Cache, tell: Tell<Self>) -> Vec<Puzzle> {
        self.hands(&mut |share| tell(Message::Progress(share)))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reports(pub Vec<Puzzle>);

impl Job for Reports {
    type Early = ();
    type Reply = Vec<Report>;

    fn is_instant(&self) -> bool {
        self.0.len() <= 40 && self.0.iter().all(|hand| hand.is_instant() && hand.cards().len() <= 4)
    }

    fn run(self, cache: &mut Cache, tell: Tell<Self>) -> Vec<Report> {
        if !cache.reports.iter().map(|report| &report.puzzle).eq(&self.0) {
            let mut reporter = Reporter::new(self.0.len());
            let progress = &mut |share| tell(Message::Progress(share));
            cache.reports = self.0.iter().map(|puzzle| reporter.report(puzzle, progress)).collect();
        }
        cache.reports.clone()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DealLesson {
    pub lesson: Lesson,
    pub seed: u32,
}

impl Job for DealLesson {
    type Early = ();
    type Reply = Vec<Puzzle>;

    fn run(self, _: &mut Cache, _: Tell<Self>) -> Vec<Puzzle> {
        self.lesson.hands(self.seed)
    }
}

/// Those of some hands that a technique solves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolvedBy(pub Technique, pub Vec<Puzzle>);

impl Job for SolvedBy {
    type Early = ();
    type Reply = Vec<Puzzle>;

    fn run(self, _: &mut Cache, _: Tell<Self>) -> Vec<Puzzle> {
        self.1.into_iter().filter(|hand| Technique::all_of(hand).contains(&self.0)).collect()
    }
}

/// Reports on hands in turn, and tells how far it has got often enough, but not for every quick one.
pub(super) struct Reporter {
    done: usize,
    total: usize,
}

impl Reporter {
    const QUICK_HANDS_A_MESSAGE: usize = 256;

    pub fn new(total: usize) -> Reporter {
        Reporter { done: 0, total }
    }

    pub fn report(&mut self, puzzle: &Puzzle, progress: &mut dyn FnMut(f32)) -> Report {
        if self.done.is_multiple_of(Self::QUICK_HANDS_A_MESSAGE) || !puzzle.is_instant() {
            progress(self.done as f32 / self.total as f32);
        }
        self.done += 1;
        Report::new(puzzle)
    }
}
