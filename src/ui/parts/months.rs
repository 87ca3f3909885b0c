//! A month of days, with a way to turn to others.

use leptos::prelude::*;

use super::Keyed;
use crate::browser::clock;
use crate::notation::{Day, Month};
use crate::words::{Phrase, play};

/// Opens on the month of `shown`. `date` draws a day that has come, given its number in the month.
#[component]
pub fn Months(shown: Day, #[prop(into)] date: Callback<(Day, u32), AnyView>) -> impl IntoView {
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
    let draw = move |(day, number): (Day, u32)| {
        if day > today {
            view! { <span class="muted">{number.to_string()}</span> }.into_any()
        } else {
            date.run((day, number))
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
                {month.days().zip(1..).map(draw).collect_view()}
            </div>
        </Keyed>
    }
}
