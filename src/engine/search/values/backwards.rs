//! Works backwards: finds every way to make a wanted value `t` from a set that has no table.
//!
//! Cut the set in two. For each value `a` of the smaller half, the larger must be worth `|t − a|`,
//! `t + a`, `t ÷ a`, `a ÷ t` or `t × a`. That is one look-up if it has a table, and the same
//! question again if not. Where any value will do (`0 × x`), it gets a table after all.

use std::ops::Range;

use super::candidates::Candidates;
use super::extras::{self, MAX_UNARY_IN_A_ROW};
use super::finder::Finder;
use super::graph::{Section, Way};
use super::hand::CardSet;
use super::join::Join;
use super::known_half::KnownHalf;
use super::roles::Roles;
use super::signs::Signs;
use crate::engine::Op;
use crate::engine::search::common::{Id, Number};

/// With no more known halves than this, asking again is quicker than noting a dead end.
const FEW_HALVES: usize = 4;

/// Receives each way as it is found.
pub type WaySink<'a, N> = &'a mut dyn FnMut(&mut Finder<N>, Way);

impl<N: Number> Finder<N> {
    /// A subtotal with every way for `set` to make `wanted` that could meet `demand`.
    #[cfg_attr(not(feature = "page"), inline(always))]
    fn work_back(&mut self, set: CardSet, wanted: N, demand: Roles, unary_left: u8) -> Option<Id> {
        let section = Section::answers(set, demand, unary_left);
        if let Some(known) = self.graph.find(section, wanted) {
            return (self.graph[known].signs != Signs::NONE).then_some(known);
        }
        let mut answer = None;
        let sink =
            &mut |finder: &mut Self, way| answer = Some(finder.graph.add_way(section, wanted, way));
        self.each_binary(self.known_halves_of(set), wanted, self.candidates(demand, wanted), sink);
        if self.ops.has_extras() {
            self.each_unary(set, wanted, unary_left, sink);
        }
        if answer.is_none() && self.known_halves_of(set).len() > FEW_HALVES {
            self.graph.add_dead_end(section, wanted);
        }
        answer
    }

    /// The joins to try for a result that is worth `wanted` and meets `demand`.
    #[inline]
    pub fn candidates(&self, demand: Roles, wanted: N) -> Candidates {
        Candidates::meeting(demand, wanted.is_zero(), self.ops.has_extras())
    }

    /// Sends `sink` every way to make `wanted` that ends in `√` or `!`.
    pub fn each_unary(&mut self, set: CardSet, wanted: N, unary_left: u8, sink: WaySink<N>) {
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

    /// Sends `sink` every way that `candidates` make `wanted` from one of `halves` and a partner.
    #[inline(never)]
    pub fn each_binary(
        &mut self,
        halves: Range<usize>,
        wanted: N,
        candidates: Candidates,
        sink: WaySink<N>,
    ) {
        let mut next = halves.start;
        while let Some((at, hopeful)) = self.next_hopeful(next..halves.end, wanted, candidates) {
            self.follow(at, hopeful, wanted, sink);
            next = at + 1;
        }
    }

    /// The first of `halves` with a join whose partner may exist. The search spends most of its
    /// time here, so this only glances at the tables, and calls nothing.
    #[cfg_attr(not(feature = "page"), inline(always))]
    fn next_hopeful(
        &self,
        halves: Range<usize>,
        wanted: N,
        candidates: Candidates,
    ) -> Option<(usize, Candidates)> {
        self.known_halves[halves.clone()].iter().zip(halves).find_map(|(half, at)| {
            let mut hopeful = candidates & half.candidates;
            if half.large_has_table {
                let section = Section::table(half.cut.large);
                hopeful = hopeful
                    .needing(half.value, wanted, |value| self.graph.may_hold(section, value));
            }
            (!hopeful.is_empty()).then_some((at, hopeful))
        })
    }

    /// Sends `sink` the ways that `candidates` give, where the larger half has the value needed.
    #[inline]
    fn follow(&mut self, half: usize, candidates: Candidates, wanted: N, sink: WaySink<N>) {
        let KnownHalf { value, subtotal: small, roles, cut, .. } = self.known_halves[half];
        for join in candidates.singles() {
            if let Some(demand) = join.demand(cut, roles)
                && let Some((join, needed)) = join.needs(value, wanted)
                && let Some(large) = self.partner(cut.large, needed, demand)
                && self.graph[large].roles.include(demand)
            {
                sink(self, Way { join, small, large });
                // `a + 0` and `a − 0` need the same value.
                if join == Join::SUM && needed.is_zero() && !wanted.is_zero() {
                    sink(self, Way { join: Join::SMALL_MINUS_LARGE, small, large });
                }
            }
        }
        if candidates.has(Candidates::WITH_ZERO) && !self.halted {
            self.each_with_zero(small, cut.large, sink);
        }
        if candidates.has(Candidates::EXTRAS) && !self.halted {
            self.each_by_extras(small, cut.large, wanted, sink);
        }
    }

    #[cfg_attr(not(feature = "page"), inline(always))]
    fn partner(&mut self, set: CardSet, needed: N, demand: Roles) -> Option<Id> {
        if self.has_table(set) {
            self.graph.find(Section::table(set), needed)
        } else {
            self.work_back(set, needed, demand, MAX_UNARY_IN_A_ROW)
        }
    }

    /// `0 × x` and `0 ÷ x`, for every `x` that `set` makes.
    #[cold]
    fn each_with_zero(&mut self, small: Id, set: CardSet, sink: WaySink<N>) {
        for large in self.table(set) {
            sink(self, Way { join: Join::PRODUCT, small, large });
            if !self.graph[large].value.is_zero() {
                sink(self, Way { join: Join::SMALL_OVER_LARGE, small, large });
            }
        }
    }

    #[cold]
    fn each_by_extras(&mut self, small: Id, set: CardSet, wanted: N, sink: WaySink<N>) {
        if !extras::BINARY.iter().any(|&op| self.ops.contains(op)) {
            return;
        }
        let Some(magnitudes) = extras::other_operands(self.graph[small].value, wanted) else {
            for large in self.table(set) {
                self.each_extra(&extras::BINARY, small, large, wanted, sink);
            }
            return;
        };
        for magnitude in magnitudes {
            if let Some(large) = self.partner(set, magnitude, Roles::NONE) {
                self.each_extra(&extras::BINARY, small, large, wanted, sink);
            }
        }
    }

    /// Sends `sink` each way that one of `ops` makes `wanted` from two subtotals.
    fn each_extra(&mut self, ops: &[Op], small: Id, large: Id, wanted: N, sink: WaySink<N>) {
        for (join, value) in extras::outcomes(ops, self.ops, &self.graph[small], &self.graph[large])
        {
            if value == wanted {
                sink(self, Way { join, small, large });
            }
        }
    }
}
