//! What outlives a screen: the player's settings and progress, and the storage behind them.

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::clock;
use crate::browser::sound::{self, Tune};
use crate::browser::storage::WebStore;
use crate::player::{Player, Progress, Saves, Settings};
use crate::sitting::Context;
use crate::store::{Id, Trouble};

/// The part of the saves that screens follow.
#[derive(Clone, Default)]
struct Snapshot {
    players: Vec<Player>,
    player: Id,
    settings: Settings,
    progress: Arc<Progress>,
    troubles: Vec<Trouble>,
}

#[derive(Clone, Copy)]
pub struct App {
    saves: StoredValue<Saves, LocalStorage>,
    // A pair, since a long-lived `RwSignal` holds on to each disposed effect that read it.
    snapshot: ReadSignal<Snapshot>,
    set_snapshot: WriteSignal<Snapshot>,
}

pub fn use_app() -> App {
    expect_context()
}

impl App {
    pub fn provide() -> App {
        let (snapshot, set_snapshot) = signal(Snapshot::default());
        let saves = StoredValue::new_local(Saves::open(
            WebStore::Device,
            WebStore::Tab,
            clock::unique_seed(),
        ));
        let app = App { saves, snapshot, set_snapshot };
        app.publish();
        provide_context(app);
        app
    }

    pub fn players(self) -> Vec<Player> {
        self.snapshot.read().players.clone()
    }

    pub fn player(self) -> Id {
        self.snapshot.read().player
    }

    pub fn settings(self) -> Settings {
        self.snapshot.read().settings.clone()
    }

    pub fn progress(self) -> Arc<Progress> {
        self.snapshot.read().progress.clone()
    }

    pub fn troubles(self) -> Vec<Trouble> {
        self.snapshot.read().troubles.clone()
    }

    /// Plays it if the player has turned sound on.
    pub fn sound(self, tune: Tune) {
        if self.snapshot.read_untracked().settings.sound {
            sound::play(tune);
        }
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        self.with_saves(|saves| saves.change_settings(change));
    }

    pub fn with_saves<T>(self, act: impl FnOnce(&mut Saves) -> T) -> T {
        let result = act(&mut self.saves.write_value());
        self.publish();
        result
    }

    pub fn with_context<T>(self, act: impl FnOnce(&mut Context) -> T) -> T {
        self.with_saves(|saves| act(&mut Context { saves, now: clock::now() }))
    }

    /// For what must be saved as a screen closes, when the page may be closing too.
    pub fn with_saves_if_open(self, act: impl FnOnce(&mut Saves)) {
        self.saves.try_update_value(act);
    }

    /// A signal lets go of the readers that have gone only when it changes.
    pub fn shed_readers(self) {
        self.set_snapshot.notify();
    }

    fn publish(self) {
        let saves = self.saves.read_value();
        let (settings, progress) = (saves.settings().clone(), saves.progress().clone());
        let (players, player, troubles) =
            (saves.players().to_vec(), saves.player(), saves.troubles());
        let is_news = self.snapshot.with_untracked(|old| {
            (&old.players, old.player) != (&players, player)
                || old.settings != settings
                || old.troubles != troubles
                || !Arc::ptr_eq(&old.progress, &progress)
        });
        if is_news {
            self.set_snapshot.set(Snapshot { players, player, settings, progress, troubles });
        }
    }
}
