//! One player's game: its modes, and what each does between hands.

mod asked;
mod daily;
mod earlier;
mod find_all;
mod game;
mod links;
mod mode;
mod pace;
mod practice;
mod review;
mod run;
mod session;
mod sprint;
mod tens;

pub use asked::{AnyMode, GameLink};
pub use daily::{Daily, daily_hand, easy_daily_hand};
pub use game::{Game, GameCommand};
pub use links::{dated_link, mode_link};
pub use mode::{Choices, Mode, Tally};
pub use pace::{Lap, Pace};
pub use practice::Practice;
pub use review::Review;
pub use run::{Run, SPRINT_MS};
pub use session::Session;
pub use sprint::Sprint;
pub use tens::{HANDS_A_ROUND, Ten};
