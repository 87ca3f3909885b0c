//! Marking what pupils have handed in.

mod grid;
mod missed;

use leptos::prelude::*;

use super::bench::SetHead;
use super::kept::{Folders, KeptSets};
use crate::browser::clock::{self, Timer};
use crate::browser::dom;
use crate::browser::files::{self, Contents, FileType};
use crate::game::set::draft::Draft;
use crate::game::set::folder::{Filing, Folder};
use crate::game::set::hand_in::{self, Pupil};
use crate::jobs::MarkSet;
use crate::notation::link::Link;
use crate::notation::list::{ListError, MAX_BYTES};
use crate::notation::route::Route;
use crate::ui::address::use_address;
use crate::ui::parts::{FilePicker, Keyed, PasteBox, TaskStatus, When};
use crate::ui::task::use_job;
use crate::words::{Language, check, common, faults, results, teach};
use grid::Grid;
use missed::MostMissed;

const MOST_FAULTS_LISTED: usize = 100;

/// The `link` may be one that was handed in. `opened` has no hands unless it names a set.
#[component]
pub fn Results(link: Link, opened: Draft) -> impl IntoView {
    let folders = Folders::follow();
    let latest = || folders.all.read_untracked().iter().find(|it| !it.pupils.is_empty()).cloned();
    let named = Some(opened).filter(|draft| !draft.set.hands().is_empty());
    let shown = RwSignal::new(named.or_else(|| Some(latest()?.draft)));
    let (pasted, news) =
        (RwSignal::new(String::new()), RwSignal::new(None::<Result<Filing, String>>));
    let file = move |text: &str| {
        let filing = folders.change(|saves| Filing::of(text, saves, clock::now()));
        shown.update(|shown| *shown = filing.to_show(shown.take()));
        news.set(Some(Ok(filing)));
    };
    if !hand_in::find_all(&link.href()).is_empty() {
        file(&link.href());
    }
    use_address().follow(Signal::derive(move || {
        shown.read().as_ref().map_or(Link::to(Route::Results), |draft| draft.link(Route::Results))
    }));

    // Some keyboards paste a line at a time, which is still one paste.
    Effect::watch(
        move || pasted.get(),
        move |text, _, _| {
            let text = text.clone();
            Timer::after(
                0,
                move || if text.trim().is_empty() { news.set(None) } else { file(&text) },
            )
        },
        false,
    );
    let open = move |_name: String, contents: Contents| match contents {
        // A link is ASCII, so this also reads UTF-16.
        Contents::Bytes(bytes) => file(&String::from_utf8_lossy(&bytes).replace('\0', "")),
        Contents::TooLarge => news.set(Some(Err(faults::file(ListError::TooLarge)))),
        Contents::Unreadable => news.set(Some(Err(faults::FILE_UNREADABLE.into()))),
    };
    let folder =
        Memo::new(move |_| folders.of(&shown.get()?.set).filter(|it| !it.pupils.is_empty()));
    let marking = use_job(move || {
        let Folder { draft, mut pupils, .. } = folder.get()?;
        pupils.sort_by(|one, other| {
            dom::compare_names(&one.name, &other.name, Language::current().code())
        });
        Some(MarkSet(draft.set, pupils))
    });
    let download = move |_| {
        if let Some(book) = untrack(|| marking.reply()) {
            let name = format!("twenty-four-results-{}", book.set.code());
            files::save(&name, FileType::Csv, &results::csv(&book));
        }
    };
    // What has been deleted would come back with the next change to the text.
    let kept = move || folders.all.read().iter().map(|it| it.pupils.len()).sum::<usize>();
    Effect::watch(
        kept,
        move |now, before, _| {
            if before > Some(now) {
                pasted.set(String::new());
            }
        },
        false,
    );
    let on_remove = Callback::new(move |pupil: Pupil| {
        if let Some(draft) = shown.get_untracked() {
            folders.change(|saves| Folder::remove_pupil(&draft.set, &pupil, saves));
            dom::by_id("main").inspect(dom::focus);
        }
    });
    view! {
        <div class="screen results-screen">
            <Keyed value=move || shown.get() let:draft>
                {match draft {
                    Some(draft) => view! { <SetHead draft current=Route::Results /> }.into_any(),
                    None => view! { <h1>{results::HEADING.text()}</h1> }.into_any(),
                }}
            </Keyed>
            <div class="panel stack screen-only">
                <PasteBox label=results::PASTE rows=2 text=pasted on_input=move |text| pasted.set(text) />
                <div class="row">
                    <FilePicker label=check::OPEN_FILE hook="batch-file" most_bytes=MAX_BYTES on_open=open />
                    <button class="button" data-testid="batch-download" disabled=move || marking.reply().is_none() on:click=download>
                        {common::SAVE_CSV.text()}
                    </button>
                </div>
                <div role="status" data-testid="batch-status">
                    <Keyed value=move || news.get() let:news>{news.map(|news| view! { <News news /> })}</Keyed>
                </div>
            </div>
            <TaskStatus task=marking.task can_stop=true />
            <When when=move || folder.read().is_none()><p class="lead">{results::NONE_YET.text()}</p></When>
            <Keyed value=move || marking.reply() let:book>
                {book.map(|book| view! { <Grid book=book.clone() on_remove /> <MostMissed book /> })}
            </Keyed>
            <p class="muted">{results::PLAINLY.text()}</p>
            <When when=move || !folders.all.read().is_empty()>
                <div class="stack screen-only">
                    <h2>{teach::YOUR_SETS.text()}</h2>
                    <KeptSets folders to=Route::Results />
                </div>
            </When>
        </div>
    }
}

#[component]
fn News(news: Result<Filing, String>) -> impl IntoView {
    let filing = match news {
        Ok(filing) => filing,
        Err(fault) => return view! { <p class="fault">{fault}</p> }.into_any(),
    };
    let faults = filing.unread.iter().take(MOST_FAULTS_LISTED).map(|(line, unread)| {
        view! { <p class="fault">{check::LINE_PROBLEM.with(&[line, &results::unread(unread)])}</p> }
    });
    view! { <p><b>{results::filed(&filing)}</b></p> {faults.collect_view()} }.into_any()
}
