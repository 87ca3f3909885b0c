//! `twenty-four targets`: the whole numbers that each hand of a list makes.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::thread;

use clap::builder::RangedI64ValueParser;
use clap::{Args, value_parser};
use serde_json::json;
use twenty_four::engine::{Puzzle, Rules};
use twenty_four::export::json_cards;
use twenty_four::lists::{Marking, Row};
use twenty_four::notation::{csv, print};
use twenty_four::words::{check, faults};

use crate::list_file::ListFile;
use crate::{Failure, in_order};

const COLUMNS: [&str; 3] = ["cards", "count", "targets"];

#[derive(Args)]
pub struct Targets {
    #[command(flatten)]
    list: ListFile,
    /// The least number to list
    #[arg(long, default_value_t = 1, allow_negative_numbers = true, value_parser = any_target())]
    from: i32,
    /// The greatest number to list
    #[arg(long, default_value_t = 100, allow_negative_numbers = true, value_parser = any_target())]
    to: i32,
    /// How many hands to work on at once [default: one for each core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

fn any_target() -> RangedI64ValueParser<i32> {
    let limit = i64::from(Puzzle::MAX_TARGET);
    value_parser!(i32).range(-limit..=limit)
}

/// What one row of the list comes to.
struct Reach {
    line: usize,
    label: Option<String>,
    /// The hand and its targets, or why it could not be read.
    made: Result<(Puzzle, Vec<i128>), String>,
    /// The number of cards that most rows have, if this one has not.
    usual_cards: Option<usize>,
}

impl Targets {
    pub fn run(&self, marking: Marking, as_json: bool) -> Result<(), Failure> {
        let Targets { from, to, .. } = *self;
        if from > to {
            return Err(Failure::Input(format!("--from {from} is greater than --to {to}.")));
        }
        let (plan, entries, notes) = self.list.open(marking)?;
        let rows = entries.flat_map(|entry| {
            entry.map_or_else(|error| vec![Err(error)], |it| it.1.into_iter().map(Ok).collect())
        });
        let has_labels = plan.has_labels();
        let mut out = io::BufWriter::new(io::stdout().lock());
        if !as_json {
            let columns: Vec<_> =
                COLUMNS.into_iter().chain(has_labels.then_some("label")).collect();
            out.write_all(csv::line(&columns).as_bytes())?;
        }
        let work = |row: Result<Row, Failure>| {
            let reach = self.reach(row?, marking.rules, has_labels);
            Ok((reach.note(), if as_json { reach.to_json() } else { reach.to_csv() }))
        };
        in_order::map(rows, self.threads(), work, |done: Result<_, Failure>| {
            let (note, text) = done?;
            if let Some(note) = note {
                notes.add(&note);
            }
            Ok::<(), Failure>(out.write_all(text.as_bytes())?)
        })?;
        Ok(out.flush()?)
    }

    fn threads(&self) -> NonZeroUsize {
        let asked = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        asked.or_else(|| thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }

    fn reach(&self, row: Row, rules: Rules, has_labels: bool) -> Reach {
        let hand = row.hand.and_then(|hand| hand.puzzle(Puzzle::USUAL_TARGET, rules));
        let made = hand.map(|hand| (hand.sorted(), self.made_by(&hand)));
        let made = made.map_err(|error| faults::hand(&error));
        let label = has_labels.then_some(row.label);
        Reach { line: row.line, label, made, usual_cards: row.usual_cards }
    }

    /// With unknowns, what some choice of values makes, of both hands if there are two.
    fn made_by(&self, puzzle: &Puzzle) -> Vec<i128> {
        let results = |hand: Puzzle| {
            hand.problem().whole_results(self.from.into()..=self.to.into(), &mut |_| {})
        };
        let in_both = |mut first: Vec<i128>, second: Vec<i128>| {
            first.retain(|number| second.binary_search(number).is_ok());
            first
        };
        let mut made = Vec::new();
        for values in puzzle.assignments() {
            let hands = puzzle.given(values).into_iter();
            made.append(&mut hands.map(results).reduce(in_both).unwrap_or_default());
            made.sort_unstable();
            made.dedup();
        }
        made
    }
}

impl Reach {
    fn note(&self) -> Option<String> {
        let cause = match &self.made {
            Ok((hand, _)) => check::UNUSUAL.with(&[&hand.cards().len(), &self.usual_cards?]),
            Err(cause) => cause.clone(),
        };
        Some(check::LINE_PROBLEM.with(&[&self.line, &cause]))
    }

    /// A row that could not be read keeps its place, with empty cells.
    fn to_csv(&self) -> String {
        let cells = self.made.as_ref().map(|(hand, targets)| {
            [print::hand(hand, " "), targets.len().to_string(), spaced(targets)]
        });
        let cells: Vec<_> =
            cells.unwrap_or_default().into_iter().chain(self.label.clone()).collect();
        csv::line(&cells)
    }

    fn to_json(&self) -> String {
        let (hand, targets) =
            self.made.as_ref().ok().map(|(hand, targets)| (hand, targets)).unzip();
        let mut row = json!({
            "cards": hand.map(json_cards),
            "count": targets.map(Vec::len),
            "targets": targets,
            "problem": self.made.as_ref().err(),
            "line": self.line,
        });
        if let Some(label) = &self.label {
            row["label"] = json!(label);
        }
        format!("{row}\n")
    }
}

/// Written digit by digit, from the end: `write!` would take a tenth of a census's time.
fn spaced(targets: &[i128]) -> String {
    let mut text = Vec::with_capacity(4 * targets.len());
    for &target in targets.iter().rev() {
        let mut rest = target.unsigned_abs() as u32;
        loop {
            text.push(b'0' + (rest % 10) as u8);
            rest /= 10;
            if rest == 0 {
                break;
            }
        }
        text.extend((target < 0).then_some(b'-'));
        text.push(b' ');
    }
    text.pop();
    text.reverse();
    String::from_utf8(text).unwrap_or_default()
}
