//! The answer box, and the keypad that types into it.

use leptos::prelude::*;

use super::Answer;
use crate::browser::dom::TextBox;
use crate::engine::Op;
use crate::game::round::Work;
use crate::notation::print::{self, Print};
use crate::ui::parts::controls::{self, key, keypad};
use crate::ui::parts::reactive::flag;
use crate::words::{play, spoken};

pub const BOX: TextBox = TextBox("#answer");

impl Answer {
    pub(super) fn text_box(self) -> AnyView {
        let entry = controls::Entry {
            id: "answer",
            label: play::YOUR_ANSWER,
            placeholder: play::ANSWER_PLACEHOLDER,
            status: ("answer-status", flag(move || self.state() == "invalid")),
            text: Box::new(move || self.entry.read().work.text.clone()),
            on_input: Box::new(move |text| self.submit(Work::typed(text))),
        };
        entry.view()
    }

    fn edit(self, edit: &dyn Fn(&mut String, bool)) {
        BOX.edit(edit);
        self.submit(Work::typed(BOX.text()));
    }

    pub(super) fn type_card(self, slot: usize) {
        let Some(card) = self.entry.read_untracked().puzzle().cards().get(slot).copied() else {
            return;
        };
        self.edit(&|before, _| {
            // Two cards tapped in a row must not read as one number.
            if before.ends_with(|c: char| c.is_ascii_digit()) {
                before.push(' ');
            }
            let (open, close) = if card < 0 { ("(", ")") } else { ("", "") };
            before.extend([open, &card.pretty(), close]);
        });
    }

    pub(super) fn typing_keys(self) -> AnyView {
        let ops = self.entry.read().puzzle().rules().ops;
        let typing = |face: &'static str, name: String| {
            let opening =
                if face.starts_with(|c: char| c.is_ascii_alphabetic()) { "(" } else { "" };
            key(face, name, move || self.edit(&|before, _| before.extend([face, opening])))
        };
        let mut keys: Vec<_> =
            ops.iter().map(|op| typing(print::sign(op), spoken::sign(op).into())).collect();
        if ops.contains(Op::Root) || ops.contains(Op::Log) {
            keys.push(typing(",", play::COMMA.into()));
        }
        keys.extend([typing("(", spoken::OPEN.into()), typing(")", spoken::CLOSE.into())]);
        keys.push(key("⌫", play::DELETE.into(), move || self.edit(&delete_last)));
        keypad("keypad", play::KEYPAD, keys)
    }
}

/// Deletes the selection, or else a whole card, name or sign.
fn delete_last(before: &mut String, had_selection: bool) {
    if !had_selection {
        let word = before.trim_end_matches(|c: char| c.is_ascii_alphanumeric()).len();
        if word == before.len() {
            before.pop();
        }
        before.truncate(word);
    }
}
