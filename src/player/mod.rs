//! What is a player's own: the ledger, the rating, settings and saves.

mod account;
mod copies;
mod hand_over;
mod journal;
mod keys;
mod ledger;
mod lineage;
mod log;
mod milestone;
mod play;
mod players;
mod progress;
mod review;
mod saves;
mod settings;
mod skill;
mod transfer;
mod version_1;

pub use copies::PlayerCopy;
pub use journal::SprintScore;
pub use keys::FIRST_PLAYER;
pub use ledger::{Change, Ledger, USUAL_SPRINT_SECONDS};
pub use log::MAX_PLAYS;
pub use milestone::Milestone;
pub use play::{DAILY_HANDS, ModeName, Outcome, Play, REST_MS, Totals};
pub use players::{MAX_NAME_CHARS, NameError};
pub use progress::{LATEST_TIMES, Progress};
pub use saves::{Player, Saves};
pub use settings::Settings;
pub use skill::{HANDS_TO_RATE_BY, Skill, is_slow, slowest};
pub use transfer::{Export, ImportError, MAX_IMPORT_BYTES, read_export};
