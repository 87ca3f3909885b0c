//! How a caller follows a search, and stops it.

use std::ops::ControlFlow;

use crate::engine::Expr;

/// What a running search reports.
#[derive(Clone, Copy)]
pub enum Event<'a> {
    /// The share of the work done, from 0 to 1.
    Progress(f32),
    /// There is a solution, which this writes down.
    First(&'a dyn Fn() -> Option<Expr>),
}

pub type Watcher<'a> = &'a mut dyn FnMut(Event) -> ControlFlow<()>;
