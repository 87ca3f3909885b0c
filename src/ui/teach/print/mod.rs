//! Printing a set.

mod paper;

use leptos::prelude::*;

use super::bench::{Bench, DealingStatus, SetHead};
use crate::browser::dom;
use crate::jobs::WorkOut;
use crate::notation::Screen;
use crate::sets::{Draft, DraftEdit, Layout, Printing, Wanted};
use crate::ui::parts::{Choice, Keyed, Switch, TaskStatus, When};
use crate::ui::task::use_job;
use crate::words::teach;
use paper::Pages;

#[component]
pub fn PrintSet(opened: Draft, printing: Printing) -> impl IntoView {
    let printing = RwSignal::new(printing);
    let bench =
        Bench::new(opened, move |draft| printing.get().write(draft.link(Screen::Worksheet)));
    let (draft, briefs) = (bench.draft, bench.use_briefs());
    let example = use_job(move || {
        (bench.is_ready() && printing.get().has_example())
            .then(|| WorkOut(draft.get(), Wanted::Example))
    });
    let has_no_example = move || example.reply().is_some_and(|found| found.is_empty());
    let pages = move || Some((briefs.reply()?, example.reply(), printing.get()));
    view! {
        <div class="screen bench">
            <SetHead draft current=Screen::Worksheet />
            <div class="panel stack screen-only">
                <Choice
                    label=teach::LAYOUT
                    options=Layout::ALL.into()
                    name=|layout| teach::layout(layout).into()
                    value=move || printing.get().layout
                    on_change=move |layout| printing.write().layout = layout
                />
                <div>
                    <When when=move || printing.get().layout.may_have_example()>
                        <Switch
                            label=teach::WORKED_EXAMPLE
                            is_on=move || printing.get().wants_example
                            on_change=move |on| printing.write().wants_example = on
                        />
                    </When>
                    <When when=move || printing.get().layout.may_have_versions()>
                        <Switch
                            label=teach::VERSIONS
                            is_on=move || printing.get().wants_versions
                            on_change=move |on| printing.write().wants_versions = on
                        />
                    </When>
                </div>
                <div class="row">
                    <button class="button primary" disabled=move || briefs.reply().is_none() on:click=move |_| dom::print()>
                        {teach::PRINT.text()}
                    </button>
                    <button class="button" on:click=move |_| bench.edit(DraftEdit::Deal(draft.get_untracked().order))>
                        {teach::NEW_SHEET.text()}
                    </button>
                </div>
            </div>
            <div class="stack pages">
                <DealingStatus bench />
                <TaskStatus task=briefs.task can_stop=true />
                <TaskStatus task=example.task />
                <When when=has_no_example><p class="notice" role="alert">{teach::NO_EXAMPLE.text()}</p></When>
                <Keyed value=pages let:pages>
                    {pages.map(|(briefs, example, printing)| view! {
                        <Pages
                            set=draft.get_untracked().set
                            layout=printing.layout
                            versions=printing.versions(&briefs)
                            example=example.and_then(|found| found.first().cloned())
                        />
                    })}
                </Keyed>
            </div>
        </div>
    }
}
