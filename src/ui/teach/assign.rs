//! The link that gives a set to pupils.

use leptos::prelude::*;

use super::bench::{Bench, DealingStatus, SetHead};
use super::kept::{Folders, KeepButton};
use crate::browser::address::absolute;
use crate::game::set::draft::Draft;
use crate::notation::route::Route;
use crate::ui::parts::{CopyButton, QrCode, When};
use crate::words::{common, results, teach};

#[component]
pub fn Assign(opened: Draft) -> impl IntoView {
    let bench = Bench::new(opened, |draft| draft.link(Route::Assign));
    let folders = Folders::follow();
    let link = move || absolute(&bench.draft.read().set.link().href());
    view! {
        <div class="screen bench">
            <SetHead draft=bench.draft current=Route::Assign />
            <div class="panel stack">
                <h2>{move || teach::size(&bench.draft.read().set)}</h2>
                <ol class="points numbered">
                    <li>{teach::GIVE_THE_LINK.text()}</li>
                    <li>{teach::THEY_HAND_IN.text()}</li>
                    <li>{teach::THEN_MARK.text()}</li>
                </ol>
                <When when=move || bench.is_ready()>
                    <div class="row screen-only">
                        <CopyButton label=common::COPY_LINK text=link is_primary=true />
                        <KeepButton draft=bench.draft folders />
                        <a class="button" href=link>{teach::TRY_IT.text()}</a>
                    </div>
                </When>
                <p class="muted">{results::PLAINLY.text()}</p>
            </div>
            <div class="stack">
                <DealingStatus bench />
                <When when=move || bench.is_ready()><QrCode text=untrack(link) /></When>
            </div>
        </div>
    }
}
