//! Decodes bytes into lines of text, with a way to look ahead.

use std::collections::VecDeque;
use std::io::{BufRead, Cursor, Read};

use super::{ListError, MAX_BYTES};

pub struct Line {
    /// Counted from 1.
    pub number: usize,
    pub text: String,
}

pub struct Lines<'a> {
    input: Box<dyn BufRead + 'a>,
    ahead: VecDeque<Result<Line, ListError>>,
    count: usize,
    /// Whether the last line ended in a carriage return, which a line feed may follow.
    after_return: bool,
    has_ended: bool,
}

impl<'a> Lines<'a> {
    pub fn new(mut input: impl BufRead + 'a) -> Result<Lines<'a>, ListError> {
        let input: Box<dyn BufRead> = match input.fill_buf().map_err(|_| ListError::Unreadable)? {
            [0xff, 0xfe, ..] | [1..=0xff, 0, _, 0, ..] => from_utf16(input, u16::from_le_bytes)?,
            [0xfe, 0xff, ..] | [0, 1..=0xff, 0, ..] => from_utf16(input, u16::from_be_bytes)?,
            [b'%', b'P', b'D', b'F', ..] => return Err(ListError::NotText),
            _ => Box::new(input),
        };
        Ok(Lines { input, ahead: VecDeque::new(), count: 0, after_return: false, has_ended: false })
    }

    /// The text of a line that is still to come, counted from 0.
    pub fn peek(&mut self, at: usize) -> Option<&str> {
        while self.ahead.len() <= at {
            let line = self.read()?;
            self.ahead.push_back(line);
        }
        self.ahead[at].as_ref().ok().map(|line| line.text.as_str())
    }

    fn read(&mut self) -> Option<Result<Line, ListError>> {
        if self.has_ended {
            return None;
        }
        self.count += 1;
        let line = self.read_bytes().and_then(decode).map(|text| Line { number: self.count, text });
        self.has_ended |= line.is_err();
        Some(line)
    }

    fn read_bytes(&mut self) -> Result<Vec<u8>, ListError> {
        let mut line = Vec::new();
        while line.len() <= MAX_BYTES {
            let buffer = self.input.fill_buf().map_err(|_| ListError::Unreadable)?;
            if std::mem::take(&mut self.after_return) && buffer.starts_with(b"\n") {
                self.input.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\r' | b'\n'));
            line.extend(&buffer[..end.unwrap_or(buffer.len())]);
            self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
            self.has_ended = buffer.is_empty();
            let taken = end.map_or(buffer.len(), |end| end + 1);
            self.input.consume(taken);
            if end.is_some() || self.has_ended {
                return Ok(line);
            }
        }
        Err(ListError::TooLarge)
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<Line, ListError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.ahead.pop_front().or_else(|| self.read())
    }
}

fn decode(bytes: Vec<u8>) -> Result<String, ListError> {
    if bytes.iter().any(|&byte| byte <= 8) {
        return Err(ListError::NotText);
    }
    // Other encodings agree with UTF-8 on digits and separators, so only names are garbled.
    let mut text = String::from_utf8(bytes).unwrap_or_else(|error| {
        from_gbk(error.as_bytes())
            .unwrap_or_else(|| String::from_utf8_lossy(error.as_bytes()).into())
    });
    // DOS programs end a file with Ctrl-Z.
    text.retain(|c| !matches!(c, '\u{feff}' | '\u{1a}'));
    Ok(text)
}

#[cfg(not(target_arch = "wasm32"))]
fn from_gbk(bytes: &[u8]) -> Option<String> {
    encoding_rs::GBK.decode_without_bom_handling_and_without_replacement(bytes).map(Into::into)
}

/// The page has the browser decode GBK beforehand, which spares the download its tables.
#[cfg(target_arch = "wasm32")]
fn from_gbk(_: &[u8]) -> Option<String> {
    None
}

fn from_utf16(
    mut input: impl Read,
    unit: fn([u8; 2]) -> u16,
) -> Result<Box<dyn BufRead>, ListError> {
    let mut bytes = Vec::new();
    input.read_to_end(&mut bytes).map_err(|_| ListError::Unreadable)?;
    let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
    Ok(Box::new(Cursor::new(String::from_utf16_lossy(&units))))
}
