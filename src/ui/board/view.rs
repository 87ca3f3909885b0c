//! What the parts of a board share.

use leptos::html;
use leptos::prelude::*;

use crate::browser::dom;
use crate::engine::Puzzle;
use crate::hand::{Action, Attempt, Input, Method, OnShow, TypingKey};

#[derive(Clone, Copy)]
pub struct BoardView {
    /// `None` between hands.
    pub shown: ReadSignal<Option<OnShow>>,
    pub on_action: Callback<Action>,
    pub text_box: NodeRef<html::Input>,
}

impl BoardView {
    pub fn new(shown: ReadSignal<Option<OnShow>>) -> BoardView {
        BoardView { shown, on_action: Callback::new(drop), text_box: NodeRef::new() }
    }

    /// With no hand, gives the default.
    pub fn with<T: Default>(self, read: impl FnOnce(&OnShow) -> T) -> T {
        self.shown.read().as_ref().map(read).unwrap_or_default()
    }

    pub fn read<T: Default>(self, read: impl FnOnce(&Attempt) -> T) -> T {
        self.with(|shown| read(&shown.attempt))
    }

    pub fn puzzle(self) -> Option<Puzzle> {
        self.with(|shown| Some(shown.hand.puzzle.clone()))
    }

    pub fn is_live(self) -> bool {
        self.with(OnShow::is_live)
    }

    pub(super) fn is_tapping(self) -> bool {
        self.read(|attempt| attempt.method == Method::Tapping)
    }

    pub fn act(self, action: Action) {
        self.on_action.run(action);
    }

    pub fn send(self, input: Input) {
        self.act(Action::Input(input));
    }

    pub(super) fn type_key(self, key: TypingKey) {
        if let Some(input) = self.text_box.get_untracked() {
            dom::edit_at_caret(&input, |before, had_selection| key.edit(before, had_selection));
            self.send(Input::Text(input.value()));
        }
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
