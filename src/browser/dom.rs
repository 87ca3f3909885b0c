//! The parts of the page outside the screens, focus, and text boxes.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, HtmlInputElement, KeyboardEvent};

use super::{document, window};

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn focus(selector: &str) {
    find(selector).map(|element| element.focus());
}

/// Focuses `selector` unless the user is already somewhere on the page.
pub fn rescue_focus(selector: &str) {
    if document().active_element().is_none_or(|element| element.tag_name() == "BODY") {
        focus(selector);
    }
}

/// Whether focusing a text box is harmless. On a touch screen it would cover the page with keys.
pub fn has_keyboard() -> bool {
    window().match_media("(pointer: fine)").ok().flatten().is_some_and(|query| query.matches())
}

pub fn prefers_chinese() -> bool {
    window().navigator().language().is_some_and(|language| language.starts_with("zh"))
}

/// Tells the page's fixed header which language and section are on show.
pub fn frame(language: &str, section: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("lang", language);
    }
    find("header [aria-current]").map(|link| link.remove_attribute("aria-current"));
    find(&["header nav [href='#/", section, "']"].concat())
        .map(|link| link.set_attribute("aria-current", "page"));
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Has a screen reader say `text`.
pub fn announce(text: &str) {
    if let Some(region) = find("#announcer") {
        region.set_text_content(Some(text));
    }
}

pub fn print() {
    let _ = window().print();
}

/// The `value` of the input, select or text area that an event came from.
pub fn value(event: &Event) -> String {
    event
        .target()
        .map(|target| target.unchecked_into::<HtmlInputElement>().value())
        .unwrap_or_default()
}

pub fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// The key pressed, in lower case, unless it is part of a shortcut or of composing a character.
pub fn plain_key(event: &Event) -> Option<String> {
    let event = event.dyn_ref::<KeyboardEvent>()?;
    // Safari ends composition before it sends the Enter that ends it, but marks that key 229.
    let is_composing = event.is_composing() || event.key_code() == 229;
    let is_plain = !(is_composing
        || event.ctrl_key()
        || event.meta_key()
        || event.alt_key()
        || event.repeat());
    is_plain.then(|| event.key().to_ascii_lowercase())
}

/// A one-line text box, found by its selector.
#[derive(Clone, Copy)]
pub struct TextBox<'a>(pub &'a str);

impl TextBox<'_> {
    fn element(self) -> Option<HtmlInputElement> {
        find(self.0).map(JsCast::unchecked_into)
    }

    pub fn text(self) -> String {
        self.element().map(|input| input.value()).unwrap_or_default()
    }

    /// Leaves the caret and any composition alone if the text is already there.
    pub fn show(self, text: &str) {
        if let Some(input) = self.element().filter(|input| input.value() != text) {
            input.set_value(text);
        }
    }

    /// Edits at the caret: `edit` changes the text before it, and any selection goes.
    pub fn edit(self, edit: &dyn Fn(&mut String, bool)) {
        let Some(input) = self.element() else { return };
        let text = js_sys::JsString::from(input.value());
        let place = |place: Result<Option<u32>, _>| place.ok().flatten().unwrap_or(text.length());
        let (start, end) = (place(input.selection_start()), place(input.selection_end()));
        let mut before = String::from(text.slice(0, start));
        edit(&mut before, start != end);
        let caret = before.encode_utf16().count() as u32;
        input.set_value(&(before + &String::from(text.slice(end, text.length()))));
        let _ = input.set_selection_range(caret, caret);
        if caret == input.value().encode_utf16().count() as u32 {
            input.set_scroll_left(input.scroll_width());
        }
    }
}
