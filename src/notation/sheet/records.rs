//! Cuts text into lines of cells, and tells titles from hands.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::{MAX_ROWS, SheetError};
use crate::notation::hand;

const MAX_TITLES: usize = 20;

pub struct Record {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Record {
    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    fn is_comment(&self) -> bool {
        self.filled()
            .next()
            .is_some_and(|cell| ["# ", "//", "```"].iter().any(|mark| cell.starts_with(mark)))
    }

    fn is_date(&self) -> bool {
        let mut parts = self.filled().flat_map(|cell| cell.split(['-', '/', '.']));
        self.filled().count() == 1
            && parts.clone().count() == 3
            && parts.any(|part| part.len() == 4 && part.starts_with("20"))
    }

    /// Whether the line is words rather than a hand with a slip in it.
    fn is_prose(&self) -> bool {
        let cards_in = |text: &str| match hand::read(text).map_or(0, |hand| hand.cards.len()) {
            // A label with one number heads a column.
            1 if text.starts_with('牌') => 0,
            cards => cards,
        };
        // Three numbers in one cell are more likely a date.
        let in_cells: usize = self.filled().map(cards_in).filter(|cards| *cards != 3).sum();
        let words = || self.filled().flat_map(str::split_whitespace);
        let card_words = words().filter(|word| cards_in(word) > 0).count();
        let opens_with_word =
            words().next().is_some_and(|word| word.chars().count() > 1 && cards_in(word) == 0);
        in_cells < 3
            && cards_in(&self.cells.join(" ")) < 2
            && words().any(|word| word.contains(char::is_alphabetic))
            && (card_words < 2
                || 2 * card_words < words().count()
                || opens_with_word && card_words < 4)
    }
}

/// The lines above the first hand along with any comments, and then the rest. Blank lines go.
pub fn split(text: &str) -> Result<(Vec<Record>, Vec<Record>), SheetError> {
    let delimiter = delimiter(text);
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let mut records = Vec::new();
    let mut lines = text.split('\n').zip(1..);
    while let Some((first, line)) = lines.next() {
        let mut row = first.to_owned();
        // A quoted cell may hold line breaks, but a stray quote must not swallow the file.
        if has_odd_quotes(first)
            && let Some(more) = lines.clone().take(8).position(|(next, _)| closes_cell(next))
        {
            lines.by_ref().take(more + 1).for_each(|(next, _)| row = [&row, " ", next].concat());
        }
        let record = Record { line, cells: cells(&mut reader, &row) };
        if record.filled().next().is_some() {
            records.push(record);
        }
        if records.len() > MAX_ROWS + MAX_TITLES {
            return Err(SheetError::TooManyRows);
        }
    }
    let first_hand = records
        .iter()
        .take(MAX_TITLES)
        .position(|record| !record.is_prose() && !record.is_date() && !record.is_comment());
    let first_line = first_hand.map_or(0, |at| records[at].line);
    let (titles, hands): (Vec<_>, Vec<_>) =
        records.into_iter().partition(|record| record.line < first_line || record.is_comment());
    if hands.len() > MAX_ROWS { Err(SheetError::TooManyRows) } else { Ok((titles, hands)) }
}

fn has_odd_quotes(line: &str) -> bool {
    line.matches('"').count() % 2 == 1
}

fn closes_cell(line: &str) -> bool {
    let after_quote =
        line.replace("\"\"", "").split_once('"').map(|(_, after)| after.chars().next());
    has_odd_quotes(line) && matches!(after_quote, Some(None | Some(',' | ';' | '\t' | '|')))
}

/// The separator that the most lines hold outside quotes. A comma loses a tie, since it also
/// separates cards within a cell.
fn delimiter(text: &str) -> u8 {
    let lines_with = |delimiter: &u8| {
        let holds = |line: &&str| {
            line.split('"').step_by(2).any(|outside| outside.as_bytes().contains(delimiter))
        };
        text.lines().take(200).filter(holds).count()
    };
    [b',', b'|', b';', b'\t'].into_iter().max_by_key(lines_with).unwrap_or(b',')
}

fn cells(reader: &mut csv_core::Reader, row: &str) -> Vec<String> {
    reader.reset();
    let (mut input, mut cells) = (row.as_bytes(), Vec::new());
    let (mut cell, mut filled) = (vec![0; row.len() + 1], 0);
    loop {
        let (result, read, written) = reader.read_field(input, &mut cell[filled..]);
        (input, filled) = (&input[read..], filled + written);
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => {
                cells.push(String::from_utf8_lossy(&cell[..filled]).trim().to_owned());
                filled = 0;
            }
            ReadFieldResult::OutputFull | ReadFieldResult::End => return cells,
        }
    }
}
