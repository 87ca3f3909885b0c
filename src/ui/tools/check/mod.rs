//! Checks a pasted list or a file of hands.

mod preview;
mod results;
mod source;

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::files::{Contents, FileType};
use crate::engine::{Puzzle, Rules};
use crate::export::list_csv;
use crate::jobs::{Check, OpenFile, Preview};
use crate::lists::{Content, ListError, MAX_BYTES, Marking};
use crate::notation::{Link, Screen};
use crate::ui::address::use_address;
use crate::ui::parts::{
    AdvancedRules, FilePicker, Keyed, PasteBox, PresetChoice, TargetField, TaskStatus,
};
use crate::ui::task::use_job;
use crate::ui::toast::use_toast;
use crate::words::{check, common, faults, tools};
use preview::HowRead;
use results::{Rows, Summary, Totals};
use source::{KeptList, Source};

#[component]
pub fn Checker(target: i32, rules: Rules) -> impl IntoView {
    let (target, rules) = (RwSignal::new(target), RwSignal::new(rules));
    let link = move || Link::to(Screen::Check).with_target(target.get()).with_rules(rules.get());
    use_address().follow(Signal::derive(link));
    let list = KeptList::resume();
    let refusal = RwSignal::new(None);
    let load = move |source, refused: Option<ListError>| {
        list.load(source);
        refusal.set(refused);
    };
    let open = move |name: String, contents: Contents| match contents {
        Contents::Bytes(bytes) => load(Source::File { name, bytes: Arc::new(bytes) }, None),
        Contents::TooLarge => load(Source::None, Some(ListError::TooLarge)),
        Contents::Unreadable => load(Source::None, Some(ListError::Unreadable)),
    };
    let opening = use_job(move || match list.source.get() {
        Source::File { bytes, .. } => Some(OpenFile { bytes, opening: list.opening.get() }),
        _ => None,
    });
    let opened = Memo::new(move |_| (*opening.reply()?).clone().ok());
    let content = Memo::new(move |_| match list.source.get() {
        Source::Pasted(text) => Some(Arc::new(Content::Text(text))),
        _ => opened.get().map(|it| Arc::new(it.content)),
    });
    let job = use_job(move || {
        let target = Some(target.get()).filter(|it| *it != Puzzle::USUAL_TARGET);
        let marking = Marking { target, rules: rules.get(), ..Marking::default() };
        Some(Check { content: content.get()?, marking, choices: list.choices.get() })
    });
    let checked = move || (*job.reply()?).clone().ok().filter(|it| !it.rows.is_empty());
    let fault = move || {
        let unopened = || opening.reply()?.as_ref().as_ref().err().cloned();
        refusal
            .get()
            .or_else(unopened)
            .or_else(|| (*job.reply()?).clone().err())
            .map(|it| faults::file(&it))
    };
    // The last preview stays up until the next, so that its controls stay under the user's hand.
    let preview = Memo::new(move |last: Option<&Option<Preview>>| {
        let has_list = *list.source.read() != Source::None && fault().is_none();
        job.early().or_else(|| last.cloned().flatten()).filter(|_| has_list)
    });
    let file_name = move || match &*list.source.read() {
        Source::File { name, .. } => check::FROM_FILE.with(&[name]),
        _ => String::new(),
    };
    let toast = use_toast();
    let download = move |_| {
        if let Some(checked) = untrack(checked) {
            toast.save_file("twenty-four-check", FileType::Csv, list_csv(&checked));
        }
    };
    view! {
        <div class="screen narrow">
            <h1>{tools::CHECK.text()}</h1>
            <p class="lead">{tools::CHECK_ABOUT.text()}</p>
            <div class="panel stack">
                <PasteBox
                    label=check::ONE_A_LINE
                    rows=4
                    placeholder="3 3 8 8\n1 1 1 1\n1 2 3 4 = 10"
                    text=move || if let Source::Pasted(text) = list.source.get() { text } else { String::new() }
                    on_input=move |text| load(Source::pasted(text), None)
                />
                <div class="row">
                    <FilePicker label=check::OPEN_FILE hook="batch-file" most_bytes=MAX_BYTES on_open=open />
                    <button
                        class="button primary"
                        data-testid="batch-download"
                        disabled=move || checked().is_none()
                        on:click=download
                    >
                        {common::SAVE_CSV.text()}
                    </button>
                </div>
                <Terms target rules />
            </div>
            <TaskStatus task=opening.task />
            <TaskStatus task=job.task can_stop=true />
            <div role="status" data-testid="batch-status">
                <p class="muted">{file_name}</p>
                <p class="fault">{move || fault().unwrap_or_default()}</p>
                {move || checked().map(|checked| view! { <Summary checked /> }).into_any()}
            </div>
            <HowRead list preview opened target />
            <Keyed value=checked let:checked>
                {checked.map(|checked| view! { <Totals checked=checked.clone() /> <Rows checked /> })}
            </Keyed>
        </div>
    }
}

#[component]
fn Terms(target: RwSignal<i32>, rules: RwSignal<Rules>) -> impl IntoView {
    let set_rules = Callback::new(move |changed| rules.set(changed));
    let reset = move || {
        rules.set(Rules::default());
        target.set(Puzzle::USUAL_TARGET);
    };
    view! {
        <details class="fold">
            <summary>
                {common::OPTIONS.text()}
                <span class="muted">{move || common::terms(rules.get(), target.get())}</span>
            </summary>
            <div class="stack">
                <PresetChoice rules=rules.into() on_change=set_rules />
                <TargetField target on_change=move |changed| target.set(changed) />
                <AdvancedRules rules=rules.into() on_change=set_rules on_reset=reset />
            </div>
        </details>
    }
}
