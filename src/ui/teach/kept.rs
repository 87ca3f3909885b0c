//! The sets kept on this device.

use leptos::prelude::*;

use crate::browser::{clock, storage};
use crate::game::saves::Saves;
use crate::game::set::HandSet;
use crate::game::set::draft::Draft;
use crate::game::set::folder::Folder;
use crate::notation::route::Route;
use crate::ui::app::{App, use_app};
use crate::ui::hooks::use_other_tabs;
use crate::ui::parts::{Confirm, Glyph, Icon, Keyed, When};
use crate::words::teach;

#[derive(Clone, Copy)]
pub struct Folders {
    pub all: ReadSignal<Vec<Folder>>,
    set_all: WriteSignal<Vec<Folder>>,
    app: App,
}

impl Folders {
    /// Follows other tabs too, since each link that is handed in may be opened in one of its own.
    pub fn follow() -> Folders {
        let app = use_app();
        let (all, set_all) = signal(app.with_saves(Folder::all));
        let folders = Folders { all, set_all, app };
        use_other_tabs(move || folders.reload());
        folders
    }

    fn reload(self) {
        self.set_all.set(self.app.with_saves(Folder::all));
    }

    pub fn change<T>(self, change: impl FnOnce(&mut Saves) -> T) -> T {
        let result = self.app.with_saves(change);
        storage::ask_to_persist();
        self.reload();
        result
    }

    pub fn of(self, set: &HandSet) -> Option<Folder> {
        let id = set.id();
        self.all.read().iter().find(|folder| folder.draft.set.id() == id).cloned()
    }
}

/// Each set opens at the screen `to`.
#[component]
pub fn KeptSets(folders: Folders, to: Route) -> impl IntoView {
    let line = move |folder: Folder| {
        let (set, title) = (folder.draft.set.clone(), teach::title(&folder.draft.set));
        view! {
            <li class="report">
                <a class="facts kept-set" href=folder.draft.link(to).href()>
                    <b><bdi>{title.clone()}</bdi></b>
                    <span class="muted">{teach::folder(&folder)}</span>
                </a>
                <Confirm
                    label=teach::DELETE
                    question=teach::DELETE_QUESTION.with(&[&title, &folder.pupils.len()])
                    on_confirm=move || folders.change(|saves| Folder::remove(&set, saves))
                />
            </li>
        }
    };
    view! {
        <ol class="reports single">
            <Keyed value=move || folders.all.get() let:all>{all.into_iter().map(line).collect_view()}</Keyed>
        </ol>
    }
}

#[component]
pub fn KeepButton(draft: ReadSignal<Draft>, folders: Folders) -> impl IntoView {
    let is_kept = Memo::new(move |_| folders.of(&draft.read().set).is_some());
    let keep = move |_| {
        folders
            .change(|saves| Folder::keep(draft.get_untracked(), Vec::new(), saves, clock::now()));
    };
    view! {
        <button class="button" on:click=keep>
            <When when=is_kept><Icon glyph=Glyph::Check /> {teach::KEPT.text()}</When>
            <When when=move || !is_kept.get()>{teach::KEEP.text()}</When>
        </button>
    }
}
