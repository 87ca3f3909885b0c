//! The solver's words.

use super::{Phrase, common, count, faults, phrases};
use crate::engine::{MAX_CARDS_WITH_EXTRAS, Puzzle, Rules};
use crate::game::report::Report;
use crate::game::solver::{Form, Reading};
use crate::notation::print::Print;

phrases!("solve");

/// How far the search for a hand has got.
#[derive(Clone, Copy)]
pub enum Search<'a> {
    Running { has_found: bool },
    Crashed,
    Done(&'a Report),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Empty,
    Incomplete,
    Refused,
    Searching,
    Solvable,
    Unsolvable,
    Unknown,
}

impl State {
    /// The verdict's `data-state`.
    pub fn key(self) -> &'static str {
        match self {
            State::Empty => "empty",
            State::Incomplete => "incomplete",
            State::Refused => "refused",
            State::Searching => "searching",
            State::Solvable => "solvable",
            State::Unsolvable => "unsolvable",
            State::Unknown => "unknown",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub state: State,
    pub headline: String,
    pub detail: String,
    pub facts: Vec<String>,
}

impl Verdict {
    fn new(state: State, headline: impl Into<String>, detail: impl Into<String>) -> Verdict {
        Verdict { state, headline: headline.into(), detail: detail.into(), facts: Vec::new() }
    }

    /// What a screen reader says, once there is something to say.
    pub fn news(&self) -> Option<String> {
        let is_news = !matches!(self.state, State::Empty | State::Incomplete | State::Searching);
        is_news.then(|| [&self.headline, common::STOP.text(), &self.detail].concat())
    }
}

/// Unless it `shows_answers`, the verdict says yes or no and nothing that would help.
pub fn verdict(form: &Form, search: Search, shows_answers: bool) -> Verdict {
    let target = form.target().unwrap_or(Puzzle::USUAL_TARGET).pretty();
    let report = match (form.reading(), search) {
        (Reading::Empty, _) => {
            let task = if form.rules.may_leave_cards() { THE_GAME_ANY } else { THE_GAME };
            return Verdict::new(State::Empty, EMPTY.with(&[&target]), task.with(&[&target]));
        }
        (Reading::Incomplete { missing, .. }, _) => {
            return Verdict::new(State::Incomplete, MORE_CARDS.with(&[&missing]), "");
        }
        (Reading::Refused(error), _) => {
            return Verdict::new(State::Refused, REFUSED, faults::link(&error));
        }
        (_, Search::Crashed) => return Verdict::new(State::Unknown, NO_VERDICT, ""),
        (_, Search::Running { has_found }) => {
            let detail = if has_found { FIRST_FOUND.text() } else { "" };
            return Verdict::new(State::Searching, SEARCHING, detail);
        }
        (_, Search::Done(report)) => report,
    };
    let skips_extras = report.puzzle.rules().ops.has_extras()
        && report.puzzle.cards().len() > MAX_CARDS_WITH_EXTRAS;
    let limits = if skips_extras { EXTRAS_SKIPPED } else { LIMITS }.with(&[&MAX_CARDS_WITH_EXTRAS]);
    match report.solvable() {
        Some(true) if shows_answers => {
            let facts = [
                report.puzzle.has_unknowns().then(|| CHOICES.with(&[&report.choices.len()])),
                needs_fraction(report),
                rating(report),
                skips_extras.then_some(limits),
            ];
            let facts = facts.into_iter().flatten().collect();
            Verdict {
                facts,
                ..Verdict::new(State::Solvable, SOLVABLE.with(&[&target]), tally(report))
            }
        }
        Some(true) => Verdict::new(State::Solvable, SOLVABLE.with(&[&target]), ""),
        Some(false) => Verdict::new(State::Unsolvable, UNSOLVABLE.with(&[&target]), PROVED),
        None => Verdict::new(State::Unknown, UNKNOWN, limits),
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
