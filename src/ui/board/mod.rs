//! The board on which a hand is played, wherever that is. It shows what the hand's policy allows.

mod cards;
mod coach;
mod controls;
mod keys;
mod status;
mod unknowns;
mod view;

pub use cards::CardsInPlay;
pub use coach::{AdviceLine, Coach, Readings};
pub use controls::{Controls, HandOnBoard, NextButton, use_chime};
pub use status::AnswerLine;
pub use view::BoardView;
