//! What the screens of a set share: its hands, dealt as needed, and the tabs between its uses.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use leptos::prelude::*;

use crate::browser::{address, clock, tab};
use crate::deal::Deal;
use crate::engine::Puzzle;
use crate::explore::History;
use crate::jobs::Briefs;
use crate::notation::{Link, Screen};
use crate::school::{ClassLink, Folder, School};
use crate::sets::{Draft, DraftEdit, HandSet, Printing};
use crate::ui::address::{Address, use_address};
use crate::ui::office::Office;
use crate::ui::parts::{Keyed, Tabs, TaskStatus, When};
use crate::ui::task::{Replies, Task, use_job};
use crate::words::{common, teach};

const NOTED_VERSIONS: &str = "earlier-versions";

fn history_entry() -> String {
    format!("<{}>", address::entry().unwrap_or_default())
}

/// Back or Forward to a history entry so noted gives the set its hands, and keeps the title and time given since.
fn note_version(is_same_set: bool) {
    let noted = tab::recall(NOTED_VERSIONS).unwrap_or_default() + &history_entry();
    tab::remember(NOTED_VERSIONS, if is_same_set { &noted } else { "" });
}

/// Going anywhere else forgets them, since the last set may then be another.
fn is_noted_version() -> bool {
    let is_noted = tab::recall(NOTED_VERSIONS).is_some_and(|it| it.contains(&history_entry()));
    if !is_noted {
        tab::remember(NOTED_VERSIONS, "");
    }
    is_noted
}

/// Saves each change to a kept set. One that comes while another waits joins it, so typing builds no backlog.
fn reviser(office: Office) -> impl Fn(Draft, Draft) {
    let waiting = RefCell::new(Weak::<RefCell<Draft>>::new());
    move |from, to| {
        if let Some(latest) = waiting.borrow().upgrade() {
            latest.replace(to);
            return;
        }
        let latest = Rc::new(RefCell::new(to));
        waiting.replace(Rc::downgrade(&latest));
        office.change(move |school| school.revise(&from, &latest.borrow(), clock::now()));
    }
}

#[derive(Clone, Copy)]
pub struct Bench {
    pub draft: ReadSignal<Draft>,
    pub office: Office,
    set_draft: WriteSignal<Draft>,
    is_edited: StoredValue<bool>,
    pub dealing: Task,
    link: Signal<Link>,
    address: Address,
}

impl Bench {
    /// `link` gives the screen's address.
    pub fn new(opened: Draft, link: impl Fn(&Draft) -> Link + Send + Sync + 'static) -> Bench {
        let address = use_address();
        let later = Draft::from_link(&untrack(|| address.last(Screen::Hands))).ok();
        let is_back = is_noted_version();
        let later = later.filter(|_| is_back);
        let (draft, set_draft) = signal(match later.clone() {
            Some(later) => opened.with_terms_of(later),
            None => opened,
        });
        let link = Signal::derive(move || link(&draft.read()));
        address.follow(link);
        Effect::new(move || address.remember(&draft.read().link(Screen::Hands)));
        let office = Office::follow();
        let is_edited = StoredValue::new(is_back);
        let bench =
            Bench { draft, office, is_edited, set_draft, dealing: Task::new(), link, address };
        let is_open = Memo::new(move |_| office.school.read().is_some());
        Effect::watch(move || is_open.get(), move |_, _, _| bench.fill(), false);
        // A set that is kept follows its changes.
        let revise = reviser(office);
        let keep_changed = move |to: &Draft, from: Option<&Draft>, _| {
            let is_change = is_edited.get_value() && to.set.origin.is_some();
            if let Some(from) = from.or(later.as_ref()).filter(|_| is_change) {
                revise(from.clone(), to.clone());
            }
        };
        Effect::watch(move || draft.get(), keep_changed, true);
        // Until it is edited here it takes the kept title and terms, since its address may be an old one.
        Effect::new(move || {
            let own = draft.get_untracked();
            let kept = office.folder(&own.set).filter(|it| it.id == own.set.identity());
            if let Some(kept) = kept.filter(|_| !is_edited.get_value()) {
                set_draft.set(own.with_terms_of(kept.draft()));
            }
        });
        bench
    }

    pub fn is_kept(self) -> bool {
        self.office.folder(&self.draft.read().set).is_some()
    }

    /// Whether what is kept is this very version.
    pub fn is_saved(self) -> bool {
        let draft = self.draft.read();
        self.office.folder(&draft.set).is_some_and(|kept| kept.holds(&draft))
    }

    /// The set that is kept in this one's place.
    pub fn merged_into(self) -> Option<Draft> {
        let set = self.draft.read().set.identity();
        self.office.with(|school| school.merged_into(set).map(Folder::draft))
    }

    pub fn keep(self) {
        let draft = self.draft.get_untracked();
        self.office.change(move |school| school.keep(draft, clock::now()));
    }

    pub fn keep_as_latest(self) {
        let draft = self.draft.get_untracked();
        let change = move |school: &School| school.keep_as_latest(draft, clock::now());
        if untrack(|| self.is_kept() && !self.is_saved()) {
            self.office.change_with_undo(teach::REPLACED, change);
        } else {
            self.office.change(change);
        }
    }

    /// A set that is kept stays the same set, whatever is changed.
    fn change(self, change: impl FnOnce(&mut Draft)) {
        self.is_edited.set_value(true);
        let may_be_kept = untrack(|| self.office.school.read().is_none() || self.is_kept());
        self.set_draft.update(|draft| {
            if may_be_kept && !draft.set.hands().is_empty() {
                draft.set.origin = Some(draft.set.identity());
            }
            change(draft);
        });
    }

    /// For changes that leave the hands as they are.
    pub fn set_terms(self, change: impl FnOnce(&mut HandSet)) {
        self.change(|draft| change(&mut draft.set));
    }

    /// Back returns to the hands before, which may have been given out.
    pub fn edit(self, edit: DraftEdit) {
        let history = if untrack(|| self.is_ready()) { History::Push } else { History::Replace };
        let is_same_set = !matches!(edit, DraftEdit::Deal(_));
        note_version(is_same_set);
        self.change(|draft| draft.edit(edit));
        self.address.record(&self.link.get_untracked(), history);
        note_version(is_same_set);
        self.fill();
    }

    fn fill(self) {
        let draft = self.draft.get_untracked();
        let Some(count) = draft.lacking() else { return self.dealing.cancel() };
        let recent = self.hands_to_avoid();
        // Where too few are new to the class some come again, and those may be the set's own.
        let count = count + draft.set.hands().len();
        let job = Deal { dealer: draft.order.dealer(), seed: clock::seed(), count, recent };
        self.dealing.start(job, move |hands| self.set_draft.write().edit(DraftEdit::Dealt(hands)));
    }

    /// Its own, and those that the class last looked at has had.
    pub fn hands_to_avoid(self) -> Vec<Puzzle> {
        untrack(|| {
            let class =
                ClassLink::read(&self.address.last(Screen::Class)).unwrap_or_default().class;
            [self.draft.read().set.hands(), &self.office.with(|school| school.hands_had(class))]
                .concat()
        })
    }

    pub fn is_ready(self) -> bool {
        self.draft.read().is_ready()
    }

    pub fn use_briefs(self) -> Replies<Briefs> {
        use_job(move || {
            let draft = self.draft.read();
            self.is_ready().then(|| Briefs(draft.set.hands().to_vec(), draft.order))
        })
    }
}

#[component]
pub fn SetHead(#[prop(into)] draft: Signal<Draft>, current: Screen) -> impl IntoView {
    const USES: [Screen; 5] =
        [Screen::Hands, Screen::Project, Screen::Worksheet, Screen::Assign, Screen::Results];
    let printing =
        Printing::from_link(&untrack(|| use_address().last(Screen::Worksheet))).unwrap_or_default();
    let tab = move |route| {
        let link = draft.read().link(route);
        let link = if route == Screen::Worksheet { printing.write(link) } else { link };
        (common::screen(route), link.href(), route == current)
    };
    view! {
        <div class="set-head">
            <h1 dir="auto">{move || teach::title(&draft.read().set)}</h1>
            <Keyed value=move || USES.map(tab) let:tabs><Tabs label=teach::USES tabs=tabs.into() /></Keyed>
        </div>
    }
}

/// For a set that is reached by an old address. The link opens the other set at the screen `to`.
#[component]
pub fn MergedNotice(bench: Bench, to: Screen) -> impl IntoView {
    view! {
        <Keyed value=move || bench.merged_into() let:other>
            {other.map(|other| view! {
                <p class="notice screen-only" role="status">
                    {teach::WAS_MERGED.text()} " "
                    <a href=other.link(to).href()><bdi>{teach::title(&other.set)}</bdi></a>
                </p>
            })}
        </Keyed>
    }
}

#[component]
pub fn DealingStatus(bench: Bench) -> impl IntoView {
    let shortfall = move || teach::shortfall(&bench.draft.read());
    view! {
        <TaskStatus task=bench.dealing can_stop=true />
        <When when=move || shortfall().is_some()>
            <p class="notice" role="alert">{move || shortfall().unwrap_or_default()}</p>
        </When>
    }
}
