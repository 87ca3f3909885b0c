//! Every message, in English and Simplified Chinese.
//!
//! A phrase is declared with both of its texts, and the build fails if one is missing or if their
//! placeholders differ. `{0}` stands for the first argument, and `{0|hand|hands}` for the word that
//! agrees with it in number.

pub mod common;
pub mod faults;
pub mod play;
pub mod solve;
pub mod spoken;
pub mod table;
pub mod tools;

use std::cell::Cell;
use std::fmt::{Display, Write};

use crate::game::settings::Language;

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
}

pub fn set_language(language: Language) {
    LANGUAGE.set(language);
}

pub fn language() -> Language {
    LANGUAGE.get()
}

/// Both texts in one string, which keeps each use of a phrase small in the download.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(&'static str);

impl Phrase {
    pub fn text(self) -> &'static str {
        let (english, chinese) = self.0.split_once('\0').unwrap_or_default();
        if language() == Language::Chinese { chinese } else { english }
    }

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

/// One bit for each argument that `text` shows.
const fn placeholders(text: &str) -> u32 {
    let (mut bytes, mut used) = (text.as_bytes(), 0);
    while let [first, rest @ ..] = bytes {
        if let (b'{', [digit, b'}', ..]) = (first, rest) {
            used |= 1 << (*digit - b'0');
        }
        bytes = rest;
    }
    used
}

macro_rules! phrases {
    ($($name:ident: $english:literal, $chinese:literal;)*) => {$(
        pub const $name: $crate::words::Phrase = $crate::words::Phrase(concat!($english, "\0", $chinese));
        const _: () = assert!(
            !$chinese.is_ascii() && $crate::words::placeholders($english) == $crate::words::placeholders($chinese),
            concat!(stringify!($name), " is not translated"),
        );
    )*};
}
use phrases;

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
