//! `twenty-four check --summary`: the totals of a list, as one JSON object.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use twenty_four::hand::Band;
use twenty_four::lists::{CheckedRow, ListError, Plan, Record, Score, Tally};
use twenty_four::words::faults;

use crate::Failure;

const STATES: [&str; 5] = ["correct", "wrong", "invalid", "unknown", "empty"];

pub struct Summary {
    tally: Tally,
    groupings: Vec<Grouping>,
}

/// The score for each value of one field.
struct Grouping {
    name: String,
    column: usize,
    scores: BTreeMap<String, Score>,
}

impl Summary {
    pub fn new(plan: &Plan, by: &[String]) -> Result<Summary, Failure> {
        let grouping = |name: &String| {
            let missing = || {
                Failure::Input(faults::file(&ListError::NoSuch(
                    name.clone(),
                    plan.headings.clone(),
                )))
            };
            let column = plan.column_named(name).ok_or_else(missing)?;
            Ok(Grouping { name: name.clone(), column, scores: BTreeMap::new() })
        };
        Ok(Summary {
            tally: Tally::default(),
            groupings: by.iter().map(grouping).collect::<Result<_, Failure>>()?,
        })
    }

    pub fn add(&mut self, row: &CheckedRow, record: &Record) {
        self.tally.add(row);
        for grouping in &mut self.groupings {
            grouping.scores.entry(record.cell(grouping.column).into()).or_default().add(row);
        }
    }

    pub fn to_json(&self) -> Value {
        let tally = &self.tally;
        let scores = |it: &Grouping| {
            it.scores.iter().map(|(value, it)| (value, score(*it))).collect::<Value>()
        };
        json!({
            "rows": tally.rows,
            "problems": tally.unreadable,
            "absent": tally.absent,
            "solvable": tally.solvable,
            "verdicts": STATES.into_iter().map(|state| (state, tally.in_state(state))).collect::<Value>(),
            "accuracy": score(tally.score)["accuracy"],
            "by_level": tally.by_band().into_iter().map(|(band, it)| (level(band), score(it))).collect::<Value>(),
            "by_fault": tally.failures().into_iter().map(|(mark, count)| (mark.key(), count)).collect::<Value>(),
            "by": self.groupings.iter().map(|it| (&it.name, scores(it))).collect::<Value>(),
        })
    }
}

fn score(Score { right, answers }: Score) -> Value {
    json!({ "answers": answers, "correct": right, "accuracy": (answers > 0).then(|| right as f64 / answers as f64) })
}

fn level(band: Band) -> &'static str {
    match band {
        Band::Rated(level) => level.key(),
        Band::Unrated => "unrated",
        Band::Impossible => "impossible",
    }
}
