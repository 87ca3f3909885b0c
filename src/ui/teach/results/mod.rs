//! Marking what pupils have handed in.

mod answers;
mod grid;
mod inbox;
mod missed;

use std::sync::Arc;

use leptos::prelude::*;

use super::bench::SetHead;
use super::class::Strangers;
use super::kept::{ClassSwitches, KeptSets, ShutNotice};
use crate::browser::address::absolute;
use crate::browser::dom;
use crate::browser::files::FileType;
use crate::explore::History;
use crate::export::results_csv;
use crate::notation::{Link, Screen};
use crate::school::{Class, Folder, Register, removal_of_result};
use crate::sets::{Draft, Row, find_hand_ins, is_own_work};
use crate::ui::address::use_address;
use crate::ui::app::use_app;
use crate::ui::office::Office;
use crate::ui::parts::{CopyButton, Dialog, Keyed, ShareButton, TaskStatus, When};
use crate::ui::toast::use_toast;
use crate::words::{self, common, results};
use answers::PupilsAnswers;
use grid::Grid;
use inbox::{Inbox, InboxPanel};
use missed::MostMissed;

pub use missed::practice;

/// The `link` may be one that was handed in. `opened` has no hands unless it names a set.
#[component]
pub fn Results(link: Link, opened: Draft) -> impl IntoView {
    let (app, office, href) = (use_app(), Office::follow(), link.href());
    let work = find_hand_ins(&href).pop().map(|it| it.1);
    let handed_in = work.is_some().then(|| href.clone());
    let is_own = RwSignal::new(
        work.and_then(Result::ok)
            .is_some_and(|work| app.with_saves(|saves| is_own_work(&work, saves))),
    );
    // A teacher who tries a set as a pupil has sets of their own.
    let is_pupil =
        move || office.school.read().as_ref().map(|school| is_own.get() && school.is_empty());
    view! {
        <Keyed value=is_pupil let:is_pupil>
            {is_pupil.map(|is_pupil| if is_pupil {
                view! { <SendIt link=absolute(&href) is_own /> }.into_any()
            } else {
                is_own.try_update_untracked(|is_own| *is_own = false);
                view! { <MarkScreen office opened=opened.clone() handed_in=handed_in.clone() /> }.into_any()
            })}
        </Keyed>
    }
}

#[component]
fn SendIt(link: String, is_own: RwSignal<bool>) -> impl IntoView {
    view! {
        <div class="screen narrow centred">
            <h1>{results::YOURS.text()}</h1>
            <p>{results::SEND_IT.text()}</p>
            <div class="row">
                <CopyButton label=common::COPY_LINK text=link.clone() is_primary=true />
                <ShareButton link />
            </div>
            <button class="button quiet" on:click=move |_| is_own.set(false)>{results::I_TEACH.text()}</button>
        </div>
    }
}

#[component]
fn MarkScreen(office: Office, opened: Draft, handed_in: Option<String>) -> impl IntoView {
    let named = Some(opened).filter(|draft| !draft.set.hands().is_empty());
    let busiest =
        || office.with(|it| it.busiest().map(Folder::draft)).filter(|_| handed_in.is_none());
    let shown = RwSignal::new(named.or_else(busiest));
    let (inbox, address, toast) = (Inbox::open(shown, handed_in), use_address(), use_toast());
    Effect::new(move || {
        let link =
            shown.read().as_ref().map_or(Link::to(Screen::Results), |it| it.link(Screen::Results));
        if !inbox.holds_address() {
            address.record(&link, History::Replace);
        }
    });
    let sets = move || office.with(|it| it.folders.len());
    Effect::watch(sets, move |now, before, _| (before > Some(now)).then(|| inbox.clear()), false);
    let folder = Memo::new(move |_| office.folder(&shown.get()?.set));
    let marking = office.use_marking(move || folder.get().into_iter().collect());
    let classes = Memo::new(move |_| -> Vec<Class> {
        office.with(|school| {
            folder
                .get()
                .map(|it| school.classes_of(&it).into_iter().cloned().collect())
                .unwrap_or_default()
        })
    });
    let register = Memo::new(move |_| {
        let (_, book) = marking.get()?.pop()?;
        Some(Arc::new(Register::call(book, &classes.read().iter().collect::<Vec<_>>())))
    });
    let has_results = move || register.get().is_some_and(|it| !it.book.rows.is_empty());
    let download = move |_| {
        if let Some(Register { book, .. }) = register.get_untracked().as_deref() {
            toast.save_file(
                &format!("twenty-four-results-{}", book.set.code()),
                FileType::Csv,
                results_csv(book),
            );
        }
    };
    // Kept apart from the grid, which is drawn afresh whenever a result comes in.
    let (chosen, is_open) = (StoredValue::new(None::<(_, Row)>), RwSignal::new(false));
    let on_choose = Callback::new(move |result| {
        chosen.set_value(Some(result));
        is_open.set(true);
    });
    Effect::new(move || {
        let record = chosen.read_value().as_ref().map(|(_, row)| row.record);
        let lacks_it =
            |it: Arc<Register>| it.book.rows.iter().all(|row| Some(row.record) != record);
        if folder.read().is_none() || register.get().is_some_and(lacks_it) {
            is_open.set(false);
        }
    });
    let on_remove = Callback::new(move |row: Row| {
        is_open.set(false);
        inbox.clear();
        office.change_with_undo(results::REMOVED.with(&[&results::name(&row.pupil)]), move |_| {
            removal_of_result(row.record)
        });
        // Closing gives the focus to a row that is about to go.
        request_animation_frame(|| dom::by_id("main").iter().for_each(dom::focus));
    });
    let marked = move |register: Arc<Register>| {
        let (book, strangers) = (Arc::new(register.book.clone()), register.strangers.clone());
        view! {
            <Summary register />
            <Strangers office classes=classes.get_untracked() strangers />
            {(!book.rows.is_empty()).then(|| view! { <Grid book=book.clone() on_choose /> <MostMissed book /> })}
        }
    };
    view! {
        <div class="screen results-screen">
            <Keyed value=move || folder.get().map(|it| it.draft()).or(shown.get()) let:draft>
                {match draft {
                    Some(draft) => view! { <SetHead draft current=Screen::Results /> }.into_any(),
                    None => view! { <h1>{results::HEADING.text()}</h1> }.into_any(),
                }}
            </Keyed>
            <ShutNotice office />
            <InboxPanel inbox>
                <button class="button" data-testid="batch-download" disabled=move || !has_results() || inbox.is_busy() on:click=download>
                    {common::SAVE_CSV.text()}
                </button>
            </InboxPanel>
            <TaskStatus task=marking.books.task can_stop=true />
            <When when=move || folder.read().is_none() && !inbox.is_busy()><p class="lead">{results::NONE_YET.text()}</p></When>
            <Keyed value=move || register.get() let:register>{register.map(marked)}</Keyed>
            <Dialog title=results::ANSWERS is_open>
                {chosen.get_value().map(|(book, row)| view! { <PupilsAnswers book row on_remove /> })}
            </Dialog>
            <ClassSwitches office set=Signal::derive(move || folder.get().map(|it| it.id).unwrap_or_default()) />
            <p class="muted">{results::PLAINLY.text()}</p>
            <KeptSets office to=Screen::Results shown=Signal::derive(move || folder.get().map(|it| it.id)) />
        </div>
    }
}

#[component]
fn Summary(register: Arc<Register>) -> impl IntoView {
    let missing = (!register.missing.is_empty())
        .then(|| results::MISSING.with(&[&words::list(&register.missing)]));
    view! {
        <div class="summary">
            <h2 data-testid="summary">{results::summary(&register)}</h2>
            <p>{missing}</p>
        </div>
    }
}
