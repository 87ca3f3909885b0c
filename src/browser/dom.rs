//! The document, focus, events and the caret.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FocusOptions, HtmlElement, HtmlInputElement, KeyboardEvent};

use super::{document, window};
use crate::game::key::Key;

const TEXT_BOX: &str = "input[type=text], textarea";

/// For the parts of `index.html`, which no component made.
pub fn by_id(id: &str) -> Option<HtmlElement> {
    document().get_element_by_id(id).map(JsCast::unchecked_into)
}

/// Leaves the page where it is scrolled to.
pub fn focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
}

/// Takes the focus off whatever has it, unless that is in a dialog.
pub fn blur() {
    let focused = document().active_element().filter(|it| !is_within(it, "dialog"));
    focused.map(|element| element.unchecked_into::<HtmlElement>().blur());
}

pub fn leave_text_box() {
    if document().active_element().is_some_and(|it| is_within(&it, TEXT_BOX)) {
        blur();
    }
}

fn is_within(element: &Element, selector: &str) -> bool {
    matches!(element.closest(selector), Ok(Some(_)))
}

pub fn is_focused(element: &Element) -> bool {
    document().active_element().as_ref() == Some(element)
}

/// Whether the focus is nowhere, as when the control that had it has gone.
pub fn is_focus_lost() -> bool {
    document().active_element().is_none_or(|element| element.tag_name() == "BODY")
}

/// On a touch screen, focusing a text box covers the page with keys.
pub fn is_touch_screen() -> bool {
    window().match_media("(pointer: coarse)").ok().flatten().is_some_and(|query| query.matches())
}

pub fn browser_language() -> String {
    window().navigator().language().unwrap_or_default()
}

/// As a register has them: Pupil 2 before Pupil 10, Émile among the Es, and Chinese by pinyin.
pub fn compare_names(one: &str, other: &str, language: &str) -> std::cmp::Ordering {
    let locales = js_sys::Array::of1(&format!("{language}-u-kn").into());
    js_sys::JsString::from(one).locale_compare(other, &locales, &js_sys::Object::new()).cmp(&0)
}

pub fn set_language(code: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("lang", code);
    }
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Has a screen reader say `text`.
pub fn announce(text: &str) {
    if let Some(region) = by_id("announcer") {
        region.set_text_content(Some(text));
    }
}

/// An iPhone has none.
pub fn has_full_screen() -> bool {
    document().fullscreen_enabled()
}

pub fn toggle_full_screen() {
    match (document().fullscreen_element(), document().document_element()) {
        (None, Some(root)) => drop(root.request_fullscreen()),
        _ => leave_full_screen(),
    }
}

pub fn leave_full_screen() {
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    }
}

pub fn print() {
    let _ = window().print();
}

/// What has the focus when a key is pressed, and so has first claim on it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Page,
    TextBox,
    Control,
    Dialog,
}

pub fn focus_of(event: &Event) -> Focus {
    let Some(target) = event.target().and_then(|target| target.dyn_into::<Element>().ok()) else {
        return Focus::Page;
    };
    if is_within(&target, "dialog") {
        Focus::Dialog
    } else if is_within(&target, TEXT_BOX) {
        Focus::TextBox
    } else if is_within(&target, "a, button, input, select, summary") {
        Focus::Control
    } else {
        Focus::Page
    }
}

/// The key pressed, unless it is part of a shortcut or of composing a character.
pub fn key_of(event: &Event) -> Option<Key> {
    let event = event.dyn_ref::<KeyboardEvent>()?;
    // Safari ends composition before it sends the Enter that ends it, but marks that key 229.
    let is_composing = event.is_composing() || event.key_code() == 229;
    let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
    (!is_composing && !is_shortcut).then(|| Key {
        text: event.key().to_ascii_lowercase(),
        place: event.code().to_ascii_lowercase().strip_prefix("key").and_then(|it| it.parse().ok()),
        is_repeat: event.repeat(),
    })
}

/// Where the selection starts and ends, in UTF-16 units.
pub fn selection(input: &HtmlInputElement) -> (u32, u32) {
    let end = input.value().encode_utf16().count() as u32;
    let place = |place: Result<Option<u32>, _>| place.ok().flatten().unwrap_or(end);
    (place(input.selection_start()), place(input.selection_end()))
}

/// Removes any selection, and has `edit` change the text before the caret.
pub fn edit_at_caret(input: &HtmlInputElement, edit: impl FnOnce(&mut String, bool)) {
    let (text, (start, end)) = (js_sys::JsString::from(input.value()), selection(input));
    let mut before = String::from(text.slice(0, start));
    edit(&mut before, start != end);
    let caret = before.encode_utf16().count() as u32;
    input.set_value(&(before + &String::from(text.slice(end, text.length()))));
    let _ = input.set_selection_range(caret, caret);
    if end == text.length() {
        input.set_scroll_left(input.scroll_width());
    }
}
