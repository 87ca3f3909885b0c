//! Stage 2: makes the formulas of the ways that lead to the target, each once.

mod arena;
mod cost;
mod expander;
mod node;
mod node_ref;
mod reading;
mod recipe;
mod run;

pub use arena::Arena;
pub use expander::Expander;
pub use node::{NO_IDLE, NO_IDLE_GROUP, NO_IDLE_IN_PARTS, Node};
pub use node_ref::NodeRef;
pub use recipe::{Kind, Recipe};
pub use run::{Part, Run};
