//! The device's one card game, which every tab shares.

use serde_json::Value;

use super::moves::TableCommand;
use super::setup::{Dealing, Setup};
use super::state::{Phase, Settlement, Table};
use super::turn::Turn;
use super::version_2::OldTable;
use crate::hand::{Ending, HandInPlay, Key, Policy};
use crate::player::Saves;
use crate::sitting::{Activity, Context, KeyUse};
use crate::store::{Saved, Scope, gather_hand};

const NAME: &str = "table";
const SETUP_NAME: &str = "table-setup";

impl Saved for Table {
    const SCOPE: Scope = Scope::Device;
    const VERSION: u64 = 3;

    fn of_earlier(json: &str) -> Option<Table> {
        let mut table: Value = serde_json::from_str(json).ok()?;
        let puzzle = table.pointer("/hand/puzzle").cloned().unwrap_or_default();
        for turn in ["/phase/answering", "/miss/turn"] {
            table.pointer_mut(turn).and_then(|turn| gather_hand(turn, puzzle.clone()));
        }
        let earliest = || serde_json::from_str::<OldTable>(json).ok().map(Table::from);
        serde_json::from_str(&table.to_string()).ok().or_else(earliest)
    }

    /// Whether every seat that it names exists, and no card has been made or lost.
    fn is_sound(&self) -> bool {
        let (named, needs_hand) = match &self.phase {
            Phase::Answering(turn) => (Some(turn.seat), true),
            Phase::Settled(Settlement::Won { seat, .. } | Settlement::FalseCall { seat }) => {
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
            && self.turn().is_none_or(|turn| Some(&turn.hand.puzzle) == self.puzzle())
            && (self.hand.is_some() || !needs_hand)
            && (dealing == Dealing::Stock || self.stock.is_empty())
            && (dealing == Dealing::Fresh || !matches!(self.phase, Phase::Dealing(_)))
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
        SavedTable(saves.load(NAME))
    }
}

impl Activity for SavedTable {
    type Command = TableCommand;
    type Saved = Table;

    fn name(&self) -> String {
        NAME.into()
    }

    fn to_save(&self) -> Option<Table> {
        self.0.clone()
    }

    fn take_up(&mut self, saved: Option<Table>, _: &mut Context) -> bool {
        self.0 = saved;
        true
    }

    /// That of whoever has buzzed, once they have made any call that is due.
    fn hand(&self) -> Option<&HandInPlay> {
        self.0.as_ref()?.turn().filter(|turn| turn.naming().is_none()).map(|turn| &*turn.hand)
    }

    fn hands_mut(&mut self) -> Vec<&mut HandInPlay> {
        match self.0.as_mut().map(|table| &mut table.phase) {
            Some(Phase::Answering(turn)) if turn.naming().is_none() => vec![&mut turn.hand],
            _ => Vec::new(),
        }
    }

    fn policy(&self, _: &Saves) -> Policy {
        self.0.as_ref().and_then(Table::turn).map(Turn::policy).unwrap_or_default()
    }

    fn after_move(&mut self, ending: Option<Ending>, _: &mut Context) {
        if let Some((table, ending)) = self.0.as_mut().zip(ending) {
            table.take_ending(ending);
        }
    }

    fn next(&mut self, context: &mut Context) {
        self.obey(TableCommand::Deal, context);
    }

    fn obey(&mut self, command: TableCommand, context: &mut Context) {
        match (command, &mut self.0) {
            (TableCommand::Start(setup), None) => {
                self.0 = Some(Table::new(setup, context.saves.new_id().0 as u32));
            }
            (TableCommand::End, _) | (_, None) => self.0 = None,
            (command, Some(table)) => table.act(command),
        }
    }

    fn pass_time(&mut self, ms: u32, _: &mut Context) -> bool {
        let news = |table: &Table| {
            (table.floor(), table.seats.iter().map(|it| it.standing).collect::<Vec<_>>())
        };
        self.0.as_mut().is_some_and(|table| {
            let before = news(table);
            table.act(TableCommand::Tick(ms));
            news(table) != before
        })
    }

    fn clock_seconds(&self) -> Option<u32> {
        Some(self.0.as_ref()?.time_left_ms()?.div_ceil(1000))
    }

    fn use_of(&self, key: &Key) -> Option<KeyUse<TableCommand>> {
        self.0.as_ref()?.use_of(key)
    }
}
