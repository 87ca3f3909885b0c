//! Which catalogue is in use.

use std::cell::Cell;

use super::{Phrase, phrases};

phrases!("language");

struct Catalogue {
    code: &'static str,
    texts: &'static [&'static str],
}

static CATALOGUES: &[Catalogue] = &include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

thread_local! {
    static CURRENT: Cell<Language> = Cell::default();
}

/// English by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Language> {
        (0..CATALOGUES.len()).map(Language)
    }

    /// The catalogue for a tag such as `zh-CN`.
    pub fn of(tag: &str) -> Option<Language> {
        Language::all().find(|language| tag.split('-').next() == Some(language.code()))
    }

    pub fn current() -> Language {
        CURRENT.get()
    }

    pub fn make_current(self) {
        CURRENT.set(self);
    }

    pub fn code(self) -> &'static str {
        CATALOGUES[self.0].code
    }

    /// Its name in itself, for someone who cannot read the language on show.
    pub fn name(self) -> &'static str {
        self.text(NAME)
    }

    pub(super) fn text(self, phrase: Phrase) -> &'static str {
        CATALOGUES[self.0].texts[usize::from(phrase.0)]
    }
}
