//! The words of the teacher's tools.

use super::{Phrase, common, dotted, phrases, solve};
use crate::engine::Puzzle;
use crate::explore::{Show, Sort};
use crate::hand::{Band, Report};

phrases!("tools");

pub fn show(show: Show) -> Phrase {
    match show {
        Show::All => ALL_HANDS,
        Show::Solvable => SOLVABLE,
        Show::Unsolvable => UNSOLVABLE,
        Show::NeedsFractions => NEED_FRACTIONS,
        Show::SingleSolution => SINGLE_SOLUTION,
    }
}

pub fn sort(sort: Sort) -> Phrase {
    match sort {
        Sort::Cards => BY_CARDS,
        Sort::Easiest => EASIEST,
        Sort::Hardest => HARDEST,
        Sort::MostSolutions => MOST_SOLUTIONS,
    }
}

pub fn band(band: Band) -> Phrase {
    match band {
        Band::Rated(level) => common::level(Some(level)),
        Band::Unrated => UNRATED,
        Band::Impossible => UNSOLVABLE,
    }
}

/// The small print of a hand in a list.
pub fn details(report: &Report) -> String {
    dotted([
        (report.puzzle.target() != Puzzle::USUAL_TARGET).then(|| common::goal(&report.puzzle)),
        solve::rating(report)
            .or(report.rating.map(|rating| common::level(Some(rating.level)).into())),
        solve::needs_fraction(report),
    ])
}
