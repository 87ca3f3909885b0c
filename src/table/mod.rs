//! The card games for two to four players at one screen.

mod call;
mod computer;
mod dealing;
mod dealt_hand;
mod keys;
mod moves;
mod saved;
mod scoring;
mod setup;
mod state;
mod turn;
mod version_2;

pub use call::{CallFault, read_call};
pub use computer::Strength;
pub use dealt_hand::DealtHand;
pub use keys::BUZZER_KEYS;
pub use moves::TableCommand;
pub use saved::SavedTable;
pub use setup::{
    ANSWER_TIMES_MS, CLAIM_TIMES_MS, CardGame, Dealing, Entrant, SEATS, Scoring, Setup,
};
pub use state::{GameEnd, Phase, Settlement, Standing, Table};
pub use turn::{Slip, Turn};
