//! Checks a pasted list or a file of hands.

mod preview;
mod results;
mod source;

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::files::{self, Contents, FileType};
use crate::engine::{Puzzle, Rules};
use crate::jobs::{Check, Preview};
use crate::notation::link::Link;
use crate::notation::list::{Choices, ListError, MAX_BYTES};
use crate::notation::route::Route;
use crate::ui::address::use_address;
use crate::ui::parts::{
    AdvancedRules, FilePicker, Keyed, PasteBox, PresetChoice, TargetField, TaskStatus,
};
use crate::ui::task::use_job;
use crate::words::{check, common, faults, tools};
use preview::PreviewTable;
use results::{Rows, Summary, Totals};
use source::Source;

#[component]
pub fn Checker(target: i32, rules: Rules) -> impl IntoView {
    let (target, rules) = (RwSignal::new(target), RwSignal::new(rules));
    let link = move || Link::to(Route::Check).with_target(target.get()).with_rules(rules.get());
    use_address().follow(Signal::derive(link));
    let source = Source::use_kept();
    let (choices, refusal) = (RwSignal::new(Choices::default()), RwSignal::new(None::<String>));
    let load = move |loaded: Source, refused: Option<String>| {
        source.set(loaded);
        refusal.set(refused);
        choices.set(Choices::default());
    };
    let open = move |name: String, contents: Contents| match contents {
        Contents::Bytes(bytes) => {
            load(Source { file_name: Some(name), bytes: Arc::new(files::from_gbk(bytes)) }, None);
        }
        Contents::TooLarge => load(Source::default(), Some(faults::file(ListError::TooLarge))),
        Contents::Unreadable => load(Source::default(), Some(faults::FILE_UNREADABLE.into())),
    };
    let job = use_job(move || {
        let source = Some(source.get()).filter(|source| *source != Source::default())?;
        Some(Check {
            file: source.bytes,
            target: target.get(),
            rules: rules.get(),
            choices: choices.get(),
        })
    });
    let checked = move || (*job.reply()?).clone().ok();
    let fault = move || refusal.get().or_else(|| (*job.reply()?).clone().err().map(faults::file));
    // The last preview stays up until the next, so that its controls stay under the user's hand.
    let preview = Memo::new(move |last: Option<&Option<Preview>>| {
        let has_list = *source.read() != Source::default() && fault().is_none();
        job.early().or_else(|| last.cloned().flatten()).filter(|_| has_list)
    });
    let download = move |_| {
        if let Some(checked) = untrack(checked) {
            files::save("twenty-four-check", FileType::Csv, &check::csv(&checked));
        }
    };
    let set_rules = Callback::new(move |changed| rules.set(changed));
    let reset = move || {
        rules.set(Rules::default());
        target.set(Puzzle::USUAL_TARGET);
    };
    view! {
        <div class="screen narrow">
            <h1>{tools::CHECK.text()}</h1>
            <p class="lead">{tools::CHECK_ABOUT.text()}</p>
            <div class="panel stack">
                <PasteBox
                    label=check::ONE_A_LINE
                    rows=5
                    placeholder="3 3 8 8\n1 1 1 1\n1 2 3 4 = 10"
                    text=move || source.read().pasted_text()
                    on_input=move |text| load(Source::pasted(text), None)
                />
                <div class="row">
                    <FilePicker label=check::OPEN_FILE hook="batch-file" most_bytes=MAX_BYTES on_open=open />
                    <button
                        class="button primary"
                        data-testid="batch-download"
                        disabled=move || checked().is_none_or(|checked| checked.rows.is_empty())
                        on:click=download
                    >
                        {common::SAVE_CSV.text()}
                    </button>
                </div>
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
            </div>
            <PreviewTable preview=preview.into() choices />
            <TaskStatus task=job.task can_stop=true />
            <div role="status" data-testid="batch-status">
                <p class="muted">
                    {move || source.get().file_name.map(|name| check::FROM_FILE.with(&[&name])).unwrap_or_default()}
                </p>
                <p class="fault">{move || fault().unwrap_or_default()}</p>
                {move || checked().map(|checked| view! { <Summary checked /> }).into_any()}
            </div>
            <Keyed value=checked let:checked>
                {checked.map(|checked| view! { <Totals checked=checked.clone() /> <Rows checked /> })}
            </Keyed>
        </div>
    }
}
