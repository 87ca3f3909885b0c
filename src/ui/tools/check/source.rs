//! The list being checked, with the user's corrections. It outlives the screen, whose hands link to
//! the solver, and a reload.

use std::cell::RefCell;
use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::tab;
use crate::lists::{Choices, Opening};

const NAME: &str = "list-name";
const BYTES: &str = "list";
const CORRECTIONS: &str = "list-corrections";

#[derive(Clone, Default, PartialEq)]
pub enum Source {
    #[default]
    None,
    Pasted(String),
    File {
        name: String,
        bytes: Arc<Vec<u8>>,
    },
}

#[derive(Clone, Copy)]
pub struct KeptList {
    pub source: RwSignal<Source>,
    pub opening: RwSignal<Opening>,
    pub choices: RwSignal<Choices>,
}

thread_local! {
    /// For a file that is too large for the tab's storage.
    static KEPT: RefCell<Option<Source>> = RefCell::default();
}

impl KeptList {
    /// The list as it was left, in signals that keep each change.
    pub fn resume() -> KeptList {
        let source = KEPT.take().unwrap_or_else(Source::recall);
        let corrections = tab::recall(CORRECTIONS).and_then(|it| serde_json::from_str(&it).ok());
        let (opening, choices) = corrections.filter(|_| source != Source::None).unwrap_or_default();
        let list = KeptList {
            source: RwSignal::new(source),
            opening: RwSignal::new(opening),
            choices: RwSignal::new(choices),
        };
        Effect::new(move || {
            list.source.read().remember();
            KEPT.set(Some(list.source.get()));
        });
        Effect::new(move || {
            tab::remember(
                CORRECTIONS,
                &serde_json::to_string(&(list.opening.get(), list.choices.get()))
                    .unwrap_or_default(),
            );
        });
        list
    }

    /// Mending a row of pasted text leaves the corrections as they are.
    pub fn load(self, source: Source) {
        let is_edit = matches!((&*self.source.read_untracked(), &source), (Source::Pasted(old), Source::Pasted(new)) if old.lines().next() == new.lines().next());
        if !is_edit {
            self.opening.set(Opening::default());
            self.choices.set(Choices::default());
        }
        self.source.set(source);
    }
}

impl Source {
    pub fn pasted(text: String) -> Source {
        if text.is_empty() { Source::None } else { Source::Pasted(text) }
    }

    /// Storage takes only text, so each byte goes as one character.
    fn remember(&self) {
        let (name, bytes) = match self {
            Source::None => ("", &[][..]),
            Source::Pasted(text) => ("", text.as_bytes()),
            Source::File { name, bytes } => (name.as_str(), &bytes[..]),
        };
        tab::remember(NAME, name);
        tab::remember(BYTES, &bytes.iter().copied().map(char::from).collect::<String>());
    }

    fn recall() -> Source {
        let Some(text) = tab::recall(BYTES) else { return Source::None };
        let bytes: Vec<u8> = text.chars().map(|byte| byte as u8).collect();
        match tab::recall(NAME).filter(|name| !name.is_empty()) {
            Some(name) => Source::File { name, bytes: Arc::new(bytes) },
            None => Source::pasted(String::from_utf8(bytes).unwrap_or_default()),
        }
    }
}
