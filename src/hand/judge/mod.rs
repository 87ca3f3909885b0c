//! Judges an answer as it is typed.

mod call;
mod evaluation;
mod fraction_bars;
mod left_to_right;
mod state;
mod steps;
mod terms;
mod text;
mod typed;
mod unknowns;
mod verdict;

pub use text::{judge, judge_given, judge_working};
pub use verdict::{Fault, Judgement, Prompt, Verdict};
