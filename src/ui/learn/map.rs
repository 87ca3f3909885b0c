//! The path through every lesson, with its stars. None is locked.

use leptos::prelude::*;

use super::Stars;
use crate::course::{LESSONS, Lesson, Place, Topic};
use crate::notation::{Link, Screen};
use crate::ui::address::use_address;
use crate::ui::app::use_app;
use crate::ui::parts::Keyed;
use crate::words::learn;

#[component]
pub fn Map() -> impl IntoView {
    let app = use_app();
    use_address().remember(&Link::to(Screen::Learn));
    let stars = move || {
        let progress = app.progress();
        (LESSONS.map(|lesson| progress.stars(lesson.key())), Lesson::to_do(&progress))
    };
    let draw = |(stars, to_do): ([u32; LESSONS.len()], Option<Lesson>)| {
        let stops = LESSONS.into_iter().zip(stars).zip(1..).map(|((lesson, won), number)| {
            view! { <Stop lesson number won is_next={to_do == Some(lesson)} /> }
        });
        view! { <ol class="course">{stops.collect_view()}</ol> }
    };
    view! {
        <div class="screen narrow">
            <h1>{learn::HEADING.text()}</h1>
            <Keyed value=stars children=draw />
            <details class="fold">
                <summary>{learn::GOOD_TO_KNOW.text()}</summary>
                <ul class="points">
                    {[learn::THE_RULES, learn::PICTURES, learn::FRACTIONS, learn::SAMENESS]
                        .map(|point| view! { <li>{point.text()}</li> })
                        .collect_view()}
                </ul>
            </details>
        </div>
    }
}

#[component]
fn Stop(lesson: Lesson, number: usize, won: u32, is_next: bool) -> impl IntoView {
    let end = if is_next {
        view! { <span class="go">{learn::HERE.text()}</span> }.into_any()
    } else {
        (won > 0).then(|| view! { <Stars won /> }).into_any()
    };
    view! {
        <li class:done={won > 0} class:up-next=is_next class:mix=matches!(lesson.0, Topic::Mix(_))>
            <a href=Place::start_of(lesson).link().href() aria-current=is_next.then_some("step") data-testid="lesson" data-value=lesson.key()>
                <span class="stop" aria-hidden="true">{number.to_string()}</span>
                <b>{learn::title(lesson).text()}</b>
                {end}
            </a>
        </li>
    }
}
