//! The ways to take a player's record elsewhere, or erase it.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::restore::RestoreFile;
use crate::browser::database::Database;
use crate::browser::files::FileType;
use crate::browser::{clock, storage, tab};
use crate::notation::{Link, Screen, calendar};
use crate::player::Saves;
use crate::school::Batch;
use crate::store::Id;
use crate::ui::app::{App, use_app};
use crate::ui::office::write_back;
use crate::ui::parts::{Confirm, Keyed};
use crate::ui::toast::{Toast, use_toast};
use crate::words::{backup, player};

pub fn export(app: App, toast: Toast, id: Id) {
    let owner = untrack(|| app.players()).into_iter().find(|player| player.id == id);
    let name = owner.map(|owner| owner.name).filter(|name| !name.is_empty());
    let parts = [Some("twenty-four".into()), name, Some(calendar::date(clock::now().day))];
    let file = parts.into_iter().flatten().collect::<Vec<_>>().join("-");
    toast.save_file(&file, FileType::Json, app.with_saves(|saves| saves.export(id)));
}

async fn erase(app: App, toast: Toast) {
    tab::forget_all();
    let saves = app.with_saves(Saves::erase);
    let records = Batch::removing(String::new()).write_undoably(&Database::take_turn().await).await;
    let message = if records.is_ok() { player::ERASED } else { player::PARTLY_ERASED };
    toast.offer_undo(message, move || {
        app.with_saves(|it| it.put_back(&saves));
        write_back(records.clone().unwrap_or_default(), toast);
    });
}

#[component]
pub fn YourData() -> impl IntoView {
    let (app, toast) = (use_app(), use_toast());
    let unopened = move || {
        toast.track();
        app.with_saves(Saves::unopened)
    };
    let download = move |(key, text): (String, String)| {
        let name = key.replace(':', "-");
        let label = player::DOWNLOAD_KEPT.with(&[&name]);
        view! { <button class="button" on:click=move |_| toast.save_file(&name, FileType::Json, text.clone())>{label}</button> }
    };
    let (is_open, promise) = (RwSignal::new(!untrack(unopened).is_empty()), RwSignal::new(None));
    let tell = move |is_kept| {
        promise.try_set(Some(if is_kept { player::KEPT_FOR_GOOD } else { player::NOT_PROMISED }));
    };
    view! {
        // What comes of a file is said in here, however it was chosen.
        <details class="fold" prop:open=is_open on:change=move |_| is_open.set(true)>
            <summary data-testid="your-data">{player::YOUR_DATA.text()}</summary>
            <div class="panel stack">
            <p class="muted">{player::KEEP_A_COPY.text()}</p>
            <div class="row">
                <button class="button" on:click=move |_| storage::ask_to_persist(tell)>{player::KEEP.text()}</button>
                <span role="status">{move || promise.get().map(String::from)}</span>
            </div>
            <RestoreFile label=player::IMPORT hook="import-file">
                <button class="button" on:click=move |_| export(app, toast, untrack(|| app.player()))>{player::EXPORT.text()}</button>
            </RestoreFile>
            <div class="row">
                <a class="button" href=Link::to(Screen::Settings).href()>{backup::EVERYTHING.text()}</a>
                <Keyed value=unopened let:saves>{saves.into_iter().map(download).collect_view()}</Keyed>
                <Confirm label=player::ERASE question=player::ERASE_QUESTION on_confirm=move || spawn_local(erase(app, toast)) />
            </div>
            </div>
        </details>
    }
}
