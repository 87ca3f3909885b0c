//! The document, focus, events and the caret.

use wasm_bindgen::JsCast;
use web_sys::{
    ClipboardEvent, Element, Event, FocusOptions, HtmlElement, HtmlInputElement, KeyboardEvent,
    MouseEvent,
};

use super::{document, window};
use crate::hand::{Focus, Key};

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

/// Chromium gives a text box the focus back from a dialog without its caret, and it takes no text.
pub fn restore_caret() {
    if let Some(text_box) = document().active_element().filter(|it| is_within(it, TEXT_BOX)) {
        blur();
        focus(text_box.unchecked_ref());
    }
}

pub fn under_pointer(event: &Event) -> Option<Element> {
    let event = event.dyn_ref::<MouseEvent>()?;
    document().element_from_point(event.client_x() as f32, event.client_y() as f32)
}

/// Clicks, in the browser's stead, a `control` on which a touch both began and ended.
pub fn click_if_tapped(touch_end: &Event, lifted_from: Option<&Element>, control: &str) {
    let control = lifted_from.and_then(|element| element.closest(control).ok()?);
    let began_on = touch_end.target().map(JsCast::unchecked_into);
    if let Some(control) =
        control.filter(|it| touch_end.cancelable() && it.contains(began_on.as_ref()))
    {
        touch_end.prevent_default();
        control.unchecked_ref::<HtmlElement>().click();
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
    matches_media("(pointer: coarse)")
}

pub fn prefers_no_motion() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}

/// The text that is being pasted, if it has several lines, which a box would run together.
pub fn pasted_lines(event: &Event) -> Option<String> {
    let text = event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.get_data("text/plain").ok()?;
    text.trim().contains('\n').then_some(text)
}

/// Gives the focus, if it is nowhere, to the first within `parent` that matches.
pub fn catch_focus_in(parent: &Element, selector: &str) {
    if let Some(found) = parent.query_selector(selector).ok().flatten().filter(|_| is_focus_lost())
    {
        focus(found.unchecked_ref());
    }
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

pub fn scroll_top() -> u32 {
    window().scroll_y().unwrap_or_default() as u32
}

pub fn scroll_to(top: u32) {
    window().scroll_to_with_x_and_y(0.0, top.into());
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

fn focus_of(event: &Event) -> Focus {
    let Some(target) = event.target().and_then(|target| target.dyn_into::<Element>().ok()) else {
        return Focus::Page;
    };
    if is_within(&target, "dialog") {
        Focus::Dialog
    } else if is_within(&target, TEXT_BOX) {
        let input = target.dyn_ref::<HtmlInputElement>();
        let is_at_end =
            |it: &HtmlInputElement| selection(it).0 as usize == it.value().encode_utf16().count();
        Focus::TextBox { is_at_end: input.is_some_and(is_at_end) }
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
        focus: focus_of(event),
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
