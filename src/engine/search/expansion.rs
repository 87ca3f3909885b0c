//! Turns the ways that the finder found into formulas.
//!
//! The formulas of a way pair those of its two entries, and an entry's are made when first needed
//! and then shared. The rule in [`join`](super::join) makes each formula once. Only equal cards and
//! extra operations can still repeat one, and fingerprints catch those.

use std::ops::{ControlFlow, Range};

use super::cost::Cost;
use super::extras::MAX_UNARY_IN_A_ROW;
use super::fingerprint;
use super::formula::{Arena, Node, Ref};
use super::graph::{Chain, Graph, Way};
use super::hand::{Hand, Set, Split};
use super::number::Number;
use super::table::{Id, Table};

/// Room for the formulas that a hand of each size usually needs.
const EXPECTED_NODES: [usize; 8] = [0, 8, 8, 16, 64, 512, 8_192, 8_192];

pub struct Expansion<N> {
    pub arena: Arena<N>,
    hand: Hand,
    has_extras: bool,
    seen: Table<()>,
}

impl<N: Number> Expansion<N> {
    pub fn new(hand: Hand, has_extras: bool) -> Expansion<N> {
        let arena = Arena::with_capacity(EXPECTED_NODES[hand.all.count_ones() as usize]);
        Expansion { arena, hand, has_extras, seen: Table::new() }
    }

    /// Whether this is the first time that `owner`, an entry or the list of solutions, meets a formula.
    #[cfg_attr(not(feature = "page"), inline(always))]
    pub fn is_new(&mut self, set: Set, node: Ref, owner: Option<Id>) -> bool {
        if !self.hand.has_repeats(set) && !self.has_extras {
            return true;
        }
        let salt = owner.map_or(0, |id| fingerprint::scramble(u64::from(id) + 1));
        self.seen.is_new(self.arena[node].shape ^ salt)
    }

    /// Where the formulas of an entry lie in the arena.
    #[cfg_attr(not(feature = "page"), inline(always))]
    pub fn formulas(&mut self, graph: &mut Graph<N>, id: Id) -> Range<u32> {
        if graph[id].formulas.end == 0 {
            graph[id].formulas = self.expand(graph, id);
        }
        graph[id].formulas.clone()
    }

    #[inline(never)]
    fn expand(&mut self, graph: &mut Graph<N>, id: Id) -> Range<u32> {
        let (value, set, ways) = (graph[id].value.tidied(), graph[id].set.into(), graph[id].ways);
        if ways == Chain::EMPTY {
            let card = self.arena.push(Node::card(value.negated_if(!graph[id].signs.plain())));
            return card.alone();
        }
        // The operands first, so that this entry's formulas lie together.
        let mut chain = ways;
        while let Some(way) = graph.next_way(&mut chain) {
            self.formulas(graph, way.small);
            self.formulas(graph, way.large);
        }
        let start = self.arena.len() as u32;
        let mut chain = ways;
        while let Some(way) = graph.next_way(&mut chain) {
            let _ = self.each_formula(graph, way, value, |this, node| {
                if !this.is_new(set, node, Some(id)) {
                    this.arena.truncate(node.index());
                }
                ControlFlow::Continue(())
            });
        }
        start..self.arena.len() as u32
    }

    /// Adds each formula of a way to make `value` to the arena, and shows it to `visit`.
    #[inline]
    pub fn each_formula(
        &mut self,
        graph: &mut Graph<N>,
        way: Way,
        value: N,
        mut visit: impl FnMut(&mut Self, Ref) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Way { join, small, large } = way;
        let split = Split { small: graph[small].set.into(), large: graph[large].set.into() };
        let (smalls, larges) = (self.formulas(graph, small), self.formulas(graph, large));
        let (value, toll) = (value.negated_if(join.negative), Cost::toll(join.op, value));
        for small in smalls.map(Ref::to) {
            let Some(demand) = join.demand(split, self.arena[small].roles) else { continue };
            let partners = if !join.op.is_unary() {
                larges.clone()
            } else if self.unary_in_a_row(small) < MAX_UNARY_IN_A_ROW {
                small.alone()
            } else {
                continue;
            };
            for large in partners.map(Ref::to) {
                let recipe = join.recipe(small, large);
                if self.arena[large].roles.include(demand)
                    && let Some(node) = self.arena.make(recipe, value)
                {
                    let cost = Cost::of(&self.arena, recipe);
                    (self.arena[node].cost, self.arena[node].toll) = (cost, toll);
                    visit(self, node)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn unary_in_a_row(&self, node: Ref) -> u8 {
        let recipe = self.arena[node].recipe.filter(|recipe| recipe.op.is_unary());
        recipe.map_or(0, |recipe| 1 + self.unary_in_a_row(recipe.left))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::super::finder::Finder;
    use super::super::number::Wide;
    use super::*;
    use crate::engine::{OpSet, Rational};

    /// OEIS A140606 counts the algebraically different formulas over so many letters.
    #[test]
    fn each_formula_is_made_exactly_once() {
        let unrelated = [53, 367, 1_013, 7_919, 9_973, 104_729]
            .map(|card| Wide::from_rational(Rational::from(card)));
        for (letters, expected) in (1..).zip([1, 6, 68, 1_170, 27_142, 793_002]) {
            let mut finder = Finder::<Wide>::new(&unrelated[..letters], OpSet::BASIC);
            let mut expansion = Expansion::new(finder.hand, false);
            let entries = finder.table(finder.hand.all);
            let nodes: Vec<u32> =
                entries.flat_map(|id| expansion.formulas(&mut finder.graph, id)).collect();
            let arena = expansion.arena;
            let signed = nodes.into_iter().map(Ref::to).flat_map(|node| [node, -node]);
            let formulas = signed.filter(|&node| arena.signs(node).plain());
            let names: Vec<u64> = formulas.map(|node| arena.fingerprint(node)).collect();
            assert_eq!(names.len(), expected);
            assert_eq!(names.iter().collect::<HashSet<_>>().len(), expected);
        }
    }
}
