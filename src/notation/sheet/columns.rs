//! Decides which cells of a line are cards and which is the target.

use super::records::Record;
use super::{ExtraColumns, Row};
use crate::notation::chars::fold;
use crate::notation::hand::{self, HandError, TypedHand};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Cards,
    Target,
    Other,
    Unnamed,
}

const CARD_NAMES: [&str; 12] = [
    "card", "cards", "hand", "hands", "numbers", "nums", "puzzle", "puzzles", "牌", "手牌", "题目",
    "数字",
];
const TARGET_NAMES: [&str; 6] = ["target", "goal", "make", "total", "目标", "目标数"];
const COUNTER_NAMES: [&str; 11] =
    ["#", "no", "nr", "id", "row", "line", "index", "rank", "question", "序号", "编号"];

fn role(header: &str) -> Role {
    let letters: String =
        header.chars().map(fold).filter(|c| c.is_alphabetic() || *c == '#').collect();
    let is_one_of = |names: &[&str]| names.contains(&letters.as_str());
    let is_numbered = header.contains(|c: char| c.is_ascii_digit());
    if is_one_of(&TARGET_NAMES) {
        Role::Target
    } else if is_one_of(&COUNTER_NAMES) {
        Role::Other
    } else if is_one_of(&CARD_NAMES) || is_numbered && is_one_of(&["c", "n", "num", "number"]) {
        Role::Cards
    } else {
        Role::Unnamed
    }
}

/// The role of each column. A cell past the last is unnamed.
pub struct Layout(Vec<Role>);

impl Layout {
    pub fn new(titles: &[Record], records: &[Record]) -> Layout {
        let Some(first) = records.first() else { return Layout(Vec::new()) };
        let header = titles.iter().rfind(|title| title.line < first.line).filter(|header| {
            header.filled().count() > 1 && header.cells.len() >= first.filled().count()
        });
        let mut roles: Vec<Role> =
            header.iter().flat_map(|header| &header.cells).map(|cell| role(cell)).collect();
        // What the first few lines hold in a column, as a number of cards.
        let sample = |column: usize| {
            let cells = records.iter().take(20).filter_map(move |record| record.cells.get(column));
            cells.map(|cell| hand::read(cell).map_or(0, |hand| hand.cards.len()))
        };
        // A column headed "hand" that holds one number a line is not the hand.
        for (column, name) in header.iter().flat_map(|header| &header.cells).enumerate() {
            let is_one_card =
                name.contains(|c: char| c.is_ascii_digit()) || name.eq_ignore_ascii_case("card");
            if roles[column] == Role::Cards && !is_one_card && sample(column).max() == Some(1) {
                roles[column] = Role::Unnamed;
            }
        }
        let has_cards = roles.contains(&Role::Cards);
        for (column, role) in roles.iter_mut().enumerate() {
            if *role == Role::Unnamed
                && (has_cards
                    || 2 * sample(column).filter(|cards| *cards == 0).count()
                        > sample(column).count())
            {
                *role = Role::Other;
            }
        }
        if header.is_none() && records.len() > 1 {
            // With no header, a column of names is told from a slip by having no cards at all.
            let cards = |column| sample(column).max().unwrap_or(0);
            let columns = 0..first.cells.len();
            if columns.clone().map(cards).sum::<usize>() >= 4 {
                let is_names = |column| cards(column) == 0 && first.cells[column].len() > 1;
                roles.extend(
                    columns
                        .map(|column| if is_names(column) { Role::Other } else { Role::Unnamed }),
                );
            }
        }
        Layout(roles)
    }

    fn cells<'a>(
        &'a self,
        record: &'a Record,
        wanted: &'a [Role],
    ) -> impl Iterator<Item = &'a str> {
        let cells = record.cells.iter().enumerate();
        cells
            .filter(|(column, cell)| {
                !cell.is_empty() && wanted.contains(self.0.get(*column).unwrap_or(&Role::Unnamed))
            })
            .map(|(_, cell)| cell.as_str())
    }

    /// The cells that may hold cards, spelt so that they can be read together.
    fn card_cells(&self, record: &Record) -> Vec<String> {
        let cells: Vec<&str> = self.cells(record, &[Role::Cards, Role::Unnamed]).collect();
        // With a cell for each card, the comma of `3,0` is a decimal point.
        let card = |cell: &&str| {
            cell.replacen(',', ".", usize::from(cells.len() > 2 && cell.matches(',').count() == 1))
        };
        let mut spelt: Vec<String> = cells.iter().map(card).collect();
        // Beside no more than a row number and a target, `3388` is still four cards.
        let is_run = |cell: &&str| cell.len() == 4 && !cell.contains('0');
        if cells.len() < 4
            && !self.0.contains(&Role::Cards)
            && cells.iter().all(|cell| cell.bytes().all(|byte| byte.is_ascii_digit()))
            && let Some(at) = cells.iter().rposition(is_run)
        {
            spelt[at] = cells[at].chars().flat_map(|digit| [digit, ' ']).collect();
        }
        spelt
    }

    pub fn read(&self, record: &Record) -> Result<TypedHand, HandError> {
        let cells = self.card_cells(record);
        let mut hand = hand::read(without_list_mark(&cells.join(",")))?;
        if (2..4).contains(&cells.len()) && hand.cards.len() == cells.len() && self.has_gap(record)
        {
            return Err(HandError::EmptyCell);
        }
        if let Some(target) = self.cells(record, &[Role::Target]).next() {
            hand.target = hand::read_target(
                target.strip_suffix(",0").or(target.strip_suffix(",00")).unwrap_or(target),
            )?;
        }
        Ok(hand)
    }

    fn has_gap(&self, record: &Record) -> bool {
        let is_for_cards =
            |column: usize| !matches!(self.0.get(column), Some(Role::Target | Role::Other));
        record
            .cells
            .iter()
            .enumerate()
            .any(|(column, cell)| cell.is_empty() && is_for_cards(column))
    }

    /// Where a column may be a row number or a target rather than a card, the likeliest reading.
    pub fn doubt(
        &self,
        records: &[Record],
        rows: &[Row],
        hand_size: usize,
    ) -> Option<ExtraColumns> {
        if self.0.contains(&Role::Cards) {
            return None;
        }
        let read =
            rows.iter().zip(0..).filter_map(|(row, place)| Some((place, row.hand.as_ref().ok()?)));
        let (place, first) = read.clone().next()?;
        let width = first.cards.len();
        let alike: Vec<(i64, &[i32])> = read
            .clone()
            .map(|(place, hand)| (place, &hand.cards[..]))
            .filter(|(_, cards)| cards.len() == width)
            .collect();
        if width < 3 || 2 * alike.len() <= read.count() {
            return None;
        }
        let cells = self.card_cells(&records[place as usize]);
        let has_hand_cell = (2..width).contains(&cells.len()) && first.target.is_none();
        let stands_alone = |cell: Option<&String>| {
            has_hand_cell && cell.is_some_and(|cell| hand::read_target(cell).is_ok())
        };
        let is_mostly_constant = |measure: fn(&(i64, &[i32])) -> i64| {
            let pairs =
                alike.windows(2).filter(|pair| measure(&pair[0]) == measure(&pair[1])).count();
            width > hand_size && pairs > 0 && 10 * pairs >= 8 * (alike.len() - 1)
        };
        let numbered = stands_alone(cells.first())
            || is_mostly_constant(|(place, cards)| i64::from(cards[0]) - place);
        let spare = width > hand_size + usize::from(numbered) && first.target.is_none();
        let targeted = stands_alone(cells.last())
            || spare && is_mostly_constant(|(_, cards)| cards[cards.len() - 1].into());
        let guess = ExtraColumns { first_is_row_number: numbered, last_is_target: targeted };
        (numbered || targeted || spare && cells.len() > 1).then_some(guess)
    }
}

pub fn strip(hand: &mut TypedHand, extra: ExtraColumns) {
    if extra.first_is_row_number && !hand.cards.is_empty() {
        hand.cards.remove(0);
    }
    if extra.last_is_target && hand.target.is_none() {
        hand.target = hand.cards.pop();
    }
}

/// Drops the `1.`, `1)`, `(1)`, `1:`, `Q1` or bullet that numbers a line of a list.
fn without_list_mark(line: &str) -> &str {
    let Some((mark, rest)) = line.split_once([' ', ',']) else { return line };
    let digits = mark.trim_start_matches(['(', '#']).trim_end_matches(['.', ')', ':']);
    let is_count = digits.bytes().all(|digit| digit.is_ascii_digit()) && !mark.ends_with(digits);
    // `Q2` is a queen and a two, unless a whole hand follows it.
    let is_question = digits.strip_prefix(['Q', 'q']).is_some_and(|n| n.parse::<u32>().is_ok())
        && hand::read(rest).is_ok_and(|hand| hand.cards.len() >= 4);
    // In `1. 2. 3. 4.` the dots are only separators.
    if is_count && !rest.contains(". ") || is_question || matches!(mark, "*" | "•") {
        rest
    } else {
        line
    }
}
