//! Splits lines of text into records: CSV of any dialect, Markdown tables, and plain lists.

use std::collections::VecDeque;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::lines::{Line, Lines};
use crate::lists::cells;
use crate::lists::record::{ListError, MAX_COLUMNS, Record, Records};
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
    for line in lines.top() {
        for (count, delimiter) in lines_with.iter_mut().zip(DELIMITERS) {
            let mut outside = line.split('"').skip(is_quoted.into()).step_by(2);
            if outside.any(|text| text.as_bytes().contains(&delimiter)) {
                // One that ends a hand is likelier than one in an answer's steps.
                *count +=
                    1 + usize::from(line.split(char::from(delimiter)).next().is_some_and(is_hand));
            }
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
    fn split(&mut self, mut line: Line) -> Result<(), ListError> {
        if let Some(hands) = bracketed_hands(&line.text) {
            self.ready.extend(hands.into_iter().map(|cells| line.record(cells)));
        } else if self.spaced_columns.is_some() && spaced_numbers(&line.text) == self.spaced_columns
        {
            self.ready
                .push_back(line.record(line.text.split_whitespace().map(String::from).collect()));
        } else if !is_rule(&line.text) {
            for _ in 0..self.lines_in_open_cell(&line.text) {
                let Some(next) = self.lines.next().transpose()? else { break };
                line.text.extend(["\n", &next.text]);
                line.is_latest = next.is_latest;
            }
            let record = self.record(&line)?;
            self.ready.push_back(record);
        }
        Ok(())
    }

    /// How many more lines a quoted cell runs on for. A stray quote must not swallow the file.
    fn lines_in_open_cell(&mut self, first: &str) -> usize {
        let opens_cell = |cell: &str| cell.trim_start().starts_with('"');
        let is_open =
            has_odd_quotes(first) && first.split(char::from(self.delimiter)).any(opens_cell);
        for at in (0..MAX_LINES_IN_A_CELL).take_while(|_| is_open) {
            let Some(line) = self.lines.peek(at).map(|line| line.text.replace("\"\"", "")) else {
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

    fn record(&mut self, line: &Line) -> Result<Record, ListError> {
        let row = line.text.as_str();
        // Markdown puts a bar at each end of a row as well.
        let inner = row.trim().strip_prefix('|').map(|row| row.strip_suffix('|').unwrap_or(row));
        let markdown = inner.filter(|_| self.delimiter == b'|');
        let (mut input, mut record) = (markdown.unwrap_or(row).as_bytes(), line.record(Vec::new()));
        let (mut cell, mut filled, mut column) = (vec![0; row.len() + 1], 0, 0);
        self.reader.reset();
        loop {
            let (result, read, written) = self.reader.read_field(input, &mut cell[filled..]);
            (input, filled) = (&input[read..], filled + written);
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. } => {
                    let text = str::from_utf8(&cell[..filled]).unwrap_or_default();
                    let emphasis: &[char] = if markdown.is_some() { &[' ', '`', '*'] } else { &[] };
                    record.place(column, text.trim_matches(emphasis))?;
                    (filled, column) = (0, column + 1);
                }
                ReadFieldResult::OutputFull | ReadFieldResult::End => return Ok(record),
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
        .filter(|count| is_plain && (1..=MAX_COLUMNS).contains(count))
}

fn is_hand(text: &str) -> bool {
    hand::read(text).is_ok_and(|hand| hand.cards.len() > 2)
}

/// The cells for each hand of `(1,2,3,4) (3,3,8,8)`, `['1158', '3388']` or `(1,2,3,4) 11`.
fn bracketed_hands(line: &str) -> Option<Vec<Vec<String>>> {
    let groups =
        line.trim().strip_prefix(|c| "([{（".contains(c))?.split(|c| "()[]{}（）'".contains(c));
    let mut hands: Vec<Vec<String>> = Vec::new();
    for group in
        groups.map(|it| it.trim_matches(|c| " \t,;，、".contains(c))).filter(|it| !it.is_empty())
    {
        if is_hand(group) {
            hands.push(vec![group.into()]);
        } else {
            hands.last_mut()?.push(group.parse::<i32>().ok()?.to_string());
        }
    }
    (!hands.is_empty()).then_some(hands)
}
