//! Checks a pasted list or a file of hands.

mod results;
mod source;

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::files::{self, Contents, FileType};
use crate::engine::{Puzzle, Rules};
use crate::jobs::Check;
use crate::notation::link::Link;
use crate::notation::route::Route;
use crate::notation::sheet::{MAX_BYTES, SheetError};
use crate::ui::address::use_address;
use crate::ui::parts::{AdvancedRules, FilePicker, Keyed, PresetChoice, TargetField, TaskStatus};
use crate::ui::task::use_job;
use crate::words::{common, faults, tools};
use results::{Doubt, Rows, Summary};
use source::Source;

#[component]
pub fn Checker(target: i32, rules: Rules) -> impl IntoView {
    let (target, rules) = (RwSignal::new(target), RwSignal::new(rules));
    let link = move || Link::to(Route::Check).with_target(target.get()).with_rules(rules.get());
    use_address().follow(Signal::derive(link));
    let source = Source::use_kept();
    let (columns, refusal) = (RwSignal::new(None), RwSignal::new(None::<String>));
    let load = move |loaded: Source, refused: Option<String>| {
        source.set(loaded);
        refusal.set(refused);
        columns.set(None);
    };
    let open = move |name: String, contents: Contents| match contents {
        Contents::Bytes(bytes) => {
            load(Source { file_name: Some(name), bytes: Arc::new(bytes) }, None);
        }
        Contents::TooLarge => load(Source::default(), Some(faults::sheet(SheetError::TooLarge))),
        Contents::Unreadable => load(Source::default(), Some(faults::FILE_UNREADABLE.into())),
    };
    let check = use_job(move || {
        let source = Some(source.get()).filter(|source| *source != Source::default())?;
        Some(Check {
            file: source.bytes,
            target: target.get(),
            rules: rules.get(),
            columns: columns.get(),
        })
    });
    let checked = move || (*check.reply()?).clone().ok();
    let fault =
        move || refusal.get().or_else(|| (*check.reply()?).clone().err().map(faults::sheet));
    let download = move |_| {
        if let Some(checked) = untrack(checked) {
            files::save("twenty-four-check", FileType::Csv, &tools::checked_csv(&checked));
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
                <label class="field">
                    <span>{tools::ONE_A_LINE.text()}</span>
                    <textarea
                        data-testid="batch-input"
                        rows="5"
                        spellcheck="false"
                        placeholder="3 3 8 8\n1 1 1 1\n1 2 3 4 = 10"
                        prop:value=move || source.read().pasted_text()
                        on:input=move |event| load(Source::pasted(event_target_value(&event)), None)
                    ></textarea>
                </label>
                <div class="row">
                    <FilePicker label=tools::OPEN_FILE hook="batch-file" most_bytes=MAX_BYTES on_open=open />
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
            <TaskStatus task=check.task can_stop=true />
            <div role="status" data-testid="batch-status">
                <p class="muted">
                    {move || source.get().file_name.map(|name| tools::FROM_FILE.with(&[&name])).unwrap_or_default()}
                </p>
                <p class="fault">{move || fault().unwrap_or_default()}</p>
                {move || checked().map(|checked| view! { <Summary checked /> }).into_any()}
            </div>
            <Doubt guess=Signal::derive(move || checked()?.notes.doubt) chosen=columns />
            <Keyed value=checked let:checked>{checked.map(|checked| view! { <Rows checked /> })}</Keyed>
        </div>
    }
}
