//! The solver's form, and the atlas of all hands.

mod atlas;
mod box_text;
mod chart;
mod form;
mod leads;
mod list;
mod paging;
mod recent;

pub use atlas::{Column, Filter, Query, Show, Sort, atlas_hands, by_total};
pub use box_text::{MAX_SHEET_CHARS, as_one_line, is_run_together};
pub use chart::{AVERAGED, Series};
pub use form::{Edit, Form, History, Reading};
pub use leads::{Kept, Lead, Thought, Turning, can_explain, every_last_step, how_to_find};
pub use list::List;
pub use paging::Paging;
pub use recent::Recent;
