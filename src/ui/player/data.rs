//! The ways to take a player's record elsewhere, or erase it.

use leptos::prelude::*;

use crate::browser::files::{self, Contents};
use crate::browser::{clock, tab};
use crate::game::calendar;
use crate::game::progress::Change;
use crate::game::saves::{self, SaveError, Saves};
use crate::ui::app::use_app;
use crate::ui::parts::{Confirm, FilePicker, Keyed};
use crate::words::{Phrase, faults, player};

/// Many times the largest file that this release writes.
const MAX_IMPORT_BYTES: usize = 2_000_000;

#[component]
pub fn YourData() -> impl IntoView {
    let app = use_app();
    let message = RwSignal::new(None::<Phrase>);
    let export = move |_| {
        let name = format!("twenty-four-{}.json", calendar::date(clock::now().day));
        files::save(&name, &app.with_saves(|saves| saves::encode(&**saves.progress())));
    };
    let import = move |_name: String, contents: Contents| {
        message.set(Some(app.with_saves(|saves| import(saves, contents))));
    };
    let erase = move || {
        message.set(Some(player::ERASED));
        tab::forget_all();
        app.with_saves(Saves::erase);
    };
    let kept_aside = move || message.with(|_| app.with_saves(|saves| saves.kept_aside()));
    let download = |(key, text): (String, String)| {
        let name = key.replace(':', "-") + ".json";
        let label = player::DOWNLOAD_KEPT.with(&[&name]);
        view! { <button class="button" on:click=move |_| files::save(&name, &text)>{label}</button> }
    };
    view! {
        <div class="panel stack">
            <h2>{player::YOUR_DATA.text()}</h2>
            <div class="row">
                <button class="button" on:click=export>{player::EXPORT.text()}</button>
                <FilePicker label=player::IMPORT hook="import-file" most_bytes=MAX_IMPORT_BYTES on_open=import />
                <Keyed value=kept_aside let:kept>{kept.into_iter().map(download).collect_view()}</Keyed>
                <Confirm label=player::ERASE question=player::ERASE_QUESTION on_confirm=erase />
            </div>
            <p role="status" data-testid="data-status">{move || message.get().map(String::from).unwrap_or_default()}</p>
        </div>
    }
}

fn import(saves: &mut Saves, contents: Contents) -> Phrase {
    let progress = match contents {
        Contents::Bytes(bytes) => saves::decode(&String::from_utf8_lossy(&bytes)),
        Contents::TooLarge => Err(SaveError::Unreadable),
        Contents::Unreadable => return faults::FILE_UNREADABLE,
    };
    match progress {
        Ok(progress) => {
            saves.record([Change::Import(progress)]);
            player::IMPORTED
        }
        Err(SaveError::Newer) => player::IMPORT_NEWER,
        Err(SaveError::Unreadable) => player::IMPORT_UNREADABLE,
    }
}
