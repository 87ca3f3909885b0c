//! Switches, choices and text boxes.

use std::sync::atomic::{AtomicUsize, Ordering};

use leptos::prelude::*;
use leptos::{ev, html};

use crate::browser::dom;
use crate::explore::as_one_line;
use crate::notation::{MAX_CHARS, Span, excerpt};
use crate::player::Settings;
use crate::ui::app::use_app;
use crate::words::Phrase;

/// For `on:mousedown` on keys, which leave the focus, and so the caret, in the box they type into.
pub fn keep_focus(event: ev::MouseEvent) {
    event.prevent_default();
}

#[component]
pub fn Switch(
    #[prop(into)] label: String,
    #[prop(into)] is_on: Signal<bool>,
    on_change: impl Fn(bool) + Send + Sync + 'static,
) -> impl IntoView {
    switch(label, is_on, Callback::new(on_change))
}

/// A switch for the setting that `field` picks out.
#[component]
pub fn SettingSwitch(label: Phrase, field: fn(&mut Settings) -> &mut bool) -> impl IntoView {
    let app = use_app();
    view! {
        <Switch
            label
            is_on=move || *field(&mut app.settings())
            on_change=move |on| app.change_settings(|settings| *field(settings) = on)
        />
    }
}

fn switch(label: String, is_on: Signal<bool>, on_change: Callback<bool>) -> AnyView {
    view! {
        <label class="switch">
            <span>{label}</span>
            <input
                type="checkbox"
                prop:checked=move || is_on.get()
                on:change=move |event| on_change.run(event_target_checked(&event))
            />
        </label>
    }
    .into_any()
}

/// One of `options`, all in view, or with `folded` in a drop-down list.
#[component]
pub fn Choice<T: Copy + PartialEq + Send + Sync + 'static>(
    #[prop(into)] label: String,
    options: Vec<T>,
    name: fn(T) -> String,
    value: impl Fn() -> T + Send + Sync + 'static,
    on_change: impl Fn(T) + Send + Sync + 'static,
    #[prop(optional)] folded: bool,
) -> impl IntoView {
    let (names, to_find) = (options.iter().copied().map(name).collect(), options.clone());
    let chosen = Signal::derive(move || to_find.iter().position(|option| *option == value()));
    let choose = Callback::new(move |at: usize| options.get(at).copied().map_or((), &on_change));
    if folded {
        view! { <DropDown label names chosen choose /> }.into_any()
    } else {
        view! { <Chips label names chosen choose /> }.into_any()
    }
}

#[component]
fn Chips(
    label: String,
    names: Vec<String>,
    chosen: Signal<Option<usize>>,
    choose: Callback<usize>,
) -> impl IntoView {
    static GROUPS: AtomicUsize = AtomicUsize::new(0);
    let group = format!("choice-{}", GROUPS.fetch_add(1, Ordering::Relaxed));
    let chip = |(at, name): (usize, String)| {
        view! {
            <label class="chip">
                <input
                    type="radio"
                    name=group.clone()
                    prop:checked=move || chosen.get() == Some(at)
                    on:change=move |_| choose.run(at)
                />
                <span>{name}</span>
            </label>
        }
    };
    let chips = names.into_iter().enumerate().map(chip).collect_view();
    view! {
        <fieldset>
            <legend>{label}</legend>
            <div class="chips">{chips}</div>
        </fieldset>
    }
}

#[component]
pub fn DropDown(
    label: String,
    names: Vec<String>,
    chosen: Signal<Option<usize>>,
    choose: Callback<usize>,
) -> impl IntoView {
    let option = |(at, name): (usize, String)| {
        view! { <option value=at.to_string() prop:selected=move || chosen.get() == Some(at)>{name}</option> }
    };
    view! {
        <label class="field">
            <span>{label}</span>
            <select on:change=move |event| choose.run(event_target_value(&event).parse().unwrap_or(0))>
                {names.into_iter().enumerate().map(option).collect_view()}
            </select>
        </label>
    }
}

/// Keeps a box showing `text`, leaving its caret and any composition alone if it already does.
fn show_in(node: NodeRef<html::Input>, text: Signal<String>) {
    Effect::new(move || {
        let text = text.get();
        if let Some(input) = node.get().filter(|input| input.value() != text) {
            input.set_value(&text);
        }
    });
}

/// A small text box, with what is wrong with its text.
#[component]
pub fn Field(
    #[prop(into)] label: String,
    #[prop(into)] text: Signal<String>,
    #[prop(into, optional)] fault: Signal<Option<String>>,
    #[prop(into, optional)] placeholder: String,
    #[prop(optional)] takes_focus: bool,
    #[prop(optional)] most_chars: Option<usize>,
    #[prop(optional)] hook: Option<&'static str>,
    #[prop(into)] on_input: Callback<(String,)>,
) -> impl IntoView {
    let node = NodeRef::<html::Input>::new();
    show_in(node, text);
    // A dialog gives the focus to its first button as it opens, so this waits a frame.
    if takes_focus {
        node.on_load(|input| request_animation_frame(move || dom::focus(&input)));
    }
    view! {
        <div class="field">
            <label>
                <span>{label}</span>
                <input
                    node_ref=node
                    type="text"
                    autocomplete="off"
                    placeholder=placeholder
                    maxlength=most_chars.map(|most| most.to_string())
                    data-testid=hook
                    value=text.get_untracked()
                    aria-invalid=move || fault.read().is_some().to_string()
                    on:input=move |event| on_input.run((event_target_value(&event),))
                />
            </label>
            <span class="fault" role="status">{move || fault.get().unwrap_or_default()}</span>
        </div>
    }
}

/// A name that is changed once it has been typed in full.
#[component]
pub fn NameBox(
    label: Phrase,
    name: String,
    #[prop(into)] on_change: Callback<(String,)>,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label.text()}</span>
            <input
                type="text"
                autocomplete="off"
                maxlength=MAX_CHARS.to_string()
                value=name
                on:change=move |event| _ = on_change.try_run((event_target_value(&event),))
            />
        </label>
    }
}

/// A box for pasting a list into.
#[component]
pub fn PasteBox(
    label: Phrase,
    rows: u32,
    #[prop(optional)] placeholder: &'static str,
    #[prop(into)] text: Signal<String>,
    #[prop(into)] on_input: Callback<(String,)>,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label.text()}</span>
            <textarea
                data-testid="batch-input"
                rows=rows.to_string()
                spellcheck="false"
                placeholder=placeholder
                prop:value=move || text.get()
                on:input=move |event| on_input.run((event_target_value(&event),))
            ></textarea>
        </label>
    }
}

/// The main text box of the solver and of the game.
#[component]
pub fn BigBox(
    node: NodeRef<html::Input>,
    id: &'static str,
    label: Phrase,
    #[prop(into)] placeholder: Signal<String>,
    /// The id of the element that judges the text.
    status: &'static str,
    #[prop(into)] is_invalid: Signal<bool>,
    #[prop(into)] text: Signal<String>,
    #[prop(into)] on_input: Callback<(String,)>,
) -> impl IntoView {
    show_in(node, text);
    let paste = move |event: web_sys::ClipboardEvent| {
        if let Some((lines, input)) = dom::pasted_lines(&event).zip(node.get_untracked()) {
            event.prevent_default();
            dom::edit_at_caret(&input, |before, _| before.push_str(&as_one_line(&lines)));
            on_input.run((input.value(),));
        }
    };
    view! {
        <input
            class="big-box"
            class:long=move || { text.read().chars().count() > 16 }
            on:paste=paste
            node_ref=node
            id=id

            type="text"
            data-testid=format!("{id}-input")
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            enterkeyhint="go"
            placeholder=move || placeholder.get()
            aria-label=label.text()
            aria-describedby=status
            aria-invalid=move || is_invalid.get().to_string()
            value=text.get_untracked()
            on:input=move |event| on_input.run((event_target_value(&event),))
        />
    }
    .attr("autocorrect", "off")
}

/// The text around a fault, with the fault marked.
#[component]
pub fn Pointer(text: String, place: Span) -> impl IntoView {
    const AROUND: usize = 12;
    let end = place.end.min(place.start + 2 * AROUND);
    view! {
        <span class="pointer">
            {excerpt(&text, place.start.saturating_sub(AROUND)..place.start)}
            <mark>{excerpt(&text, place.start..end)}</mark>
            {excerpt(&text, end..end + AROUND)}
        </span>
    }
}
