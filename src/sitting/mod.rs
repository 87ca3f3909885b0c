//! Someone at a board: what every activity shares between the screen and the saves.

mod activity;
mod driver;

pub use activity::{Activity, Context, Event, KeyUse};
pub use driver::Sitting;
