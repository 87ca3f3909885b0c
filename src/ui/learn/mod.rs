//! The course: its map, and its lessons.

mod lesson;
mod map;

use leptos::prelude::*;

use crate::course::{MOST_STARS, Place};
use crate::ui::parts::{Glyph, Icon};
use crate::words::learn;

#[component]
pub fn Learn(place: Option<Place>) -> impl IntoView {
    match place {
        Some(place) => view! { <lesson::LessonScreen place /> }.into_any(),
        None => view! { <map::Map /> }.into_any(),
    }
}

#[component]
fn Stars(won: u32) -> impl IntoView {
    let star = |number| view! { <span class:lit={number < won}><Icon glyph=Glyph::Star /></span> };
    view! {
        <span class="stars" role="img" aria-label=learn::STARS.with(&[&won, &MOST_STARS]) data-value=won.to_string()>
            {(0..MOST_STARS).map(star).collect_view()}
        </span>
    }
}
