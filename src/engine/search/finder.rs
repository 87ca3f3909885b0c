//! Finds every way to make a wanted value from a set of cards.
//!
//! Sets of up to half the hand get a table of all their values, built forwards from smaller ones. A
//! larger set is worked backwards. Cut it in two; for each value `a` of the smaller half, the other
//! half must be worth `|t − a|`, `t + a`, `t ÷ a`, `a ÷ t` or `t × a`. That is one look-up if the
//! half has a table, and the same question again if not. Where no single value is needed (`0 × x`),
//! the half gets a table after all, and every value in it is taken.

use std::ops::Range;

use super::extras::{self, MAX_UNARY_IN_A_ROW};
use super::graph::{Entry, Graph, Shelf, Way};
use super::hand::{Hand, Set, Split};
use super::join::{Join, Roles};
use super::joins::Joins;
use super::number::Number;
use super::signs::Signs;
use super::table::Id;
use crate::engine::{Op, OpSet};

/// Room for the entries and the halves of a hand of each size.
const EXPECTED: [(usize, usize); 8] =
    [(0, 0), (16, 0), (16, 1), (32, 8), (256, 40), (1_024, 256), (4_096, 2_048), (32_768, 8_192)];

/// A question with no more halves than this is quicker to ask again than to note as a dead end.
const FEW_HALVES: usize = 4;

/// Receives each way as it is found.
pub type Sink<'a, N> = &'a mut dyn FnMut(&mut Finder<N>, Way);

pub struct Finder<N> {
    pub graph: Graph<N>,
    pub hand: Hand,
    /// Set to make the search wind up at once.
    pub halted: bool,
    ops: OpSet,
    pub halves: Vec<Half<N>>,
    subsets: Vec<Subset>,
}

#[derive(Clone, Default)]
struct Subset {
    /// Its stretch of [`Finder::halves`].
    halves: Range<usize>,
    /// Its entries. Empty while it has no table.
    table: Range<Id>,
}

/// One value of the smaller half of a cut, with all that the inner loops ask about it.
#[derive(Clone, Copy)]
pub struct Half<N> {
    value: N,
    entry: Id,
    roles: Roles,
    pub split: Split,
    /// The joins that it can take part in.
    joins: Joins,
    /// Whether the larger half has had a table from the start.
    faces_table: bool,
}

impl<N: Number> Finder<N> {
    /// The four basic operations are always searched, whatever `ops` says, since the rules decide
    /// which expressions are listed and not which are the same.
    pub fn new(sorted: &[N], ops: OpSet) -> Finder<N> {
        let (hand, (entries, halves)) = (Hand::new(sorted), EXPECTED[sorted.len()]);
        let mut finder = Finder {
            graph: Graph::with_capacity(entries),
            hand,
            halted: false,
            ops,
            halves: Vec::with_capacity(halves),
            subsets: vec![Subset::default(); hand.all + 1],
        };
        let largest_table = sorted.len().div_ceil(2) as u32;
        // A set comes after all its subsets.
        for set in hand.sets() {
            if set.is_power_of_two() {
                let start = finder.graph.len();
                finder.graph.add_card(set, sorted[set.ilog2() as usize]);
                finder.close_table(set, start);
                continue;
            }
            finder.list_halves(set);
            if set.count_ones() <= largest_table {
                finder.tabulate(set);
            }
        }
        finder
    }

    fn list_halves(&mut self, set: Set) {
        let start = self.halves.len();
        self.hand.each_split(set, |split| {
            let faces_table = !self.subsets[split.large].table.is_empty();
            for entry in self.subsets[split.small].table.clone() {
                let Entry { value, roles, .. } = self.graph[entry];
                let joins = Joins::open_to(split, roles, value.is_zero());
                self.halves.push(Half { value, entry, roles, split, joins, faces_table });
            }
        });
        self.subsets[set].halves = start..self.halves.len();
    }

    /// Where [`Finder::halves`] has each value of the smaller half of each cut of `set`.
    pub fn halves_of(&self, set: Set) -> Range<usize> {
        self.subsets[set].halves.clone()
    }

    pub fn has_table(&self, set: Set) -> bool {
        !self.subsets[set].table.is_empty()
    }

    /// Every value of `set`.
    pub fn table(&mut self, set: Set) -> Range<Id> {
        if !self.has_table(set) {
            for half in self.halves_of(set) {
                self.table(self.halves[half].split.large);
            }
            self.tabulate(set);
        }
        self.subsets[set].table.clone()
    }

    /// Every half of `set` must have its table, so that the entries of this one lie together.
    fn tabulate(&mut self, set: Set) {
        let start = self.graph.len();
        for half in self.halves_of(set) {
            let half = self.halves[half];
            for large in self.subsets[half.split.large].table.clone() {
                self.tabulate_pair(Shelf::table(set), half, large);
            }
        }
        self.close_table(set, start);
    }

    #[inline]
    fn tabulate_pair(&mut self, place: Shelf, half: Half<N>, large: Id) {
        let (Half { value: a, entry: small, split, roles, .. }, b) =
            (half, self.graph[large].value);
        let offered = self.graph[large].roles;
        let allows = |join: Join| join.demand(split, roles).is_some_and(|d| offered.include(d));
        let way = |join| Way { join, small, large };
        if allows(Join::SUM) {
            self.file(place, way(Join::SUM), a.plus(b));
            let gap = b.minus(a);
            let turned = gap.is_some_and(|gap| gap.signum() < 0);
            let join = if turned { Join::SMALL_MINUS_LARGE } else { Join::LARGE_MINUS_SMALL };
            self.file(place, way(join), gap.map(N::size));
        }
        if allows(Join::PRODUCT) {
            self.file(place, way(Join::PRODUCT), a.times(b));
        }
        if allows(Join::SMALL_OVER_LARGE) {
            self.file(place, way(Join::SMALL_OVER_LARGE), a.over(b));
        }
        if allows(Join::LARGE_OVER_SMALL) {
            self.file(place, way(Join::LARGE_OVER_SMALL), b.over(a));
        }
        if self.ops.has_extras() {
            self.tabulate_extras(place, &extras::BINARY, small, large);
        }
    }

    #[cfg_attr(not(feature = "page"), inline(always))]
    fn file(&mut self, place: Shelf, way: Way, value: Option<N>) {
        if let Some(value) = value {
            self.graph.add_way(place, value, way);
        }
    }

    #[cold]
    fn tabulate_extras(&mut self, place: Shelf, ops: &[Op], small: Id, large: Id) {
        for (join, value) in extras::joins(ops, self.ops, &self.graph[small], &self.graph[large]) {
            self.graph.add_way(place, value, Way { join, small, large });
        }
    }

    /// Ends the table begun at `start` with what `√` and `!` make of its values.
    #[inline]
    fn close_table(&mut self, set: Set, start: Id) {
        if self.ops.has_extras() {
            self.tabulate_unary(set, start);
        }
        self.subsets[set].table = start..self.graph.len();
    }

    /// Goes in rounds, since a result can be an operand: a new value, or the positive of one that
    /// was so far only negative, as `√((−2)^8)` is of `8 × −2`.
    #[cold]
    fn tabulate_unary(&mut self, set: Set, start: Id) {
        let mut taken = Vec::new();
        for _ in 0..MAX_UNARY_IN_A_ROW {
            let entries = start..self.graph.len();
            taken.resize(entries.len(), false);
            let is_ready = |&id: &Id| {
                let Entry { value, signs, .. } = self.graph[id];
                (signs.plain() || value.is_zero())
                    && !std::mem::replace(&mut taken[(id - start) as usize], true)
            };
            for operand in entries.filter(is_ready).collect::<Vec<_>>() {
                self.tabulate_extras(Shelf::table(set), &extras::UNARY, operand, operand);
            }
        }
    }

    /// An entry with every way for `set` to make `wanted` that could meet `demand`.
    #[cfg_attr(not(feature = "page"), inline(always))]
    fn work_back(&mut self, set: Set, wanted: N, demand: Roles, unary_left: u8) -> Option<Id> {
        let place = Shelf::answers(set, demand, unary_left);
        if let Some(known) = self.graph.find(place, wanted) {
            return (self.graph[known].signs != Signs::NONE).then_some(known);
        }
        let mut answer = None;
        let sink =
            &mut |finder: &mut Self, way| answer = Some(finder.graph.add_way(place, wanted, way));
        self.each_across(self.halves_of(set), wanted, self.joins(demand, wanted), sink);
        if self.ops.has_extras() {
            self.each_unary(set, wanted, unary_left, sink);
        }
        if answer.is_none() && self.halves_of(set).len() > FEW_HALVES {
            self.graph.add_dead_end(place, wanted);
        }
        answer
    }

    /// The joins to try for a result that is worth `wanted` and meets `demand`.
    #[inline]
    pub fn joins(&self, demand: Roles, wanted: N) -> Joins {
        Joins::meeting(demand, wanted.is_zero(), self.ops.has_extras())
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

    /// Sends `sink` every way that `joins` make `wanted` from one of `halves` and the rest of its cut.
    #[inline(never)]
    pub fn each_across(&mut self, halves: Range<usize>, wanted: N, joins: Joins, sink: Sink<N>) {
        let mut next = halves.start;
        while let Some((at, hopeful)) = self.next_hopeful(next..halves.end, wanted, joins) {
            self.follow(at, hopeful, wanted, sink);
            next = at + 1;
        }
    }

    /// The first of `halves` with a join whose partner may exist. The search spends most of its time
    /// here, so this only glances at the tables, and calls nothing.
    #[cfg_attr(not(feature = "page"), inline(always))]
    fn next_hopeful(
        &self,
        halves: Range<usize>,
        wanted: N,
        joins: Joins,
    ) -> Option<(usize, Joins)> {
        self.halves[halves.clone()].iter().zip(halves).find_map(|(half, at)| {
            let mut hopeful = joins & half.joins;
            if half.faces_table {
                let place = Shelf::table(half.split.large);
                hopeful =
                    hopeful.needing(half.value, wanted, |value| self.graph.may_hold(place, value));
            }
            (!hopeful.is_empty()).then_some((at, hopeful))
        })
    }

    /// Sends `sink` the ways that `joins` give, where the larger half has the value that they need.
    #[inline]
    fn follow(&mut self, half: usize, joins: Joins, wanted: N, sink: Sink<N>) {
        let Half { value, entry: small, roles, split, .. } = self.halves[half];
        for join in joins.singles() {
            if let Some(demand) = join.demand(split, roles)
                && let Some((join, needed)) = join.needs(value, wanted)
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
        if joins.has(Joins::WITH_ZERO) && !self.halted {
            self.each_with_zero(small, split.large, sink);
        }
        if joins.has(Joins::EXTRAS) && !self.halted {
            self.each_by_extras(small, split.large, wanted, sink);
        }
    }

    #[cfg_attr(not(feature = "page"), inline(always))]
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
