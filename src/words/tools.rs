//! The words of the teacher's tools.

use super::{Phrase, common, dotted, phrases, play, solve};
use crate::engine::Puzzle;
use crate::game::atlas::{Band, Show, Sort};
use crate::game::report::Report;
use crate::game::worksheet::Worksheet;
use crate::notation::print;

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

pub fn instructions(hand: &Puzzle) -> String {
    let rules = hand.rules();
    let unknowns = match (hand.has_unknowns(), hand.second_hand()) {
        (false, _) => "",
        (_, []) => CHOOSE_VALUES.text(),
        _ => CHOOSE_FOR_BOTH.text(),
    };
    let task = if rules.may_leave_cards() { INSTRUCTIONS_ANY } else { INSTRUCTIONS };
    let signs: Vec<_> = rules.ops.iter().map(print::sign).collect();
    let steps = [(!rules.fractions, WHOLE_STEPS), (!rules.negatives, NO_NEGATIVE_STEPS)];
    let steps: String =
        steps.iter().filter(|(applies, _)| *applies).map(|(_, rule)| rule.text()).collect();
    format!("{unknowns}{task}{}{steps}", SIGNS.with(&[&signs.join(" ")]))
}

/// For a key: the values that work, where they are several and few.
pub fn choices(report: &Report) -> Option<String> {
    const MOST_LISTED: usize = 9;
    let listed = report.bare_choices().filter(|_| report.choices.len() > 1)?;
    Some(match (report.choices.len(), report.puzzle.letters().len()) {
        (..=MOST_LISTED, 1) => VALUES_THAT_WORK.with(&[&listed.replace(' ', common::COMMA.text())]),
        (count, _) => solve::CHOICES.with(&[&count]),
    })
}

pub fn shortfall(sheet: &Worksheet) -> Option<String> {
    sheet.shortfall().map(|found| match found {
        0 => play::NOTHING_FITS.into(),
        _ => FEWER_FIT.with(&[&found, &sheet.count]),
    })
}
