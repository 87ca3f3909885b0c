//! Version 2 kept each set with its results in `localStorage`, and a tab of that release still does.

use serde::{Deserialize, Serialize};

use super::cabinet::{Batch, Cabinet, key_of};
use super::filing::shelve;
use super::folder::Folder;
use crate::notation::{Day, MINUTE_MS, Moment};
use crate::player::Saves;
use crate::sets::{Draft, HandIn, Pupil};
use crate::store::{Id, Refused, Saved, Scope, encode};

const SETS: &str = "set:";
/// An old tab may be in the middle of adding to a folder that is younger than this.
const QUIET_MS: i64 = 10 * MINUTE_MS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OldFolder {
    #[serde(rename = "set")]
    draft: Draft,
    /// When it was last added to.
    at: i64,
    day: Day,
    pupils: Vec<Pupil>,
}

impl Saved for OldFolder {
    const SCOPE: Scope = Scope::Device;

    fn is_sound(&self) -> bool {
        let hands = self.draft.set.hands().len();
        hands > 0 && self.pupils.iter().all(|pupil| pupil.answers.len() <= hands)
    }
}

impl OldFolder {
    /// Each with its name in the saves.
    pub fn all(saves: &mut Saves) -> Vec<(String, OldFolder)> {
        let names = saves.names::<OldFolder>(SETS);
        names.into_iter().filter_map(|name| saves.load(&name).map(|it| (name, it))).collect()
    }

    /// Copies it once, so that a result removed afterwards stays removed.
    pub async fn copy_to(&self, cabinet: &impl Cabinet) -> Result<(), Refused> {
        let receipt = key_of("copied:", &[Id::of_text(&encode(Some(self), 0))]);
        if !cabinet.keys(&receipt).await?.is_empty() {
            return Ok(());
        }
        let work = |pupil: &Pupil| HandIn {
            set: self.draft.set.clone(),
            pupil: pupil.clone(),
            finished: None,
        };
        let works: Vec<_> = self.pupils.iter().map(work).collect();
        let folder = Folder::new(self.draft.clone(), Moment { at: self.at, day: self.day });
        let batch = Batch { put: vec![(receipt, String::new())], ..Batch::default() };
        shelve(vec![folder], &works, self.at, batch, cabinet).await.map(drop)
    }

    /// Frees the room of one that has been copied, unless it has changed since or may be about to.
    pub fn retire(&self, name: &str, saves: &mut Saves, now: Moment) {
        if now.at.abs_diff(self.at) > QUIET_MS.unsigned_abs()
            && saves.load::<OldFolder>(name).as_ref() == Some(self)
        {
            saves.remove::<OldFolder>(name);
        }
    }
}
