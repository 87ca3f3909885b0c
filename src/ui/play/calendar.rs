//! The dailies of a month, each a link.

use leptos::prelude::*;

use crate::browser::clock;
use crate::notation::{Day, calendar};
use crate::play::dated_link;
use crate::player::ModeName;
use crate::ui::app::use_app;
use crate::ui::parts::{Dialog, DialogButton, Glyph, Months, When};
use crate::words::play;

#[component]
pub fn CalendarButton(daily: ModeName, shown: Day) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <DialogButton title=play::CALENDAR glyph=Glyph::Calendar is_open />
        <Dialog title=play::CALENDAR is_open>
            <Months shown date=move |day, number| view! { <Date daily day number shown is_open /> }.into_any() />
            <When when={daily != ModeName::EasyDaily}><p class="muted">{play::PAST_DAYS.text()}</p></When>
        </Dialog>
    }
}

#[component]
fn Date(
    daily: ModeName,
    day: Day,
    number: u32,
    shown: Day,
    is_open: RwSignal<bool>,
) -> impl IntoView {
    let progress = untrack(|| use_app().progress());
    let is_in_run = daily != ModeName::EasyDaily && progress.is_in_daily_run(day);
    let is_done = progress.has_finished(daily, day);
    let name =
        if is_done { play::DAY_DONE.with(&[&calendar::date(day)]) } else { calendar::date(day) };
    // The day on show may be a sitting that has run past midnight, and its link would make it a past day.
    let pick = move |event: leptos::ev::MouseEvent| {
        is_open.set(false);
        if day == shown {
            event.prevent_default();
        }
    };
    view! {
        <a on:click=pick href=dated_link(daily, day).href() class:done=is_done class:in-run=is_in_run aria-current=(day == clock::now().day).then_some("date") title=name>
            {number.to_string()}
            <span class="unseen">{is_done.then(|| play::DAY_DONE.with(&[&""]))}</span>
        </a>
    }
}
