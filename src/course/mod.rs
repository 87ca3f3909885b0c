//! The course: its lessons, and a go through one.

mod in_play;
mod lessons;
mod place;

pub use in_play::LessonInPlay;
pub use lessons::{LESSONS, Lesson, MOST_STARS, Support, Topic};
pub use place::Place;
