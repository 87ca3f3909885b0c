//! The sets kept on this device, each with the results that have come in for it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::HandSet;
use super::draft::Draft;
use super::hand_in::{self, HandIn, Pupil, Unread};
use crate::game::calendar::{Day, Moment};
use crate::game::saves::{Saved, Saves};

const PREFIX: &str = "set:";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Folder {
    #[serde(rename = "set")]
    pub draft: Draft,
    /// When it was last added to.
    at: i64,
    pub day: Day,
    pub pupils: Vec<Pupil>,
}

impl Saved for Folder {
    const IS_PERSONAL: bool = false;

    fn is_sound(&self) -> bool {
        let hands = self.draft.set.hands.len();
        hands > 0 && self.pupils.iter().all(|pupil| pupil.answers.len() <= hands)
    }
}

fn slot(set: &HandSet) -> String {
    format!("{PREFIX}{}", set.id().0)
}

impl Folder {
    /// The latest first.
    pub fn all(saves: &mut Saves) -> Vec<Folder> {
        let mut folders: Vec<Folder> = saves.load_all(PREFIX);
        folders.sort_by_key(|folder| Reverse(folder.at));
        folders
    }

    pub fn of(set: &HandSet, saves: &mut Saves) -> Option<Folder> {
        saves.load(&slot(set))
    }

    /// Keeps a set, and those of `pupils` that it does not have yet. Gives the folder and their number.
    pub fn keep(
        draft: Draft,
        pupils: Vec<Pupil>,
        saves: &mut Saves,
        now: Moment,
    ) -> (Folder, usize) {
        let (draft, mut kept) =
            Folder::of(&draft.set, saves).map_or((draft, Vec::new()), |it| (it.draft, it.pupils));
        let before = kept.len();
        for pupil in pupils {
            if !kept.contains(&pupil) {
                kept.push(pupil);
            }
        }
        let folder = Folder { draft, at: now.at, day: now.day, pupils: kept };
        saves.save(&slot(&folder.draft.set), &folder);
        let added = folder.pupils.len() - before;
        (folder, added)
    }

    pub fn remove(set: &HandSet, saves: &mut Saves) {
        saves.forget::<Folder>(&slot(set));
    }

    pub fn remove_pupil(set: &HandSet, pupil: &Pupil, saves: &mut Saves) {
        if let Some(mut folder) = Folder::of(set, saves) {
            folder.pupils.retain(|other| other != pupil);
            saves.save(&slot(set), &folder);
        }
    }
}

/// What came of a text with links in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filing {
    /// Those that were read, repeats included.
    pub links: usize,
    pub added: usize,
    /// The sets that they were for, in the order of the text.
    pub drafts: Vec<Draft>,
    /// Each with its line.
    pub unread: Vec<(usize, Unread)>,
}

impl Filing {
    pub fn of(text: &str, saves: &mut Saves, now: Moment) -> Filing {
        let mut filing = Filing::default();
        let mut by_set: Vec<(HandSet, Vec<Pupil>)> = Vec::new();
        for (line, found) in hand_in::find_all(text) {
            match found {
                Ok(HandIn { set, pupil }) => match by_set.iter_mut().find(|it| it.0 == set) {
                    Some((_, pupils)) => pupils.push(pupil),
                    None => by_set.push((set, vec![pupil])),
                },
                Err(unread) => filing.unread.push((line, unread)),
            }
        }
        for (set, pupils) in by_set {
            filing.links += pupils.len();
            let (folder, added) = Folder::keep(Draft::of(set), pupils, saves, now);
            filing.added += added;
            filing.drafts.push(folder.draft);
        }
        filing
    }

    /// The set that is `shown` stays if any link was for it, or none was read.
    pub fn to_show(&self, shown: Option<Draft>) -> Option<Draft> {
        let is_shown =
            |draft: &Draft| shown.as_ref().is_some_and(|it| it.set.id() == draft.set.id());
        self.drafts.first().filter(|_| !self.drafts.iter().any(is_shown)).cloned().or(shown)
    }
}
