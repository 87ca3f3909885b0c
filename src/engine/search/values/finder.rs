//! Works forwards: tabulates every value of a set of cards, from the tables of its halves.
//!
//! Sets of up to half the hand get a table at once. A larger set gets one only on request, since
//! working backwards from one wanted value is far cheaper.

use std::ops::Range;

use super::candidates::Candidates;
use super::extras::{self, MAX_UNARY_IN_A_ROW};
use super::graph::{Graph, Section, Subtotal, Way};
use super::hand::{CardSet, Hand};
use super::join::Join;
use super::known_half::KnownHalf;
use crate::engine::search::common::{Id, Number};
use crate::engine::{Op, OpSet};

/// How many subtotals and known halves to allocate for, by the number of cards.
const CAPACITIES: [(usize, usize); 8] =
    [(0, 0), (16, 0), (16, 1), (32, 8), (256, 40), (1_024, 256), (4_096, 2_048), (32_768, 8_192)];

pub struct Finder<N> {
    pub graph: Graph<N>,
    pub hand: Hand,
    /// Set to make the search wind up at once.
    pub halted: bool,
    pub(super) ops: OpSet,
    pub known_halves: Vec<KnownHalf<N>>,
    ranges: Vec<SetRanges>,
}

/// Where the records of one set lie.
#[derive(Clone, Default)]
struct SetRanges {
    /// Its stretch of [`Finder::known_halves`].
    known_halves: Range<usize>,
    /// Its subtotals. Empty while it has no table.
    table: Range<Id>,
}

impl<N: Number> Finder<N> {
    /// The four basic operations are always searched, whatever `ops` says, since the rules decide
    /// which expressions are listed and not which are the same.
    pub fn new(sorted: &[N], ops: OpSet) -> Finder<N> {
        let (hand, (subtotals, halves)) = (Hand::new(sorted), CAPACITIES[sorted.len()]);
        let mut finder = Finder {
            graph: Graph::with_capacity(subtotals),
            hand,
            halted: false,
            ops,
            known_halves: Vec::with_capacity(halves),
            ranges: vec![SetRanges::default(); hand.all + 1],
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
            finder.list_known_halves(set);
            if set.count_ones() <= largest_table {
                finder.tabulate(set);
            }
        }
        finder
    }

    fn list_known_halves(&mut self, set: CardSet) {
        let start = self.known_halves.len();
        self.hand.each_cut(set, |cut| {
            let large_has_table = !self.ranges[cut.large].table.is_empty();
            for subtotal in self.ranges[cut.small].table.clone() {
                let Subtotal { value, roles, .. } = self.graph[subtotal];
                let candidates = Candidates::open_to(cut, roles, value.is_zero());
                self.known_halves.push(KnownHalf {
                    value,
                    subtotal,
                    roles,
                    cut,
                    candidates,
                    large_has_table,
                });
            }
        });
        self.ranges[set].known_halves = start..self.known_halves.len();
    }

    /// Where [`Finder::known_halves`] has each value of the smaller half of each cut of `set`.
    pub fn known_halves_of(&self, set: CardSet) -> Range<usize> {
        self.ranges[set].known_halves.clone()
    }

    pub fn has_table(&self, set: CardSet) -> bool {
        !self.ranges[set].table.is_empty()
    }

    /// Every value of `set`.
    pub fn table(&mut self, set: CardSet) -> Range<Id> {
        if !self.has_table(set) {
            for half in self.known_halves_of(set) {
                self.table(self.known_halves[half].cut.large);
            }
            self.tabulate(set);
        }
        self.ranges[set].table.clone()
    }

    /// Every half of `set` must have its table, so that the subtotals of this one lie together.
    fn tabulate(&mut self, set: CardSet) {
        let start = self.graph.len();
        for half in self.known_halves_of(set) {
            let half = self.known_halves[half];
            for large in self.ranges[half.cut.large].table.clone() {
                self.tabulate_pair(Section::table(set), half, large);
            }
        }
        self.close_table(set, start);
    }

    #[inline]
    fn tabulate_pair(&mut self, section: Section, half: KnownHalf<N>, large: Id) {
        let (KnownHalf { value: a, subtotal: small, cut, roles, .. }, b) =
            (half, self.graph[large].value);
        let offered = self.graph[large].roles;
        let allows = |join: Join| join.demand(cut, roles).is_some_and(|d| offered.include(d));
        let way = |join| Way { join, small, large };
        if allows(Join::SUM) {
            self.record(section, way(Join::SUM), a.plus(b));
            let gap = b.minus(a);
            let turned = gap.is_some_and(|gap| gap.signum() < 0);
            let join = if turned { Join::SMALL_MINUS_LARGE } else { Join::LARGE_MINUS_SMALL };
            self.record(section, way(join), gap.map(N::magnitude));
        }
        if allows(Join::PRODUCT) {
            self.record(section, way(Join::PRODUCT), a.times(b));
        }
        if allows(Join::SMALL_OVER_LARGE) {
            self.record(section, way(Join::SMALL_OVER_LARGE), a.over(b));
        }
        if allows(Join::LARGE_OVER_SMALL) {
            self.record(section, way(Join::LARGE_OVER_SMALL), b.over(a));
        }
        if self.ops.has_extras() {
            self.tabulate_extras(section, &extras::BINARY, small, large);
        }
    }

    #[cfg_attr(not(feature = "page"), inline(always))]
    fn record(&mut self, section: Section, way: Way, value: Option<N>) {
        if let Some(value) = value {
            self.graph.add_way(section, value, way);
        }
    }

    #[cold]
    fn tabulate_extras(&mut self, section: Section, ops: &[Op], small: Id, large: Id) {
        for (join, value) in extras::outcomes(ops, self.ops, &self.graph[small], &self.graph[large])
        {
            self.graph.add_way(section, value, Way { join, small, large });
        }
    }

    /// Ends the table begun at `start` with what `√` and `!` make of its values.
    #[inline]
    fn close_table(&mut self, set: CardSet, start: Id) {
        if self.ops.has_extras() {
            self.tabulate_unary(set, start);
        }
        self.ranges[set].table = start..self.graph.len();
    }

    /// Goes in rounds, since a result can be an operand: a new value, or the positive of one that
    /// was so far only negative, as `√((−2)^8)` is of `8 × −2`.
    #[cold]
    fn tabulate_unary(&mut self, set: CardSet, start: Id) {
        let mut taken = Vec::new();
        for _ in 0..MAX_UNARY_IN_A_ROW {
            let subtotals = start..self.graph.len();
            taken.resize(subtotals.len(), false);
            let is_ready = |&id: &Id| {
                let Subtotal { value, signs, .. } = self.graph[id];
                (signs.allows_plain() || value.is_zero())
                    && !std::mem::replace(&mut taken[(id - start) as usize], true)
            };
            for operand in subtotals.filter(is_ready).collect::<Vec<_>>() {
                self.tabulate_extras(Section::table(set), &extras::UNARY, operand, operand);
            }
        }
    }
}
