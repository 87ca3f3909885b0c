//! Stage 1: finds the values that sets of cards make, and the ways that lead to the target.

mod backwards;
mod candidates;
pub mod extras;
mod finder;
mod graph;
mod hand;
mod join;
mod known_half;
mod progress;
mod roles;
mod signs;

pub use finder::Finder;
pub use graph::{Graph, Section, Way, WayList};
pub use hand::{CardSet, Cut, Hand};
pub use join::Join;
pub use progress::Progress;
pub use roles::Roles;
pub use signs::Signs;
