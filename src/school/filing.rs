//! Puts results away. Each is a record of its own, so no tab can write over another's.

use rustc_hash::FxHashSet;

use super::cabinet::Stored;
use super::cabinet::{Batch, Cabinet};
use super::folder::Folder;
use super::records::{LastFiled, School};
use crate::notation::Moment;
use crate::sets::{Draft, Filed, HandIn, Unread, find_hand_ins};
use crate::store::Refused;

/// What came of a text with links in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filing {
    /// Those that are now safe, repeats included.
    pub safe: Vec<HandIn>,
    pub added: usize,
    /// The sets that they were for, in the order of the text.
    pub drafts: Vec<Draft>,
    /// Each with its line.
    pub unread: Vec<(usize, Unread)>,
    /// Those that the database would not take.
    pub unsaved: Vec<HandIn>,
}

impl Filing {
    pub async fn of(text: &str, cabinet: &impl Cabinet, now: Moment) -> Filing {
        let (mut works, mut unread) = (Vec::new(), Vec::new());
        for (line, found) in find_hand_ins(text) {
            match found {
                Ok(work) => works.push(work),
                Err(cause) => unread.push((line, cause)),
            }
        }
        let mut seen = FxHashSet::default();
        let firsts = works.iter().filter(|work| seen.insert(work.set.identity()));
        let folder = |(work, place): (&HandIn, i64)| {
            Folder::new(
                Draft::of(work.set.clone()),
                work.finished.unwrap_or(Moment { at: now.at + place, ..now }),
            )
        };
        let folders = firsts.zip(0..).map(folder).collect();
        match shelve(folders, &works, now.at, Batch::default(), cabinet).await {
            Ok((added, drafts)) => {
                Filing { safe: works, added, drafts, unread, unsaved: Vec::new() }
            }
            Err(Refused) => Filing { unread, unsaved: works, ..Filing::default() },
        }
    }

    /// Brings up to date the results that are `waiting` to be saved.
    pub fn settle(&self, waiting: &mut Vec<HandIn>) {
        waiting.retain(|work| !self.safe.contains(work) && !self.unsaved.contains(work));
        waiting.extend(self.unsaved.iter().cloned());
    }

    /// The set that is `shown` stays if any link was for it, or none was read.
    pub fn to_show(&self, shown: Option<Draft>) -> Option<Draft> {
        let is_shown = |draft: &Draft| {
            shown.as_ref().is_some_and(|it| it.set.identity() == draft.set.identity())
        };
        self.drafts.first().filter(|_| !self.drafts.iter().any(is_shown)).cloned().or(shown)
    }
}

/// Writes `batch` with the folders and results that are not there yet. Gives the number of new
/// results, and each set as it is kept.
pub(super) async fn shelve(
    folders: Vec<Folder>,
    works: &[HandIn],
    at: i64,
    mut batch: Batch,
    cabinet: &impl Cabinet,
) -> Result<(usize, Vec<Draft>), Refused> {
    let (school, mut keys, mut drafts) =
        (School::read(cabinet).await?, FxHashSet::default(), Vec::new());
    for new in &folders {
        let folder = school.folder(new.id).unwrap_or_else(|| {
            batch.put(new);
            new
        });
        keys.extend(folder.result_keys(cabinet).await?);
        drafts.push(folder.draft());
    }
    // Where a link does not say when it was finished, the order of the text does.
    let filed =
        works.iter().zip(0..).map(|(work, place)| Filed::new(work, at.saturating_add(place)));
    let added: Vec<Filed> = filed.filter(|it| keys.insert(it.key())).collect();
    for result in &added {
        batch.put(result);
    }
    if let Some(first) =
        added.first().filter(|_| school.last_filed.is_none_or(|last| last.at <= at))
    {
        batch.put(&LastFiled { set: first.set, at });
    }
    cabinet.write(&batch).await.map(|()| (added.len(), drafts))
}
