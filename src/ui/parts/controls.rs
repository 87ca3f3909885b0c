//! Buttons, switches and fields.

use std::rc::Rc;

use leptos::prelude::*;
use web_sys::Event;

use super::reactive::{Live, dynamic, effect, flag, live, soon, text, when};
use super::{each, group, paragraph};
use crate::browser::dom::{self, TextBox};
use crate::browser::files;
use crate::words::{Phrase, common};

type Action = Box<dyn Fn()>;

pub fn button(
    class: &'static str,
    label: impl Into<String>,
    action: impl Fn() + 'static,
) -> AnyView {
    button_of(class, label.into().into_any(), None, Box::new(action))
}

/// A button of any content. `name` is what a screen reader calls it, where that is not its text.
pub fn button_of(
    class: &'static str,
    content: AnyView,
    name: Option<String>,
    action: Action,
) -> AnyView {
    view! {
        <button type="button" class=class aria-label=name on:click=move |_| action()>
            {content}
        </button>
    }
    .into_any()
}

pub fn key_class(face: &str) -> &'static str {
    if face.len() > 2 && face.chars().all(char::is_alphabetic) { "key word" } else { "key" }
}

/// A key of an on-screen keypad.
pub fn key(face: &str, name: String, action: impl Fn() + 'static) -> AnyView {
    button_of(key_class(face), face.to_owned().into_any(), Some(name), Box::new(action))
}

/// Keys that leave the focus, and so the caret, in the text box they type into.
pub fn keypad(class: &'static str, name: Phrase, keys: Vec<AnyView>) -> AnyView {
    let keep_focus = |event: web_sys::MouseEvent| event.prevent_default();
    view! {
        <div class=class role="group" aria-label=name.text() on:mousedown=keep_focus>{keys}</div>
    }
    .into_any()
}

pub fn link(class: &'static str, href: String, label: String) -> AnyView {
    link_of(class, href, label.into_any(), None)
}

pub fn link_of(
    class: &'static str,
    href: String,
    content: AnyView,
    name: Option<String>,
) -> AnyView {
    view! { <a class=class href=href aria-label=name>{content}</a> }.into_any()
}

pub fn switch(
    label: impl Into<String>,
    is_on: impl Fn() -> bool + Send + Sync + Copy + 'static,
    set: impl Fn(bool) + 'static,
) -> AnyView {
    fn build(label: String, is_on: Live<bool>, flip: Action) -> AnyView {
        view! {
            <label class="switch">
                <input type="checkbox" prop:checked=is_on on:change=move |_| flip() />
                {label}
            </label>
        }
        .into_any()
    }
    build(label.into(), live(is_on), Box::new(move || set(!untrack(is_on))))
}

/// A drop-down list of `options`, each shown by its `name`.
pub fn choice<T: Copy + PartialEq + Send + 'static>(
    label: impl Into<String>,
    options: &[T],
    name: fn(T) -> String,
    chosen: impl Fn() -> T + Send + 'static,
    choose: impl Fn(T) + 'static,
) -> AnyView {
    fn build(
        label: String,
        names: Vec<String>,
        chosen: Live<Option<usize>>,
        choose: Box<dyn Fn(usize)>,
    ) -> AnyView {
        let mut chosen = chosen;
        let first = untrack(&mut chosen);
        let option = |(at, name): (usize, String)| {
            view! { <option value=at.to_string() selected={Some(at) == first}>{name}</option> }
                .into_any()
        };
        view! {
            <label class="field">
                <span>{label}</span>
                <select
                    prop:value=live(move || chosen().unwrap_or_default().to_string())
                    on:change=move |event| choose(dom::value(&event).parse().unwrap_or_default())
                >
                    {each(names.into_iter().enumerate().map(option))}
                </select>
            </label>
        }
        .into_any()
    }
    let (to_find, to_choose) = (options.to_vec(), options.to_vec());
    let chosen = live(move || to_find.iter().position(|option| *option == chosen()));
    let names = options.iter().copied().map(name).collect();
    build(
        label.into(),
        names,
        chosen,
        Box::new(move |at| to_choose.get(at).copied().into_iter().for_each(&choose)),
    )
}

/// A text field. `enter` hears each change, and says what is wrong with it, if anything.
pub fn field(
    label: impl Into<String>,
    start: String,
    enter: impl Fn(String) -> Option<String> + 'static,
) -> AnyView {
    fn build(
        label: String,
        start: String,
        enter: Box<dyn Fn(String) -> Option<String>>,
    ) -> AnyView {
        let fault = RwSignal::new(String::new());
        view! {
            <label class="field">
                <span>{label}</span>
                <input
                    type="text"
                    autocomplete="off"
                    value=start
                    aria-invalid=flag(move || !fault.read().is_empty())
                    on:input=move |event| {
                        let found = enter(dom::value(&event));
                        fault.try_set(found.unwrap_or_default());
                    }
                />
                <span class="fault" role="status">{text(move || fault.get())}</span>
            </label>
        }
        .into_any()
    }
    build(label.into(), start, Box::new(enter))
}

/// The large text box of the solver and of the game.
pub struct Entry {
    pub id: &'static str,
    pub label: Phrase,
    pub placeholder: Phrase,
    /// The element that says what is wrong with the text, and whether anything is.
    pub status: (&'static str, Live<Option<String>>),
    pub text: Box<dyn Fn() -> String>,
    pub on_input: Box<dyn Fn(String)>,
}

impl Entry {
    pub fn view(self) -> AnyView {
        let Entry { id, label, placeholder, status: (described_by, is_invalid), text, on_input } =
            self;
        let start = text();
        effect(move || TextBox(&["#", id].concat()).show(&text()));
        let input = view! {
            <input
                id=id
                class="entry"
                type="text"
                data-testid=[id, "-input"].concat()
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                enterkeyhint="go"
                placeholder=placeholder.text()
                aria-label=label.text()
                aria-describedby=described_by
                aria-invalid=is_invalid
                value=start
                on:input=move |event| on_input(dom::value(&event))
            />
        };
        input.attr("autocorrect", "off").into_any()
    }
}

pub fn file_picker(label: Phrase, test_id: &'static str, pick: Box<dyn Fn(Event)>) -> AnyView {
    view! {
        <label class="button file">
            {label.text()}
            <input type="file" data-testid=test_id on:change=pick />
        </label>
    }
    .into_any()
}

/// Options that stay folded away until asked for. `summary` says how they stand.
pub fn fold(label: Phrase, summary: Live<String>, content: Vec<AnyView>) -> AnyView {
    view! {
        <details class="fold">
            <summary>{label.text()} <span class="muted">{summary.into_any()}</span></summary>
            {group("stack", content)}
        </details>
    }
    .into_any()
}

pub fn fieldset(legend: Phrase, content: Vec<AnyView>) -> AnyView {
    view! { <fieldset><legend>{legend.text()}</legend> {group("switches", content)}</fieldset> }
        .into_any()
}

/// Copies what `contents` gives, or shows it where the browser will not copy.
pub fn copy_button(label: Phrase, contents: impl Fn() -> String + 'static) -> AnyView {
    fn build(label: Phrase, contents: Rc<dyn Fn() -> String>) -> AnyView {
        let (caption, by_hand) = (RwSignal::new(String::from(label)), RwSignal::new(String::new()));
        let copy = move || {
            let contents = contents();
            files::copy(&contents.clone(), move |worked| {
                dom::announce(if worked { common::COPIED } else { common::COPY_BY_HAND }.text());
                if worked {
                    caption.try_set(format!("{label} ✓"))
                } else {
                    by_hand.try_set(contents)
                };
            });
        };
        let fallback = move || {
            group(
                "by-hand",
                vec![
                    paragraph("muted", common::COPY_BY_HAND),
                    paragraph("selectable", by_hand.get()),
                ],
            )
        };
        each([
            button_of("button", text(move || caption.get()), None, Box::new(copy)),
            when(move || !by_hand.read().is_empty(), fallback),
        ])
    }
    build(label, Rc::new(contents))
}

/// A button that asks `question` before it acts.
pub fn confirmed(label: Phrase, question: Phrase, action: Rc<dyn Fn()>) -> AnyView {
    let is_asking = RwSignal::new(false);
    let ask = move |asking: bool| {
        is_asking.set(asking);
        soon(|| dom::focus(".confirm .first"));
    };
    let content = dynamic(move || {
        if !is_asking.get() {
            return button("button first", label, move || ask(true));
        }
        let action = action.clone();
        let buttons = vec![
            button("button first", common::CANCEL, move || ask(false)),
            button("button danger", label, move || {
                ask(false);
                action();
            }),
        ];
        view! {
            <div class="notice" role="alertdialog" aria-label=question.text()>
                {paragraph("", question)}
                {group("row", buttons)}
            </div>
        }
        .into_any()
    });
    group("confirm", vec![content])
}
