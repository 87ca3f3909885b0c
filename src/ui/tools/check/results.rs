//! What the checker found.

use std::sync::Arc;

use leptos::prelude::*;

use crate::explore::Paging;
use crate::hand::{Report, solvable_hands};
use crate::jobs::Checked;
use crate::lists::{CheckedRow, Tally};
use crate::notation::hand::HandError;
use crate::ui::parts::{Glyph, Icon, Keyed, Pager, ROWS_A_PAGE, ReportLine, Switch, When, math};
use crate::ui::teach::MakeASet;
use crate::words::{self, check, faults, tools};

#[component]
pub fn Summary(checked: Arc<Checked>) -> impl IntoView {
    let tally = Tally::of(&checked.rows);
    view! {
        <p class="headline">{check::score(&tally)}</p>
        <p class:headline=check::score(&tally).is_none()>{check::tally(&tally)}</p>
        <p class="muted">{check::passed_over(&checked.passed_over)}</p>
    }
}

/// The answers by level and by kind of mistake.
#[component]
pub fn Totals(checked: Arc<Checked>) -> impl IntoView {
    let tally = Tally::of(&checked.rows);
    let by_band = tally.by_band().into_iter().map(|(band, score)| {
        (
            tools::band(band),
            format!("{} / {}", words::count(score.right), words::count(score.answers)),
        )
    });
    let by_kind =
        tally.failures().into_iter().map(|(mark, all)| (check::mark(mark), words::count(all)));
    let panel = |title: words::Phrase, lines: Vec<(words::Phrase, String)>| {
        let line = |(name, figure): (words::Phrase, String)| {
            view! { <div class="row spread"><dt>{name.text()}</dt> <dd>{figure}</dd></div> }
        };
        (!lines.is_empty()).then(|| {
            view! {
                <div class="panel">
                    <h2 class="caption">{title.text()}</h2>
                    <dl class="totals">{lines.into_iter().map(line).collect_view()}</dl>
                </div>
            }
        })
    };
    view! {
        <div class="places-list" data-testid="batch-totals">
            {panel(check::BY_LEVEL, by_band.collect())}
            {panel(check::BY_MISTAKE, by_kind.collect())}
        </div>
    }
}

#[component]
pub fn Rows(checked: Arc<Checked>) -> impl IntoView {
    let (problems_only, page) = (RwSignal::new(false), RwSignal::new(0));
    let hands = solvable_hands(checked.rows.iter().flat_map(|row| &row.report));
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
        <div class="row"><MakeASet hands /></div>
        <When when=has_rows><Switch label=check::PROBLEMS_ONLY is_on=problems_only on_change=filter /></When>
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
    let unusual = check::unusual(&row);
    let graded = row.judged().filter(|_| !row.is_absent());
    let grade = graded.map(|(puzzle, answer, mark)| {
        let reason = check::reason(puzzle, answer, mark);
        view! {
            <p class="grade" data-state=mark.state()>
                <Icon glyph=if mark.is_right() { Glyph::Check } else { Glyph::Close } />
                <b>{answer.to_owned()}</b>
                <span>{reason}</span>
            </p>
        }
    });
    let key = row.report.as_ref().ok().and_then(Report::key);
    let key = key.map(|key| view! { <p class="one-way" data-testid="batch-solution">{check::ONE_SOLUTION.text()} " " {math(&key)}</p> });
    let absent = row.is_absent().then(|| check::ABSENT.text());
    let verdict = match row.report {
        Ok(report) => view! { <ReportLine report /> }.into_any(),
        Err(HandError::Absent) => ().into_any(),
        Err(error) => view! { <span class="fault">{faults::hand(&error)}</span> }.into_any(),
    };
    view! {
        <li>
            <span class="muted line">{check::LINE.with(&[&row.line])} " " <b>{row.label}</b> " " {absent}</span>
            {grade}
            {verdict}
            {key}
            <p class="fault">{unusual}</p>
        </li>
    }
}
