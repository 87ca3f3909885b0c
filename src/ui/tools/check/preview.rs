//! The top of the list, with a role over each column, all of which the user can change.

use leptos::prelude::*;

use crate::jobs::Preview;
use crate::notation::list::{Choices, Record, Role};
use crate::ui::parts::{Choice, Keyed, When};
use crate::words::check;

#[component]
pub fn PreviewTable(preview: Signal<Option<Preview>>, choices: RwSignal<Choices>) -> impl IntoView {
    let plan = move || preview.get().map(|preview| preview.plan);
    let records = move || preview.get().map(|preview| preview.records).unwrap_or_default();
    let roles = move || plan().map(|plan| plan.roles).unwrap_or_default();
    let column = move |at: usize| {
        let choose = move |role| {
            if let Some(plan) = untrack(plan) {
                choices.write().roles = plan.roles_with(at, role);
            }
        };
        view! {
            <th scope="col">
                <Choice
                    label=check::COLUMN.with(&[&(at + 1)])
                    options=Role::ALL.into()
                    name=|role| check::role(role).into()
                    value=move || roles().get(at).copied().unwrap_or(Role::Ignore)
                    on_change=choose
                    folded=true
                />
            </th>
        }
    };
    let header = move || plan().filter(|plan| plan.has_header).map_or(0, |plan| plan.start);
    view! {
        <When when=move || !records().is_empty()>
            <div class="panel stack" data-testid="batch-preview">
                <h2>{check::HOW_READ.text()}</h2>
                <When when=move || plan().is_some_and(|plan| plan.is_doubtful)>
                    <p class="notice" role="alert" data-testid="batch-doubt">{check::DOUBT.text()}</p>
                </When>
                <div class="preview" role="group" aria-label=check::HOW_READ.text()>
                    <table>
                        <thead>
                            <tr>
                                <th scope="col" class="muted">{check::ROW.text()}</th>
                                <Keyed value=move || roles().len() let:width>{(0..width).map(column).collect_view()}</Keyed>
                            </tr>
                        </thead>
                        <Keyed value=move || preview.get() let:preview>
                            {preview.map(|preview| view! { <Records preview /> })}
                        </Keyed>
                    </table>
                </div>
                <Keyed value=move || records().len() let:rows>
                    <Choice
                        label=check::HEADER
                        options=(0..=rows).collect()
                        name=|row| if row == 0 { check::NO_HEADER.into() } else { check::ROW_NUMBER.with(&[&row]) }
                        value=header
                        on_change=move |row| choices.set(Choices { header: Some(row), roles: Vec::new() })
                        folded=true
                    />
                </Keyed>
            </div>
        </When>
    }
}

#[component]
fn Records(preview: Preview) -> impl IntoView {
    let Preview { records, plan } = preview;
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
    view! { <tbody>{records.iter().enumerate().map(row).collect_view()}</tbody> }
}
