//! The device's one card game, which every tab shares.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Action, Dealing, Outcome, Phase, Setup, Table, version_2};
use crate::game::answer::Input;
use crate::game::saves::{Saved, Saves};

const NAME: &str = "table";
const SETUP_NAME: &str = "table-setup";

/// A table as it is stored, which may be as an earlier release stored it.
#[derive(Serialize, Deserialize)]
#[serde(try_from = "Box<RawValue>")]
struct Stored(Table);

impl TryFrom<Box<RawValue>> for Stored {
    type Error = serde_json::Error;

    fn try_from(json: Box<RawValue>) -> serde_json::Result<Stored> {
        let earlier = |_| serde_json::from_str::<version_2::Table>(json.get()).map(Table::from);
        serde_json::from_str(json.get()).or_else(earlier).map(Stored)
    }
}

impl Saved for Stored {
    const IS_PERSONAL: bool = false;

    fn is_sound(&self) -> bool {
        self.0.is_sound()
    }
}

impl Table {
    /// Whether every seat that it names exists, and no card has been made or lost.
    pub fn is_sound(&self) -> bool {
        let (named, needs_hand) = match &self.phase {
            Phase::Answering(turn) => (Some(turn.seat), true),
            Phase::Settled(Outcome::Won { seat, .. } | Outcome::FalseCall { seat }) => {
                (Some(*seat), true)
            }
            Phase::Open | Phase::Settled(_) => (None, true),
            Phase::Dealing(_) | Phase::Over(_) => (None, false),
        };
        let missed = self.miss.as_ref().map(|miss| miss.seat);
        let mut seats = self.owners.iter().copied().chain(named).chain(missed);
        let dealing = self.setup.dealing();
        let mut pack = self.setup.pack().filter(|_| dealing != Dealing::Fresh).unwrap_or_default();
        pack.sort_unstable();
        self.setup.is_sound()
            && self.seats.len() == self.setup.players.len()
            && seats.all(|seat| seat < self.seats.len())
            && (self.hand.is_some() || !needs_hand)
            && (dealing == Dealing::Stock || self.stock.is_empty())
            && (dealing == Dealing::Fresh || self.request().is_none())
            && self.cards() == pack
    }
}

impl Setup {
    /// The choices as they were last left.
    pub fn recall(saves: &mut Saves) -> Option<Setup> {
        saves.load(SETUP_NAME)
    }

    pub fn remember(&self, saves: &mut Saves) {
        saves.save(SETUP_NAME, self);
    }
}

/// `None` between games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedTable(pub Option<Table>);

impl SavedTable {
    pub fn open(saves: &mut Saves) -> SavedTable {
        SavedTable(saves.load(NAME).map(|Stored(table)| table))
    }

    /// Says whether another tab had moved on. What this one was asked to do is then dropped, since
    /// it was meant for what this one was showing.
    fn catch_up(&mut self, saves: &mut Saves) -> bool {
        let is_behind = saves.is_overtaken::<Stored>(NAME);
        if is_behind {
            *self = SavedTable::open(saves);
        }
        is_behind
    }

    pub fn deal(&mut self, setup: Setup, seed: u32, saves: &mut Saves) {
        self.catch_up(saves);
        let table = self.0.get_or_insert_with(|| Table::new(setup, seed));
        saves.save(NAME, &Stored(table.clone()));
    }

    pub fn end(&mut self, saves: &mut Saves) {
        if !self.catch_up(saves) {
            self.0 = None;
            saves.forget::<Stored>(NAME);
        }
    }

    /// Lets `ms` pass, and then acts.
    pub fn act_after(&mut self, ms: u32, action: Option<Action>, saves: &mut Saves) {
        let was_behind = self.catch_up(saves);
        let Some(table) = self.0.as_mut().filter(|_| !was_behind) else { return };
        if let Some(Action::Input(Input::Switch(method))) = action {
            saves.change_settings(|settings| settings.prefer(method));
        }
        let (moment, has_action) = (table.moment(), action.is_some());
        table.act(Action::Tick(ms));
        if let Some(action) = action {
            table.act(action);
        }
        let stored = Stored(table.clone());
        if has_action || table.moment() != moment {
            saves.save(NAME, &stored);
        } else {
            saves.save_quietly(NAME, &stored);
        }
    }
}
