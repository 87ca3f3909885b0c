//! The values that sets of cards make, each with the ways to make it.
//!
//! A way is only a last step, over two other values. So the graph holds each value of a set once,
//! however many formulas give it, and no formula is built for a value that leads nowhere.

use std::ops::{Index, IndexMut, Range};

use super::hand::Set;
use super::join::{Join, Roles};
use super::number::Number;
use super::room;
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

    #[cfg_attr(not(feature = "page"), inline(always))]
    pub fn find(&self, place: Shelf, value: N) -> Option<Id> {
        self.entries.find(place.key(value), |entry| entry.value == value)
    }

    /// Says no only if [`Graph::find`] would find nothing, and does so sooner.
    #[cfg_attr(not(feature = "page"), inline(always))]
    pub fn may_hold(&self, place: Shelf, value: N) -> bool {
        self.entries.may_hold(place.key(value))
    }

    pub fn add_card(&mut self, set: Set, card: N) {
        self.add_alone(Shelf::table(set), card.size(), Signs::PLAIN.flipped_if(card.signum() < 0));
    }

    /// Notes that a question has no answer, as an entry that cannot be written.
    pub fn add_dead_end(&mut self, place: Shelf, value: N) {
        self.add_alone(place, value, Signs::NONE);
    }

    fn add_alone(&mut self, place: Shelf, value: N, signs: Signs) {
        let (set, roles, ways) = (place.0 as u8, Roles::ALL, Chain::EMPTY);
        self.entries
            .insert(place.key(value), Entry { value, set, roles, signs, ways, formulas: 0..0 });
    }

    /// Files a way under the value that it makes, and gives that entry.
    #[cfg_attr(not(feature = "page"), inline(always))]
    pub fn add_way(&mut self, place: Shelf, value: N, way: Way) -> Id {
        let (small, large) = (&self[way.small], &self[way.large]);
        let roles = Roles::of(way.join.op, small.roles, large.roles);
        let signs = way.join.signs(small.signs, large.signs);
        let (key, ways) = (place.key(value), Chain(self.ways.len() as u32));
        if let Some(id) = self.entries.find(key, |entry| entry.value == value) {
            let entry = &mut self.entries[id];
            (entry.roles, entry.signs) = (entry.roles | roles, entry.signs | signs);
            room::push(&mut self.ways, (way, std::mem::replace(&mut entry.ways, ways)));
            return id;
        }
        room::push(&mut self.ways, (way, Chain::EMPTY));
        self.entries
            .insert(key, Entry { value, set: place.0 as u8, roles, signs, ways, formulas: 0..0 })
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
