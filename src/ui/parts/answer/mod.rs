//! The board on which an answer is typed or tapped, in the game and at the table.

mod cards;
mod keys;
mod status;
mod unknowns;

use leptos::html;
use leptos::prelude::*;

pub use cards::CardsInPlay;
pub use keys::{Keys, MethodButton};
pub use status::AnswerLine;

use crate::browser::dom::{self, Focus};
use crate::game::answer::{Attempt, Input, Method, TypingKey};
use crate::game::key::Key;

/// What the parts of a board share. The attempt is `None` only as the board is taken away.
#[derive(Clone, Copy)]
pub struct Board {
    attempt: Signal<Option<Attempt>>,
    on_input: Callback<Input>,
    text_box: NodeRef<html::Input>,
}

impl Board {
    pub fn new(attempt: Signal<Option<Attempt>>, on_input: Callback<Input>) -> Board {
        Board { attempt, on_input, text_box: NodeRef::new() }
    }

    /// The same board, judged once for all that one component reads.
    fn memoised(self) -> Board {
        Board { attempt: Memo::new(move |_| self.attempt.get()).into(), ..self }
    }

    pub fn read<T: Default>(self, read: impl FnOnce(&Attempt) -> T) -> T {
        self.attempt.read().as_ref().map(read).unwrap_or_default()
    }

    fn is_tapping(self) -> bool {
        self.read(|attempt| attempt.method == Method::Tapping)
    }

    pub fn send(self, input: Input) {
        // Once tapping has begun, the keys are for taps too.
        if matches!(input, Input::Card(_)) {
            dom::leave_text_box();
        }
        self.on_input.run(input);
    }

    fn type_key(self, key: TypingKey) {
        if let Some(input) = self.text_box.get_untracked() {
            dom::edit_at_caret(&input, |before, had_selection| key.edit(before, had_selection));
            self.send(Input::Text(input.value()));
        }
    }

    /// Sends the tap that a key stands for, and says whether there was one.
    pub fn press(self, key: &Key, focus: Focus) -> bool {
        let input = self.read(|attempt| attempt.input_for(key)).filter(|_| focus != Focus::TextBox);
        input.map(|input| self.send(input)).is_some()
    }

    /// Makes the keyboard ready for the answer: in the box to type, and out of it to tap.
    pub fn focus(self) {
        if untrack(|| !self.is_tapping()) {
            self.focus_box();
        } else if !dom::is_touch_screen() {
            dom::blur();
        }
    }

    pub fn focus_box(self) {
        if let Some(input) = self.text_box.get_untracked().filter(|_| !dom::is_touch_screen()) {
            dom::focus(&input);
            let end = input.value().encode_utf16().count() as u32;
            let _ = input.set_selection_range(end, end);
        }
    }
}
