//! The screens: Leptos components that show a state, and send it moves.

// A component's props are values, whether or not it consumes them.
#![allow(clippy::needless_pass_by_value)]

mod address;
mod app;
mod board;
mod early;
mod header;
mod homework;
mod hooks;
mod learn;
mod live;
mod office;
mod parts;
mod play;
mod player;
mod programs;
mod shell;
mod solve;
mod table;
mod task;
mod teach;
mod toast;
mod tools;

pub use programs::{start_game_alone, start_solver_alone, start_whole_app};
