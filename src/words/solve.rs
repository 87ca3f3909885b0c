//! The solver's words.

use super::{Phrase, board, common, count, faults, phrases};
use crate::engine::{Limit, MAX_CARDS_WITH_EXTRAS, Puzzle, Rules, Swap, keyed};
use crate::explore::{Form, Reading, is_run_together};
use crate::hand::{Judgement, Report, Verdict};
use crate::notation::hand::HandError;
use crate::notation::{Print, print};

phrases!("solve");

/// How far the search for a hand has got.
#[derive(Clone, Copy)]
pub enum Search<'a> {
    Running { has_found: bool },
    Crashed,
    Done(&'a Report),
}

keyed! {
    pub enum State {
        Empty = "empty",
        Incomplete = "incomplete",
        Refused = "refused",
        Searching = "searching",
        Solvable = "solvable",
        Unsolvable = "unsolvable",
        Unknown = "unknown",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Headline {
    pub state: State,
    pub headline: String,
    pub detail: String,
    pub facts: Vec<String>,
}

impl Headline {
    fn new(state: State, headline: impl Into<String>, detail: impl Into<String>) -> Headline {
        Headline { state, headline: headline.into(), detail: detail.into(), facts: Vec::new() }
    }

    /// What a screen reader says, once there is something to say.
    pub fn news(&self) -> Option<String> {
        let is_news = !matches!(self.state, State::Empty | State::Incomplete | State::Searching);
        is_news.then(|| [&self.headline, common::STOP.text(), &self.detail].concat())
    }
}

/// Unless it `shows_answers`, the verdict says yes or no and nothing that would help.
pub fn verdict(form: &Form, search: Search, shows_answers: bool) -> Headline {
    let target = form.target().unwrap_or(Puzzle::USUAL_TARGET).pretty();
    let report = match (form.reading(), search) {
        (Reading::Empty, _) => {
            let task = if form.rules.may_leave_cards() { THE_GAME_ANY } else { THE_GAME };
            let signs = form.rules.ops.iter().map(print::sign).collect::<Vec<_>>().join(" ");
            return Headline::new(State::Empty, START, task.with(&[&target, &signs]));
        }
        (Reading::Sheet(lines), _) => {
            let hands = lines.iter().filter(|(_, hand)| hand.is_ok()).count();
            return if is_run_together(&form.text()) {
                Headline::new(
                    State::Refused,
                    faults::hand(&HandError::Past(Limit::TooManyCards)),
                    RUN_TOGETHER.with(&[&hands]),
                )
            } else {
                Headline::new(State::Incomplete, SHEET.with(&[&hands]), SHEET_ABOUT)
            };
        }
        (Reading::Incomplete { missing, .. }, _) => {
            return Headline::new(State::Incomplete, MORE_CARDS.with(&[&missing]), "");
        }
        (Reading::Refused(error), _) => {
            return Headline::new(State::Refused, REFUSED, faults::link(&error));
        }
        (_, Search::Crashed) => return Headline::new(State::Unknown, NO_VERDICT, ""),
        (_, Search::Running { has_found }) => {
            let detail = if has_found { FIRST_FOUND.text() } else { "" };
            return Headline::new(State::Searching, SEARCHING, detail);
        }
        (_, Search::Done(report)) => report,
    };
    let skips_extras = report.puzzle.rules().ops.has_extras()
        && report.puzzle.cards().len() > MAX_CARDS_WITH_EXTRAS;
    let limits = if skips_extras { EXTRAS_SKIPPED } else { LIMITS }.with(&[&MAX_CARDS_WITH_EXTRAS]);
    let mut verdict = match report.solvable() {
        Some(true) if shows_answers => {
            let facts = [
                report.puzzle.has_unknowns().then(|| CHOICES.with(&[&report.choices.len()])),
                needs_fraction(report),
                rating(report),
                skips_extras.then_some(limits),
            ];
            let facts = facts.into_iter().flatten().collect();
            Headline {
                facts,
                ..Headline::new(State::Solvable, SOLVABLE.with(&[&target]), tally(report))
            }
        }
        Some(true) => Headline::new(State::Solvable, SOLVABLE.with(&[&target]), ""),
        Some(false) => {
            let proof = if report.puzzle.has_unknowns() { PROVED_WITH_UNKNOWNS } else { PROVED };
            Headline::new(State::Unsolvable, UNSOLVABLE.with(&[&target]), proof)
        }
        None => Headline::new(State::Unknown, UNKNOWN, limits),
    };
    // A yes or a no under other rules must not be taken for one under the usual.
    verdict.facts.extend(Some(common::rules_in_brief(form.rules)).filter(|it| !it.is_empty()));
    verdict
}

pub fn question(form: &Form) -> String {
    EMPTY.with(&[&form.target().unwrap_or(Puzzle::USUAL_TARGET).pretty()])
}

/// The verdict on one hand of a sheet.
pub fn in_brief(report: &Report) -> String {
    let target = report.puzzle.target().pretty();
    report
        .solvable()
        .map_or(UNKNOWN.into(), |it| if it { SOLVABLE } else { UNSOLVABLE }.with(&[&target]))
}

pub fn swap(swap: &Swap, hand: &Puzzle) -> String {
    let is_repeated = hand.cards().iter().filter(|&&card| card == swap.out).count() > 1;
    if is_repeated { SWAP_ONE } else { SWAP }.with(&[&swap.out.pretty(), &swap.with.pretty()])
}

/// The `data-state` of an answer that is being checked, and what to say of it. A claim that there is
/// no solution waits for the search's `report`.
pub fn checked(
    judgement: &Judgement,
    text: &str,
    report: Option<&Report>,
) -> (&'static str, String) {
    match (&judgement.verdict, report.and_then(Report::solvable)) {
        (Verdict::Empty, _) => ("empty", String::new()),
        (Verdict::NoSolution, Some(false)) => ("correct", board::RIGHTLY_IMPOSSIBLE.into()),
        (Verdict::NoSolution, Some(true)) => ("wrong", board::NOT_IMPOSSIBLE.into()),
        (verdict, _) => (verdict.state(), faults::answer(judgement, text)),
    }
}

/// It goes without saying where one is dealt, and with extra operations the step may be a root.
pub fn needs_fraction(report: &Report) -> Option<String> {
    let is_dealt = report.puzzle.cards().iter().any(|card| card.is_fraction());
    (report.needs_fractions && !is_dealt && report.puzzle.rules().is_decidable())
        .then(|| NEEDS_FRACTION.into())
}

/// A bounded search cannot show that nothing is nearer.
pub fn nearest_caption(rules: Rules) -> Phrase {
    if rules.is_decidable() { NEAREST } else { NEAREST_FOUND }
}

/// `3 solutions, written 7 ways`.
pub fn tally(report: &Report) -> String {
    let solutions = SOLUTIONS.with(&[&count(report.solutions)]);
    report.forms.map_or(solutions.clone(), |forms| WRITTEN.with(&[&solutions, &count(forms)]))
}

/// `Hard · about 12 s`.
pub fn rating(report: &Report) -> Option<String> {
    let level = common::level(report.rating.map(|rating| rating.level));
    report.expected_ms().map(|ms| RATING.with(&[&level, &((ms + 500) / 1000)]))
}
