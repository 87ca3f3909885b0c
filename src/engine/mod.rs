//! Exact numbers, expressions, rules and the search. Knows nothing of text or players.

pub mod difficulty;
mod exact;
mod expr;
mod op;
mod puzzle;
mod rational;
mod rules;
mod search;
mod sort;
mod way_out;

pub use exact::Exact;
pub use expr::{Expr, Step, Token};
pub use op::{Op, OpSet};
pub use puzzle::{Limit, Puzzle};
pub use rational::{MathError, Rational};
pub use rules::{Preset, Rules, StepFault};
pub use search::{Event, MAX_CARDS_WITH_EXTRAS, Problem, Solutions};
pub use sort::insertion_sort;
pub use way_out::{Swap, nearest, swap};
