//! Connects a [`Table`] to the clock and the saves.

use leptos::prelude::*;

use crate::browser::clock;
use crate::game::table::{Action, SAVE_NAME, Setup, Table};
use crate::ui::app::{App, use_app};
use crate::ui::hooks::{Clock, use_ticks};

#[derive(Clone, Copy)]
pub struct Host {
    table: ReadSignal<Option<Table>>,
    set_table: WriteSignal<Option<Table>>,
    clock: Clock,
    app: App,
}

impl Host {
    pub fn open() -> Host {
        let app = use_app();
        let (table, set_table) = signal(app.with_saves(|saves| saves.load(SAVE_NAME)));
        let host = Host { table, set_table, clock: Clock::new(), app };
        use_ticks(move || host.tick());
        host
    }

    pub fn table(self) -> Option<Table> {
        self.table.get()
    }

    /// Reads the game. With none, gives the default.
    pub fn read<T: Default>(self, read: impl FnOnce(&Table) -> T) -> T {
        self.table.read().as_ref().map(read).unwrap_or_default()
    }

    pub fn deal(self, setup: Setup) {
        self.tick();
        self.set_table.set(Some(Table::new(setup, clock::seed())));
        self.tick();
    }

    pub fn leave(self) {
        self.app.with_saves(|saves| saves.forget::<Table>(SAVE_NAME));
        self.set_table.set(None);
    }

    pub fn act(self, action: Action) {
        self.tick();
        self.apply(action);
    }

    pub fn tick(self) {
        self.apply(Action::Tick(self.clock.lap()));
    }

    fn apply(self, action: Action) {
        if let Some(table) = self.set_table.write().as_mut() {
            self.app.with_saves(|saves| table.act_and_save(action, saves));
        }
    }
}
