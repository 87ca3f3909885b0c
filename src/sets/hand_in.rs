//! The link that a pupil hands in. It holds the set, a name, answers and times, and no verdict.
//! docs/reference/sets.md describes the format.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::{deflate, inflate};
use serde::{Deserialize, Serialize};

use super::hand_set::{HandSet, one_line};
use crate::notation::{Link, MAX_CHARS, Moment, Screen, calendar, excerpt};
use crate::store::Id;

/// Version 1 does not say when the work was finished.
const VERSION: u32 = 2;
const PARAMETER: &str = "in";
/// More than a hundred of the longest hands and answers unpack to.
const MAX_UNPACKED_BYTES: usize = 200_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub text: String,
    pub ms: u32,
}

impl Answer {
    /// Keeps just enough of text that is too long for it still to be so.
    pub fn new(text: &str, ms: u32) -> Answer {
        Answer { text: excerpt(&text.replace(char::is_control, " "), 0..MAX_CHARS + 1), ms }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pupil {
    pub name: String,
    /// In the order of the set, as far as they got.
    pub answers: Vec<Answer>,
}

impl Pupil {
    /// As a link holds it, with times to a tenth of a second.
    pub fn new(name: &str, answers: &[Answer]) -> Pupil {
        let rounded = |it: &Answer| Answer::new(&it.text, it.ms / 100 * 100);
        let name = excerpt(&one_line(name), 0..MAX_CHARS);
        Pupil { name, answers: answers.iter().map(rounded).collect() }
    }

    pub fn ms(&self) -> u32 {
        self.answers.iter().fold(0, |ms, answer| ms.saturating_add(answer.ms))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    pub set: HandSet,
    pub pupil: Pupil,
    pub finished: Option<Moment>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unread {
    /// With its pupil's name, if that much of it is left.
    Damaged(Option<String>),
    Newer,
}

impl HandIn {
    fn lines(&self, finished: Option<Moment>) -> String {
        let answers = self.pupil.answers.iter().map(|it| format!("{} {}", it.ms / 100, it.text));
        let finished = finished.map(|it| format!("{} {}", it.at / 1000, calendar::date(it.day)));
        let head = [self.pupil.name.clone(), self.set.query(), finished.unwrap_or_default()];
        head.into_iter().chain(answers).collect::<Vec<_>>().join("\n")
    }

    pub fn link(&self) -> Link {
        let mut bytes = deflate::compress_to_vec_zlib(self.lines(self.finished).as_bytes(), 9);
        // Whole groups of three let a reader ignore what follows the link. And a chat app would take
        // a closing `-` or `_` for punctuation.
        while !bytes.len().is_multiple_of(3) || bytes.last().is_some_and(|last| last % 64 >= 62) {
            bytes.push(0);
        }
        let code = format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(bytes));
        Link::to(Screen::Results).with(PARAMETER, &code)
    }

    /// Reads the text that begins with a link's version.
    fn read(text: &str) -> Result<HandIn, Unread> {
        let mut chars = text.chars();
        let version: String = chars.by_ref().take_while(|&c| c != '.').take(4).collect();
        let version = match version.parse::<u32>() {
            Ok(known @ 1..=VERSION) => known,
            Ok(later) if later > VERSION => return Err(Unread::Newer),
            _ => return Err(Unread::Damaged(None)),
        };
        let code: String =
            chars.take_while(|&c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_')).collect();
        let bytes = URL_SAFE_NO_PAD.decode(&code[..code.len() / 4 * 4]).unwrap_or_default();
        let unpacked = inflate::decompress_to_vec_zlib_with_limit(&bytes, MAX_UNPACKED_BYTES)
            .map_err(|error| Unread::Damaged(name_in(&error.output)))?;
        let text = str::from_utf8(&unpacked).ok();
        text.and_then(|text| HandIn::of_lines(text, version))
            .ok_or_else(|| Unread::Damaged(name_in(&unpacked)))
    }

    fn of_lines(text: &str, version: u32) -> Option<HandIn> {
        let mut lines = text.split('\n');
        let (name, set) = (lines.next()?, HandSet::from_link(&Link::of_query(lines.next()?)).ok()?);
        let when = if version == 1 { "" } else { lines.next()? };
        let finished = match when.split_once(' ') {
            Some((seconds, date)) => Some(Moment {
                at: seconds.parse::<i64>().ok()?.checked_mul(1000)?,
                day: calendar::read_date(date)?,
            }),
            None => None,
        };
        let answer = |line: &str| {
            let (tenths, text) = line.split_once(' ')?;
            Some(Answer::new(text, tenths.parse::<u32>().ok()?.checked_mul(100)?))
        };
        let answers: Vec<_> = lines.map(answer).collect::<Option<_>>()?;
        let fits = !set.hands.is_empty() && answers.len() <= set.hands.len();
        fits.then(|| HandIn { set, pupil: Pupil::new(name, &answers), finished })
    }
}

/// A result as a teacher keeps it. It is read only when it is marked, since there may be years of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filed {
    /// The identity of its set.
    pub set: Id,
    /// A hash of the work, so that it is one record however often it is filed.
    pub id: Id,
    pub at: i64,
    lines: String,
}

impl Filed {
    pub fn new(work: &HandIn, at: i64) -> Filed {
        Filed {
            set: work.set.identity(),
            id: Id::of_text(&work.lines(None)),
            at,
            lines: work.lines(work.finished),
        }
    }

    pub fn open(&self) -> Option<HandIn> {
        HandIn::of_lines(&self.lines, VERSION)
    }
}

/// The first line, if the start of a set follows it to show that it was unpacked soundly.
fn name_in(unpacked: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(unpacked);
    let (name, rest) = text.split_once('\n')?;
    let (parameter, _) = rest.split_once('=')?;
    let is_sound = !parameter.is_empty() && parameter.bytes().all(|it| it.is_ascii_lowercase());
    Some(Pupil::new(name, &[]).name).filter(|name| is_sound && !name.is_empty())
}

/// Every link that was handed in, in any text, each with its line.
pub fn find_hand_ins(text: &str) -> Vec<(usize, Result<HandIn, Unread>)> {
    let (text, line_starts) = unwrapped(text);
    let mark = format!("/{}?", Screen::Results.key());
    let starts: Vec<usize> = text.match_indices(&mark).map(|(start, _)| start).collect();
    let ends = starts.iter().copied().skip(1).chain([text.len()]);
    let read = |(&start, end): (&usize, usize)| {
        let query = text[start + mark.len()..end]
            .split(|c: char| !c.is_ascii_graphic() || c == '/')
            .next()?;
        let code = query.split('&').find_map(|pair| pair.strip_prefix(PARAMETER))?;
        Some((line_starts.partition_point(|&it| it <= start), HandIn::read(code)))
    };
    starts.iter().zip(ends).filter_map(read).collect()
}

/// Undoes what mail and chat do to a long link: escapes, line breaks, quoting and unseen spaces. That
/// takes every `=` too. Also gives where each line now starts.
fn unwrapped(text: &str) -> (String, Vec<usize>) {
    let is_filler = |c: char| {
        c.is_whitespace()
            || matches!(c, '>' | '=' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}')
    };
    let (mut joined, mut line_starts) = (String::new(), Vec::new());
    for line in text.lines() {
        line_starts.push(joined.len());
        let line =
            percent_encoding::percent_decode_str(line).decode_utf8_lossy().replace("=3D", "");
        joined.extend(line.chars().filter(|&c| !is_filler(c)));
    }
    (joined, line_starts)
}
