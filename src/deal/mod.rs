//! Decks, and where the next hand comes from.

mod batch;
mod dealer;
mod deck;
mod edition;
mod just_right;
mod order;
mod random;

pub use batch::{Batch, Shortage};
pub use dealer::{Deal, Dealer, Want};
pub use deck::{Deck, hands_within};
pub use edition::Edition;
pub use just_right::Aim;
pub use order::Order;
pub use random::Random;
