//! Turns the ways that the finder found into formulas.
//!
//! The formulas of a way pair those of its two subtotals, and a subtotal's are made when first
//! needed and then shared. The rule in `values/join.rs` makes each formula once. Only equal cards
//! and extra operations can still repeat one, and fingerprints catch those.

use std::ops::{ControlFlow, Range};

use super::arena::Arena;
use super::cost::Cost;
use super::node::Node;
use super::node_ref::NodeRef;
use super::recipe::{Kind, Recipe};
use crate::engine::search::common::{HashTable, Id, Number, fingerprint};
use crate::engine::search::values::extras::MAX_UNARY_IN_A_ROW;
use crate::engine::search::values::{CardSet, Cut, Graph, Hand, Way, WayList};

/// How many formulas a hand usually needs, by the number of cards.
const EXPECTED_NODES: [usize; 8] = [0, 8, 8, 16, 64, 512, 8_192, 8_192];

pub struct Expander<N> {
    pub arena: Arena<N>,
    hand: Hand,
    has_extras: bool,
    seen: HashTable<()>,
}

impl<N: Number> Expander<N> {
    pub fn new(hand: Hand, has_extras: bool) -> Expander<N> {
        let arena = Arena::with_capacity(EXPECTED_NODES[hand.all.count_ones() as usize]);
        Expander { arena, hand, has_extras, seen: HashTable::new() }
    }

    /// Whether a formula is new to `owner`: a subtotal, or for `None` the list of solutions.
    #[cfg_attr(not(feature = "page"), inline(always))]
    pub fn is_new(&mut self, set: CardSet, node: NodeRef, owner: Option<Id>) -> bool {
        if !self.hand.has_repeats(set) && !self.has_extras {
            return true;
        }
        let salt = owner.map_or(0, |id| fingerprint::scramble(u64::from(id) + 1));
        self.seen.is_new(self.arena[node].unsigned_fingerprint ^ salt)
    }

    /// Where the formulas of a subtotal lie in the arena.
    #[cfg_attr(not(feature = "page"), inline(always))]
    pub fn formulas(&mut self, graph: &mut Graph<N>, id: Id) -> Range<u32> {
        if graph[id].formulas.end == 0 {
            graph[id].formulas = self.expand(graph, id);
        }
        graph[id].formulas.clone()
    }

    #[inline(never)]
    fn expand(&mut self, graph: &mut Graph<N>, id: Id) -> Range<u32> {
        let (value, set, ways) =
            (graph[id].value.simplified(), graph[id].set.into(), graph[id].ways);
        if ways == WayList::EMPTY {
            let card =
                self.arena.push(Node::card(value.negated_if(!graph[id].signs.allows_plain())));
            return card.alone();
        }
        // The operands first, so that this subtotal's formulas lie together.
        let mut remaining = ways;
        while let Some(way) = graph.next_way(&mut remaining) {
            self.formulas(graph, way.small);
            self.formulas(graph, way.large);
        }
        let start = self.arena.len() as u32;
        let mut remaining = ways;
        while let Some(way) = graph.next_way(&mut remaining) {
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
        mut visit: impl FnMut(&mut Self, NodeRef) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Way { join, small, large } = way;
        let cut = Cut { small: graph[small].set.into(), large: graph[large].set.into() };
        let (smalls, larges) = (self.formulas(graph, small), self.formulas(graph, large));
        let (value, closing_cost) =
            (value.negated_if(join.negative), Cost::closing(join.op, value));
        let kind = Kind::of(join.op);
        for small in smalls.map(NodeRef::to) {
            let Some(demand) = join.demand(cut, self.arena[small].roles) else { continue };
            let partners = if !join.op.is_unary() {
                larges.clone()
            } else if self.unary_in_a_row(small) < MAX_UNARY_IN_A_ROW {
                small.alone()
            } else {
                continue;
            };
            for large in partners.map(NodeRef::to) {
                let recipe = Recipe::joining(join, small, large);
                if self.arena[large].roles.include(demand)
                    && let Some(node) = self.arena.make(recipe, value)
                {
                    let cost = Cost::of(recipe, |operand| self.arena[operand].cost_in(kind));
                    (self.arena[node].cost, self.arena[node].closing_cost) = (cost, closing_cost);
                    visit(self, node)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn unary_in_a_row(&self, node: NodeRef) -> u8 {
        let recipe = self.arena[node].recipe.filter(|recipe| recipe.op.is_unary());
        recipe.map_or(0, |recipe| 1 + self.unary_in_a_row(recipe.left))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::search::common::Wide;
    use crate::engine::search::values::Finder;
    use crate::engine::{OpSet, Rational};

    /// OEIS A140606 counts the algebraically different formulas over so many letters.
    #[test]
    fn each_formula_is_made_exactly_once() {
        let unrelated = [53, 367, 1_013, 7_919, 9_973, 104_729]
            .map(|card| Wide::from_rational(Rational::from(card)));
        for (letters, expected) in (1..).zip([1, 6, 68, 1_170, 27_142, 793_002]) {
            let mut finder = Finder::<Wide>::new(&unrelated[..letters], OpSet::BASIC);
            let mut expander = Expander::new(finder.hand, false);
            let subtotals = finder.table(finder.hand.all);
            let nodes: Vec<u32> =
                subtotals.flat_map(|id| expander.formulas(&mut finder.graph, id)).collect();
            let arena = expander.arena;
            let signed = nodes.into_iter().map(NodeRef::to).flat_map(|node| [node, -node]);
            let formulas = signed.filter(|&node| arena.signs(node).allows_plain());
            let names: Vec<u64> = formulas.map(|node| arena.fingerprint(node)).collect();
            assert_eq!(names.len(), expected);
            assert_eq!(names.iter().collect::<HashSet<_>>().len(), expected);
        }
    }
}
