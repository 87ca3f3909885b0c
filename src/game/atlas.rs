//! Every hand of a deck: which to show, in what order, and how they add up.

use super::deck::{Deck, hands_within};
use super::report::Report;
use crate::engine::difficulty::Level;
use crate::engine::{Preset, Puzzle, Rules};

pub fn hands(deck: Deck, target: i32) -> Vec<Puzzle> {
    let hands = hands_within(&deck.cards(Preset::Classic), Preset::Classic.hand_size());
    hands
        .into_iter()
        .filter_map(|cards| Puzzle::new(cards, target, Rules::default()).ok())
        .collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Show {
    All,
    Solvable,
    Unsolvable,
    NeedsFractions,
    SingleSolution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Cards,
    Easiest,
    Hardest,
    MostSolutions,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filter {
    /// Cards that the hand must hold, repeats included.
    pub holding: Vec<i32>,
    pub level: Option<Level>,
    pub show: Show,
    pub sort: Sort,
}

impl Filter {
    /// The hands to show, in order.
    pub fn apply<'a>(&self, reports: &[&'a Report]) -> Vec<&'a Report> {
        let mut shown: Vec<u64> = Vec::new();
        for (report, at) in reports.iter().zip(0..).filter(|(report, _)| self.admits(report)) {
            let effort = report.rating.map(|rating| (rating.seconds * 1000.0) as u32);
            let key = match self.sort {
                Sort::Cards => 0,
                Sort::Easiest => effort.unwrap_or(u32::MAX),
                Sort::Hardest => u32::MAX - effort.unwrap_or(0),
                Sort::MostSolutions => u32::MAX - report.solutions as u32,
            };
            // Packed, to share the one sort that the search already brings into the download.
            shown.push(u64::from(key) << 32 | at);
        }
        shown.sort_unstable();
        shown.into_iter().map(|packed| reports[packed as u32 as usize]).collect()
    }

    fn admits(&self, report: &Report) -> bool {
        let count = |cards: &[i32], card: i32| cards.iter().filter(|&&other| other == card).count();
        self.holding
            .iter()
            .all(|&card| count(report.puzzle.cards(), card) >= count(&self.holding, card))
            && self
                .level
                .is_none_or(|level| report.rating.is_some_and(|rating| rating.level == level))
            && self.show.admits(report)
    }
}

impl Sort {
    pub const ALL: [Sort; 4] = [Sort::Cards, Sort::Easiest, Sort::Hardest, Sort::MostSolutions];

    /// The name in links.
    pub fn key(self) -> &'static str {
        ["cards", "easiest", "hardest", "solutions"][self as usize]
    }
}

impl Show {
    pub const ALL: [Show; 5] =
        [Show::All, Show::Solvable, Show::Unsolvable, Show::NeedsFractions, Show::SingleSolution];

    /// The name in links.
    pub fn key(self) -> &'static str {
        ["all", "solvable", "unsolvable", "fractions", "single"][self as usize]
    }

    pub fn admits(self, report: &Report) -> bool {
        match self {
            Show::All => true,
            Show::Solvable => report.solutions > 0,
            Show::Unsolvable => report.solutions == 0,
            Show::NeedsFractions => report.needs_fractions,
            Show::SingleSolution => report.solutions == 1,
        }
    }
}

/// The four levels, then solvable but not rated, then impossible.
pub const BANDS: usize = 6;

/// For each total of the cards, from 0 up, how many hands fall in each band.
pub fn by_total(reports: &[&Report]) -> Vec<[u32; BANDS]> {
    let mut totals = Vec::new();
    for report in reports {
        let total = report.puzzle.cards().iter().sum::<i32>() as usize;
        let unrated = Level::ALL.len() + usize::from(report.solutions == 0);
        totals.resize(totals.len().max(total + 1), [0; BANDS]);
        totals[total][report.rating.map_or(unrated, |rating| rating.level as usize)] += 1;
    }
    totals
}
