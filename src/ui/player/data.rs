//! The ways to take a player's record elsewhere, or erase it.

use leptos::prelude::*;

use crate::browser::files::{self, Contents, FileType};
use crate::browser::{clock, tab};
use crate::game::calendar;
use crate::game::saves::{Id, ImportError, MAX_IMPORT_BYTES, Saves};
use crate::ui::app::{App, use_app};
use crate::ui::parts::{Confirm, FilePicker, Keyed};
use crate::words::{faults, player};

pub fn export(app: App, id: Id) {
    let owner = untrack(|| app.players()).into_iter().find(|player| player.id == id);
    let name = owner.map(|owner| owner.name).filter(|name| !name.is_empty());
    let parts = [Some("twenty-four".into()), name, Some(calendar::date(clock::now().day))];
    let file = parts.into_iter().flatten().collect::<Vec<_>>().join("-");
    files::save(&file, FileType::Json, &app.with_saves(|saves| saves.export(id)));
}

#[component]
pub fn YourData() -> impl IntoView {
    let app = use_app();
    let message = RwSignal::new(String::new());
    let import = move |_name: String, contents: Contents| {
        message.set(match contents {
            Contents::Bytes(file) => player::imported(app.with_saves(|saves| saves.import(&file))),
            Contents::TooLarge => player::imported(Err(ImportError::TooLarge)),
            Contents::Unreadable => faults::FILE_UNREADABLE.into(),
        });
    };
    let erase = move || {
        message.set(player::ERASED.into());
        tab::forget_all();
        app.with_saves(Saves::erase);
    };
    let unopened = move || message.with(|_| app.with_saves(Saves::unopened));
    let download = |(key, text): (String, String)| {
        let name = key.replace(':', "-");
        let label = player::DOWNLOAD_KEPT.with(&[&name]);
        view! { <button class="button" on:click=move |_| files::save(&name, FileType::Json, &text)>{label}</button> }
    };
    view! {
        <div class="panel stack">
            <h2>{player::YOUR_DATA.text()}</h2>
            <p class="muted">{player::KEEP_A_COPY.text()}</p>
            <div class="row">
                <button class="button" on:click=move |_| export(app, untrack(|| app.player()))>{player::EXPORT.text()}</button>
                <FilePicker label=player::IMPORT hook="import-file" most_bytes=MAX_IMPORT_BYTES on_open=import />
                <Keyed value=unopened let:saves>{saves.into_iter().map(download).collect_view()}</Keyed>
                <Confirm label=player::ERASE question=player::ERASE_QUESTION on_confirm=erase />
            </div>
            <p role="status" data-testid="data-status">{move || message.get()}</p>
        </div>
    }
}
