//! What is said of a checked list, on screen and in its CSV.

use super::{Phrase, count, faults, phrases, play};
use crate::engine::Puzzle;
use crate::game::check::CheckedRow;
use crate::game::grade::Mark;
use crate::game::judge::{Prompt, Verdict, judge};
use crate::game::report::{self, Report};
use crate::jobs::Checked;
use crate::notation::csv;
use crate::notation::list::{Plan, Role};

phrases!("check");

pub fn role(role: Role) -> Phrase {
    match role {
        Role::Card => CARD,
        Role::Hand => HAND,
        Role::SecondHand => super::solve::SECOND_HAND,
        Role::Target => TARGET,
        Role::Answer => ANSWER,
        Role::Label => LABEL,
        Role::Ignore => IGNORE,
    }
}

pub fn mark(mark: Mark) -> Phrase {
    match mark {
        Mark::Right | Mark::RightlyImpossible => RIGHT,
        Mark::Blank => BLANK,
        Mark::WrongValue => WRONG_VALUE,
        Mark::MissedSolution => MISSED_SOLUTION,
        Mark::WrongCards => WRONG_CARDS,
        Mark::Unfinished => UNFINISHED,
        Mark::BadStep => BAD_STEP,
        Mark::Unreadable => UNREADABLE,
        Mark::Unknown => UNKNOWN,
        Mark::Unproved => UNPROVED,
    }
}

/// Why `answer` got its mark. Unlike the game's messages, it never asks for more typing.
pub fn reason(puzzle: &Puzzle, answer: &str, mark: Mark) -> String {
    let judgement = judge(puzzle, answer);
    match (mark, &judgement.verdict) {
        (Mark::Blank, _) => NO_ANSWER.into(),
        (Mark::RightlyImpossible, _) => play::RIGHTLY_IMPOSSIBLE.into(),
        (Mark::MissedSolution, _) => CAN_BE_SOLVED.into(),
        (Mark::Unproved, _) => CANNOT_PROVE.into(),
        (_, Verdict::Incomplete(Prompt::KeepGoing | Prompt::PickValues)) => STOPS_SHORT.into(),
        (_, Verdict::Incomplete(Prompt::OtherHand)) => ONE_HAND_ONLY.into(),
        _ => faults::answer(&judgement, answer),
    }
}

pub fn unusual(row: &CheckedRow) -> Option<String> {
    let cards = row.report.as_ref().ok()?.puzzle.cards().len();
    Some(UNUSUAL.with(&[&cards, &row.usual_cards?]))
}

/// `4 checked: 2 solvable, 1 impossible, 1 unreadable`.
pub fn tally(rows: &[CheckedRow]) -> String {
    if rows.is_empty() {
        return NO_HANDS.into();
    }
    let verdicts = rows.iter().map(|row| row.report.as_ref().ok().map(Report::solvable));
    let number = |verdict| verdicts.clone().filter(|other| *other == verdict).count();
    let [all, solvable, impossible] =
        [rows.len(), number(Some(Some(true))), number(Some(Some(false)))].map(count);
    let unusual = rows.iter().filter_map(unusual).count();
    let rare =
        [(number(Some(None)), ALSO_UNKNOWN), (number(None), ALSO_UNREAD), (unusual, ALSO_UNUSUAL)];
    let rare =
        rare.iter().filter(|(rows, _)| *rows > 0).map(|(rows, also)| also.with(&[&count(*rows)]));
    CHECKED.with(&[&all, &solvable, &impossible]) + &rare.collect::<String>()
}

/// `3 of 6 answers right`, for a list that has any.
pub fn score(rows: &[CheckedRow]) -> Option<String> {
    let marks = rows.iter().filter_map(|row| row.mark);
    let (right, all) = (marks.clone().filter(|mark| mark.is_right()).count(), marks.count());
    (all > 0).then(|| SCORE.with(&[&count(right), &count(all)]))
}

pub fn passed_over(lines: &[usize]) -> Option<String> {
    const MOST_NAMED: usize = 20;
    let named: Vec<_> = lines.iter().take(MOST_NAMED).map(usize::to_string).collect();
    let more = if lines.len() > MOST_NAMED { "…" } else { "" };
    (!lines.is_empty()).then(|| SKIPPED.with(&[&(named.join(", ") + more), &lines.len()]))
}

/// The CSV's header for a list that is read by `plan`.
pub fn columns(plan: &Plan) -> Vec<&'static str> {
    let graded = ["answer", "verdict", "reason"].into_iter().filter(|_| plan.has(Role::Answer));
    report::COLUMNS
        .into_iter()
        .chain(graded)
        .chain(plan.has(Role::Label).then_some("label"))
        .collect()
}

/// Plain ASCII spares a file its byte-order mark.
pub fn in_ascii(message: &str) -> String {
    message.replace(['“', '”', '’'], "'").replace('−', "-")
}

/// A cell for each of the [`columns`].
pub fn cells(row: &CheckedRow, plan: &Plan) -> Vec<String> {
    let mut cells = Vec::from(match &row.report {
        Ok(report) => report.cells(),
        Err(error) => {
            report::problem_cells(in_ascii(&LINE_PROBLEM.with(&[&row.line, &faults::hand(error)])))
        }
    });
    if let Some(answer) = &row.answer {
        let graded = row.report.as_ref().ok().zip(row.mark);
        let reason = graded.map(|(report, mark)| in_ascii(&reason(&report.puzzle, answer, mark)));
        let verdict = row.mark.map(Mark::state).unwrap_or_default();
        cells.extend([
            csv::guard_expression(answer.clone()),
            verdict.into(),
            reason.unwrap_or_default(),
        ]);
    }
    cells.extend(plan.has(Role::Label).then(|| row.label.clone()));
    cells
}

pub fn csv(checked: &Checked) -> String {
    csv::file(&columns(&checked.plan), checked.rows.iter().map(|row| cells(row, &checked.plan)))
}
