//! A set of hands for a class, and its four uses: to project, print, assign and mark.

mod draft;
mod hand_in;
mod hand_set;
mod homework;
mod markbook;
mod printing;
mod projector;
mod slide;

pub use draft::{Brief, Draft, DraftEdit, easy_to_hard};
pub use hand_in::{Answer, Filed, HandIn, Pupil, Unread, find_hand_ins};
pub use hand_set::HandSet;
pub use homework::{Homework, HomeworkCommand, Stage, is_own_work};
pub use markbook::{Markbook, Missed, Row, percent_right, weak_techniques};
pub use printing::{Layout, Printing, Version};
pub use projector::{Coming, Projector, ProjectorCommand, TEAMS, THINKING_SECONDS, number_ways};
pub use slide::{Slide, Wanted};
