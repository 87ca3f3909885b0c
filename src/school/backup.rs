//! One file with all that is on the device. Restoring only adds, so twice is the same as once.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::cabinet::{Batch, Cabinet, Lookup, Stored, open_all};
use super::class::Class;
use super::folder::Folder;
use super::records::{LastFiled, School};
use crate::notation::{Day, Moment};
use crate::player::{Export, PlayerCopy, Saves};
use crate::sets::Filed;
use crate::store::{Refused, SaveError, Saved, Scope, decode, encode, label};

/// More than ten years of five classes come to.
pub const MAX_BACKUP_BYTES: usize = 150_000_000;
const DAYS_BETWEEN_BACKUPS: Day = 14;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Backup {
    players: Vec<PlayerCopy>,
    classes: Vec<Class>,
    sets: Vec<Folder>,
    results: Vec<Filed>,
}

impl Saved for Backup {
    const VERSION: u64 = 3;

    fn is_sound(&self) -> bool {
        self.sets.iter().all(|folder| !folder.draft().set.hands().is_empty())
    }
}

/// What restoring a backup would add.
#[derive(Clone, Debug, Default)]
pub struct Restoring {
    pub players: Vec<PlayerCopy>,
    pub classes: usize,
    pub sets: usize,
    pub results: usize,
    batch: Batch,
}

impl Backup {
    pub async fn write(players: Vec<PlayerCopy>, cabinet: &impl Lookup) -> Result<String, Refused> {
        let backup = Backup {
            players,
            classes: open_all(cabinet, Class::PREFIX).await?,
            sets: open_all(cabinet, Folder::PREFIX).await?,
            results: open_all(cabinet, Filed::PREFIX).await?,
        };
        Ok(encode(Some(&backup), 0))
    }

    /// `None` if the file may be one player's.
    pub fn read(text: &str) -> Option<Result<Backup, SaveError>> {
        label(text)
            .filter(|it| it.version >= Backup::VERSION && decode::<Export>(text).is_err())?;
        Some(decode(text).and_then(|backup| backup.ok_or(SaveError::Unreadable)))
    }

    /// Leaves out the players who would gain nothing.
    pub fn drop_known_players(&mut self, saves: &mut Saves) {
        self.players.retain(|copy| saves.would_gain(copy));
    }

    /// Adds the classes, sets and results to the records as they are now, which may not be as they
    /// were for an earlier plan.
    pub async fn restore(&self, cabinet: &impl Cabinet) -> Result<Restoring, Refused> {
        let plan = self.plan(cabinet).await?;
        cabinet.write(&plan.batch).await.map(|()| plan)
    }

    pub async fn plan(&self, cabinet: &impl Lookup) -> Result<Restoring, Refused> {
        let mut plan = Restoring { players: self.players.clone(), ..Restoring::default() };
        let here = School::read(cabinet).await?;
        let classes = &here.classes;
        let (mut ids, mut total) = (FxHashMap::default(), classes.len());
        for class in &self.classes {
            let own = classes
                .iter()
                .find(|own| own.id == class.id)
                .or_else(|| classes.iter().find(|own| own.has_names_of(class)));
            let mut merged = own.unwrap_or(class).clone();
            merged.merge(class.clone());
            ids.insert(class.id, merged.id);
            total += usize::from(own.is_none());
            if own != Some(&merged) {
                plan.classes += 1;
                plan.batch.put(&merged);
            }
        }
        if total > 1 {
            here.pin_sets(&mut plan.batch);
        }
        let folders: Vec<Folder> = open_all(cabinet, Folder::PREFIX).await?;
        let folders: FxHashMap<_, _> = folders.into_iter().map(|it| (it.id, it)).collect();
        for mut folder in self.sets.iter().cloned() {
            if let ([only], [], 2..) = (&self.classes[..], &folder.classes[..], total) {
                folder.classes.push(only.id);
            }
            folder.classes = folder.classes.iter().map(|id| *ids.get(id).unwrap_or(id)).collect();
            let own = folders.get(&folder.id);
            let merged = match own.filter(|own| own.changed_at >= folder.changed_at) {
                Some(own) if own.classes.is_empty() => {
                    Folder { classes: folder.classes, ..own.clone() }
                }
                Some(_) => continue,
                None => {
                    folder.adopt_mergers(own);
                    folder
                }
            };
            if own != Some(&merged) {
                plan.sets += 1;
                plan.batch.put(&merged);
            }
        }
        let mut keys: FxHashSet<_> = cabinet.keys(Filed::PREFIX).await?.into_iter().collect();
        for result in self.results.iter().filter(|it| keys.insert(it.key())) {
            plan.results += 1;
            plan.batch.put(result);
        }
        Ok(plan)
    }
}

impl Restoring {
    pub fn is_empty(&self) -> bool {
        self.players.is_empty() && self.batch.put.is_empty()
    }
}

/// When a backup was last made on this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastBackup(pub Moment);

impl Saved for LastBackup {
    const SCOPE: Scope = Scope::Device;
    const VERSION: u64 = 3;
}

impl LastBackup {
    pub const NAME: &str = "last-backup";

    /// Once there are results that no backup has, and the last is two weeks old.
    pub fn is_due(last: Option<LastBackup>, school: &School, today: Day) -> bool {
        let is_stale = |filed: LastFiled| {
            last.is_none_or(|LastBackup(made)| {
                made.at < filed.at && today.saturating_sub(made.day) >= DAYS_BETWEEN_BACKUPS
            })
        };
        school.last_filed.is_some_and(is_stale)
    }
}
