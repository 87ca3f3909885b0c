//! The link that gives a set to pupils.

use leptos::prelude::*;

use super::bench::{Bench, DealingStatus, MergedNotice, SetHead};
use super::kept::ClassSwitches;
use crate::browser::address::absolute;
use crate::notation::{Screen, calendar};
use crate::sets::Draft;
use crate::ui::parts::{CopyButton, Keyed, LongLink, QrCode, ShareButton, When};
use crate::words::{common, results, teach};

#[component]
pub fn Assign(opened: Draft) -> impl IntoView {
    let bench = Bench::new(opened, |draft| draft.link(Screen::Assign));
    let is_ready = Memo::new(move |_| bench.is_ready());
    // Its link is on show, so it may have been given out.
    Effect::new(move || {
        if is_ready.get() {
            bench.keep();
        }
    });
    let set_due = move |event| {
        bench.set_terms(|set| set.due = calendar::read_date(&event_target_value(&event)));
    };
    let link = move || absolute(&bench.draft.read().set.link().href());
    view! {
        <div class="screen bench">
            <SetHead draft=bench.draft current=Screen::Assign />
            <div class="panel stack">
                <h2>{move || teach::size(&bench.draft.read().set)}</h2>
                <MergedNotice bench to=Screen::Assign />
                <ol class="points numbered">
                    <li>{teach::GIVE_THE_LINK.text()}</li>
                    <li>{teach::THEY_HAND_IN.text()}</li>
                    <li>{teach::THEN_MARK.text()}</li>
                </ol>
                <When when=is_ready>
                    <label class="field screen-only">
                        <span>{teach::DUE.text()}</span>
                        <input type="date" disabled=move || !bench.is_kept() && !bench.office.is_shut.get() value=move || bench.draft.read().set.due.map(calendar::date) on:change=set_due />
                    </label>
                    <When when=move || bench.merged_into().is_none()>
                        <ClassSwitches office=bench.office set=Signal::derive(move || bench.draft.read().set.identity()) />
                    </When>
                    <div class="row screen-only">
                        <CopyButton label=common::COPY_LINK text=link is_primary=true />
                        <ShareButton link />
                        <a class="button" href=link>{teach::TRY_IT.text()}</a>
                    </div>
                    <LongLink link />
                </When>
                <p class="muted">{results::PLAINLY.text()}</p>
            </div>
            <div class="stack">
                <DealingStatus bench />
                <When when=is_ready><Keyed value=link let:text><QrCode text /></Keyed></When>
            </div>
        </div>
    }
}
