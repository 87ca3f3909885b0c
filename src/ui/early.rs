//! `index.html` paints the solver before this code arrives, and it may have been typed in.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use crate::browser::dom;

pub const WHOLE_TEXT: (u32, u32) = (0, u32::MAX);

#[derive(Clone, Default)]
pub struct EarlyInput {
    pub text: String,
    pub was_entered: bool,
    /// The selection, if the box had the focus.
    pub caret: Option<(u32, u32)>,
}

impl EarlyInput {
    pub fn collect() -> EarlyInput {
        let Some(input) = dom::by_id("hand") else { return EarlyInput::default() };
        let input: HtmlInputElement = input.unchecked_into();
        // An empty box may be about to get a link's hand, which typing should replace.
        let selection = if input.value().is_empty() { WHOLE_TEXT } else { dom::selection(&input) };
        EarlyInput {
            text: input.value(),
            was_entered: input.has_attribute("data-entered"),
            caret: dom::is_focused(&input).then_some(selection),
        }
    }

    pub fn provide(self) {
        provide_context(StoredValue::new(self));
    }

    /// Gives it to the first who asks.
    pub fn take() -> EarlyInput {
        std::mem::take(&mut expect_context::<StoredValue<EarlyInput>>().write_value())
    }
}
