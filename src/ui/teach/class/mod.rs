//! The class book: a class's names, and its pupils by sets.

mod book;
mod names;

pub use names::Strangers;

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::kept::ShutNotice;
use crate::browser::files::FileType;
use crate::browser::{clock, dom};
use crate::explore::Paging;
use crate::export::term_csv;
use crate::notation::Screen;
use crate::school::{Class, ClassBook, ClassLink, Folder, SETS_A_TERM};
use crate::sets::{Draft, Markbook};
use crate::store::{Id, Refused};
use crate::ui::address::use_address;
use crate::ui::office::{Office, results_of};
use crate::ui::parts::{Keyed, Pager, TaskStatus, When, keep_focus};
use crate::ui::task::Task;
use crate::ui::toast::use_toast;
use crate::words::{class, common, teach};
use book::{PupilsBySets, PupilsTerm};
use names::{ClassEditor, NamesBox};

#[component]
pub fn ClassScreen(opened: ClassLink) -> impl IntoView {
    let (office, address, place) = (Office::follow(), use_address(), RwSignal::new(opened));
    address.follow(Signal::derive(move || place.get().link()));
    let chosen =
        Memo::new(move |_| office.with(|it| it.class(place.get().class).map(|class| class.id)));
    let is_adding = RwSignal::new(false);
    let add = move |pupils: Vec<String>| {
        if !is_adding.get_untracked() && chosen.get_untracked().is_some() {
            return;
        }
        let class = Class::new(Id(clock::now().at.unsigned_abs()), pupils);
        place.set(ClassLink { class: Some(class.id), ..ClassLink::default() });
        is_adding.set(false);
        office.change(move |school| school.add_class(&class));
    };
    let tab = move |(id, name): (Id, String)| {
        let link = ClassLink { class: Some(id), ..ClassLink::default() }.link();
        view! { <a href=link.href() aria-current=move || (chosen.get() == Some(id)).then(|| "page".to_owned())><bdi>{name}</bdi></a> }
    };
    view! {
        <div class="screen results-screen">
            <div class="set-head screen-only">
                <h1>{class::HEADING.text()}</h1>
                <When when=move || chosen.get().is_some()>
                    <nav class="tabs" aria-label=class::CLASSES.text()>
                        <Keyed value=move || office.with(|it| class::names(&it.classes)) let:all>{all.into_iter().map(tab).collect_view()}</Keyed>
                    </nav>
                    <button class="button quiet" on:click=move |_| is_adding.set(!is_adding.get_untracked()) on:mousedown=keep_focus>
                        {move || String::from(if is_adding.get() { common::CANCEL } else { class::ADD })}
                    </button>
                </When>
            </div>
            <ShutNotice office />
            <When when=move || is_adding.get() || office.school.read().is_some() && chosen.get().is_none()>
                <div class="panel stack">
                    <p>{class::INTRODUCTION.text()}</p>
                    <NamesBox names=Vec::new() on_apply=add />
                </div>
            </When>
            <Keyed value=move || chosen.get().filter(|_| !is_adding.get()) let:id>{id.map(|id| view! { <OneClass office id place /> })}</Keyed>
        </div>
    }
}

#[component]
fn OneClass(office: Office, id: Id, place: RwSignal<ClassLink>) -> impl IntoView {
    let folders = Memo::new(move |_| {
        office.with(|it| it.folders_of(id).into_iter().cloned().collect::<Vec<_>>())
    });
    let paging =
        Signal::derive(move || Paging::new(place.get().page, SETS_A_TERM, folders.read().len()));
    let marking = office.use_marking(move || folders.read()[paging.get().items()].to_vec());
    let book_of = move |marked: Vec<(Folder, Markbook)>| {
        office.with(|school| {
            Some(ClassBook::new(school, school.class(Some(id))?, marked.into_iter()))
        })
    };
    let book = Memo::new(move |_| book_of(marking.get()?).map(Arc::new));
    let (toast, saving) = (use_toast(), Task::new());
    let download = move |_| {
        let all = StoredValue::new(folders.get_untracked());
        let save = move |books: Vec<Markbook>| {
            if let Some(book) =
                untrack(|| book_of(all.get_value().into_iter().zip(books).collect()))
            {
                toast.save_file("twenty-four-class", FileType::Csv, term_csv(&book));
            }
        };
        let folders = all.get_value();
        spawn_local(async move {
            match results_of(&folders).await {
                Ok(job) if !saving.status.is_disposed() => saving.start(job, save),
                Ok(_) => {}
                Err(Refused) => toast.say(class::SHUT),
            }
        });
    };
    // A merged pupil's place goes to the next in the list.
    let on_rename = Callback::new(move |()| place.write().pupil = None);
    let shown = move |(book, place): (Arc<ClassBook>, ClassLink)| {
        let place = ClassLink { class: Some(id), ..place };
        match place.pupil.and_then(|at| book.class.pupils.get(at)).cloned() {
            Some(pupil) => view! { <PupilsTerm office book pupil place on_rename /> }.into_any(),
            None => view! {
                <Strangers office classes=vec![book.class.clone()] strangers=book.strangers() />
                <PupilsBySets book place />
            }
            .into_any(),
        }
    };
    view! {
        <TaskStatus task=marking.books.task />
        <Keyed value=move || book.get().zip(Some(place.get())) let:book>{book.map(shown)}</Keyed>
        <div class="stack screen-only">
            <Pager paging on_turn=move |page| place.write().page = page />
            <div class="row">
                <button class="button" data-testid="class-download" on:click=download>{common::SAVE_CSV.text()}</button>
                <button class="button" on:click=move |_| dom::print()>{teach::PRINT.text()}</button>
                <a class="button" href=Draft::default().link(Screen::Hands).href()>{teach::A_NEW_SET.text()}</a>
            </div>
            <TaskStatus task=saving can_stop=true />
            <When when=move || place.get().pupil.is_none()><ClassEditor office id /></When>
        </div>
    }
}
