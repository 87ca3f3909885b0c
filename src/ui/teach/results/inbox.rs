//! Where links come in: pasted, in a file, or in the address.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::address::absolute;
use crate::browser::clock::{self, Timer};
use crate::browser::database::Database;
use crate::browser::{storage, tab};
use crate::lists::{ListError, MAX_BYTES};
use crate::school::Filing;
use crate::sets::{Draft, HandIn};
use crate::ui::parts::{CopyButton, Keyed, PasteBox, TextPicker};
use crate::words::{check, common, faults, results};

/// The tab keeps them too, and tries them when it next comes here.
const UNSAVED: &str = "unsaved-results";
const MOST_FAULTS_LISTED: usize = 100;

#[derive(Clone, Copy)]
pub struct Inbox {
    pasted: RwSignal<String>,
    news: RwSignal<Option<Result<Filing, String>>>,
    /// The filings under way.
    pending: RwSignal<usize>,
    /// Results that are not safe yet.
    unsaved: RwSignal<Vec<HandIn>>,
    is_from_address: RwSignal<bool>,
    shown: RwSignal<Option<Draft>>,
}

fn links(works: &[HandIn]) -> String {
    works.iter().map(|work| absolute(&work.link().href())).collect::<Vec<_>>().join("\n")
}

impl Inbox {
    /// Turns `shown` to the set that links are for.
    pub fn open(shown: RwSignal<Option<Draft>>, handed_in: Option<String>) -> Inbox {
        let inbox = Inbox {
            pasted: RwSignal::default(),
            news: RwSignal::default(),
            pending: RwSignal::default(),
            unsaved: RwSignal::default(),
            is_from_address: RwSignal::new(handed_in.is_some()),
            shown,
        };
        let waiting = tab::recall(UNSAVED).filter(|links| !links.is_empty());
        if let Some(links) =
            handed_in.into_iter().chain(waiting).reduce(|one, other| one + "\n" + &other)
        {
            inbox.file(links);
        }
        // Some keyboards paste a line at a time, which is still one paste.
        let file_pasted = move || match inbox.pasted.get_untracked() {
            text if text.trim().is_empty() => inbox.news.set(None),
            text => inbox.file(text),
        };
        Effect::watch(
            move || inbox.pasted.track(),
            move |(), _, _| Timer::after(0, file_pasted),
            false,
        );
        inbox
    }

    fn file(self, text: String) {
        *self.pending.write() += 1;
        self.news.set(None);
        storage::ask_to_persist(drop);
        spawn_local(async move {
            let filing = Filing::of(&text, &Database::take_turn().await, clock::now()).await;
            if self.pending.try_update(|pending| *pending -= 1).is_none() {
                return;
            }
            self.unsaved.update(|unsaved| filing.settle(unsaved));
            tab::remember(UNSAVED, &links(&self.unsaved.read_untracked()));
            self.is_from_address.update(|it| *it &= !self.unsaved.read_untracked().is_empty());
            self.shown.update(|shown| *shown = filing.to_show(shown.take()));
            self.news.set(Some(Ok(filing)));
        });
    }

    pub fn is_busy(self) -> bool {
        self.pending.get() > 0
    }

    /// A link stays in the address until it is safe, so that a reload tries again.
    pub fn holds_address(self) -> bool {
        self.is_from_address.get()
    }

    /// What has been removed would come back with the next change to the text.
    pub fn clear(self) {
        self.pasted.set(String::new());
    }
}

#[component]
pub fn InboxPanel(inbox: Inbox, children: Children) -> impl IntoView {
    let Inbox { pasted, news, unsaved, .. } = inbox;
    let open = move |text: Result<String, String>| match text {
        Ok(text) => inbox.file(text),
        Err(fault) => news.set(Some(Err(fault))),
    };
    let not_saved = move |works: Vec<HandIn>| {
        (!works.is_empty()).then(|| view! {
            <div class="notice" role="alert" data-testid="unsaved">
                <p>{results::not_saved(&works)}</p>
                <button class="button" on:click=move |_| inbox.file(links(&unsaved.read_untracked()))>{common::TRY_AGAIN.text()}</button>
                <CopyButton label=results::COPY_LINKS text=links(&works) />
            </div>
        })
    };
    view! {
        <div class="inbox screen-only">
            <PasteBox label=results::PASTE rows=1 text=pasted on_input=move |text| pasted.set(text) />
            <div class="row">
                <TextPicker too_large=faults::file(&ListError::TooLarge) label=check::OPEN_FILE hook="batch-file" most_bytes=MAX_BYTES on_open=open />
                {children()}
            </div>
            <div role="status" data-testid="batch-status">
                <Keyed value=move || news.get() let:news>{news.map(|news| view! { <News news /> })}</Keyed>
            </div>
            <Keyed value=move || unsaved.get() let:works>{not_saved(works)}</Keyed>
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
    view! {
        <p data-testid="filed" data-value=filing.added.to_string()><b>{results::filed(&filing)}</b></p>
        {faults.collect_view()}
    }
    .into_any()
}
