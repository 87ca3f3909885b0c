//! Splits lines of text into records: CSV of any dialect, Markdown tables, and plain lists.

use std::collections::VecDeque;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::lines::{Line, Lines};
use super::{ListError, Record, Records, SAMPLE, cells, place};
use crate::notation::hand;

/// A comma loses a tie, since it also separates cards within a cell.
const DELIMITERS: [u8; 4] = [b',', b'|', b';', b'\t'];
/// A quote that is not closed within so many lines is a stray one.
const MAX_LINES_IN_A_CELL: usize = 5_000;

struct Splitter<'a> {
    lines: Lines<'a>,
    delimiter: u8,
    reader: csv_core::Reader,
    /// Where spaces part more numbers than a hand has, some may not be cards, and each gets a column.
    spaced_columns: Option<usize>,
    ready: VecDeque<Record>,
}

pub fn records(mut lines: Lines, hand_size: usize) -> Records {
    let (mut lines_with, mut widths, mut is_quoted) = ([0; DELIMITERS.len()], Vec::new(), false);
    for at in 0..SAMPLE {
        let Some(line) = lines.peek(at) else { break };
        for (count, delimiter) in lines_with.iter_mut().zip(DELIMITERS) {
            let mut outside = line.split('"').skip(is_quoted.into()).step_by(2);
            *count += usize::from(outside.any(|text| text.as_bytes().contains(&delimiter)));
        }
        widths.extend(spaced_numbers(line));
        is_quoted ^= has_odd_quotes(line);
    }
    let likeliest = DELIMITERS.into_iter().zip(lines_with).max_by_key(|(_, lines)| *lines);
    let delimiter =
        likeliest.filter(|(_, lines)| *lines > 0).map_or(b',', |(delimiter, _)| delimiter);
    let spaced_columns = cells::commonest(&widths)
        .filter(|&(width, lines)| width > hand_size && lines > 1 && 2 * lines > widths.len());
    Box::new(Splitter {
        lines,
        delimiter,
        reader: ReaderBuilder::new().delimiter(delimiter).build(),
        spaced_columns: spaced_columns.map(|(width, _)| width),
        ready: VecDeque::new(),
    })
}

impl Iterator for Splitter<'_> {
    type Item = Result<Record, ListError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            if let Err(error) = self.lines.next()?.and_then(|line| self.split(line)) {
                return Some(Err(error));
            }
        }
        self.ready.pop_front().map(Ok)
    }
}

impl Splitter<'_> {
    fn split(&mut self, Line { number, mut text }: Line) -> Result<(), ListError> {
        let record = |cells| Record { line: number, cells };
        if let Some(hands) = bracketed_hands(&text) {
            self.ready.extend(hands.into_iter().map(|hand| record(vec![hand.into()])));
        } else if self.spaced_columns.is_some() && spaced_numbers(&text) == self.spaced_columns {
            self.ready.push_back(record(text.split_whitespace().map(String::from).collect()));
        } else if !is_rule(&text) {
            for _ in 0..self.lines_in_open_cell(&text) {
                text.push('\n');
                text += &self.lines.next().transpose()?.map(|line| line.text).unwrap_or_default();
            }
            let cells = self.cells(&text)?;
            self.ready.push_back(record(cells));
        }
        Ok(())
    }

    /// How many more lines a quoted cell runs on for. A stray quote must not swallow the file.
    fn lines_in_open_cell(&mut self, first: &str) -> usize {
        for at in (0..MAX_LINES_IN_A_CELL).take_while(|_| has_odd_quotes(first)) {
            let Some(line) = self.lines.peek(at).map(|line| line.replace("\"\"", "")) else {
                break;
            };
            match line.split_once('"').map(|(_, after)| after.bytes().next()) {
                Some(Some(next)) if next != self.delimiter => break,
                Some(_) if has_odd_quotes(&line) => return at + 1,
                _ => {}
            }
        }
        0
    }

    fn cells(&mut self, row: &str) -> Result<Vec<String>, ListError> {
        // Markdown puts a bar at each end of a row as well.
        let inner = row.trim().strip_prefix('|').map(|row| row.strip_suffix('|').unwrap_or(row));
        let markdown = inner.filter(|_| self.delimiter == b'|');
        let (mut input, mut cells) = (markdown.unwrap_or(row).as_bytes(), Vec::new());
        let (mut cell, mut filled, mut column) = (vec![0; row.len() + 1], 0, 0);
        self.reader.reset();
        loop {
            let (result, read, written) = self.reader.read_field(input, &mut cell[filled..]);
            (input, filled) = (&input[read..], filled + written);
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. } => {
                    let text = String::from_utf8_lossy(&cell[..filled]);
                    let emphasis: &[char] = if markdown.is_some() { &[' ', '`', '*'] } else { &[] };
                    place(&mut cells, column, text.trim_matches(emphasis))?;
                    (filled, column) = (0, column + 1);
                }
                ReadFieldResult::OutputFull | ReadFieldResult::End => return Ok(cells),
            }
        }
    }
}

fn has_odd_quotes(line: &str) -> bool {
    line.matches('"').count() % 2 == 1
}

/// `|---|:--:|`, under a header.
fn is_rule(line: &str) -> bool {
    line.contains("--") && line.chars().all(|c| "|-:+ ".contains(c))
}

/// How many numbers a line has, if it has nothing else but spaces.
fn spaced_numbers(line: &str) -> Option<usize> {
    let is_plain = line.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ');
    Some(line.split_whitespace().count())
        .filter(|count| is_plain && (1..=super::MAX_COLUMNS).contains(count))
}

/// The hands of `(1,2,3,4) (3,3,8,8)` or `['1158', '3388']`, if the line is nothing else.
fn bracketed_hands(line: &str) -> Option<Vec<&str>> {
    let is_punctuation = |text: &str| text.chars().all(|c| " \t,;，、()[]{}（）".contains(c));
    let is_mark = |c| "()[]{}（）'".contains(c);
    let groups = line.trim().strip_prefix(|c| "([{（".contains(c))?.split(is_mark);
    let is_hand = |group: &str| hand::read(group).is_ok_and(|hand| hand.cards.len() > 2);
    let hands = groups.filter(|group| !is_punctuation(group));
    let hands: Vec<&str> =
        hands.map(|group| is_hand(group).then_some(group)).collect::<Option<_>>()?;
    (!hands.is_empty()).then_some(hands)
}
