//! The words of a teacher's set: making it, projecting it and printing it.

use super::{Phrase, board, common, dotted, phrases, play, solve, tools};
use crate::engine::Puzzle;
use crate::hand::{OnShow, Report};
use crate::notation::{Print, calendar, print};
use crate::school::Folder;
use crate::sets::{Brief, Coming, Draft, HandSet, Layout, Slide, Version, number_ways};

phrases!("teach");

/// Its own, or else what it asks for.
pub fn title(set: &HandSet) -> String {
    match (set.title.trim(), set.target()) {
        ("", Some(target)) => common::MAKE.with(&[&target.pretty()]),
        ("", None) => EACH_TARGET.into(),
        (title, _) => title.into(),
    }
}

pub fn time_limit(minutes: Option<u32>) -> String {
    minutes.map_or(NO_LIMIT.into(), |minutes| MINUTES.with(&[&minutes]))
}

/// `10 hands · 5 minutes`.
pub fn size(set: &HandSet) -> String {
    let limit = set.minutes.map(|minutes| MINUTES.with(&[&minutes]));
    dotted([Some(tools::MATCHING.with(&[&set.hands().len()])), limit])
}

/// The small print of a set that is kept.
pub fn folder(folder: &Folder, results: usize) -> String {
    let (set, results) =
        (folder.draft().set, (results > 0).then(|| super::results::COUNT.with(&[&results])));
    dotted([Some(size(&set)), results, Some(set.code()), Some(calendar::date(folder.made.day))])
}

pub fn shortfall(draft: &Draft) -> Option<String> {
    draft.shortfall().map(|found| match found {
        0 => play::NOTHING_FITS.into(),
        _ => FEWER_FIT.with(&[&found, &draft.count]),
    })
}

/// The way to a set of those of `found` hands that it could take.
pub fn make_a_set(set: &HandSet, found: usize) -> String {
    match set.hands().len() {
        taken if taken == found => MAKE_A_SET.into(),
        taken => MAKE_A_SET_OF.with(&[&taken]),
    }
}

/// What is said in place of an answer, where there is none.
pub fn no_answer(hand: &Puzzle) -> Phrase {
    if hand.rules().is_decidable() { tools::UNSOLVABLE } else { solve::UNKNOWN }
}

/// The small print of a hand in a set.
pub fn brief(Brief { report, level }: &Brief) -> String {
    dotted([
        level.map(|level| common::level(Some(level)).into()),
        (report.solutions == 0).then(|| no_answer(&report.puzzle).into()),
        solve::needs_fraction(report),
    ])
}

pub fn layout(layout: Layout) -> Phrase {
    match layout {
        Layout::Sheet => SHEET,
        Layout::Timed => TIMED_PAPER,
        Layout::Cards => CARDS,
    }
}

/// `Easy–Hard · 5 minutes · K7P4-A`, on a sheet and on its key.
pub fn imprint(set: &HandSet, version: &Version) -> String {
    let levels = || version.briefs.iter().filter_map(|brief| brief.level);
    let range = levels().min().zip(levels().max()).map(|(lowest, highest)| {
        let [from, to] = [lowest, highest].map(|level| common::level(Some(level)));
        if lowest == highest { from.into() } else { format!("{from}–{to}") }
    });
    let letter = version.letter.map(|letter| format!("-{letter}")).unwrap_or_default();
    dotted([range, set.minutes.map(|it| time_limit(Some(it))), Some(set.code() + &letter)])
}

pub fn instructions(set: &HandSet, layout: Layout, briefs: &[Brief]) -> String {
    let has_impossible = briefs.iter().any(|brief| brief.report.solvable() == Some(false));
    let more = [(layout == Layout::Sheet, SHOW_STEPS), (has_impossible, MAY_BE_IMPOSSIBLE)];
    rules(set) + &more.iter().filter(|it| it.0).map(|it| it.1.text()).collect::<String>()
}

pub fn rules(set: &HandSet) -> String {
    let (rules, hands) = (set.rules(), set.hands().iter());
    let goal = set.target().filter(|_| !set.is_titled_by_target());
    let signs: Vec<_> = rules.ops.iter().map(print::sign).collect();
    let sentences = [
        goal.map(|target| GOAL.with(&[&target.pretty()])),
        hands
            .clone()
            .any(|it| it.has_unknowns() && it.second_hand().is_empty())
            .then(|| CHOOSE_VALUES.into()),
        hands.clone().any(|it| !it.second_hand().is_empty()).then(|| CHOOSE_FOR_BOTH.into()),
        Some(if rules.may_leave_cards() { USE_ANY } else { USE_EACH }.into()),
        Some(SIGNS.with(&[&signs.join(" ")])),
        (!rules.fractions).then(|| WHOLE_STEPS.into()),
        (!rules.negatives).then(|| NO_NEGATIVE_STEPS.into()),
    ];
    sentences.into_iter().flatten().collect()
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

/// The line above a hand on the projector.
pub fn caption(working: &Slide, names_level: bool, names_goal: bool) -> String {
    let level = working.level.filter(|_| names_level);
    dotted([
        level.map(|level| common::level(Some(level)).into()),
        (names_goal || names_level && working.hand.target() != Puzzle::USUAL_TARGET)
            .then(|| common::goal(&working.hand)),
        Some(common::differences(working.hand.rules())),
    ])
}

pub fn coming(coming: Coming) -> Phrase {
    match coming {
        Coming::Hint => board::HINT,
        Coming::Step => super::learn::NEXT_STEP,
        Coming::NextHand => play::NEXT_HAND,
        Coming::End => FINISH,
    }
}

/// `2 of 3 ways found`, where it is known how many there are. `found` may repeat a solution.
pub fn ways_found(report: &Report, found: &[usize]) -> Option<String> {
    let distinct = number_ways(found).into_iter().max()?;
    report
        .puzzle
        .rules()
        .is_decidable()
        .then(|| WAYS_FOUND.with(&[&distinct, &super::count(report.solutions)]))
}

/// The line over the class's answer, once something has been typed.
pub fn class_status(shown: &OnShow) -> String {
    match shown.remark() {
        Some(remark) => board::remark(&remark, &shown.hand.puzzle),
        None if shown.attempt.text().is_empty() => String::new(),
        None => board::status(shown),
    }
}
