//! How a list is read: one line, which unfolds to the top of the list and all that can be changed.

use leptos::html;
use leptos::prelude::*;

use super::source::{KeptList, Source};
use crate::jobs::Preview;
use crate::lists::{Choices, Opened, Opening, Record, Role};
use crate::ui::parts::{Choice, DropDown, Keyed, When};
use crate::words::check;

#[component]
pub fn HowRead(
    list: KeptList,
    preview: Memo<Option<Preview>>,
    opened: Memo<Option<Opened>>,
    target: RwSignal<i32>,
) -> impl IntoView {
    let reading = Memo::new(move |_| preview.get().map(|it| it.reading));
    let roles = move || reading.get().map(|it| it.plan.roles).unwrap_or_default();
    let question = move || {
        reading.get().and_then(|it| Some(check::question(&it.question?, &it.plan, target.get())))
    };
    let fold = NodeRef::<html::Details>::new();
    Effect::new(move || {
        if let Some(fold) = fold.get().filter(|_| question().is_some()) {
            fold.set_open(true);
        }
    });
    let remarks = move || {
        let of_file = opened.read().as_ref().and_then(|it| check::opened(&it.read_as, &it.sheets));
        let of_columns =
            reading.get().filter(|it| it.question.is_none()).map(|it| check::remarks(&it));
        of_file.into_iter().chain(of_columns.unwrap_or_default()).collect::<Vec<_>>().join(" ")
    };
    let read_as = move |roles: Vec<Role>| list.choices.write().roles = roles;
    let rival = move |roles: Vec<Role>| {
        let name = check::roles(&roles);
        view! { <button class="button" on:click=move |_| read_as(roles.clone())>{name}</button> }
    };
    let rivals = move || reading.get().map(|it| it.rivals).unwrap_or_default();
    let has_rows = move || preview.read().as_ref().is_some_and(|it| !it.records.is_empty());
    view! {
        <When when=move || question().is_some()>
            <div class="notice" role="alert" data-testid="batch-question">
                <p>{question}</p>
                <When when=has_rows>
                    <button class="button" on:click=move |_| read_as(untrack(roles))>{check::AS_SHOWN.text()}</button>
                </When>
            </div>
        </When>
        <When when=move || reading.get().is_some_and(|it| it.is_doubtful && it.question.is_none())>
            <p class="notice" role="alert" data-testid="batch-doubt">{check::DOUBT.text()}</p>
        </When>
        <p class="muted" data-testid="batch-remarks">{remarks}</p>
        <When when=move || has_rows() || matches!(*list.source.read(), Source::File { .. })>
            <details class="fold panel" data-testid="batch-preview" node_ref=fold>
                <summary>{check::HOW_READ.text()} <span class="muted">{move || check::roles(&roles())}</span></summary>
                <div class="stack">
                    <When when=has_rows><Columns preview choices=list.choices /></When>
                    <When when=move || !rivals().is_empty()>
                        <div class="row">
                            {check::OR_READ_AS.text()}
                            <Keyed value=rivals let:rivals>{rivals.into_iter().map(rival).collect_view()}</Keyed>
                        </div>
                    </When>
                    <When when=move || matches!(*list.source.read(), Source::File { .. })><FileChoice list opened /></When>
                </div>
            </details>
        </When>
    }
}

/// A workbook's sheet, or the encoding of text.
#[component]
fn FileChoice(list: KeptList, opened: Memo<Option<Opened>>) -> impl IntoView {
    // Held while the file is opened again, so that the control stays.
    let file = Memo::new(move |last: Option<&(Opening, Vec<String>)>| {
        let now = opened.read().as_ref().map(|it| (it.read_as.clone(), it.sheets.clone()));
        now.or(last.cloned()).unwrap_or_default()
    });
    let is_workbook = move || file.read().0.sheet.is_some();
    let current = move || {
        file.with(|(it, _)| {
            it.sheet.clone().or(it.encoding.clone()).unwrap_or(Opening::ENCODINGS[0].into())
        })
    };
    let names = move || {
        let mut names =
            if is_workbook() { file.get().1 } else { Opening::ENCODINGS.map(String::from).into() };
        names.extend(Some(current()).filter(|it| !names.contains(it)));
        names
    };
    let chosen = Signal::derive(move || names().iter().position(|it| *it == current()));
    let choose = Callback::new(move |at: usize| {
        let name = names().get(at).cloned();
        if is_workbook() {
            list.choices.set(Choices::default());
        }
        list.opening.set(if is_workbook() {
            Opening { sheet: name, encoding: None }
        } else {
            Opening { encoding: name, sheet: None }
        });
    });
    view! {
        <Keyed value=names let:names>
            <DropDown label=(if untrack(is_workbook) { check::SHEET } else { check::ENCODING }).into() names chosen choose />
        </Keyed>
    }
}

#[component]
fn Columns(preview: Memo<Option<Preview>>, choices: RwSignal<Choices>) -> impl IntoView {
    let plan = Memo::new(move |_| preview.get().map(|it| it.reading.plan).unwrap_or_default());
    let column = move |at: usize| {
        view! {
            <th scope="col">
                <Choice
                    label=check::COLUMN.with(&[&(at + 1)])
                    options=Role::ALL.into()
                    name=|role| check::role(role).into()
                    value=move || plan.read().roles.get(at).copied().unwrap_or(Role::Ignore)
                    on_change=move |role| choices.write().roles = plan.read_untracked().roles_with(at, role)
                    folded=true
                />
            </th>
        }
    };
    view! {
        <div class="preview" role="group" aria-label=check::HOW_READ.text()>
            <table>
                <thead>
                    <tr>
                        <th scope="col" class="muted">{check::ROW.text()}</th>
                        <Keyed value=move || plan.read().roles.len() let:width>{(0..width).map(column).collect_view()}</Keyed>
                    </tr>
                </thead>
                <Keyed value=move || preview.get() let:preview>{preview.map(|preview| view! { <Records preview /> })}</Keyed>
            </table>
        </div>
        <Keyed value=move || preview.get().map_or(0, |it| it.records.len()) let:rows>
            <Choice
                label=check::HEADER
                options=(0..=rows).collect()
                name=|row| if row == 0 { check::NO_HEADER.into() } else { check::ROW_NUMBER.with(&[&row]) }
                value=move || plan.with(|it| if it.headings.is_empty() { 0 } else { it.start })
                on_change=move |row| choices.set(Choices { header: Some(row), ..Choices::default() })
                folded=true
            />
        </Keyed>
    }
}

#[component]
fn Records(preview: Preview) -> impl IntoView {
    let plan = preview.reading.plan;
    let row = |(at, record): (usize, &Record)| {
        let cell = |(column, text): (usize, &String)| {
            let role =
                plan.roles.get(column).or(plan.roles.last()).map(|role| role.key().to_owned());
            view! { <td data-role=role>{text.clone()}</td> }
        };
        let cells = record.cells.iter().enumerate().map(cell).collect_view();
        view! {
            <tr class:passed-over=!plan.is_data(at, record)>
                <th scope="row" class="muted">{(at + 1).to_string()}</th>
                {cells}
            </tr>
        }
    };
    view! { <tbody>{preview.records.iter().enumerate().map(row).collect_view()}</tbody> }
}
