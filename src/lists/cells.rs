//! What a cell or a record looks like, before its column has a role.

use super::names;
use super::record::Record;
use crate::engine::{Card, Limit};
use crate::notation::{hand, reply};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Number,
    /// A fraction, a decimal or an unknown: a card, unless it is a time, a score or a tick.
    Uncommon,
    /// `3388`: a hand by itself, and one number among others.
    Run,
    Hand,
    Answer,
    Text,
}

/// `None` for a cell that is blank, or says that a pupil was absent.
pub fn shape(cell: &str) -> Option<Shape> {
    let has_digit = cell.contains(char::is_numeric);
    let is_digits = cell.bytes().all(|byte| byte.is_ascii_digit());
    let cards = hand::read_with_colon(&as_number(split_mark(cell).1)).unwrap_or_default().cards;
    let last = reply::final_answer(reply::spoken(cell));
    let is_uncommon = |card: &Result<Card, Limit>| {
        card.map_or_else(|limit| limit != Limit::Card, |card| card.whole().is_none())
    };
    Some(match cards.len() {
        _ if cell.is_empty() || names::says_absent(cell) => return None,
        _ if is_date(cell) || is_moment(cell) => Shape::Text,
        4 if is_digits && !cell.contains('0') => Shape::Run,
        4 if is_digits => Shape::Number,
        1 if is_uncommon(&cards[0]) => Shape::Uncommon,
        1 => Shape::Number,
        // `AJ` and `Q1` are likelier a name than a hand.
        2 if has_digit && cell.len() > 2 => Shape::Hand,
        3.. => Shape::Hand,
        _ if has_digit && cell.contains(|c| "+-−*×/÷".contains(c)) => Shape::Answer,
        _ if reply::claims_no_solution(last) => Shape::Answer,
        _ => Shape::Text,
    })
}

/// In a cell that holds one number, a comma is a decimal point.
pub fn as_number(cell: &str) -> String {
    let is_decimal = cell.split_once(',').is_some_and(|(whole, decimals)| {
        whole.parse::<i32>().is_ok() && decimals.parse::<u32>().is_ok()
    });
    cell.replacen(',', ".", is_decimal.into())
}

pub fn number(cell: &str) -> Option<i64> {
    hand::read_target(&as_number(cell)).ok().flatten().map(i64::from)
}

/// Whether cells open with `1.3`, `2.1`, `3.4`: decimals, or each a row's number and a card.
pub fn count_rows_without_spaces(cells: &[&str]) -> bool {
    let is_numbered = |(cell, number): (&&str, usize)| {
        cell.strip_prefix(&format!("{number}."))
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    cells.len() > 1 && cells.iter().zip(1..).all(is_numbered)
}

/// A date and a time, as a form stamps each reply.
pub fn is_moment(cell: &str) -> bool {
    cell.split_once([' ', 'T']).is_some_and(|(day, time)| is_date(day) && time.contains(':'))
}

/// Three numbers joined by dots, dashes or slashes.
pub fn is_date(cell: &str) -> bool {
    let mut parts = cell.split(['-', '/', '.']);
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    parts.clone().take(4).count() == 3 && parts.all(is_number)
}

/// Parts the `1.`, `1)`, `(1)`, `1:`, `Q1` or bullet that numbers a line of a list from the rest.
pub fn split_mark(line: &str) -> (&str, &str) {
    let Some((mark, rest)) = line.split_once([' ', ',']) else { return ("", line) };
    let digits = mark.trim_start_matches(['(', '#']).trim_end_matches(['.', ')', ':']);
    let is_count = digits.bytes().all(|digit| digit.is_ascii_digit()) && !mark.ends_with(digits);
    // `Q2` is a queen and a two, unless a whole hand follows it.
    let is_question = digits.strip_prefix(['Q', 'q']).is_some_and(|n| n.parse::<u32>().is_ok())
        && hand::read(rest).is_ok_and(|hand| hand.cards.len() >= 4);
    // In `1. 2. 3. 4.` the dots are only separators.
    let is_mark = is_count && !rest.contains(". ") || is_question || matches!(mark, "*" | "•");
    if is_mark { (mark, rest) } else { ("", line) }
}

/// The commonest item, the earliest of equals, and how often it comes.
pub fn commonest<T: Copy + PartialEq>(items: &[T]) -> Option<(T, usize)> {
    let count = |item: &T| items.iter().filter(|other| *other == item).count();
    items.iter().rev().map(|item| (*item, count(item))).max_by_key(|(_, count)| *count)
}

impl Record {
    /// Whether its cells hold what could be a hand.
    pub fn has_hand(&self) -> bool {
        let cards = |cell| match shape(cell) {
            Some(Shape::Number | Shape::Uncommon) => 1,
            Some(Shape::Run | Shape::Hand) => 2,
            _ => 0,
        };
        self.filled().map(cards).sum::<usize>() >= 2
    }

    /// Whether it is words or a date, rather than a hand with a slip in it.
    pub fn is_prose(&self) -> bool {
        let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
        if let [cell] = self.filled().collect::<Vec<_>>()[..]
            && is_date(cell)
        {
            return cell.split(['-', '/', '.']).any(is_year);
        }
        let words = || self.filled().flat_map(str::split_whitespace).take(100);
        let is_number = |word: &&str| matches!(shape(word), Some(Shape::Number | Shape::Run));
        let numbers = words().filter(is_number).count();
        let opens_with_word =
            words().next().is_some_and(|word| word.len() > 1 && !is_number(&word));
        !self.has_hand()
            && words().any(|word| word.contains(char::is_alphabetic))
            && (numbers < 2 || 2 * numbers < words().count() || opens_with_word && numbers < 4)
    }

    /// Whether each cell could be the name of a column.
    pub fn could_be_header(&self) -> bool {
        let is_name = |cell: &str| {
            let runs_of_digits =
                cell.split(|c: char| !c.is_numeric()).filter(|run| !run.is_empty());
            cell == "#" || cell.contains(char::is_alphabetic) && runs_of_digits.count() <= 1
        };
        let is_all_cards =
            self.filled().all(|cell| hand::read(cell).is_ok_and(|it| !it.cards.is_empty()))
                && self.filled().any(|cell| shape(cell) != Some(Shape::Uncommon))
                && self.filled().all(|cell| names::heading(cell).is_none());
        self.filled().all(|cell| is_name(cell) && !names::says_absent(cell)) && !is_all_cards
    }
}
