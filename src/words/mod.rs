//! Every message. The texts are in `catalogues`, one file for each language, and `build.rs` makes
//! a [`Phrase`] of each key. The modules here choose among them.

pub mod backup;
pub mod board;
pub mod check;
pub mod class;
pub mod common;
pub mod explain;
pub mod faults;
pub mod homework;
mod language;
pub mod learn;
pub mod play;
pub mod player;
pub mod results;
pub mod solve;
pub mod spoken;
pub mod table;
pub mod teach;
pub mod tools;

use std::fmt::{Display, Write};

pub use language::Language;

/// Declares the phrases of one section of the catalogues.
macro_rules! phrases {
    ($section:literal) => {
        include!(concat!(env!("OUT_DIR"), "/", $section, ".rs"));
    };
}
use phrases;

/// A text's place in every catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(u16);

impl Phrase {
    pub fn text(self) -> &'static str {
        Language::current().text(self)
    }

    /// The text before and after its `{0}`, for an argument that is not text.
    pub fn around(self) -> (&'static str, &'static str) {
        self.text().split_once("{0}").unwrap_or((self.text(), ""))
    }

    /// `{0}` stands for the first argument, and `{0|hand|hands}` for the word that agrees with it.
    pub fn with(self, arguments: &[&dyn Display]) -> String {
        let mut pieces = self.text().split(['{', '}']);
        let mut filled = String::from(pieces.next().unwrap_or_default());
        while let (Some(placeholder), Some(after)) = (pieces.next(), pieces.next()) {
            let mut parts = placeholder.split('|');
            let argument =
                parts.next().and_then(|index| arguments.get(index.parse::<usize>().ok()?));
            let argument = argument.map(ToString::to_string).unwrap_or_default();
            let word = parts.nth(usize::from(argument != "1"));
            let _ = write!(filled, "{}{after}", word.unwrap_or(&argument));
        }
        filled
    }
}

impl Display for Phrase {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.text())
    }
}

impl From<Phrase> for String {
    fn from(phrase: Phrase) -> String {
        phrase.text().into()
    }
}

/// `13,456`.
pub fn count(number: usize) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", count(number / 1000), number % 1000)
    }
}

/// `1:05`.
pub fn clock(ms: u32) -> String {
    format!("{}:{:02}", ms / 60_000, ms / 1000 % 60)
}

/// `12.3 s`.
pub fn seconds(ms: u32) -> String {
    common::SECONDS.with(&[&format_args!("{}.{}", ms / 1000, ms / 100 % 10)])
}

/// `3, 4 and 5`.
pub fn list(items: &[String]) -> String {
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => {
            common::AND.with(&[&others.join(common::COMMA.text()), last])
        }
        _ => items.concat(),
    }
}

/// `Hard · Needs a fraction`, of the parts that there are.
fn dotted(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}
