//! What outlives a screen: settings, progress and the storage behind them.

use leptos::prelude::*;

use crate::browser::storage::LocalStore;
use crate::browser::{clock, dom};
use crate::game::progress::{Change, Moment, Progress};
use crate::game::saved::Saved;
use crate::game::settings::{Language, Settings};
use crate::game::vault::{Trouble, Vault};
use crate::words;

const SETTINGS: &str = "settings";

#[derive(Clone, Copy)]
pub struct App {
    pub settings: RwSignal<Settings>,
    pub progress: RwSignal<Progress>,
    /// Each trouble is told once, and stays until it is dismissed.
    pub troubles: RwSignal<Vec<(Trouble, bool)>>,
    /// Fires when the screen is to be drawn anew from the address.
    pub visits: Trigger,
    /// The list on the checking screen, kept while its hands are opened in the solver.
    pub pasted: StoredValue<String>,
    vault: StoredValue<Vault<LocalStore>>,
}

pub fn now() -> Moment {
    let (at, day) = clock::now();
    Moment { at, day }
}

impl App {
    pub fn new() -> App {
        let app = App {
            settings: RwSignal::default(),
            progress: RwSignal::default(),
            troubles: RwSignal::default(),
            visits: Trigger::new(),
            pasted: StoredValue::default(),
            vault: StoredValue::new(Vault::new(LocalStore)),
        };
        app.adopt(app.load(SETTINGS).unwrap_or_default());
        app.record(Vec::new());
        app
    }

    pub fn redraw(self) {
        self.visits.notify();
    }

    pub fn with_vault<T>(self, act: impl FnOnce(&mut Vault<LocalStore>) -> T) -> T {
        let result = act(&mut self.vault.write_value());
        self.report_troubles();
        result
    }

    fn report_troubles(self) {
        let troubles = self.vault.write_value().take_troubles();
        for trouble in troubles {
            if self.troubles.read_untracked().iter().all(|(known, _)| *known != trouble) {
                self.troubles.write().push((trouble, false));
            }
        }
    }

    pub fn dismiss(self, trouble: Trouble) {
        self.troubles
            .write()
            .iter_mut()
            .for_each(|(known, dismissed)| *dismissed |= *known == trouble);
    }

    pub fn load<T: Saved>(self, name: &str) -> Option<T> {
        self.with_vault(|vault| vault.load(name))
    }

    pub fn save<T: Saved>(self, name: &str, data: &T) {
        self.with_vault(|vault| vault.save(name, data));
    }

    /// Adds to the progress. With no changes, it only catches up with other tabs.
    pub fn record(self, changes: Vec<Change>) {
        let progress = self.with_vault(|vault| vault.update(changes));
        if *self.progress.read_untracked() != progress {
            self.progress.set(progress);
        }
    }

    pub fn change_settings(self, change: &dyn Fn(&mut Settings)) {
        let mut settings = self.settings.get_untracked();
        change(&mut settings);
        self.adopt(settings);
        // Another tab may have changed a different setting.
        let mut stored = self.load(SETTINGS).unwrap_or(settings);
        change(&mut stored);
        self.save(SETTINGS, &stored);
    }

    fn adopt(self, settings: Settings) {
        let usual = if dom::prefers_chinese() { Language::Chinese } else { Language::English };
        words::set_language(settings.language.unwrap_or(usual));
        self.settings.set(settings);
    }

    pub fn erase(self) {
        self.with_vault(Vault::erase);
        self.adopt(Settings::default());
        self.record(Vec::new());
    }
}
