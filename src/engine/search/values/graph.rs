//! The values that sets of cards make, each with the ways to make it.
//!
//! A way is only a last step, over two other values. So the graph holds each value of a set once,
//! however many formulas give it, and no formula is built for a value that leads nowhere.

use std::ops::{Index, IndexMut, Range};

use super::hand::CardSet;
use super::join::Join;
use super::roles::Roles;
use super::signs::Signs;
use crate::engine::search::common::{HashTable, Id, Number, growth};

/// A value that a set of cards makes.
#[derive(Clone)]
pub struct Subtotal<N> {
    /// Never negative.
    pub value: N,
    pub set: u8,
    pub roles: Roles,
    pub signs: Signs,
    /// Absent for a card.
    pub ways: WayList,
    /// Where its formulas lie in the arena. It ends at 0 until they are made.
    pub formulas: Range<u32>,
}

/// A last step, over two subtotals.
#[derive(Clone, Copy)]
pub struct Way {
    pub join: Join,
    pub small: Id,
    pub large: Id,
}

/// A linked list of ways.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct WayList(u32);

impl WayList {
    pub const EMPTY: WayList = WayList(u32::MAX);
}

/// Where a subtotal is filed: in the table of its set, or as the answer to one question about it.
#[derive(Clone, Copy)]
pub struct Section(u32);

impl Section {
    pub fn table(set: CardSet) -> Section {
        Section(set as u32)
    }

    pub fn answers(set: CardSet, demand: Roles, unary_left: u8) -> Section {
        Section(u32::from_le_bytes([set as u8, demand.bits(), unary_left, 1]))
    }

    /// A value has a different key in each section: multiplying by an odd number loses nothing.
    #[inline]
    fn key(self, value: impl Number) -> u64 {
        (value.hash_bits() ^ u64::from(self.0)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

pub struct Graph<N> {
    subtotals: HashTable<Subtotal<N>>,
    ways: Vec<(Way, WayList)>,
}

impl<N: Number> Graph<N> {
    pub fn with_capacity(subtotals: usize) -> Graph<N> {
        Graph {
            subtotals: HashTable::with_capacity(subtotals),
            ways: Vec::with_capacity(subtotals),
        }
    }

    pub fn len(&self) -> Id {
        self.subtotals.len()
    }

    #[cfg_attr(not(feature = "page"), inline(always))]
    pub fn find(&self, section: Section, value: N) -> Option<Id> {
        self.subtotals.find(section.key(value), |subtotal| subtotal.value == value)
    }

    /// Says no only if [`Graph::find`] would find nothing, and does so sooner.
    #[cfg_attr(not(feature = "page"), inline(always))]
    pub fn may_hold(&self, section: Section, value: N) -> bool {
        self.subtotals.may_hold(section.key(value))
    }

    pub fn add_card(&mut self, set: CardSet, card: N) {
        self.add_alone(
            Section::table(set),
            card.magnitude(),
            Signs::PLAIN.flipped_if(card.signum() < 0),
        );
    }

    /// Notes that a question has no answer, as a subtotal that cannot be written.
    pub fn add_dead_end(&mut self, section: Section, value: N) {
        self.add_alone(section, value, Signs::NONE);
    }

    fn add_alone(&mut self, section: Section, value: N, signs: Signs) {
        let (set, roles, ways) = (section.0 as u8, Roles::ALL, WayList::EMPTY);
        self.subtotals.insert(
            section.key(value),
            Subtotal { value, set, roles, signs, ways, formulas: 0..0 },
        );
    }

    /// Files a way under the value that it makes, and gives that subtotal.
    #[cfg_attr(not(feature = "page"), inline(always))]
    pub fn add_way(&mut self, section: Section, value: N, way: Way) -> Id {
        let (small, large) = (&self[way.small], &self[way.large]);
        let roles = Roles::of(way.join.op, small.roles, large.roles);
        let signs = way.join.signs(small.signs, large.signs);
        let (key, ways) = (section.key(value), WayList(self.ways.len() as u32));
        if let Some(id) = self.subtotals.find(key, |subtotal| subtotal.value == value) {
            let subtotal = &mut self.subtotals[id];
            (subtotal.roles, subtotal.signs) = (subtotal.roles | roles, subtotal.signs | signs);
            growth::push(&mut self.ways, (way, std::mem::replace(&mut subtotal.ways, ways)));
            return id;
        }
        growth::push(&mut self.ways, (way, WayList::EMPTY));
        self.subtotals.insert(
            key,
            Subtotal { value, set: section.0 as u8, roles, signs, ways, formulas: 0..0 },
        )
    }

    /// Takes the first way off `list`.
    pub fn next_way(&self, list: &mut WayList) -> Option<Way> {
        let &(way, rest) = self.ways.get(list.0 as usize)?;
        *list = rest;
        Some(way)
    }
}

impl<N> Index<Id> for Graph<N> {
    type Output = Subtotal<N>;

    fn index(&self, id: Id) -> &Subtotal<N> {
        &self.subtotals[id]
    }
}

impl<N> IndexMut<Id> for Graph<N> {
    fn index_mut(&mut self, id: Id) -> &mut Subtotal<N> {
        &mut self.subtotals[id]
    }
}
