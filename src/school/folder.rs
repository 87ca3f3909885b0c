//! A set that is kept, and the place of its results.

use serde::{Deserialize, Serialize};

use super::cabinet::{Batch, Lookup, Stored, key_of, open_all};
use crate::notation::Moment;
use crate::sets::{Draft, Filed};
use crate::store::{Id, Refused, Saved};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Folder {
    /// The set's identity.
    pub id: Id,
    /// Its latest version, as the query of a link. It is read only when it is shown.
    pub(super) query: String,
    pub made: Moment,
    /// When its teacher last changed it. A set known only from its results yields to any other copy.
    pub(super) changed_at: i64,
    pub(super) classes: Vec<Id>,
    /// The sets whose results count as its own.
    pub(super) merged: Vec<Id>,
}

impl Saved for Folder {
    const VERSION: u64 = 3;
}

impl Stored for Folder {
    const PREFIX: &'static str = "set:";

    fn key(&self) -> String {
        key_of(Self::PREFIX, &[self.id])
    }
}

impl Saved for Filed {
    const VERSION: u64 = 3;
}

impl Stored for Filed {
    const PREFIX: &'static str = "result:";

    fn key(&self) -> String {
        key_of(Self::PREFIX, &[self.set, self.id])
    }
}

impl Folder {
    pub fn new(draft: Draft, made: Moment) -> Folder {
        let (id, query) = (draft.set.identity(), draft.into());
        Folder { id, query, made, changed_at: 0, classes: Vec::new(), merged: Vec::new() }
    }

    pub fn draft(&self) -> Draft {
        Draft::try_from(self.query.clone()).unwrap_or_default()
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = Id> {
        [self.id].into_iter().chain(self.merged.iter().copied())
    }

    /// Takes in the sets that were merged into `other`.
    pub(super) fn adopt_mergers(&mut self, other: Option<&Folder>) {
        for &id in other.into_iter().flat_map(|it| &it.merged) {
            if self.ids().all(|own| own != id) {
                self.merged.push(id);
            }
        }
    }

    /// Another device may have merged a set into this one, not knowing what that set had taken in.
    pub(super) fn follow_mergers(&mut self, mergers: &[Folder]) {
        let mut at = 0;
        while let Some(&id) = self.merged.get(at) {
            self.adopt_mergers(mergers.iter().find(|it| it.id == id));
            at += 1;
        }
    }

    /// Whether its latest version has the hands, title and time of `draft`, as a link holds them.
    pub fn holds(&self, draft: &Draft) -> bool {
        let mut set = Folder::new(draft.clone(), self.made).draft().set;
        let kept = self.draft().set;
        (set.origin, set.due) = (kept.origin, kept.due);
        set == kept
    }

    fn drawers(&self) -> impl Iterator<Item = String> {
        self.ids().map(|id| key_of(Filed::PREFIX, &[id]))
    }

    pub async fn results(&self, cabinet: &impl Lookup) -> Result<Vec<Filed>, Refused> {
        let mut results = Vec::new();
        for drawer in self.drawers() {
            results.extend(open_all(cabinet, &drawer).await?);
        }
        Ok(results)
    }

    pub async fn result_keys(&self, cabinet: &impl Lookup) -> Result<Vec<String>, Refused> {
        let mut keys = Vec::new();
        for drawer in self.drawers() {
            keys.extend(cabinet.keys(&drawer).await?);
        }
        Ok(keys)
    }

    /// With its results.
    pub fn removal(&self) -> Batch {
        let folders = self.ids().map(|id| key_of(Folder::PREFIX, &[id]));
        Batch { removed: folders.chain(self.drawers()).collect(), put: Vec::new() }
    }
}

pub fn removal_of_result((set, id): (Id, Id)) -> Batch {
    Batch::removing(key_of(Filed::PREFIX, &[set, id]))
}
