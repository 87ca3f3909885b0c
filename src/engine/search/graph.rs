//! The values that sets of cards make, each with the ways to make it.
//!
//! A way is only a last step, over two other values. So the graph holds each value of a set once,
//! however many formulas give it, and no formula is built for a value that leads nowhere.

use std::ops::{Index, IndexMut, Range};

use super::hand::Set;
use super::join::{Join, Roles};
use super::number::Number;
use super::signs::Signs;
use super::table::{Id, Table};

/// A value that a set of cards makes.
#[derive(Clone)]
pub struct Entry<N> {
    /// Never negative.
    pub value: N,
    pub set: u8,
    pub roles: Roles,
    pub signs: Signs,
    /// Absent for a card.
    pub ways: Chain,
    /// Where its formulas lie in the arena. It ends at 0 until they are made.
    pub formulas: Range<u32>,
}

/// A last step, over two entries.
#[derive(Clone, Copy)]
pub struct Way {
    pub join: Join,
    pub small: Id,
    pub large: Id,
}

/// A linked list of ways.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Chain(u32);

impl Chain {
    pub const EMPTY: Chain = Chain(u32::MAX);
}

/// Where an entry is filed: in the table of its set, or as the answer to one question about it.
#[derive(Clone, Copy)]
pub struct Shelf(u32);

impl Shelf {
    pub fn table(set: Set) -> Shelf {
        Shelf(set as u32)
    }

    pub fn answers(set: Set, demand: Roles, unary_left: u8) -> Shelf {
        Shelf(u32::from_le_bytes([set as u8, demand.bits(), unary_left, 1]))
    }

    /// One value has a different key on each shelf, since multiplying by an odd number loses nothing.
    #[inline]
    fn key(self, value: impl Number) -> u64 {
        (value.digest() ^ u64::from(self.0)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

pub struct Graph<N> {
    entries: Table<Entry<N>>,
    ways: Vec<(Way, Chain)>,
}

impl<N: Number> Graph<N> {
    pub fn with_capacity(entries: usize) -> Graph<N> {
        Graph { entries: Table::with_capacity(entries), ways: Vec::with_capacity(entries) }
    }

    pub fn len(&self) -> Id {
        self.entries.len()
    }

    #[inline(always)]
    pub fn find(&self, shelf: Shelf, value: N) -> Option<Id> {
        self.entries.find(shelf.key(value), |entry| entry.value == value)
    }

    /// Says no only if [`Graph::find`] would find nothing, and does so sooner.
    #[inline(always)]
    pub fn may_hold(&self, shelf: Shelf, value: N) -> bool {
        self.entries.may_hold(shelf.key(value))
    }

    pub fn add_card(&mut self, set: Set, card: N) {
        let negative = card.signum() < 0;
        let (value, signs) = (card.negated_if(negative), Signs::PLAIN.flipped_if(negative));
        let (roles, ways) = (Roles::ALL, Chain::EMPTY);
        let entry = Entry { value, set: set as u8, roles, signs, ways, formulas: 0..0 };
        self.entries.insert(Shelf::table(set).key(value), entry);
    }

    /// Files a way under the value that it makes, and gives that entry.
    #[inline(always)]
    pub fn add_way(&mut self, shelf: Shelf, value: N, way: Way) -> Id {
        let (small, large) = (&self[way.small], &self[way.large]);
        let roles = Roles::of(way.join.op, small.roles, large.roles);
        let signs = way.join.signs(small.signs, large.signs);
        let key = shelf.key(value);
        let id = self.entries.find(key, |entry| entry.value == value).unwrap_or_else(|| {
            let (set, ways) = (shelf.0 as u8, Chain::EMPTY);
            self.entries.insert(key, Entry { value, set, roles, signs, ways, formulas: 0..0 })
        });
        let entry = &mut self.entries[id];
        (entry.roles, entry.signs) = (entry.roles | roles, entry.signs | signs);
        let earlier = std::mem::replace(&mut entry.ways, Chain(self.ways.len() as u32));
        self.ways.push((way, earlier));
        id
    }

    /// Takes the first way off `chain`.
    pub fn next_way(&self, chain: &mut Chain) -> Option<Way> {
        let &(way, rest) = self.ways.get(chain.0 as usize)?;
        *chain = rest;
        Some(way)
    }
}

impl<N> Index<Id> for Graph<N> {
    type Output = Entry<N>;

    fn index(&self, id: Id) -> &Entry<N> {
        &self.entries[id]
    }
}

impl<N> IndexMut<Id> for Graph<N> {
    fn index_mut(&mut self, id: Id) -> &mut Entry<N> {
        &mut self.entries[id]
    }
}
