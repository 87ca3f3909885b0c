//! The starting points for making the values of a set, in either direction.

use super::candidates::Candidates;
use super::hand::Cut;
use super::roles::Roles;
use crate::engine::search::common::Id;

/// One value of the smaller half of a cut, with all that the inner loops ask about it.
#[derive(Clone, Copy)]
pub struct KnownHalf<N> {
    pub value: N,
    pub subtotal: Id,
    pub roles: Roles,
    pub cut: Cut,
    /// The joins that it can take part in.
    pub candidates: Candidates,
    /// Whether the larger half has had a table from the start.
    pub large_has_table: bool,
}
