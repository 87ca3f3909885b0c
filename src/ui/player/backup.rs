//! Making the backup.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::restore::RestoreFile;
use crate::browser::clock;
use crate::browser::database::Database;
use crate::browser::files::FileType;
use crate::notation::calendar;
use crate::player::Saves;
use crate::school::{Backup, LastBackup};
use crate::store::Refused;
use crate::ui::app::use_app;
use crate::ui::office::{Office, move_old_folders};
use crate::ui::parts::When;
use crate::ui::toast::use_toast;
use crate::words::backup;

#[component]
pub fn BackupPanel(office: Office) -> impl IntoView {
    let (app, toast, is_busy) = (use_app(), use_toast(), RwSignal::new(false));
    let last = RwSignal::new(app.with_saves(|saves| saves.load::<LastBackup>(LastBackup::NAME)));
    let make = move |_| {
        is_busy.set(true);
        spawn_local(async move {
            let now = clock::now();
            let written = async {
                move_old_folders(app).await?;
                Backup::write(app.with_saves(Saves::copies), &Database).await
            };
            match written.await {
                Ok(text) => {
                    toast.save_file(
                        &format!("twenty-four-backup-{}", calendar::date(now.day)),
                        FileType::Json,
                        text,
                    );
                    app.with_saves(|saves| saves.save(LastBackup::NAME, &LastBackup(now)));
                    last.try_set(Some(LastBackup(now)));
                }
                Err(Refused) => toast.say(backup::NOT_MADE),
            }
            is_busy.try_set(false);
        });
    };
    let is_due =
        move || office.with(|school| LastBackup::is_due(last.get(), school, clock::now().day));
    view! {
        <div class="panel stack">
            <h2>{backup::HEADING.text()}</h2>
            <p class="muted">{backup::ABOUT.text()} {move || backup::status(last.get())}</p>
            <When when=is_due><p class="notice" data-testid="backup-due">{backup::DUE.text()}</p></When>
            <RestoreFile label=backup::RESTORE hook="backup-file">
                <button class="button" class:primary=is_due data-testid="backup-download" disabled=is_busy on:click=make>
                    {backup::MAKE.text()}
                </button>
            </RestoreFile>
        </div>
    }
}
