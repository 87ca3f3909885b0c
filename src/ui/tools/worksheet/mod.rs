//! Printable sheets of hands, with an answer key.

mod paper;

use leptos::prelude::*;

use crate::browser::address::absolute;
use crate::browser::{clock, dom};
use crate::game::solver::History;
use crate::game::worksheet::Worksheet;
use crate::jobs::{Deal, Reports};
use crate::notation::link::{Link, LinkError};
use crate::notation::route::Route;
use crate::ui::address::use_address;
use crate::ui::parts::{Choice, CopyButton, DealerPicker, DealingRules, Keyed, TaskStatus, When};
use crate::ui::task::{Task, use_job};
use crate::words::{common, tools};
use paper::Paper;

/// The bare address returns to the sheet that this tab last had.
pub fn open(link: &Link) -> Result<Worksheet, LinkError> {
    let last = use_address().last(Route::Worksheet);
    Worksheet::from_link(if link.has_parameters() { link } else { &last })
}

#[component]
pub fn Worksheets(opened: Worksheet) -> impl IntoView {
    let (sheet, set_sheet) = signal(opened);
    let address = use_address();
    address.follow(Signal::derive(move || sheet.read().link()));
    let dealing = Task::new();
    let fill = move |changed: Worksheet| {
        let Worksheet { dealer, count, .. } = changed;
        set_sheet.set(Worksheet { hands: None, ..changed });
        let job = Deal { dealer, seed: clock::seed(), count, recent: Vec::new() };
        dealing.start(job, move |hands| set_sheet.write().hands = Some(hands));
    };
    if sheet.read_untracked().hands.is_none() {
        fill(sheet.get_untracked());
    }
    // Back returns to the sheet before, which may have been printed.
    let deal = move |changed: Worksheet| {
        let history =
            if sheet.read_untracked().hands.is_some() { History::Push } else { History::Replace };
        address.record(&Worksheet { hands: None, ..changed.clone() }.link(), history);
        fill(changed);
    };
    let key = use_job(move || sheet.get().hands.map(Reports));

    let dealer = Signal::derive(move || sheet.read().dealer);
    let on_change =
        Callback::new(move |dealer| deal(Worksheet { dealer, ..sheet.get_untracked() }));
    let counts = sheet.read_untracked().counts();
    let shortfall = move || tools::shortfall(&sheet.read());
    view! {
        <div class="screen worksheet">
            <div class="stack screen-only">
                <h1>{tools::WORKSHEET.text()}</h1>
                <div class="row">
                    <button class="button primary" on:click=move |_| dom::print()>{tools::PRINT.text()}</button>
                    <button class="button" on:click=move |_| deal(sheet.get_untracked())>{tools::NEW_SHEET.text()}</button>
                    <CopyButton label=common::COPY_LINK text=move || absolute(&sheet.read().link().href()) />
                </div>
                <div class="panel stack">
                    <Choice
                        label=tools::HOW_MANY
                        options=counts
                        name=|count| count.to_string()
                        value=move || sheet.read().count
                        on_change=move |count| deal(Worksheet { count, ..sheet.get_untracked() })
                    />
                    <DealerPicker dealer on_change />
                    <details class="fold">
                        <summary>{common::OPTIONS.text()}</summary>
                        <div class="stack"><DealingRules dealer on_change /></div>
                    </details>
                </div>
            </div>
            <div class="stack pages">
                <TaskStatus task=dealing can_stop=true />
                <TaskStatus task=key.task can_stop=true />
                <When when=move || shortfall().is_some()>
                    <p class="notice" role="alert">{move || shortfall().unwrap_or_default()}</p>
                </When>
                <Keyed value=move || key.reply() let:reports>
                    {reports.map(|reports| view! { <Paper reports=reports.to_vec() /> })}
                </Keyed>
            </div>
        </div>
    }
}
