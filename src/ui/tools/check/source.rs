//! The list being checked. It outlives the screen, whose hands link to the solver, and a reload.

use std::cell::RefCell;
use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::tab;

const NAME: &str = "list-name";
const BYTES: &str = "list";

#[derive(Clone, Default, PartialEq)]
pub struct Source {
    /// `None` for pasted text.
    pub file_name: Option<String>,
    pub bytes: Arc<Vec<u8>>,
}

thread_local! {
    static KEPT: RefCell<Option<Source>> = RefCell::default();
}

impl Source {
    pub fn pasted(text: String) -> Source {
        Source { file_name: None, bytes: Arc::new(text.into_bytes()) }
    }

    pub fn pasted_text(&self) -> String {
        let bytes = if self.file_name.is_none() { &self.bytes[..] } else { &[] };
        String::from_utf8_lossy(bytes).into_owned()
    }

    /// The source as it was left, in a signal that keeps each change.
    pub fn use_kept() -> RwSignal<Source> {
        let source = RwSignal::new(KEPT.take().unwrap_or_else(Source::recall));
        Effect::new(move || {
            source.read().remember();
            KEPT.set(Some(source.get()));
        });
        source
    }

    /// Storage takes only text, so each byte goes as one character.
    fn remember(&self) {
        tab::remember(NAME, self.file_name.as_deref().unwrap_or_default());
        tab::remember(BYTES, &self.bytes.iter().copied().map(char::from).collect::<String>());
    }

    fn recall() -> Source {
        tab::recall(BYTES).map_or_else(Source::default, |text| Source {
            file_name: tab::recall(NAME).filter(|name| !name.is_empty()),
            bytes: Arc::new(text.chars().map(|byte| byte as u8).collect()),
        })
    }
}
