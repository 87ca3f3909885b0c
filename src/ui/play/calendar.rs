//! The dailies of a month, each a link.

use leptos::prelude::*;

use crate::browser::clock;
use crate::game::calendar::{self, Day, Month};
use crate::game::play::modes::daily::Daily;
use crate::ui::app::use_app;
use crate::ui::parts::{Dialog, DialogButton, Glyph, Keyed};
use crate::words::{Phrase, play};

#[component]
pub fn CalendarButton(shown: Day) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <DialogButton title=play::CALENDAR glyph=Glyph::Calendar is_open />
        <Dialog title=play::CALENDAR is_open><Calendar shown is_open /></Dialog>
    }
}

#[component]
fn Calendar(shown: Day, is_open: RwSignal<bool>) -> impl IntoView {
    let (month, today) = (RwSignal::new(Month::of(shown)), clock::now().day);
    let turn = move |label: Phrase, face, to: fn(Month) -> Month| {
        let is_barred = move || to(month.get()).days().start > today;
        view! {
            <button
                class="button square"
                aria-label=format!("{face} {label}")
                aria-disabled=move || is_barred().to_string()
                on:click=move |_| if !untrack(is_barred) { month.set(to(month.get_untracked())) }
            >
                {face}
            </button>
        }
    };
    view! {
        <div class="row spread">
            {turn(play::EARLIER_MONTH, "‹", Month::previous)}
            <b role="status">{move || play::month(month.get())}</b>
            {turn(play::LATER_MONTH, "›", Month::next)}
        </div>
        <Keyed value=move || month.get() let:month>
            <div class="calendar">
                {play::WEEKDAYS.text().split(' ').map(|name| view! { <small aria-hidden="true">{name}</small> }).collect_view()}
                {(0..month.first_weekday()).map(|_| view! { <span></span> }).collect_view()}
                {month.days().zip(1..).map(|(day, number)| view! { <Date day number today shown is_open /> }).collect_view()}
            </div>
        </Keyed>
        <p class="muted">{play::PAST_DAYS.text()}</p>
    }
}

#[component]
fn Date(day: Day, number: u32, today: Day, shown: Day, is_open: RwSignal<bool>) -> impl IntoView {
    if day > today {
        return view! { <span class="muted">{number.to_string()}</span> }.into_any();
    }
    let progress = untrack(|| use_app().progress());
    let (is_in_run, is_done) = (progress.is_in_daily_run(day), progress.has_finished_daily(day));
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
        <a on:click=pick href=Daily::link_to(day, today).href() class:done=is_done class:in-run=is_in_run aria-current=(day == today).then_some("date") title=name>
            {number.to_string()}
            <span class="unseen">{is_done.then(|| play::DAY_DONE.with(&[&""]))}</span>
        </a>
    }
    .into_any()
}
