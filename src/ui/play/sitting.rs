//! Connects a [`Game`] to the clock, the saves and the searches.

use leptos::html;
use leptos::prelude::*;

use crate::browser::clock;
use crate::engine::Puzzle;
use crate::game::play::round::Round;
use crate::game::play::tens::Ten;
use crate::game::play::{Action, Game, Request};
use crate::game::saves::Id;
use crate::jobs::{Advise, Deal, Solve};
use crate::ui::app::{App, use_app};
use crate::ui::hooks::{Clock, use_ticks};
use crate::ui::task::{Replies, Task, use_job};

#[derive(Clone, Copy)]
pub struct Sitting {
    pub game: ReadSignal<Game>,
    /// Does what the game is waiting for.
    pub task: Task,
    /// Solves a hand once it is finished.
    pub search: Replies<Solve>,
    pub solutions: NodeRef<html::Section>,
    set_game: WriteSignal<Game>,
    clock: Clock,
    app: App,
    player: Id,
}

impl Sitting {
    pub fn begin(opened: Game) -> Sitting {
        let (game, set_game) = signal(opened);
        let search = use_job(move || {
            let game = game.read();
            let round = game.round().filter(|round| round.outcome.is_some())?;
            Some(Solve { puzzle: round.puzzle().clone(), answers: round.answers() })
        });
        let (task, solutions, clock, app) = (Task::new(), NodeRef::new(), Clock::new(), use_app());
        let player = untrack(|| app.player());
        let sitting = Sitting { game, task, search, solutions, set_game, clock, app, player };
        use_ticks(move || sitting.advance(None));
        let request = Memo::new(move |_| game.read().request().cloned());
        Effect::watch(
            move || request.get(),
            move |request, _, _| sitting.serve(request.clone()),
            true,
        );
        sitting
    }

    pub fn act(self, action: Action) {
        self.advance(Some(action));
    }

    fn advance(self, action: Option<Action>) {
        let (ms, now) = (self.clock.lap(), clock::now());
        self.app.with_saves(|saves| {
            // Once its player has gone, this game only waits to be closed.
            if saves.player() == self.player {
                self.set_game.write().act_after(ms, action, saves, now);
            }
        });
    }

    fn serve(self, request: Option<Request>) {
        match request {
            Some(Request::Hands { dealer, count, recent }) => {
                let job = Deal { dealer, seed: clock::seed(), count, recent };
                self.task.start(job, move |hands| self.act(Action::Dealt(hands)));
            }
            Some(Request::Advice { puzzle, moves, found, .. }) => {
                let job = Advise { puzzle, moves, found };
                self.task.start(job, move |advice| self.act(Action::Advised(advice)));
            }
            None => self.task.cancel(),
        }
    }

    /// Reads the round on show. With none, gives the default.
    pub fn round<T: Default>(self, read: impl FnOnce(&Round) -> T) -> T {
        self.game.read().round().map(read).unwrap_or_default()
    }

    pub fn hand(self) -> Option<Puzzle> {
        self.round(|round| Some(round.puzzle().clone()))
    }

    pub fn ten(self) -> Option<Ten> {
        self.game.read().ten(&self.app.progress())
    }

    pub fn is_running(self) -> bool {
        self.game.read().is_running()
    }

    pub fn finished_hand(self) -> Option<Puzzle> {
        self.hand().filter(|_| !self.is_running())
    }
}
