//! Stage 3: decides which formulas are the same solution, and ranks the solutions.

mod classes;
mod idle;
mod rank;
mod ranking;

pub use classes::Classes;
pub use idle::Dropper;
pub use rank::{Awkwardness, FRACTION, NEGATIVE, Rank};
pub use ranking::{Found, Ranking};
