//! Opening a backup, or one player's file.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::clock;
use crate::browser::database::Database;
use crate::player::{Export, ImportError, Saves, read_export};
use crate::school::{Backup, MAX_BACKUP_BYTES, School};
use crate::store::{Id, Refused};
use crate::ui::app::{App, use_app};
use crate::ui::office::move_old_folders;
use crate::ui::parts::{Dialog, TextPicker};
use crate::words::{Phrase, backup, common, player};

/// A file that is waiting for an answer.
enum Asking {
    /// With what it would add, in words.
    Whether(Backup, String),
    Whose(Export),
}

#[derive(Clone, Copy)]
struct Restorer {
    app: App,
    message: RwSignal<String>,
    asking: StoredValue<Option<Asking>>,
    is_open: RwSignal<bool>,
}

impl Restorer {
    fn say(self, message: impl Into<String>) {
        self.message.try_set(message.into());
    }

    fn ask(self, asking: Asking) {
        self.say("");
        self.asking.try_set_value(Some(asking));
        self.is_open.try_set(true);
    }

    fn answer(self) -> Option<Asking> {
        self.is_open.set(false);
        self.asking.write_value().take()
    }

    fn open(self, file: &str) {
        match Backup::read(file) {
            Some(Ok(backup)) => {
                self.say(common::WORKING);
                spawn_local(async move {
                    self.weigh(backup)
                        .await
                        .unwrap_or_else(|Refused| self.say(player::IMPORT_NO_ROOM));
                });
            }
            Some(Err(error)) => self.say(player::imported(Err(ImportError::File(error)))),
            None => match read_export(file) {
                Ok(file) if self.app.with_saves(|saves| saves.is_theirs(&file)) => {
                    self.import(untrack(|| self.app.player()), file);
                }
                Ok(file) => self.ask(Asking::Whose(file)),
                Err(error) => self.say(player::imported(Err(error))),
            },
        }
    }

    async fn weigh(self, mut backup: Backup) -> Result<(), Refused> {
        move_old_folders(self.app).await?;
        let is_empty =
            School::read(&Database).await?.is_empty() && self.app.with_saves(Saves::is_blank);
        self.app.with_saves(|saves| backup.drop_known_players(saves));
        if is_empty {
            self.restore(backup).await;
            return Ok(());
        }
        match backup.plan(&Database).await? {
            plan if plan.is_empty() => self.say(backup::NOTHING_NEW),
            plan => self.ask(Asking::Whether(backup, backup::contents(&plan))),
        }
        Ok(())
    }

    async fn restore(self, backup: Backup) {
        self.say(common::WORKING);
        let Ok(plan) = backup.restore(&Database::take_turn().await).await else {
            return self.say(player::IMPORT_NO_ROOM);
        };
        match self
            .app
            .with_saves(|saves| plan.players.iter().try_for_each(|copy| saves.restore(copy)))
        {
            Ok(()) if plan.is_empty() => self.say(backup::NOTHING_NEW),
            Ok(()) => self.say(backup::RESTORED.with(&[&backup::contents(&plan)])),
            Err(_) => self.say(backup::PARTLY),
        }
    }

    fn import(self, player: Id, file: Export) {
        let imported = self.app.with_saves(|saves| saves.import_as(player, file));
        self.say(player::imported(imported.map_err(ImportError::NotSaved)));
    }

    /// `None` for a new player.
    fn give_to(self, player: Option<Id>) {
        let Some(Asking::Whose(file)) = self.answer() else { return };
        let player =
            player.unwrap_or_else(|| self.app.with_saves(|saves| saves.add_nameless(clock::now())));
        self.import(player, file);
    }

    fn question(self) -> AnyView {
        let choice = |(id, name): (Option<Id>, String)| view! { <button class="button" on:click=move |_| self.give_to(id)><bdi>{name}</bdi></button> };
        let confirm = move |_| {
            if let Some(Asking::Whether(backup, _)) = self.answer() {
                spawn_local(self.restore(backup));
            }
        };
        match &*self.asking.read_value() {
            Some(Asking::Whether(_, contents)) => view! {
                <p>{backup::WILL_ADD.with(&[contents])}</p>
                <button class="button primary" on:click=confirm>{backup::ADD.text()}</button>
            }
            .into_any(),
            Some(Asking::Whose(file)) => {
                let players = player::names(&self.app.players())
                    .into_iter()
                    .map(|(id, name)| (Some(id), name));
                view! {
                    <p>{if file.name.is_empty() { backup::WHOSE.into() } else { backup::WHOSE_NAMED.with(&[&file.name]) }}</p>
                    <div class="row">{players.chain([(None, backup::NEW_PLAYER.into())]).map(choice).collect_view()}</div>
                }.into_any()
            }
            None => ().into_any(),
        }
    }
}

/// The children are the buttons that stand before it.
#[component]
pub fn RestoreFile(label: Phrase, hook: &'static str, children: Children) -> impl IntoView {
    let restorer = Restorer {
        app: use_app(),
        message: RwSignal::default(),
        asking: StoredValue::new(None),
        is_open: RwSignal::new(false),
    };
    let open = move |text: Result<String, String>| match text {
        Ok(text) => restorer.open(&text),
        Err(fault) => restorer.say(fault),
    };
    let too_large = player::IMPORT_TOO_LARGE.with(&[&(MAX_BACKUP_BYTES / 1_000_000)]);
    view! {
        <div class="row">{children()} <TextPicker label hook too_large most_bytes=MAX_BACKUP_BYTES on_open=open /></div>
        <p role="status" data-testid="data-status">{move || restorer.message.get()}</p>
        <Dialog title=label is_open=restorer.is_open>{restorer.question()}</Dialog>
    }
}
