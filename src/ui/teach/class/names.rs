//! Entering a class's names, and matching those on results to them.

use leptos::prelude::*;

use crate::browser::dom;
use crate::school::{Batch, Class, MAX_PUPILS, NameList, School, Stored, Stranger};
use crate::store::Id;
use crate::ui::office::Office;
use crate::ui::parts::{Keyed, NameBox};
use crate::ui::toast::use_toast;
use crate::words::{self, class, common};

/// Applied when it loses the focus.
#[component]
pub fn NamesBox(
    names: Vec<String>,
    #[prop(into)] on_apply: Callback<(Vec<String>,)>,
) -> impl IntoView {
    let (text, fault, toast) = (names.join("\n"), RwSignal::new(String::new()), use_toast());
    let apply = move |event| match NameList::read(&event_target_value(&event)) {
        None => fault.set(class::TOO_MANY.with(&[&MAX_PUPILS])),
        Some(list) => {
            fault.set(String::new());

            if !list.names.is_empty() && list.names != names {
                on_apply.try_run((list.names,));
            }
            if !list.repeated.is_empty() {
                toast.say(class::REPEATED.with(&[&words::list(&list.repeated)]));
            }
        }
    };
    view! {
        <label class="field">
            <span>{class::NAMES.text()}</span>
            <textarea data-testid="roster-input" rows="8" spellcheck="false" prop:value=text on:blur=apply></textarea>
        </label>
        <p class="fault" role="status">{move || fault.get()}</p>
        // Pressing it is what takes the focus.
        <div class="row"><button class="button" on:click=move |_| dom::blur()>{common::DONE.text()}</button></div>
    }
}

#[component]
pub fn ClassEditor(office: Office, id: Id) -> impl IntoView {
    let class = move || office.with(|it| it.class(Some(id)).cloned());
    let set_names = move |names: Vec<String>| {
        let is_fewer =
            untrack(class).is_some_and(|it| it.pupils.iter().any(|old| !names.contains(old)));
        let change = move |school: &School| school.change_class(id, |class| class.pupils = names);
        if is_fewer {
            office.change_with_undo(class::NAMES_REMOVED, change);
        } else {
            office.change(change);
        }
    };
    let rename = move |name: String| {
        office
            .change(move |school| school.change_class(id, |class| class.name = name.trim().into()));
    };
    let delete = move |_| {
        if let Some(class) = untrack(class) {
            office.change_with_undo(class::DELETED, move |_| Batch::removing(class.key()));
        }
    };
    view! {
        <details class="fold">
            <summary>{class::EDIT.text()}</summary>
            <div class="stack">
                <NameBox label=class::NAME name=untrack(class).map(|it| it.name).unwrap_or_default() on_change=rename />
                <Keyed value=move || class().map(|it| it.pupils).unwrap_or_default() let:names><NamesBox names on_apply=set_names /></Keyed>
                <div class="row"><button class="button danger" on:click=delete>{class::DELETE.text()}</button></div>
            </div>
        </details>
    }
}

/// Asks who each stranger is. A first name is a reason to ask, and never to assume.
#[component]
pub fn Strangers(office: Office, classes: Vec<Class>, strangers: Vec<Stranger>) -> impl IntoView {
    let identify = move |class: Id, stranger: &Stranger, pupil: &str| {
        let message = class::IDENTIFIED.with(&[&class::stranger(stranger), &pupil]);
        let (alias, pupil) = (stranger.alias.clone(), pupil.to_owned());
        office.change_with_undo(message, move |school| {
            school.change_class(class, |it| it.identify(&alias, &pupil))
        });
    };
    let class_names = untrack(|| office.with(|it| class::names(&it.classes)));
    let in_class =
        |id: Id, pupil: &str| match class_names.iter().find(|it| it.0 == id && classes.len() > 1) {
            Some((_, class)) => format!("{pupil} ({class})"),
            None => pupil.into(),
        };
    let line = |stranger: &Stranger| {
        let name = &stranger.name;
        let proposed = classes.iter().flat_map(|class| {
            class.proposals(name).into_iter().map(|pupil| (class.id, pupil.clone()))
        });
        let confirm = |(class, pupil): (Id, String)| {
            let (stranger, label) =
                (stranger.clone(), class::IS_IT.with(&[&in_class(class, &pupil)]));
            view! { <button class="button" on:click=move |_| identify(class, &stranger, &pupil)>{label}</button> }
        };
        let new = class_names
            .iter()
            .filter(|(id, _)| !name.is_empty() && classes.iter().any(|it| it.id == *id))
            .map(|(id, class)| (*id, name.clone(), class::NEW_PUPIL.with(&[&class])));
        let listed = classes.iter().flat_map(|it| {
            it.pupils.iter().map(|pupil| (it.id, pupil.clone(), in_class(it.id, pupil)))
        });
        let choices: Vec<_> = new.chain(listed).collect();
        let options = choices
            .iter()
            .enumerate()
            .map(|(at, it)| view! { <option value=at.to_string()>{it.2.clone()}</option> })
            .collect_view();
        let (label, stranger) = (class::stranger(stranger), stranger.clone());
        let choose = move |event| {
            if let Some((class, pupil, _)) =
                event_target_value(&event).parse().ok().and_then(|at: usize| choices.get(at))
            {
                identify(*class, &stranger, pupil);
            }
        };
        view! {
            <li class="row">
                <b><bdi>{label.clone()}</bdi></b>
                {proposed.map(confirm).collect_view()}
                <div class="field">
                    <select aria-label=class::WHO_IS.with(&[&label]) on:change=choose>
                        <option value="">{class::CHOOSE.text()}</option>
                        {options}
                    </select>
                </div>
            </li>
        }
    };
    (!strangers.is_empty()).then(|| {
        view! {
            <div class="panel stack strangers screen-only">
                <h2>{class::STRANGERS.text()}</h2>
                <ul class="stack">{strangers.iter().map(line).collect_view()}</ul>
            </div>
        }
    })
}
