//! Lines of text with any ending, and a way to look ahead.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};

use crate::lists::record::{ListError, MAX_BYTES, Record, SAMPLE};

pub struct Line {
    /// Counted from 1.
    pub number: usize,
    pub text: String,
    pub is_latest: bool,
}

impl Line {
    pub fn record(&self, cells: Vec<String>) -> Record {
        Record { line: self.number, cells, object: None, is_latest: self.is_latest }
    }
}

pub struct Lines<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    pub is_live: bool,
    ahead: VecDeque<Result<Line, ListError>>,
    count: usize,
    last_byte: u8,
    has_ended: bool,
}

impl<'a> Lines<'a> {
    pub fn new(text: impl Read + 'a, is_live: bool) -> Lines<'a> {
        let input = BufReader::new(Box::new(text) as Box<dyn Read>);
        Lines { input, is_live, ahead: VecDeque::new(), count: 0, last_byte: 0, has_ended: false }
    }

    /// A line that is still to come, counted from 0.
    pub fn peek(&mut self, at: usize) -> Option<&Line> {
        while self.ahead.len() <= at {
            let line = self.read()?;
            self.ahead.push_back(line);
        }
        self.ahead[at].as_ref().ok()
    }

    /// The first lines that are not blank: of a live list, those that have arrived.
    pub fn top(&mut self) -> Vec<&str> {
        let _ = (0..SAMPLE)
            .find(|&at| self.peek(at).is_none_or(|it| it.is_latest && !it.text.is_empty()));
        self.ahead
            .iter()
            .flatten()
            .map(|line| line.text.trim())
            .filter(|it| !it.is_empty())
            .collect()
    }

    fn read(&mut self) -> Option<Result<Line, ListError>> {
        let line = (!self.has_ended).then(|| self.read_line())?;
        self.has_ended |= line.is_err();
        Some(line)
    }

    fn read_line(&mut self) -> Result<Line, ListError> {
        let (mut line, mut length, mut is_whole) = (Vec::new(), 0, false);
        while !is_whole {
            let buffer = self.input.fill_buf().map_err(|_| ListError::Unreadable)?;
            self.has_ended = buffer.is_empty();
            let taken = buffer.iter().position(|&byte| {
                match (self.last_byte, byte) {
                    // Padding, and the Ctrl-Z that DOS programs end a file with.
                    (_, 0 | 0x1a) => return false,
                    (b'\r', b'\n') => {}
                    (_, b'\r' | b'\n') => is_whole = true,
                    _ => line.push(byte),
                }
                self.last_byte = byte;
                is_whole
            });
            let taken = taken.map_or(buffer.len(), |end| end + 1);
            self.input.consume(taken);
            (length, is_whole) = (length + taken, is_whole || self.has_ended);
            if length > MAX_BYTES {
                return Err(ListError::TooLarge);
            }
        }
        let text = String::from_utf8(line).ok().filter(|text| text.bytes().all(|byte| byte > 8));
        self.count += 1;
        Ok(Line {
            number: self.count,
            text: text.ok_or(ListError::NotText)?.replace('\u{feff}', ""),
            is_latest: self.is_live && self.input.buffer().trim_ascii().is_empty(),
        })
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<Line, ListError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.ahead.pop_front().or_else(|| self.read())
    }
}
