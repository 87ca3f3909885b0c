//! The words of the teacher's tools.

use super::{Phrase, common, count, dotted, faults, phrases, play, solve};
use crate::engine::{Puzzle, Rules};
use crate::game::atlas::{Band, Show, Sort};
use crate::game::report::{self, Report};
use crate::game::worksheet::Worksheet;
use crate::jobs::{Checked, CheckedRow};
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
        report.needs_fractions.then(|| solve::NEEDS_FRACTION.into()),
    ])
}

pub fn instructions(rules: Rules) -> String {
    let task = if rules.may_leave_cards() { INSTRUCTIONS_ANY } else { INSTRUCTIONS };
    let signs: Vec<_> = rules.ops.iter().map(print::sign).collect();
    let steps = [(!rules.fractions, WHOLE_STEPS), (!rules.negatives, NO_NEGATIVE_STEPS)];
    let steps: String =
        steps.iter().filter(|(applies, _)| *applies).map(|(_, rule)| rule.text()).collect();
    format!("{task}{}{steps}", SIGNS.with(&[&signs.join(" ")]))
}

pub fn shortfall(sheet: &Worksheet) -> Option<String> {
    sheet.shortfall().map(|found| match found {
        0 => play::NOTHING_FITS.into(),
        _ => FEWER_FIT.with(&[&found, &sheet.count]),
    })
}

/// `4 checked: 2 solvable, 1 impossible, 1 unreadable`.
pub fn tally(checked: &Checked) -> String {
    if checked.rows.is_empty() {
        return NO_HANDS.into();
    }
    let verdicts = checked.rows.iter().map(|row| row.report.as_ref().ok().map(Report::solvable));
    let number = |verdict| verdicts.clone().filter(|other| *other == verdict).count();
    let [all, solvable, impossible] =
        [checked.rows.len(), number(Some(Some(true))), number(Some(Some(false)))].map(count);
    let rare = [(number(Some(None)), ALSO_UNKNOWN), (number(None), ALSO_UNREAD)];
    let rare =
        rare.iter().filter(|(rows, _)| *rows > 0).map(|(rows, also)| also.with(&[&count(*rows)]));
    CHECKED.with(&[&all, &solvable, &impossible]) + &rare.collect::<String>()
}

pub fn skipped(lines: &[usize]) -> Option<String> {
    const MOST_NAMED: usize = 20;
    let named: Vec<_> = lines.iter().take(MOST_NAMED).map(usize::to_string).collect();
    let more = if lines.len() > MOST_NAMED { "…" } else { "" };
    (!lines.is_empty()).then(|| SKIPPED.with(&[&(named.join(", ") + more), &lines.len()]))
}

pub fn checked_csv(checked: &Checked) -> String {
    fn row(row: &CheckedRow) -> Result<&Report, String> {
        row.report.as_ref().map_err(|error| LINE_PROBLEM.with(&[&row.line, &faults::hand(error)]))
    }
    report::csv(checked.rows.iter().map(row))
}
