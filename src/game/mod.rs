//! Dealing, judging, coaching, rounds, card games and progress: pure state and moves. Time,
//! randomness and storage are passed in.

pub mod atlas;
pub mod board;
pub mod coach;
pub mod daily;
pub mod dealer;
pub mod deck;
pub mod judge;
pub mod progress;
pub mod random;
pub mod report;
pub mod round;
pub mod saved;
pub mod session;
pub mod settings;
pub mod table;
pub mod vault;
