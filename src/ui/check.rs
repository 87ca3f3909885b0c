//! Checks a pasted list or a file of hands.

use std::rc::Rc;

use leptos::prelude::*;

use super::app::App;
use super::parts::busy::{Busy, job_status};
use super::parts::controls::{button, file_picker, fold, switch};
use super::parts::pager::pager;
use super::parts::reactive::{dynamic, live, when};
use super::parts::rows::{Batch, ROWS_A_PAGE, report_line, reports};
use super::parts::rules::{self, Binding};
use super::parts::{each, group, heading, list, notice, paragraph, span};
use crate::browser::files::{self, Contents};
use crate::browser::{address, dom};
use crate::desk::{CheckedRow, Job};
use crate::engine::Rules;
use crate::game::report;
use crate::notation::link::{Link, LinkError};
use crate::notation::sheet::{ExtraColumns, MAX_BYTES, SheetError};
use crate::words::{self, common, faults, tools};

#[derive(Clone, Default)]
struct Choices {
    target: i32,
    rules: Rules,
    columns: Option<ExtraColumns>,
    problems_only: bool,
    /// The first row on show.
    from: usize,
}

#[derive(Clone, Copy)]
struct Checker {
    choices: RwSignal<Choices>,
    source: StoredValue<Vec<u8>>,
    /// Where the rows came from, or why there are none.
    remark: RwSignal<String>,
    batch: Batch,
}

impl Checker {
    fn load(self, bytes: Vec<u8>, remark: String) {
        self.source.set_value(bytes);
        self.remark.set(remark);
        self.batch.notes.set(None);
        self.change(&|choices| choices.columns = None);
    }

    fn change(self, change: &dyn Fn(&mut Choices)) {
        self.choices.update(|choices| {
            change(choices);
            choices.from = 0;
        });
        let Choices { target, rules, columns, .. } = self.choices.get_untracked();
        address::record(&Link::to("check").with_target(target).with_rules(rules).href(), false);
        match self.source.get_value() {
            file if file.is_empty() => self.batch.clear(),
            file => self.batch.start(Job::Check { file, target, rules, columns }),
        }
    }

    fn shown<T>(self, read: impl FnOnce(&mut dyn Iterator<Item = &CheckedRow>) -> T) -> T {
        let problems_only = self.choices.read().problems_only;
        let is_fine =
            |row: &CheckedRow| row.report.as_ref().is_ok_and(|report| report.solutions > 0);
        read(&mut self.batch.rows.read().iter().filter(|row| !problems_only || !is_fine(row)))
    }

    fn download(self) {
        let problem = |line: usize, error| tools::LINE_PROBLEM.with(&[&line, &faults::hand(error)]);
        let rows = self.batch.rows.read_untracked();
        let csv = report::csv(
            &mut rows
                .iter()
                .map(|row| row.report.as_ref().map_err(|error| problem(row.line, error))),
        );
        files::save("twenty-four-check.csv", &csv);
    }
}

pub fn screen(app: App, link: &Link) -> Result<AnyView, LinkError> {
    let checker = Checker {
        choices: RwSignal::new(Choices {
            target: link.target()?,
            rules: link.rules()?,
            ..Choices::default()
        }),
        source: StoredValue::default(),
        remark: RwSignal::default(),
        batch: Batch::new(),
    };
    checker.load(app.pasted.get_value().into_bytes(), String::new());
    let is_working = move || matches!(checker.batch.busy.get(), Busy::Working(_));
    let cancel = move || {
        button("button", common::CANCEL, move || {
            checker.batch.clear();
            checker.batch.notes.set(None);
            checker.remark.set(tools::CANCELLED.into());
            dom::focus("main");
        })
    };
    let summary = dynamic(move || summary(checker));
    Ok(group(
        "screen narrow",
        vec![
            heading("", tools::CHECK),
            paragraph("muted", tools::CHECK_ABOUT),
            sources(app, checker),
            rules_fold(checker),
            job_status(checker.batch.busy, Rc::new(move || checker.change(&|_| {}))),
            when(is_working, cancel),
            view! { <div role="status" data-testid="batch-status">{summary}</div> }.into_any(),
            doubt(checker),
            rows(checker),
        ],
    ))
}

fn sources(app: App, checker: Checker) -> AnyView {
    let open = move |event| {
        files::open(&event, MAX_BYTES, move |name, contents| match contents {
            _ if checker.remark.is_disposed() => {}
            Contents::Bytes(bytes) if bytes.is_empty() => {
                checker.load(bytes, tools::NO_HANDS.into());
            }
            Contents::Bytes(bytes) => checker.load(bytes, tools::FROM_FILE.with(&[&name])),
            Contents::TooLarge => checker.load(Vec::new(), faults::sheet(SheetError::TooLarge)),
            Contents::Unreadable => checker.load(Vec::new(), faults::FILE_UNREADABLE.into()),
        });
    };
    view! {
        <label class="field">
            <span>{tools::ONE_A_LINE.text()}</span>
            <textarea
                data-testid="batch-input"
                rows="6"
                spellcheck="false"
                placeholder="3 3 8 8\n1 1 1 1\n1 2 3 4 = 10"
                prop:value=app.pasted.get_value()
                on:input=move |event| {
                    app.pasted.set_value(dom::value(&event));
                    checker.load(app.pasted.get_value().into_bytes(), String::new());
                }
            ></textarea>
        </label>
        <div class="row">
            {file_picker(tools::OPEN_FILE, "batch-file", Box::new(open))}
            <button
                type="button"
                class="button primary"
                data-testid="batch-download"
                disabled=live(move || checker.batch.rows.read().is_empty())
                on:click=move |_| checker.download()
            >
                {common::SAVE_CSV.text()}
            </button>
        </div>
    }
    .into_any()
}

fn rules_fold(checker: Checker) -> AnyView {
    let choices = checker.choices;
    let rules = Binding::new(
        move || choices.read().rules,
        move |rules| checker.change(&|choices| choices.rules = rules),
    );
    let target = rules::target_field(choices.read().target, move |target| {
        if let Ok(target) = target {
            checker.change(&|choices| choices.target = target);
        }
    });
    let summary = live(move || rules::summary(choices.read().rules, choices.read().target));
    fold(common::RULES, summary, vec![rules::rules_controls(rules, target)])
}

fn summary(checker: Checker) -> AnyView {
    let remark = paragraph("", checker.remark.get());
    let notes = match checker.batch.notes.get() {
        Some(Ok(notes)) if checker.batch.busy.get() == Busy::No => notes,
        Some(Err(error)) => return paragraph("fault", faults::sheet(error)),
        _ => return remark,
    };
    let rows = checker.batch.rows.read();
    let count = |verdict| reports(&rows).filter(|report| report.solvable() == verdict).count();
    let mut tally = tools::CHECKED.with(&[
        &words::count(rows.len()),
        &words::count(count(Some(true))),
        &words::count(count(Some(false))),
    ]);
    for (count, phrase) in [
        (count(None), tools::ALSO_UNKNOWN),
        (rows.len() - reports(&rows).count(), tools::ALSO_UNREAD),
    ] {
        tally.extend((count > 0).then(|| phrase.with(&[&words::count(count)])));
    }
    let skipped: Vec<_> = notes.skipped.iter().take(20).map(usize::to_string).collect();
    let more = if notes.skipped.len() > skipped.len() { "…" } else { "" };
    let skipped = (!skipped.is_empty()).then(|| {
        paragraph("muted", tools::SKIPPED.with(&[&(skipped.join(", ") + more), &skipped.len()]))
    });
    each([
        remark,
        paragraph("headline", if rows.is_empty() { tools::NO_HANDS.into() } else { tally }),
        each(skipped),
    ])
}

/// Asks about a column that may be a row number or a target.
fn doubt(checker: Checker) -> AnyView {
    let reading = move || checker.batch.notes.read().as_ref()?.as_ref().ok()?.doubt;
    let column = move |label: words::Phrase, part: fn(&mut ExtraColumns) -> &mut bool| {
        let is_on = move || {
            checker
                .choices
                .read()
                .columns
                .or(reading())
                .is_some_and(|mut columns| *part(&mut columns))
        };
        switch(label, is_on, move |on| {
            let guess = untrack(reading).unwrap_or_default();
            checker.change(&|choices| *part(choices.columns.get_or_insert(guess)) = on);
        })
    };
    when(
        move || reading().is_some(),
        move || {
            let first = column(tools::FIRST_IS_NUMBER, |columns| &mut columns.first_is_row_number);
            let last = column(tools::LAST_IS_TARGET, |columns| &mut columns.last_is_target);
            notice("batch-doubt", tools::DOUBT, group("", vec![first, last]))
        },
    )
}

fn rows(checker: Checker) -> AnyView {
    let choices = checker.choices;
    let line = |row: &CheckedRow| {
        let verdict = row
            .report
            .as_ref()
            .map_or_else(|error| span("fault", faults::hand(error)), report_line);
        each([span("muted line", tools::LINE.with(&[&row.line])), verdict])
    };
    when(
        move || !checker.batch.rows.read().is_empty(),
        move || {
            each([
                switch(
                    tools::PROBLEMS_ONLY,
                    move || choices.read().problems_only,
                    move |on| {
                        choices.update(|choices| (choices.problems_only, choices.from) = (on, 0));
                    },
                ),
                pager(
                    ROWS_A_PAGE,
                    move || (choices.read().from, checker.shown(|rows| rows.count())),
                    move |from| choices.write().from = from,
                ),
                dynamic(move || {
                    list(
                        "reports single",
                        checker.shown(|rows| {
                            rows.skip(choices.read().from).take(ROWS_A_PAGE).map(line).collect()
                        }),
                    )
                }),
            ])
        },
    )
}
