//! The facts about one hand, for the atlas, answer keys and the CSV.

use serde::{Deserialize, Serialize};

use super::coach::working_values;
use super::full_answer::FullAnswer;
use crate::engine::difficulty::Rating;
use crate::engine::{Assignment, Expr, Level, Puzzle, Solutions};
use crate::notation::{Print, csv, print};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub puzzle: Puzzle,
    pub solutions: usize,
    pub forms: Option<usize>,
    pub needs_fractions: bool,
    /// An estimate unless the puzzle [is standard](Puzzle::is_standard).
    pub rating: Option<Rating>,
    pub simplest: Option<Expr>,
    /// Of a hand with unknowns, the values that work. The counts above are over them all, and both
    /// hands; the simplest solution is for `key_values`.
    pub choices: Vec<Assignment>,
    key_values: Option<Assignment>,
    simplest_of_second_hand: Option<Expr>,
}

impl Report {
    pub fn new(puzzle: &Puzzle) -> Report {
        Report::watched(puzzle, &mut |_| {})
    }

    /// Tells `progress` the share of the unknowns' values that have been tried.
    pub fn watched(puzzle: &Puzzle, progress: &mut dyn FnMut(f32)) -> Report {
        if !puzzle.has_unknowns() {
            return Report::of(puzzle, &mut puzzle.problem().solve());
        }
        let choices = working_values(puzzle, &mut |share| progress(share / 2.0));
        let report_on = |(done, values): (usize, &Assignment)| {
            progress(0.5 + done as f32 / choices.len() as f32 / 2.0);
            puzzle.given(*values).iter().map(Report::new).collect()
        };
        let by_choice: Vec<Vec<Report>> = choices.iter().enumerate().map(report_on).collect();
        let needs_fractions = |hands: &Vec<Report>| hands.iter().any(|it| it.needs_fractions);
        // A term that comes to 0 or 1 makes a poor example.
        let trivial_cards = |at: &usize| {
            let cards = by_choice[*at].iter().flat_map(|it| it.puzzle.cards());
            cards.filter(|card| matches!(card.whole(), Some(0 | 1))).count()
        };
        let example = (0..choices.len()).min_by_key(trivial_cards);
        let simplest = |hand: usize| by_choice[example?].get(hand)?.simplest.clone();
        let forms: Option<usize> = by_choice.iter().flatten().map(|it| it.forms).sum();
        Report {
            puzzle: puzzle.clone(),
            solutions: by_choice.iter().flatten().map(|it| it.solutions).sum(),
            forms: forms.filter(|_| puzzle.rules().is_decidable()),
            needs_fractions: !choices.is_empty() && by_choice.iter().all(needs_fractions),
            rating: None,
            simplest: simplest(0),
            simplest_of_second_hand: simplest(1),
            key_values: example.map(|at| choices[at]),
            choices,
        }
    }

    /// The simplest answer.
    pub fn key(&self) -> Option<FullAnswer> {
        let exprs =
            [self.simplest.clone()?].into_iter().chain(self.simplest_of_second_hand.clone());
        let values = self.key_values.unwrap_or_default();
        Some(FullAnswer { puzzle: self.puzzle.clone(), values, exprs: exprs.collect() })
    }

    /// `2 3 6`, or `1,4 2,3`, for a hand with unknowns.
    pub fn bare_choices(&self) -> Option<String> {
        let write = |values: &Assignment| {
            values.iter().map(|(_, value)| value.to_string()).collect::<Vec<_>>().join(",")
        };
        self.puzzle
            .has_unknowns()
            .then(|| self.choices.iter().map(write).collect::<Vec<_>>().join(" "))
    }

    /// Of an ordinary hand.
    pub fn of(puzzle: &Puzzle, solutions: &mut Solutions) -> Report {
        let problem = puzzle.problem();
        let is_countable =
            problem.has_countable_forms() || solutions.is_empty() && puzzle.rules().is_decidable();
        Report {
            puzzle: puzzle.clone(),
            solutions: solutions.len(),
            forms: is_countable.then(|| solutions.form_count()),
            needs_fractions: solutions.needs_fractions(),
            rating: puzzle.estimated_rating(),
            simplest: solutions.expr(0),
            choices: Vec::new(),
            key_values: None,
            simplest_of_second_hand: None,
        }
    }

    /// `None` where a bounded search found nothing.
    pub fn solvable(&self) -> Option<bool> {
        (self.solutions > 0 || self.puzzle.rules().is_decidable()).then_some(self.solutions > 0)
    }

    /// What a typical player needs, known for the one target that players were timed on.
    pub fn expected_ms(&self) -> Option<u32> {
        self.rating.filter(|_| self.puzzle.is_standard()).map(Rating::ms)
    }

    /// The same for programs, with enough digits to rank hands by.
    pub fn expected_seconds(&self) -> Option<String> {
        self.expected_ms().map(csv::seconds)
    }
}

/// Every solution as bare text. Those of two hands are paired off, so that each line is an answer.
pub fn every_answer(puzzle: &Puzzle) -> Vec<String> {
    let solve = |hand: &Puzzle| print::solutions(&mut hand.problem().solve());
    if !puzzle.has_unknowns() {
        return solve(puzzle);
    }
    let for_choice = |values: Assignment| {
        let hands: Vec<Vec<String>> = puzzle.given(values).iter().map(solve).collect();
        (0..hands.iter().map(Vec::len).max().unwrap_or(0)).map(move |line| {
            let each = hands.iter().filter_map(|own| own.get(line).or(own.first()).cloned());
            [values.bare()].into_iter().chain(each).collect::<Vec<_>>().join(", ")
        })
    };
    working_values(puzzle, &mut |_| {}).into_iter().flat_map(for_choice).collect()
}

pub fn solvable_hands<'a>(reports: impl Iterator<Item = &'a Report>) -> Vec<Puzzle> {
    reports.filter(|report| report.solutions > 0).map(|report| report.puzzle.clone()).collect()
}

/// How a hand is coloured in the chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Band {
    Rated(Level),
    Unrated,
    Impossible,
}

impl Band {
    /// From the easiest hands to the impossible.
    pub fn all() -> impl Iterator<Item = Band> {
        Level::ALL.map(Band::Rated).into_iter().chain([Band::Unrated, Band::Impossible])
    }

    pub fn of(report: &Report) -> Band {
        match report.rating {
            Some(rating) => Band::Rated(rating.level),
            None if report.solvable() == Some(false) => Band::Impossible,
            None => Band::Unrated,
        }
    }
}
