//! Exact numbers, expressions, rules and the search. Knows nothing of text or players.

mod card;
pub mod difficulty;
mod exact;
mod expr;
mod keyed;
mod limit;
mod near_miss;
mod op;
mod preset;
mod puzzle;
mod rational;
mod rules;
mod search;
mod technique;
mod unknown;

pub use card::Card;
pub use difficulty::Level;
pub use exact::Exact;
pub use expr::{Expr, Step, Token};
pub(crate) use keyed::keyed;
pub use limit::Limit;
pub use near_miss::{Swap, nearest, swap, with_more_operations};
pub use op::{Op, OpSet};
pub use preset::{Preset, Targets};
pub use puzzle::Puzzle;
pub use rational::{MathError, Rational};
pub use rules::{Rules, StepFault};
pub use search::{Event, MAX_CARDS_WITH_EXTRAS, Problem, Solutions};
pub use technique::{Approach, Technique, approaches};
pub use unknown::{Assignment, Letter, Part, Term};
