//! The sets kept on this device.

use leptos::prelude::*;

use crate::browser::clock;
use crate::browser::database::Database;
use crate::explore::Paging;
use crate::notation::Screen;
use crate::school::Folder;
use crate::store::Id;
use crate::ui::office::{Office, use_reading};
use crate::ui::parts::{Confirm, Keyed, Pager, Switch, When};
use crate::words::{class, teach};

const SETS_A_PAGE: usize = 8;

/// Each set opens at the screen `to`, and can be merged into the set that is `shown`.
#[component]
pub fn KeptSets(
    office: Office,
    to: Screen,
    #[prop(optional, into)] shown: Signal<Option<Id>>,
) -> impl IntoView {
    let page = RwSignal::new(0);
    let paging = Signal::derive(move || {
        Paging::new(page.get(), SETS_A_PAGE, office.with(|it| it.folders.len()))
    });
    let folders = move || office.with(|it| it.folders[paging.get().items()].to_vec());
    view! {
        <When when=move || { paging.get().total > 0 }>
            <div class="stack screen-only">
                <h2>{teach::YOUR_SETS.text()}</h2>
                <ol class="reports single">
                    <For each=folders key=|it| (it.id, String::from(it.draft()), it.removal().removed) let:folder>
                        <KeptSet office folder to shown />
                    </For>
                </ol>
                <Pager paging on_turn=move |to| page.set(to) />
            </div>
        </When>
    }
}

#[component]
fn KeptSet(office: Office, folder: Folder, to: Screen, shown: Signal<Option<Id>>) -> impl IntoView {
    let (id, draft, folder) = (folder.id, folder.draft(), StoredValue::new(folder));
    let title = StoredValue::new(teach::title(&draft.set));
    let results = use_reading(move || {
        office.track();
        let folder = folder.get_value();
        async move { folder.result_keys(&Database).await.map_or(0, |keys| keys.len()) }
    });
    let delete = move || {
        let removal = folder.read_value().removal();
        office.change_with_undo(teach::DELETED.with(&[&title.get_value()]), move |_| removal);
    };
    let merge = move |_| {
        let Some(into) = shown.get_untracked() else { return };
        office.change_with_undo(teach::MERGED.with(&[&title.get_value()]), move |it| {
            it.merge(into, id, clock::now())
        });
    };
    view! {
        <li class="report">
            <a class="facts kept-set" href=draft.link(to).href()>
                <b><bdi>{title.get_value()}</bdi></b>
                <span class="muted">{move || teach::folder(&folder.read_value(), results.get().unwrap_or(0))}</span>
            </a>
            <When when=move || shown.get().is_some_and(|shown| shown != id)>
                <button class="button quiet" on:click=merge>{teach::MERGE.text()}</button>
            </When>
            <Confirm label=teach::DELETE question=teach::DELETE_QUESTION.with(&[&title.get_value()]) on_confirm=delete />
        </li>
    }
}

/// Which classes a set was given to, where that does not go without saying.
#[component]
pub fn ClassSwitches(office: Office, set: Signal<Id>) -> impl IntoView {
    let given = move || {
        office.with(|it| {
            Some(it.classes_of(it.folder(set.get())?).iter().map(|it| it.id).collect::<Vec<_>>())
        })
    };
    let classes = move || {
        let classes = office.with(|it| class::names(&it.classes));
        given().filter(|given| classes.len() > 1 || given.len() < classes.len()).map(|_| classes)
    };
    let switch = move |(class, label): (Id, String)| {
        let give = move |is_given| {
            let set = set.get_untracked();
            office.change(move |school| school.give(set, class, is_given, clock::now()));
        };
        view! { <Switch label is_on=move || given().is_some_and(|it| it.contains(&class)) on_change=give /> }
    };
    view! {
        <Keyed value=classes let:classes>
            {classes.map(|classes| view! {
                <fieldset class="given-to screen-only">
                    <legend>{class::GIVEN_TO.text()}</legend>
                    {classes.into_iter().map(switch).collect_view()}
                </fieldset>
            })}
        </Keyed>
    }
}

#[component]
pub fn ShutNotice(office: Office) -> impl IntoView {
    view! { <When when=office.is_shut><p class="notice" role="alert">{class::SHUT.text()}</p></When> }
}
