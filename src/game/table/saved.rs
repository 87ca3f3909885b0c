//! The device's one card game, which every tab shares.

use super::{Action, Setup, Table};
use crate::game::answer::Input;
use crate::game::saves::Saves;

const NAME: &str = "table";

/// `None` between games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedTable(pub Option<Table>);

impl SavedTable {
    pub fn open(saves: &mut Saves) -> SavedTable {
        SavedTable(saves.load(NAME))
    }

    /// Says whether another tab had moved on. What this one was asked to do is then dropped, since
    /// it was meant for what this one was showing.
    fn catch_up(&mut self, saves: &mut Saves) -> bool {
        let is_behind = saves.is_overtaken::<Table>(NAME);
        if is_behind {
            *self = SavedTable::open(saves);
        }
        is_behind
    }

    pub fn deal(&mut self, setup: Setup, seed: u32, saves: &mut Saves) {
        self.catch_up(saves);
        saves.save(NAME, self.0.get_or_insert_with(|| Table::new(setup, seed)));
    }

    pub fn end(&mut self, saves: &mut Saves) {
        if !self.catch_up(saves) {
            self.0 = None;
            saves.forget::<Table>(NAME);
        }
    }

    /// Lets `ms` pass, and then acts.
    pub fn act_after(&mut self, ms: u32, action: Option<Action>, saves: &mut Saves) {
        let was_behind = self.catch_up(saves);
        let Some(table) = self.0.as_mut().filter(|_| !was_behind) else { return };
        if let Some(Action::Input(Input::Switch(method))) = action {
            saves.change_settings(|settings| settings.prefer(method));
        }
        let (turn, has_action) = (table.turn(), action.is_some());
        table.act(Action::Tick(ms));
        if let Some(action) = action {
            table.act(action);
        }
        if has_action || table.turn() != turn {
            saves.save(NAME, table);
        } else {
            saves.save_quietly(NAME, table);
        }
    }
}
