//! Finds every way to make a wanted value from a set of cards.
//!
//! Small sets get a table of all their values, built forwards from the tables of their halves. A
//! larger set is worked backwards. Cut it in two; for each value `a` of the smaller half, the other
//! half must be worth `|t − a|`, `t + a`, `t ÷ a`, `a ÷ t` or `t × a`. That is one look-up if the
//! half has a table, and the same question again if not. Where no single value is needed (`0 × x`),
//! the half gets a table after all, and every value in it is taken.

use std::ops::Range;

use super::extras::{self, MAX_UNARY_IN_A_ROW};
use super::graph::{Graph, Shelf, Way};
use super::hand::{Hand, Set, Split};
use super::join::{Join, Joins, Roles};
use super::number::Number;
use super::table::Id;
use crate::engine::{Op, OpSet};

/// Room for the tables of a hand of each size.
const EXPECTED_ENTRIES: [usize; 8] = [16, 16, 16, 32, 64, 1_024, 8_192, 32_768];

/// Receives each way as it is found.
pub type Sink<'a, N> = &'a mut dyn FnMut(&mut Finder<N>, Way);

pub struct Finder<N> {
    pub graph: Graph<N>,
    pub hand: Hand,
    /// Set to make the search wind up at once.
    pub halted: bool,
    ops: OpSet,
    /// Every cut of every set.
    pub splits: Vec<Split>,
    subsets: Vec<Subset>,
}

#[derive(Clone, Default)]
struct Subset {
    /// Its stretch of [`Finder::splits`].
    cuts: Range<usize>,
    /// Its entries. Empty while it has no table.
    table: Range<Id>,
}

impl<N: Number> Finder<N> {
    /// The four basic operations are always searched, whatever `ops` says, since the rules decide
    /// which expressions are listed and not which are the same.
    pub fn new(sorted: &[N], ops: OpSet) -> Finder<N> {
        let hand = Hand::new(sorted);
        let graph = Graph::with_capacity(EXPECTED_ENTRIES[sorted.len()]);
        let mut splits = Vec::with_capacity(3usize.pow(sorted.len() as u32) / 2);
        let mut subsets = vec![Subset::default(); hand.all + 1];
        for set in (1..=hand.all).filter(|&bits| hand.is_set(bits)) {
            let start = splits.len();
            hand.list_splits(set, &mut splits);
            subsets[set].cuts = start..splits.len();
        }
        let mut finder = Finder { graph, hand, halted: false, ops, splits, subsets };
        for set in hand.sets(1) {
            let start = finder.graph.len();
            finder.graph.add_card(set, sorted[set.ilog2() as usize]);
            finder.close_table(set, start);
        }
        for set in hand.sets((sorted.len() as u32).div_ceil(2)) {
            finder.table(set);
        }
        finder
    }

    pub fn cuts(&self, set: Set) -> Range<usize> {
        self.subsets[set].cuts.clone()
    }

    pub fn has_table(&self, set: Set) -> bool {
        !self.subsets[set].table.is_empty()
    }

    /// Every value of `set`.
    #[inline]
    pub fn table(&mut self, set: Set) -> Range<Id> {
        if !self.has_table(set) {
            self.tabulate(set);
        }
        self.subsets[set].table.clone()
    }

    fn tabulate(&mut self, set: Set) {
        // The halves first, so that this table's entries lie together.
        for cut in self.cuts(set) {
            self.table(self.splits[cut].small);
            self.table(self.splits[cut].large);
        }
        let start = self.graph.len();
        for cut in self.cuts(set) {
            let split = self.splits[cut];
            for small in self.subsets[split.small].table.clone() {
                for large in self.subsets[split.large].table.clone() {
                    self.tabulate_pair(Shelf::table(set), split, small, large);
                }
            }
        }
        self.close_table(set, start);
    }

    #[inline]
    fn tabulate_pair(&mut self, shelf: Shelf, split: Split, small: Id, large: Id) {
        let (a, b) = (self.graph[small].clone(), self.graph[large].clone());
        let allows = |join: Join| join.demand(split, a.roles).is_some_and(|d| b.roles.include(d));
        let way = |join| Way { join, small, large };
        if allows(Join::SUM) {
            self.file(shelf, way(Join::SUM), a.value.plus(b.value));
            let gap = b.value.minus(a.value);
            let turned = gap.is_some_and(|gap| gap.signum() < 0);
            let join = if turned { Join::SMALL_MINUS_LARGE } else { Join::LARGE_MINUS_SMALL };
            self.file(shelf, way(join), gap.map(N::size));
        }
        if allows(Join::PRODUCT) {
            self.file(shelf, way(Join::PRODUCT), a.value.times(b.value));
        }
        if allows(Join::SMALL_OVER_LARGE) {
            self.file(shelf, way(Join::SMALL_OVER_LARGE), a.value.over(b.value));
        }
        if allows(Join::LARGE_OVER_SMALL) {
            self.file(shelf, way(Join::LARGE_OVER_SMALL), b.value.over(a.value));
        }
        if self.ops.has_extras() {
            self.tabulate_extras(shelf, &extras::BINARY, small, large);
        }
    }

    #[inline(always)]
    fn file(&mut self, shelf: Shelf, way: Way, value: Option<N>) {
        if let Some(value) = value {
            self.graph.add_way(shelf, value, way);
        }
    }

    #[cold]
    fn tabulate_extras(&mut self, shelf: Shelf, ops: &[Op], small: Id, large: Id) {
        for (join, value) in extras::joins(ops, self.ops, &self.graph[small], &self.graph[large]) {
            self.graph.add_way(shelf, value, Way { join, small, large });
        }
    }

    /// Ends the table begun at `start` with what `√` and `!` make of its values.
    fn close_table(&mut self, set: Set, start: Id) {
        if self.ops.has_extras() {
            let mut newest = start..self.graph.len();
            for _ in 0..MAX_UNARY_IN_A_ROW {
                for operand in newest.clone() {
                    self.tabulate_extras(Shelf::table(set), &extras::UNARY, operand, operand);
                }
                newest = newest.end..self.graph.len();
            }
        }
        self.subsets[set].table = start..self.graph.len();
    }

    /// An entry with every way for `set` to make `wanted` that could meet `demand`.
    #[inline(always)]
    fn work_back(&mut self, set: Set, wanted: N, demand: Roles, unary_left: u8) -> Option<Id> {
        let shelf = Shelf::answers(set, demand, unary_left);
        let mut answer = self.graph.find(shelf, wanted);
        if answer.is_none() && !self.halted {
            let sink = &mut |finder: &mut Self, way| {
                answer = Some(finder.graph.add_way(shelf, wanted, way));
            };
            self.each_across(self.cuts(set), wanted, demand, sink);
            if self.ops.has_extras() {
                self.each_unary(set, wanted, unary_left, sink);
            }
        }
        answer
    }

    /// Sends `sink` every way to make `wanted` that ends in `√` or `!`.
    pub fn each_unary(&mut self, set: Set, wanted: N, unary_left: u8, sink: Sink<N>) {
        for op in extras::UNARY {
            if unary_left > 0
                && self.ops.contains(op)
                && let Some(value) = extras::unary_operand(op, wanted)
                && let Some(operand) = self.work_back(set, value, Roles::NONE, unary_left - 1)
            {
                self.each_extra(&[op], operand, operand, wanted, sink);
            }
        }
    }

    /// Sends `sink` every way to make `wanted` that joins the halves of one of `cuts`, leaving out
    /// operations whose result cannot meet `demand`.
    pub fn each_across(&mut self, cuts: Range<usize>, wanted: N, demand: Roles, sink: Sink<N>) {
        let joins = Joins::meeting(demand);
        for cut in cuts {
            let split = self.splits[cut];
            let is_tabled = self.has_table(split.large);
            for small in self.subsets[split.small].table.clone() {
                let known = self.graph[small].value;
                let mut hopeful = joins.allowed(split, self.graph[small].roles);
                // Nearly every look-up misses, so all are first tried at once, and without proof.
                if is_tabled {
                    let shelf = Shelf::table(split.large);
                    hopeful =
                        hopeful.needing(known, wanted, |value| self.graph.may_hold(shelf, value));
                }
                for join in hopeful {
                    self.seek(split, small, join, wanted, sink);
                }
                if known.is_zero() && wanted.is_zero() && joins.has_products() {
                    self.each_with_zero(small, split.large, sink);
                }
                if self.ops.has_extras() {
                    self.each_by_extras(small, split.large, wanted, sink);
                }
            }
        }
    }

    /// Sends `sink` the way that `join` gives, if the larger half has the value that it needs.
    #[inline(never)]
    fn seek(&mut self, split: Split, small: Id, join: Join, wanted: N, sink: Sink<N>) {
        if let Some(demand) = join.demand(split, self.graph[small].roles)
            && let Some((join, needed)) = join.needs(self.graph[small].value, wanted)
            && let Some(large) = self.partner(split.large, needed, demand)
            && self.graph[large].roles.include(demand)
        {
            sink(self, Way { join, small, large });
            // `a + 0` and `a − 0` need the same value.
            if join == Join::SUM && needed.is_zero() && !wanted.is_zero() {
                sink(self, Way { join: Join::SMALL_MINUS_LARGE, small, large });
            }
        }
    }

    #[inline(always)]
    fn partner(&mut self, set: Set, needed: N, demand: Roles) -> Option<Id> {
        if self.has_table(set) {
            self.graph.find(Shelf::table(set), needed)
        } else {
            self.work_back(set, needed, demand, MAX_UNARY_IN_A_ROW)
        }
    }

    /// `0 × x` and `0 ÷ x`, for every `x` that `set` makes.
    #[cold]
    fn each_with_zero(&mut self, small: Id, set: Set, sink: Sink<N>) {
        for large in self.table(set) {
            sink(self, Way { join: Join::PRODUCT, small, large });
            if !self.graph[large].value.is_zero() {
                sink(self, Way { join: Join::SMALL_OVER_LARGE, small, large });
            }
        }
    }

    #[cold]
    fn each_by_extras(&mut self, small: Id, set: Set, wanted: N, sink: Sink<N>) {
        if !extras::BINARY.iter().any(|&op| self.ops.contains(op)) {
            return;
        }
        let Some(sizes) = extras::other_operands(self.graph[small].value, wanted) else {
            for large in self.table(set) {
                self.each_extra(&extras::BINARY, small, large, wanted, sink);
            }
            return;
        };
        for size in sizes {
            if let Some(large) = self.partner(set, size, Roles::NONE) {
                self.each_extra(&extras::BINARY, small, large, wanted, sink);
            }
        }
    }

    /// Sends `sink` each way that one of `ops` makes `wanted` from two entries.
    fn each_extra(&mut self, ops: &[Op], small: Id, large: Id, wanted: N, sink: Sink<N>) {
        for (join, value) in extras::joins(ops, self.ops, &self.graph[small], &self.graph[large]) {
            if value == wanted {
                sink(self, Way { join, small, large });
            }
        }
    }
}
