//! What the screens of a set share: its hands, dealt as needed, and the tabs between its uses.

use leptos::prelude::*;

use crate::browser::clock;
use crate::game::set::draft::{Draft, Edit};
use crate::game::set::printing::Printing;
use crate::game::solver::History;
use crate::jobs::{Briefs, Deal};
use crate::notation::link::{Link, LinkError};
use crate::notation::route::Route;
use crate::ui::address::{Address, use_address};
use crate::ui::parts::{Keyed, Tabs, TaskStatus, When};
use crate::ui::task::{Replies, Task, use_job};
use crate::words::{common, teach};

/// A bare address returns to the set that this tab last had.
pub fn open(link: &Link) -> Result<Draft, LinkError> {
    let last = use_address().last(Route::Hands);
    Draft::from_link(if link.has_parameters() { link } else { &last })
}

#[derive(Clone, Copy)]
pub struct Bench {
    pub draft: ReadSignal<Draft>,
    /// For changes that leave the hands as they are.
    pub set_draft: WriteSignal<Draft>,
    pub dealing: Task,
    link: Signal<Link>,
    address: Address,
}

impl Bench {
    /// `link` gives the screen's address.
    pub fn new(opened: Draft, link: impl Fn(&Draft) -> Link + Send + Sync + 'static) -> Bench {
        let ((draft, set_draft), address) = (signal(opened), use_address());
        let link = Signal::derive(move || link(&draft.read()));
        address.follow(link);
        Effect::new(move || address.remember(&draft.read().link(Route::Hands)));
        let bench = Bench { draft, set_draft, dealing: Task::new(), link, address };
        bench.fill();
        bench
    }

    /// Back returns to the hands before, which may have been given out.
    pub fn edit(self, edit: Edit) {
        let history = if untrack(|| self.is_ready()) { History::Push } else { History::Replace };
        self.set_draft.write().edit(edit);
        self.address.record(&self.link.get_untracked(), history);
        self.fill();
    }

    fn fill(self) {
        let draft = self.draft.get_untracked();
        let Some(count) = draft.lacking() else { return self.dealing.cancel() };
        let recent = draft.set.hands().to_vec();
        let job = Deal { dealer: draft.dealer, seed: clock::seed(), count, recent };
        self.dealing.start(job, move |hands| self.set_draft.write().edit(Edit::Dealt(hands)));
    }

    pub fn is_ready(self) -> bool {
        self.draft.with(|draft| draft.lacking().is_none() && !draft.set.hands().is_empty())
    }

    pub fn use_briefs(self) -> Replies<Briefs> {
        use_job(move || {
            let draft = self.draft.read();
            self.is_ready().then(|| Briefs(draft.set.hands().to_vec(), draft.dealer))
        })
    }
}

#[component]
pub fn SetHead(#[prop(into)] draft: Signal<Draft>, current: Route) -> impl IntoView {
    const USES: [Route; 5] =
        [Route::Hands, Route::Project, Route::Worksheet, Route::Assign, Route::Results];
    let printing =
        Printing::from_link(&untrack(|| use_address().last(Route::Worksheet))).unwrap_or_default();
    let tab = move |route| {
        let link = draft.read().link(route);
        let link = if route == Route::Worksheet { printing.write(link) } else { link };
        (common::screen(route), link.href(), route == current)
    };
    view! {
        <div class="set-head">
            <h1 dir="auto">{move || teach::title(&draft.read().set)}</h1>
            <Keyed value=move || USES.map(tab) let:tabs><Tabs label=teach::USES tabs=tabs.into() /></Keyed>
        </div>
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
