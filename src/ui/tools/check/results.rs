//! What the checker found.

use std::sync::Arc;

use leptos::prelude::*;

use crate::game::paging::Paging;
use crate::jobs::{Checked, CheckedRow};
use crate::notation::sheet::ExtraColumns;
use crate::ui::parts::{Keyed, Notice, Pager, ROWS_A_PAGE, ReportLine, Switch, When};
use crate::words::{faults, tools};

#[component]
pub fn Summary(checked: Arc<Checked>) -> impl IntoView {
    view! {
        <p class="headline">{tools::tally(&checked)}</p>
        <p class="muted">{tools::skipped(&checked.notes.skipped)}</p>
    }
}

/// Asks about a column that may be a row number or a target.
#[component]
pub fn Doubt(
    guess: Signal<Option<ExtraColumns>>,
    chosen: RwSignal<Option<ExtraColumns>>,
) -> impl IntoView {
    let reading = move || chosen.get().or(guess.get());
    let columns = move || reading().unwrap_or_default();
    view! {
        <When when=move || reading().is_some()>
            <Notice message=tools::DOUBT hook="batch-doubt">
                <Switch
                    label=tools::FIRST_IS_NUMBER
                    is_on=move || columns().first_is_row_number
                    on_change=move |on| chosen.set(Some(ExtraColumns { first_is_row_number: on, ..untrack(columns) }))
                />
                <Switch
                    label=tools::LAST_IS_TARGET
                    is_on=move || columns().last_is_target
                    on_change=move |on| chosen.set(Some(ExtraColumns { last_is_target: on, ..untrack(columns) }))
                />
            </Notice>
        </When>
    }
}

#[component]
pub fn Rows(checked: Arc<Checked>) -> impl IntoView {
    let (problems_only, page) = (RwSignal::new(false), RwSignal::new(0));
    let has_rows = !checked.rows.is_empty();
    let shown = Memo::new(move |_| {
        let problems_only = problems_only.get();
        let rows = checked.rows.iter().filter(|row| !problems_only || row.needs_attention());
        let paging = Paging::new(page.get(), ROWS_A_PAGE, rows.clone().count());
        (paging, rows.skip(paging.items().start).take(ROWS_A_PAGE).cloned().collect::<Vec<_>>())
    });
    let filter = move |on| {
        problems_only.set(on);
        page.set(0);
    };
    view! {
        <When when=has_rows><Switch label=tools::PROBLEMS_ONLY is_on=problems_only on_change=filter /></When>
        <Pager paging=Signal::derive(move || shown.read().0) on_turn=move |turned| page.set(turned) />
        <ol class="reports single">
            <Keyed value=move || shown.get().1 let:rows>
                {rows.into_iter().map(|row| view! { <Row row /> }).collect_view()}
            </Keyed>
        </ol>
    }
}

#[component]
fn Row(row: CheckedRow) -> impl IntoView {
    let verdict = match row.report {
        Ok(report) => view! { <ReportLine report /> }.into_any(),
        Err(error) => view! { <span class="fault">{faults::hand(&error)}</span> }.into_any(),
    };
    view! { <li><span class="muted line">{tools::LINE.with(&[&row.line])}</span> {verdict}</li> }
}
