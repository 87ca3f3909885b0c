//! Reads a record by a plan. Nothing is guessed here.

use super::{Plan, Record, Role, cells, names};
use crate::notation::hand::{self, HandError, TypedHand};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub line: usize,
    pub label: String,
    pub hand: Result<TypedHand, HandError>,
    /// There in every row of a list that has answers, if only as blank text.
    pub answer: Option<String>,
    /// The number of cards that most rows have, if this one has not.
    pub usual_cards: Option<usize>,
}

impl Plan {
    pub(super) fn read(&self, record: &Record) -> Row {
        let cards: Vec<&str> = self.cells(record, Role::holds_cards).collect();
        let joined = if cards.len() > 1 {
            cards.iter().map(|cell| cells::as_number(cell)).collect::<Vec<_>>().join(",")
        } else {
            cards.concat()
        };
        let (mark, written) = cells::split_mark(&joined);
        let labels = self.cells(record, |role| role == Role::Label);
        let label: Vec<&str> = labels.chain([mark]).filter(|label| !label.is_empty()).collect();
        let hand = match label.iter().find(|label| names::is_total(label)) {
            Some(&total) => Err(HandError::Totals(total.into())),
            None => self.hand(record, written),
        };
        let size = hand.as_ref().ok().map(|hand| hand.cards.len());
        let answer = self.cells(record, |role| role == Role::Answer).collect::<Vec<_>>().join(", ");
        Row {
            line: record.line,
            label: label.join(" "),
            hand,
            answer: self.has(Role::Answer).then_some(answer),
            usual_cards: self.usual_cards.filter(|&usual| size.is_some_and(|size| size != usual)),
        }
    }

    /// Cells past the last column belong to it. A lone cell, where a hand takes several, is a hand.
    fn role_at(&self, record: &Record, column: usize) -> Role {
        let is_lone = record.cells.len() == 1 && (!self.has_header || self.has(Role::Card));
        let role = self.roles.get(column).or(self.roles.last()).filter(|_| !is_lone);
        role.copied().unwrap_or(Role::Hand)
    }

    fn cells<'a>(
        &'a self,
        record: &'a Record,
        is_wanted: fn(Role) -> bool,
    ) -> impl Iterator<Item = &'a str> {
        let cells = record.cells.iter().enumerate();
        let wanted = cells
            .filter(move |(at, cell)| !cell.is_empty() && is_wanted(self.role_at(record, *at)));
        wanted.map(|(_, cell)| cell.as_str())
    }

    fn hand(&self, record: &Record, written: &str) -> Result<TypedHand, HandError> {
        let mut hand = hand::read(written)?;
        let is_gap = |(cell, role): (&String, &Role)| cell.is_empty() && *role == Role::Card;
        if (2..4).contains(&hand.cards.len()) && record.cells.iter().zip(&self.roles).any(is_gap) {
            return Err(HandError::EmptyCell);
        }
        for second in self.cells(record, |role| role == Role::SecondHand) {
            hand.second_hand.extend(hand::read(second)?.cards);
        }
        let targets: Vec<_> =
            self.cells(record, |role| role == Role::Target).map(cells::as_number).collect();
        hand.target = hand::read_target(&targets.join(" "))?.or(hand.target);
        Ok(hand)
    }
}
