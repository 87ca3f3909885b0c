//! The classes and sets on this device. Results are read only for the sets on show.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::cabinet::{Batch, Lookup, Stored, open_all};
use super::class::Class;
use super::folder::Folder;
use crate::engine::Puzzle;
use crate::notation::Moment;
use crate::sets::Draft;
use crate::store::{Id, Refused, Saved};

/// A new set avoids the hands of so many of a class's sets: a year's, at one a week.
const SETS_AVOIDED: usize = 40;

/// The last result that was filed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastFiled {
    pub set: Id,
    pub at: i64,
}

impl Saved for LastFiled {
    const VERSION: u64 = 3;
}

impl Stored for LastFiled {
    const PREFIX: &'static str = "last-filed";

    fn key(&self) -> String {
        Self::PREFIX.into()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct School {
    /// In the order they were made.
    pub classes: Vec<Class>,
    /// The latest first.
    pub folders: Vec<Folder>,
    pub last_filed: Option<LastFiled>,
}

impl School {
    pub async fn read(cabinet: &impl Lookup) -> Result<School, Refused> {
        let mut folders: Vec<Folder> = open_all(cabinet, Folder::PREFIX).await?;
        let mergers_of = |all: &[Folder]| -> Vec<Folder> {
            all.iter().filter(|it| !it.merged.is_empty()).cloned().collect()
        };
        let stored = mergers_of(&folders);
        for folder in &mut folders {
            folder.follow_mergers(&stored);
        }
        // Two devices may each have merged one into the other, and then the later stands.
        let mergers = mergers_of(&folders);
        folders.retain(|it| {
            !mergers.iter().any(|by| {
                by.merged.contains(&it.id)
                    && (!it.merged.contains(&by.id)
                        || (by.changed_at, by.id) > (it.changed_at, it.id))
            })
        });
        folders.sort_by_key(|folder| Reverse(folder.made.at));
        let classes = open_all(cabinet, Class::PREFIX).await?;
        Ok(School {
            classes,
            folders,
            last_filed: open_all(cabinet, LastFiled::PREFIX).await?.pop(),
        })
    }

    pub fn is_empty(&self) -> bool {
        self.classes.is_empty() && self.folders.is_empty()
    }

    /// Where the results of a set of this identity go.
    pub fn folder(&self, set: Id) -> Option<&Folder> {
        self.folders.iter().find(|folder| folder.ids().any(|id| id == set))
    }

    /// The set that this one has been merged into, which is kept in its place.
    pub fn merged_into(&self, set: Id) -> Option<&Folder> {
        self.folder(set).filter(|folder| folder.id != set)
    }

    /// The set that a teacher is most likely marking.
    pub fn busiest(&self) -> Option<&Folder> {
        self.last_filed.and_then(|last| self.folder(last.set)).or(self.folders.first())
    }

    /// The first, if there is no such class.
    pub fn class(&self, id: Option<Id>) -> Option<&Class> {
        self.classes.iter().find(|class| Some(class.id) == id).or(self.classes.first())
    }

    /// With one class, a set that has been given to none is its.
    pub fn classes_of(&self, folder: &Folder) -> Vec<&Class> {
        let goes_without_saying = self.classes.len() == 1 && folder.classes.is_empty();
        self.classes
            .iter()
            .filter(|it| goes_without_saying || folder.classes.contains(&it.id))
            .collect()
    }

    /// The latest first.
    pub fn folders_of(&self, class: Id) -> Vec<&Folder> {
        self.folders
            .iter()
            .filter(|it| self.classes_of(it).iter().any(|it| it.id == class))
            .collect()
    }

    /// The hands of a class's latest sets, and of those that belong to no class yet.
    pub fn hands_had(&self, class: Option<Id>) -> Vec<Puzzle> {
        let class = self.class(class);
        let had = self.folders.iter().filter(|it| {
            it.classes.is_empty() || class.is_none_or(|class| it.classes.contains(&class.id))
        });
        had.take(SETS_AVOIDED).flat_map(|folder| folder.draft().set.hands().to_vec()).collect()
    }

    /// A draft may be of an earlier version, so a set that is kept already stays as it is.
    pub fn keep(&self, draft: Draft, now: Moment) -> Batch {
        let new = Folder { changed_at: now.at, ..Folder::new(draft, now) };
        if self.folder(new.id).is_some() { Batch::default() } else { Batch::putting(&new) }
    }

    /// Gives a kept set the hands, title and time of `draft`. Its due date stays.
    pub fn keep_as_latest(&self, mut draft: Draft, now: Moment) -> Batch {
        let Some(kept) = self.folder(draft.set.identity()).map(Folder::draft) else {
            return self.keep(draft, now);
        };
        draft.set.due = kept.set.due;
        self.revise(&kept, &draft, now)
    }

    /// A kept set takes only what changed `from` one draft `to` the next, so that an old address or
    /// a second tab undoes nothing else.
    pub fn revise(&self, from: &Draft, to: &Draft, now: Moment) -> Batch {
        let id = to.set.identity();
        let Some(old) = self.folder(id).filter(|it| it.id == id) else { return Batch::default() };
        let query = old.draft().with_changes(from, to).into();
        if old.query == query {
            return Batch::default();
        }
        Batch::putting(&Folder { query, changed_at: now.at, ..old.clone() })
    }

    pub fn give(&self, set: Id, class: Id, is_given: bool, now: Moment) -> Batch {
        let Some(mut folder) = self.folder(set).cloned() else { return Batch::default() };
        folder.classes.retain(|&other| other != class);
        folder.classes.extend(is_given.then_some(class));
        Batch::putting(&Folder { changed_at: now.at, ..folder })
    }

    /// The results of `other` count as those of `set`, and so do any that come later.
    pub fn merge(&self, set: Id, other: Id, now: Moment) -> Batch {
        let folders = self.folder(set).cloned().zip(self.folder(other));
        let Some((mut folder, other)) = folders.filter(|(it, other)| it.id != other.id) else {
            return Batch::default();
        };
        folder.merged.extend(other.ids());
        folder.classes.extend(&other.classes);
        Batch::putting(&Folder { changed_at: now.at, ..folder })
    }

    pub fn add_class(&self, class: &Class) -> Batch {
        let mut batch = Batch::putting(class);
        self.pin_sets(&mut batch);
        batch
    }

    /// Before another class comes, so that the sets of one that was alone stay its.
    pub(super) fn pin_sets(&self, batch: &mut Batch) {
        if let [only] = &self.classes[..] {
            for folder in self.folders.iter().filter(|it| it.classes.is_empty()) {
                batch.put(&Folder { classes: vec![only.id], ..folder.clone() });
            }
        }
    }

    pub fn change_class(&self, id: Id, change: impl FnOnce(&mut Class)) -> Batch {
        let Some(mut class) = self.classes.iter().find(|it| it.id == id).cloned() else {
            return Batch::default();
        };
        change(&mut class);
        Batch::putting(&class)
    }
}
