//! One way to read a list, and the rows that it gives. Nothing is guessed here.

use serde::{Deserialize, Serialize};

use super::cells;
use super::names;
use super::prompt;
use super::record::Record;
use crate::engine::keyed;
use crate::notation::hand::{self, HandError, TypedHand};

keyed! {
    pub enum Role {
        Card = "card",
        Hand = "hand",
        /// A hand whose last number is its target.
        HandAndTarget = "hand-target",
        /// A sentence that sets a hand.
        Prompt = "prompt",
        SecondHand = "with",
        Target = "target",
        /// Several of these are the steps of one answer.
        Answer = "answer",
        /// An answer that is graded by itself: to the cards before it, or else to its heading.
        OwnAnswer = "own-answer",
        Label = "label",
        Ignore = "ignore",
    }
}

impl Role {
    pub fn holds_cards(self) -> bool {
        matches!(self, Role::Card | Role::Hand | Role::HandAndTarget | Role::Prompt)
    }

    pub fn holds_answers(self) -> bool {
        matches!(self, Role::Answer | Role::OwnAnswer)
    }

    /// Whether a column that the user gives this role takes the place of one that has the `other`.
    pub fn displaces(self, other: Role) -> bool {
        match self {
            Role::Card => other.holds_cards() && other != Role::Card,
            Role::Answer => other.holds_answers(),
            Role::Target => other == Role::Target,
            _ => self.holds_cards() && other.holds_cards(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The place of the first record of data.
    pub start: usize,
    /// The name of each column, or none if there is no header.
    pub headings: Vec<String>,
    pub roles: Vec<Role>,
}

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
    pub fn is_data(&self, place: usize, record: &Record) -> bool {
        place >= self.start && !record.is_comment()
    }

    pub fn heading(&self, column: usize) -> &str {
        self.headings.get(column).map_or("", String::as_str)
    }

    /// By a header's name in any case, or by the path of a JSON field.
    pub fn column_named(&self, name: &str) -> Option<usize> {
        let place = |name: &str| {
            self.headings.iter().position(|it| it.to_lowercase() == name.to_lowercase())
        };
        self.headings
            .iter()
            .position(|it| it == name)
            .or(place(name))
            .or_else(|| place(name.rsplit('.').next()?))
    }

    pub fn has_answers(&self) -> bool {
        self.roles.iter().any(|role| role.holds_answers())
    }

    pub fn has_labels(&self) -> bool {
        self.roles.contains(&Role::Label) || self.has_rival_answers()
    }

    /// Whether one hand has several answers in a row.
    pub fn has_rival_answers(&self) -> bool {
        self.own_answers().any(|at| self.is_headed_by_name(at))
    }

    /// The roles once a user gives one to `column`.
    pub fn roles_with(&self, column: usize, role: Role) -> Vec<Role> {
        let has_several_hands = self.own_answers().next().is_some() && role != Role::Answer;
        let changed = |(at, &own): (usize, &Role)| match own {
            _ if at == column => role,
            _ if role.displaces(own) && !has_several_hands => Role::Ignore,
            _ => own,
        };
        self.roles.iter().enumerate().map(changed).collect()
    }

    fn own_answers(&self) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(|&at| self.roles[at] == Role::OwnAnswer)
    }

    /// The answers to one hand stand after it, up to the next hand.
    fn question_of(&self, column: usize) -> usize {
        let telling = self
            .roles
            .iter()
            .take(column + 1)
            .filter(|it| it.holds_cards() || **it == Role::OwnAnswer);
        let runs = telling.skip_while(|it| !it.holds_cards()).collect::<Vec<_>>();
        runs.windows(2).filter(|pair| !pair[0].holds_cards() && pair[1].holds_cards()).count()
    }

    /// Whether several answer the same cards, so that each one's heading says whose it is.
    fn is_headed_by_name(&self, column: usize) -> bool {
        let last = self.question_of(self.roles.len());
        self.roles.iter().any(|it| it.holds_cards())
            && (last + 1 < self.own_answers().count() && !self.heading(column).is_empty())
    }

    /// A row for each answer of its own that the record has, or else one.
    pub fn rows(&self, record: &Record) -> Vec<Row> {
        let Some(last) = self.roles.last() else { return Vec::new() };
        if self.own_answers().next().is_none() {
            // Cells past the last column belong to it. A lone cell, where a hand takes several, is a hand.
            let is_lone = record.cells.len() == 1
                && self.roles.len() > 1
                && (self.headings.is_empty() || self.roles.contains(&Role::Card));
            let roles = self.roles.iter().chain(std::iter::repeat(last));
            let cells = roles
                .zip(&record.cells)
                .map(|(&role, cell)| (if is_lone { Role::Hand } else { role }, cell.as_str()));
            return vec![self.row(record, &cells.collect::<Vec<_>>())];
        }
        let has_cards = self.roles.iter().any(|it| it.holds_cards());
        let has_one_target = self.roles.iter().filter(|it| **it == Role::Target).count() == 1;
        let row = |answer: usize| {
            let question = self.question_of(answer);
            let belongs = |&(at, role): &(usize, Role)| match role {
                Role::Label => true,
                Role::Target if has_one_target => true,
                Role::OwnAnswer => at == answer,
                _ => self.question_of(at) == question,
            };
            let roles = self.roles.iter().copied().enumerate().filter(belongs);
            let mut cells: Vec<_> = roles.map(|(at, role)| (role, record.cell(at))).collect();
            cells.extend(
                (!has_cards).then(|| (Role::Prompt, cells::split_mark(self.heading(answer)).1)),
            );
            cells.extend(
                self.is_headed_by_name(answer).then(|| (Role::Label, self.heading(answer))),
            );
            self.row(record, &cells)
        };
        // A JSON list of replies may be shorter than others.
        let is_given = |&(place, at): &(usize, usize)| {
            place == 0 || record.object.is_none() || !record.cell(at).is_empty()
        };
        self.own_answers().enumerate().filter(is_given).map(|(_, at)| row(at)).collect()
    }

    fn row(&self, record: &Record, cells: &[(Role, &str)]) -> Row {
        let of = |is_wanted: fn(Role) -> bool| {
            cells.iter().filter(move |(role, cell)| is_wanted(*role) && !cell.is_empty())
        };
        let written = |&(role, cell): &(Role, &str)| {
            if role == Role::Card { cells::as_number(cell) } else { cell.into() }
        };
        let joined = of(Role::holds_cards).map(written).collect::<Vec<_>>().join(",");
        let (mark, written) = cells::split_mark(&joined);
        let labels = of(|role| role == Role::Label).map(|it| it.1).chain([mark]);
        let answer = of(Role::holds_answers).map(|it| it.1).collect::<Vec<_>>().join(", ");
        let absence = record.filled().find(|it| names::says_absent(it));
        let answer = absence.filter(|_| answer.is_empty()).map_or(answer, String::from);
        let hand = match read_hand(written, cells) {
            _ if record.object.is_some() && record.cells.len() == 1 => Err(HandError::NotJson),
            hand if absence.is_some() && hand.as_ref().map_or(true, |it| it.cards.is_empty()) => {
                Err(HandError::Absent)
            }
            hand => hand,
        };
        Row {
            line: record.line,
            label: labels.filter(|label| !label.is_empty()).collect::<Vec<_>>().join(" "),
            hand,
            answer: self.has_answers().then_some(answer),
            usual_cards: None,
        }
    }
}

fn read_hand(written: &str, cells: &[(Role, &str)]) -> Result<TypedHand, HandError> {
    let of = |wanted| cells.iter().filter(move |(role, _)| *role == wanted).map(|(_, cell)| *cell);
    let mut hand = if of(Role::Prompt).next().is_some() {
        prompt::read(written)?
    } else {
        hand::read_with_colon(written)?
    };
    if (2..4).contains(&hand.cards.len()) && of(Role::Card).any(str::is_empty) {
        return Err(HandError::EmptyCell);
    }
    if of(Role::HandAndTarget).next().is_some() && hand.target.is_none() {
        let (cards, target) = written
            .trim_end_matches([']', ')'])
            .rsplit_once([' ', ',', ';'])
            .unwrap_or(("", written));
        hand = TypedHand { target: hand::read_target(target)?, ..hand::read(cards)? };
    }
    for second in of(Role::SecondHand) {
        hand.second_hand.extend(hand::read(second)?.cards);
    }
    let targets: Vec<_> = of(Role::Target).map(cells::as_number).collect();
    hand.target = hand::read_target(&targets.join(" "))?.or(hand.target);
    Ok(hand)
}
