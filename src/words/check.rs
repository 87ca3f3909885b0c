//! What is said of a checked list.

use super::{Phrase, board, count, faults, phrases};
use crate::engine::Puzzle;
use crate::hand::{Mark, Prompt, Verdict, judge_working};
use crate::lists::{CheckedRow, Opening, Plan, Reading, Role, Tally, Unsettled};
use crate::notation::{excerpt, reply};

phrases!("check");

pub fn role(role: Role) -> Phrase {
    match role {
        Role::Card => CARD,
        Role::Hand => HAND,
        Role::HandAndTarget => HAND_AND_TARGET,
        Role::Prompt => PROMPT,
        Role::OwnAnswer => OWN_ANSWER,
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
        Mark::NotBare => NOT_BARE,
        Mark::Absent => ABSENT,
    }
}

/// Why `answer` got its mark. Unlike the game's messages, it never asks for more typing.
pub fn reason(puzzle: &Puzzle, answer: &str, mark: Mark) -> String {
    let judgement = judge_working(puzzle, answer);
    match (mark, &judgement.verdict) {
        (Mark::Absent, _) => ABSENT_ROW.into(),
        (Mark::NotBare, _) => ONLY_BARE.into(),
        (Mark::Blank, _) => NO_ANSWER.into(),
        (Mark::RightlyImpossible, _) => board::RIGHTLY_IMPOSSIBLE.into(),
        (Mark::MissedSolution, _) => CAN_BE_SOLVED.into(),
        (Mark::Unreadable, _) if !reply::has_working(answer) => NO_ANSWER_FOUND.into(),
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
pub fn tally(tally: &Tally) -> String {
    let [all, solvable, impossible] = [tally.rows, tally.solvable, tally.impossible].map(count);
    let rare = [
        (tally.unsettled, ALSO_UNKNOWN),
        (tally.unreadable, ALSO_UNREAD),
        (tally.absent, ALSO_ABSENT),
        (tally.unusual, ALSO_UNUSUAL),
    ];
    let rare =
        rare.iter().filter(|(rows, _)| *rows > 0).map(|(rows, also)| also.with(&[&count(*rows)]));
    CHECKED.with(&[&all, &solvable, &impossible]) + &rare.collect::<String>()
}

/// `3 of 6 answers right`, for a list that has any.
pub fn score(tally: &Tally) -> Option<String> {
    (tally.score.answers > 0)
        .then(|| SCORE.with(&[&count(tally.score.right), &count(tally.score.answers)]))
}

pub fn question(question: &Unsettled, plan: &Plan, target: i32) -> String {
    match question {
        Unsettled::NoHands(None) => NO_HANDS.into(),
        Unsettled::NoHands(Some((line, fault))) => {
            NO_HANDS_BECAUSE.with(&[line, &faults::hand(fault)])
        }
        Unsettled::WhichTarget(at) => WHICH_TARGET.with(&[&column(plan, *at), &target]),
        Unsettled::WhichAnswers(at) => WHICH_ANSWERS.with(&[&column(plan, *at)]),
        Unsettled::OtherCards => OTHER_CARDS.into(),
        Unsettled::OtherTarget => OTHER_TARGET.with(&[&target]),
    }
}

/// A column by its name, or else by its place.
pub fn column(plan: &Plan, at: usize) -> String {
    match plan.heading(at) {
        "" => COLUMN.with(&[&(at + 1)]),
        name => QUOTED.with(&[&excerpt(name, 0..40)]),
    }
}

/// `Hand, Answer, Label`, with a run of one role counted.
pub fn roles(roles: &[Role]) -> String {
    let run = |run: &[Role]| {
        if run.len() == 1 {
            role(run[0]).into()
        } else {
            format!("{} × {}", role(run[0]), run.len())
        }
    };
    roles.chunk_by(PartialEq::eq).map(run).collect::<Vec<_>>().join(" · ")
}

/// What a file's reader should know of it: an encoding other than UTF-8, and sheets that were not read.
pub fn opened(read_as: &Opening, sheets: &[String]) -> Option<String> {
    let others: Vec<_> = sheets
        .iter()
        .filter(|it| Some(*it) != read_as.sheet.as_ref())
        .map(|it| QUOTED.with(&[it]))
        .collect();
    let sheet = read_as.sheet.as_ref().filter(|_| !others.is_empty());
    let sheet = sheet.map(|name| OTHER_SHEETS.with(&[name, &others.join(", ")]));
    sheet.or(read_as.encoding.as_ref().map(|name| READ_AS.with(&[name])))
}

/// What a reading leaves out, and what outranks the user's target.
pub fn remarks(reading: &Reading) -> Vec<String> {
    let left_out: Vec<_> = reading.left_out.iter().map(|&at| column(&reading.plan, at)).collect();
    let left_out = (!left_out.is_empty()).then(|| LEFT_OUT.with(&[&left_out.join(", ")]));
    left_out.into_iter().chain(reading.has_own_targets.then(|| OWN_TARGETS.into())).collect()
}

pub fn passed_over(lines: &[usize]) -> Option<String> {
    const MOST_NAMED: usize = 20;
    let named: Vec<_> = lines.iter().take(MOST_NAMED).map(usize::to_string).collect();
    let more = if lines.len() > MOST_NAMED { "…" } else { "" };
    (!lines.is_empty()).then(|| SKIPPED.with(&[&(named.join(", ") + more), &lines.len()]))
}
