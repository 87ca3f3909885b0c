//! The search: every distinct solution of a hand, under any rules.
//!
//! It has four stages: [`values`], [`formulas`], [`solutions`] and [`writing`]. Each imports only
//! from [`common`] and the stages before it. The files beside them drive the stages, starting from
//! [`solve`]. `docs/development/search.md` has a glossary, and follows one hand all the way through.
//!
//! [`results`] answers the opposite question: which whole numbers a hand makes.

// A WebAssembly call saves every register, so hot helpers are inlined, though not in the page.
#![allow(clippy::inline_always)]

mod common;

mod formulas;
mod solutions;
mod values;
mod writing;

mod collector;
mod listing;
mod problem;
mod reach;
mod results;
mod solve;
mod watcher;

pub use problem::Problem;
pub use solve::Solutions;
pub use values::extras::MAX_CARDS_WITH_EXTRAS;
pub use watcher::Event;
