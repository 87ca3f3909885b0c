//! A list that is open: its reading, and then its rows as they come.

use std::io::Read;

use super::file::Content;
use super::marking::Marking;
use super::names::{self, Heading};
use super::plan::{Plan, Role, Row};
use super::reading::{Choices, Reading};
use super::record::{ListError, Record, Records, SAMPLE};
use super::split;
use crate::notation::hand::HandError;

pub struct List<'a> {
    /// The first records, titles and header among them.
    pub sample: Vec<Record>,
    pub reading: Reading,
    rest: Records<'a>,
}

impl<'a> List<'a> {
    /// A list that `is_live` is read by what has arrived of it, without waiting for more.
    pub fn open(
        content: Content<impl Read + 'a>,
        marking: Marking,
        choices: &Choices,
        is_live: bool,
    ) -> Result<List<'a>, ListError> {
        let records = match content {
            Content::Text(text) => split::records(text, marking.rules.preset.hand_size(), is_live)?,
            Content::Cells(records) => Box::new(records.into_iter().map(Ok)),
        };
        let is_blank = |record: &Record| record.filled().next().is_none();
        let mut rest = records.filter(move |record| !record.as_ref().is_ok_and(is_blank));
        let mut sample: Vec<Record> = Vec::new();
        let is_enough = |sample: &[Record]| {
            let is_row = |it: &Record| {
                choices.header.map_or_else(
                    || it.object.is_some() || !it.could_be_header(),
                    |rows| sample.len() > rows,
                )
            };
            sample.len() == SAMPLE
                || sample.last().is_some_and(|it| it.is_latest && !it.is_comment() && is_row(it))
        };
        while !is_enough(&sample)
            && let Some(record) = rest.next()
        {
            sample.push(record?);
        }
        Ok(List { reading: Reading::of(&sample, marking, choices)?, sample, rest: Box::new(rest) })
    }

    /// Each record in order, with its rows. A title, a header or a comment has none.
    pub fn entries(self) -> impl Iterator<Item = Result<(Record, Vec<Row>), ListError>> + 'a {
        let List { sample, reading: Reading { plan, usual_cards, .. }, rest } = self;
        let mut sums = Sums::default();
        sample.into_iter().map(Ok).chain(rest).enumerate().map(move |(at, record)| {
            let record = record?;
            let mut rows = if plan.is_data(at, &record) { plan.rows(&record) } else { Vec::new() };
            for row in &mut rows {
                if sums.are_in(&plan, &record, &row.label) {
                    row.hand = Err(HandError::Totals(row.label.clone()));
                }
                row.usual_cards = usual_cards
                    .filter(|&usual| row.hand.as_ref().is_ok_and(|it| it.cards.len() != usual));
            }
            Ok((record, rows))
        })
    }
}

/// The sum and the count of the first column of cards: from the top, and since the last totals.
#[derive(Default)]
struct Sums([(f64, f64); 2]);

impl Sums {
    /// Whether a row is labelled as totals and holds them, or else adds it in.
    fn are_in(&mut self, plan: &Plan, record: &Record, label: &str) -> bool {
        let column = plan.roles.iter().position(|role| *role == Role::Card);
        let Some(number) =
            column.and_then(|at| record.cell(at).replace(',', ".").parse::<f64>().ok())
        else {
            return false;
        };
        let holds = |&(sum, count): &(f64, f64)| {
            (sum - number).abs() < 0.01 || (sum / count - number).abs() < 0.06
        };
        let are_in = self.0.iter().any(holds)
            && label.split(' ').any(|word| names::is(Heading::Total, word));
        let [all, latest] = self.0.map(|(sum, count)| (sum + number, count + 1.0));
        self.0 = if are_in { [self.0[0], (0.0, 0.0)] } else { [all, latest] };
        are_in
    }
}
