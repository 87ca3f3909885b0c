//! The tools that go through many hands.

mod atlas;
mod check;

pub use atlas::Atlas;
pub use check::Checker;
