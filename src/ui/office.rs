//! The teacher's records, as any screen follows and changes them.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::app::{App, use_app};
use super::hooks::use_other_tabs;
use super::task::{Replies, use_job};
use super::toast::{Toast, use_toast};
use crate::browser::database::{Database, Watch};
use crate::browser::{clock, storage};
use crate::jobs::MarkSets;
use crate::school::{Batch, Folder, OldFolder, School, Undo};
use crate::sets::{HandSet, Markbook};
use crate::store::Refused;
use crate::words::class;

#[derive(Clone, Copy)]
pub struct Office {
    /// `None` until it has been read. It is empty if it cannot be.
    pub school: Memo<Option<Arc<School>>>,
    pub is_shut: Memo<bool>,
    writes: Trigger,
    toast: Toast,
}

/// Each reading's result, as it comes. A screen that has closed hears nothing.
pub fn use_reading<T, F>(read: impl Fn() -> F + 'static) -> ReadSignal<Option<T>>
where
    T: Send + Sync + 'static,
    F: Future<Output = T> + 'static,
{
    let ((value, set_value), latest) = (signal(None), StoredValue::new(0));
    Effect::new(move || {
        latest.update_value(|turn| *turn += 1);
        let (turn, reading) = (latest.get_value(), read());
        spawn_local(async move {
            let found = reading.await;
            if latest.try_get_value() == Some(turn) {
                set_value.set(Some(found));
            }
        });
    });
    value
}

/// Takes in what the last release kept, and whatever a tab of it has added since.
pub async fn move_old_folders(app: App) -> Result<(), Refused> {
    for (name, folder) in app.with_saves(OldFolder::all) {
        folder.copy_to(&Database::take_turn().await).await?;
        app.with_saves(|saves| folder.retire(&name, saves, clock::now()));
    }
    Ok(())
}

impl Office {
    /// Follows other tabs too, since each link that is handed in may be opened in one of its own.
    pub fn follow() -> Office {
        let (app, writes, others) = (use_app(), Trigger::new(), Trigger::new());
        StoredValue::new_local(Watch::new(move || writes.notify()));
        use_other_tabs(move || others.notify());
        let moved = use_reading(move || {
            others.track();
            move_old_folders(app)
        });
        let read = use_reading(move || {
            writes.track();
            let is_ready = moved.get().is_some();
            async move {
                if is_ready { Some(School::read(&Database).await.map(Arc::new)) } else { None }
            }
        });
        let school = Memo::new(move |_| Some(read.get()??.unwrap_or_default()));
        let is_shut = Memo::new(move |_| {
            matches!(read.get(), Some(Some(Err(Refused)))) || moved.get() == Some(Err(Refused))
        });
        Office { school, is_shut, writes, toast: use_toast() }
    }

    pub fn with<T>(self, read: impl FnOnce(&School) -> T) -> T {
        read(&self.school.get().unwrap_or_default())
    }

    pub fn folder(self, set: &HandSet) -> Option<Folder> {
        self.with(|school| school.folder(set.identity()).cloned())
    }

    /// For a reading to be repeated after every write.
    pub fn track(self) {
        self.writes.track();
    }

    /// `change` sees the records as they are now, and not as the screen last showed them.
    pub fn change(self, change: impl FnOnce(&School) -> Batch + 'static) {
        self.apply(None, Box::new(change));
    }

    pub fn change_with_undo(
        self,
        message: impl Into<String>,
        change: impl FnOnce(&School) -> Batch + 'static,
    ) {
        self.apply(Some(message.into()), Box::new(change));
    }

    fn apply(self, message: Option<String>, change: Box<dyn FnOnce(&School) -> Batch>) {
        let write = async move {
            let turn = Database::take_turn().await;
            change(&School::read(&turn).await?).write_undoably(&turn).await
        };
        // An earlier Undo may no longer apply.
        self.toast.close();
        storage::ask_to_persist(drop);
        spawn_local(async move {
            match (write.await, message) {
                (Ok(undo), Some(message)) => {
                    self.toast.offer_undo(message, move || write_back(undo.clone(), self.toast));
                }
                (Ok(_), None) => {}
                (Err(Refused), _) => self.toast.say(class::NOT_SAVED),
            }
        });
    }

    /// Marks the results that have come in for some sets.
    pub fn use_marking(self, sets: impl Fn() -> Vec<Folder> + Send + Sync + 'static) -> Marking {
        let sets = Memo::new(move |_| sets());
        let read = use_reading(move || {
            self.track();
            let sets = sets.get();
            async move { results_of(&sets).await.ok().map(|job| (sets, job)) }
        });
        let books = use_job(move || {
            read.get()
                .flatten()
                .filter(|it| it.0 == *sets.read() && !it.0.is_empty())
                .map(|it| it.1)
        });
        Marking { books, sets }
    }
}

pub fn write_back(undo: Undo, toast: Toast) {
    spawn_local(async move {
        match undo.apply(&Database::take_turn().await).await {
            Ok(true) => {}
            Ok(false) => toast.say(class::NOT_UNDONE),
            Err(Refused) => {
                toast.offer_undo(class::NOT_SAVED, move || write_back(undo.clone(), toast));
            }
        }
    });
}

pub async fn results_of(sets: &[Folder]) -> Result<MarkSets, Refused> {
    let mut job = Vec::new();
    for folder in sets {
        job.push((folder.draft().set, folder.results(&Database).await?));
    }
    Ok(MarkSets(job))
}

#[derive(Clone, Copy)]
pub struct Marking {
    pub books: Replies<MarkSets>,
    sets: Memo<Vec<Folder>>,
}

impl Marking {
    /// `None` until they are marked.
    pub fn get(self) -> Option<Vec<(Folder, Markbook)>> {
        let (sets, books) = (self.sets.get(), self.books.reply());
        let books = if sets.is_empty() { Arc::default() } else { books? };
        Some(sets.into_iter().zip(books.iter().cloned()).collect())
    }
}
