//! Connects a [`Table`] to the clock, the searches and the saves.

use leptos::prelude::*;

use crate::browser::clock;
use crate::game::table::{Action, Request, SavedTable, Setup, Table};
use crate::jobs::{Deal, Solve};
use crate::ui::app::{App, use_app};
use crate::ui::hooks::{Clock, use_ticks};
use crate::ui::task::Task;

#[derive(Clone, Copy)]
pub struct Host {
    pub task: Task,
    table: ReadSignal<SavedTable>,
    set_table: WriteSignal<SavedTable>,
    clock: Clock,
    app: App,
}

impl Host {
    pub fn open() -> Host {
        let app = use_app();
        let (table, set_table) = signal(app.with_saves(SavedTable::open));
        let host = Host { task: Task::new(), table, set_table, clock: Clock::new(), app };
        use_ticks(move || host.advance(None));
        let request = Memo::new(move |_| host.read(Table::request));
        Effect::watch(
            move || request.get(),
            move |request, _, _| host.serve(request.clone()),
            true,
        );
        host
    }

    fn serve(self, request: Option<Request>) {
        match request {
            Some(Request::Hand { dealer, seed, recent }) => {
                let job = Deal { dealer, seed, count: 1, recent };
                self.task.start(job, move |mut hands| self.act(Action::Dealt(hands.pop())));
            }
            Some(Request::Report(puzzle)) => {
                let job = Solve { puzzle, answers: Vec::new() };
                self.task.start(job, move |it| self.act(Action::Reported(Box::new(it.report))));
            }
            None => self.task.cancel(),
        }
    }

    pub fn table(self) -> Option<Table> {
        self.table.get().0
    }

    /// Reads the game. With none, gives the default.
    pub fn read<T: Default>(self, read: impl FnOnce(&Table) -> T) -> T {
        self.table.read().0.as_ref().map(read).unwrap_or_default()
    }

    pub fn deal(self, setup: Setup) {
        self.clock.lap();
        self.app.with_saves(|saves| self.set_table.write().deal(setup, clock::seed(), saves));
    }

    pub fn leave(self) {
        self.app.with_saves(|saves| self.set_table.write().end(saves));
    }

    pub fn act(self, action: Action) {
        self.advance(Some(action));
    }

    fn advance(self, action: Option<Action>) {
        let ms = self.clock.lap();
        self.app.with_saves(|saves| self.set_table.write().act_after(ms, action, saves));
    }
}
