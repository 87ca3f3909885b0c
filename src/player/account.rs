//! One player's ledger, kept in step with the stored one.
//!
//! Whatever either has is merged into both. So tabs need no lock, and a result that the store
//! refuses simply waits here.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::journal::Journal;
use super::keys::{FIRST_PLAYER, player_key};
use super::ledger::{Change, Ledger};
use super::progress::{Progress, SetBack};
use super::version_1::Version1;
use crate::notation::Moment;
use crate::store::{Id, Saved, Storage, Trouble, encode};

pub const PROGRESS: &str = "progress";
pub const JOURNAL: &str = "journal";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Record {
    /// Whose log new plays go in. It comes and goes with the ledger, so no log ever restarts.
    device: Id,
    set_back: Option<SetBack>,
    ledger: Ledger,
}

impl Saved for Record {}

pub struct Account {
    pub player: Id,
    pub progress: Arc<Progress>,
    record: Record,
    is_unsaved: bool,
    /// The stored texts as last seen, of this version and of version 1, to be parsed only if changed.
    seen: Option<String>,
    seen_journal: Option<String>,
    seen_old: Option<String>,
}

impl Account {
    pub fn new(player: Id, device: Id) -> Account {
        let record = Record { device, ..Record::default() };
        Account {
            player,
            progress: Arc::default(),
            record,
            is_unsaved: false,
            seen: None,
            seen_journal: None,
            seen_old: None,
        }
    }

    pub fn ledger(&self) -> &Ledger {
        &self.record.ledger
    }

    fn key(&self) -> String {
        player_key(self.player, PROGRESS)
    }

    pub fn apply(&mut self, change: Change) {
        self.change(|record| record.ledger.apply(record.device, change));
    }

    pub fn merge(&mut self, ledger: Ledger) {
        self.change(|record| record.ledger.merge(ledger));
    }

    /// Says whether the clock has just been found to be set back.
    pub fn check_clock(&mut self, now: Moment) -> bool {
        let set_back = self.progress.new_set_back(now);
        set_back.inspect(|_| self.change(|record| record.set_back = set_back)).is_some()
    }

    /// Merges a ledger in only if the store takes the result.
    pub fn import(
        &mut self,
        ledger: Ledger,
        storage: &mut Storage,
        spare_id: Id,
    ) -> Result<(), Trouble> {
        self.sync(storage, spare_id)?;
        let mut merged = self.record.clone();
        merged.ledger.merge(ledger);
        self.write(&merged, storage)?;
        self.show(merged);
        Ok(())
    }

    /// `spare_id` names the device if it must start anew.
    pub fn sync(&mut self, storage: &mut Storage, spare_id: Id) -> Result<(), Trouble> {
        let may_write = self.read(storage, spare_id);
        self.read_old(storage);
        may_write?;
        if self.is_unsaved { self.write(&self.record.clone(), storage) } else { Ok(()) }
    }

    fn read(&mut self, storage: &mut Storage, spare_id: Id) -> Result<(), Trouble> {
        let journal_key = player_key(self.player, JOURNAL);
        let (text, journal_text) = (storage.stored(&self.key())?, storage.stored(&journal_key)?);
        if text == self.seen && journal_text == self.seen_journal {
            return Ok(());
        }
        let journal = journal_text
            .as_ref()
            .map_or(Ok(None), |text| storage.open::<Journal>(&journal_key, text))?;
        let stored =
            text.as_ref().map_or(Ok(None), |text| storage.open::<Record>(&self.key(), text))?;
        let was_damaged = text.is_some() && stored.is_none();
        let is_same_record =
            stored.as_ref().is_some_and(|stored| stored.device == self.record.device);
        let was_erased = self.seen.is_some() && !is_same_record && !was_damaged;
        let (own, set_back) = if was_erased {
            self.seen_old = None;
            (Ledger::default(), None)
        } else {
            (self.record.ledger.clone(), self.record.set_back)
        };
        self.seen = text.filter(|_| !was_damaged);
        self.seen_journal = journal_text.filter(|_| journal.is_some());
        let mut stored = stored.unwrap_or(Record { device: spare_id, ..Record::default() });
        stored.ledger.journal = journal.unwrap_or_default();
        let mut merged = Record { set_back: stored.set_back.or(set_back), ..stored.clone() };
        merged.ledger.merge(own);
        self.is_unsaved = merged != stored;
        self.show(merged);
        Ok(())
    }

    /// The first player inherits version 1's progress, and whatever an old tab goes on adding to it.
    fn read_old(&mut self, storage: &mut Storage) {
        if self.player != FIRST_PLAYER {
            return;
        }
        let Some(text) = storage.text(PROGRESS).filter(|text| Some(text) != self.seen_old.as_ref())
        else {
            return;
        };
        if let Some(old) = storage.open_old::<Version1>(PROGRESS, &text) {
            self.merge(old.into());
        }
        self.seen_old = Some(text);
    }

    fn write(&mut self, record: &Record, storage: &mut Storage) -> Result<(), Trouble> {
        let (mut record, journal_key) = (record.clone(), player_key(self.player, JOURNAL));
        let journal = Some(std::mem::take(&mut record.ledger.journal)).filter(|it| !it.is_empty());
        let (text, journal) = (encode(Some(&record), 0), journal.map(|it| encode(Some(&it), 0)));
        // The journal goes first, since it says what some of the plays were.
        let news = journal
            .as_deref()
            .filter(|_| journal != self.seen_journal)
            .map(|it| (journal_key.as_str(), it));
        storage.set_all(news.into_iter().chain([(self.key().as_str(), text.as_str())]))?;
        (self.seen, self.seen_journal, self.is_unsaved) = (Some(text), journal, false);
        Ok(())
    }

    fn change(&mut self, change: impl FnOnce(&mut Record)) {
        let mut changed = self.record.clone();
        change(&mut changed);
        self.is_unsaved |= changed != self.record;
        self.show(changed);
    }

    fn show(&mut self, record: Record) {
        if record != self.record {
            self.progress = Arc::new(Progress::of(&record.ledger, record.set_back));
            self.record = record;
        }
    }
}
