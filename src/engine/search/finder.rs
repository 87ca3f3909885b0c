//! Finds every formula that makes a wanted value from a set of cards.
//!
//! Small sets get a table: all their formulas, indexed by value. A larger set is worked backwards.
//! Cut it in two; for each value `a` of the smaller half, the other half must be worth `|t − a|`,
//! `t + a`, `t ÷ a`, `a ÷ t` or `t × a`. That is one look-up if the half has a table, and the same
//! question again, remembered, if not. Where no single value is needed (`0 × x`), all are taken.
//!
//! Each formula is made once: of the parts of a run, the one with the lowest card is always joined
//! last. Only equal cards and extra operations can still repeat one, and fingerprints catch those.

use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::extras::{self, MAX_UNARY_IN_A_ROW};
use super::formula::{Arena, Kind, Node, Recipe, Ref};
use super::hand::{Hand, SETS, Set, Split};
use super::number::Number;
use crate::engine::{Op, OpSet, Rational};

/// Five cards have 16,000 formulas a set: dearer to list than to work backwards.
const LARGEST_TABLE: u32 = 4;
/// Ends a chain of formulas.
const END: u32 = u32::MAX;

/// Receives each formula as it is made.
pub type Sink<'a, N> = &'a mut dyn FnMut(&mut Finder<N>, Node<N>);

/// The ways to join a formula of the smaller half to one of the larger.
#[derive(Clone, Copy)]
enum Join {
    Sum,
    Difference,
    Product,
    SmallOverLarge,
    LargeOverSmall,
}

const JOINS: [Join; 5] =
    [Join::Sum, Join::Difference, Join::Product, Join::SmallOverLarge, Join::LargeOverSmall];

/// One formula may be needed for each of these, so each keeps its own record of repeats.
#[derive(Clone, Copy)]
pub enum Book {
    Lists,
    Lookups,
    Solutions,
}

/// Chains a stored formula to the next of the same cards and value.
#[derive(Clone, Copy)]
struct Link {
    next: u32,
    is_first: bool,
}

pub struct Finder<N> {
    pub arena: Arena<N>,
    pub hand: Hand,
    /// Set to make the search wind up at once.
    pub halted: bool,
    ops: OpSet,
    table_size: u32,
    /// Where all the formulas of a set lie in the arena, once they have been listed.
    listed: [Range<u32>; SETS],
    /// The first formula of each set and value: complete for tables, and a memo for larger sets.
    chains: FxHashMap<(u8, N), u32>,
    links: Vec<Link>,
    seen: FxHashSet<u64>,
}

impl<N: Number> Finder<N> {
    /// The four basic operations are always searched, whatever `ops` says, since the rules decide
    /// which expressions are listed and not which are the same.
    pub fn new(sorted: &[Rational], ops: OpSet) -> Finder<N> {
        let table_size = (sorted.len() as u32).saturating_sub(2).clamp(1, LARGEST_TABLE);
        let expected = [16, 16, 16, 32, 96, 1_024, 16_384, 32_768][sorted.len()];
        let mut finder = Finder {
            arena: Arena::with_capacity(expected),
            hand: Hand::new(sorted),
            halted: false,
            ops,
            table_size,
            listed: [const { 0..0 }; SETS],
            chains: FxHashMap::with_capacity_and_hasher(expected, FxBuildHasher),
            links: Vec::with_capacity(expected),
            seen: FxHashSet::default(),
        };
        for set in finder.hand.sets(1) {
            let start = finder.arena.len() as u32;
            finder.list(set, Node::card(sorted[set.ilog2() as usize]), MAX_UNARY_IN_A_ROW);
            finder.listed[set] = start..finder.arena.len() as u32;
        }
        for size in 2..=table_size {
            for set in finder.hand.sets(size) {
                finder.all(set);
            }
        }
        finder
    }

    pub fn has_table(&self, set: Set) -> bool {
        set.count_ones() <= self.table_size
    }

    pub fn into_arena(self) -> Arena<N> {
        self.arena
    }

    /// Whether this is the first time the formula is entered in `book`.
    pub fn is_new(&mut self, set: Set, node: &Node<N>, book: Book) -> bool {
        let may_repeat = self.hand.has_repeats(set) || self.ops.has_extras();
        !may_repeat || self.seen.insert(node.shape ^ book as u64)
    }

    fn store(&mut self, node: Node<N>, link: Link) -> u32 {
        self.links.push(link);
        self.arena.push(node).index() as u32
    }

    fn store_alone(&mut self, node: Node<N>) -> Ref {
        Ref::to(self.store(node, Link { next: END, is_first: false }) as usize)
    }

    /// Every formula of `set`.
    fn all(&mut self, set: Set) -> Range<u32> {
        if self.listed[set].is_empty() {
            for split in self.hand.splits(set) {
                self.all(split.small);
                self.all(split.large);
            }
            let start = self.arena.len() as u32;
            for split in self.hand.splits(set) {
                let sink =
                    &mut |finder: &mut Self, node| finder.list(set, node, MAX_UNARY_IN_A_ROW);
                for small in self.listed[split.small].clone() {
                    for large in self.listed[split.large].clone() {
                        for join in JOINS {
                            self.join(split, small, large, join, sink);
                        }
                        if self.ops.has_extras() {
                            self.join_by_extras(small, large, None, sink);
                        }
                    }
                }
            }
            self.listed[set] = start..self.arena.len() as u32;
        }
        self.listed[set].clone()
    }

    /// Adds a formula to the full list of its set, with what `√` and `!` make of it.
    fn list(&mut self, set: Set, node: Node<N>, unary_left: u8) {
        if !self.is_new(set, &node, Book::Lists) {
            return;
        }
        let index = self.arena.len() as u32;
        let mut link = Link { next: END, is_first: true };
        if self.has_table(set) {
            let first = *self.chains.entry((set as u8, node.value)).or_insert(index);
            if first != index {
                let next = std::mem::replace(&mut self.links[first as usize].next, index);
                link = Link { next, is_first: false };
            }
        }
        self.store(node, link);
        if unary_left > 0 && self.ops.has_extras() {
            for op in extras::UNARY {
                self.apply_unary(op, Ref::to(index as usize), &mut |finder, node| {
                    finder.list(set, node, unary_left - 1);
                });
            }
        }
    }

    /// The first formula of `set` that is worth `wanted`, or `END`.
    #[inline]
    fn lookup(&mut self, set: Set, wanted: N) -> u32 {
        match self.chains.get(&(set as u8, wanted)) {
            Some(&first) => first,
            None if self.has_table(set) => END,
            None => self.work_back_and_remember(set, wanted),
        }
    }

    fn work_back_and_remember(&mut self, set: Set, wanted: N) -> u32 {
        let mut first = END;
        self.each(set, wanted, MAX_UNARY_IN_A_ROW, &mut |finder, node| {
            if finder.is_new(set, &node, Book::Lookups) {
                first = finder.store(node, Link { next: first, is_first: false });
            }
        });
        self.chains.insert((set as u8, wanted), first);
        first
    }

    /// Sends `sink` every formula of a set with a table that is worth `wanted`.
    pub fn each_in_table(&mut self, set: Set, wanted: N, sink: Sink<N>) {
        let mut next = self.lookup(set, wanted);
        while next != END {
            sink(self, self.arena[Ref::to(next as usize)]);
            next = self.links[next as usize].next;
        }
    }

    fn each(&mut self, set: Set, wanted: N, unary_left: u8, sink: Sink<N>) {
        for split in self.hand.splits(set) {
            self.each_across(split, wanted, sink);
        }
        self.each_unary(set, wanted, unary_left, sink);
    }

    /// Sends `sink` every formula worth `wanted` that ends in `√` or `!`.
    pub fn each_unary(&mut self, set: Set, wanted: N, unary_left: u8, sink: Sink<N>) {
        for op in extras::UNARY {
            if unary_left > 0
                && self.ops.contains(op)
                && let Some(operand) = extras::unary_operand(op, wanted)
            {
                self.each(set, operand, unary_left - 1, &mut |finder, node| {
                    let operand = finder.store_alone(node);
                    finder.apply_unary(op, operand, sink);
                });
            }
        }
    }

    /// Sends `sink` every formula worth `wanted` whose last step joins the halves of `split`.
    pub fn each_across(&mut self, split: Split, wanted: N, sink: Sink<N>) {
        for first in self.listed[split.small].clone() {
            if self.halted {
                return;
            }
            if !self.links[first as usize].is_first {
                continue;
            }
            let known = self.arena[Ref::to(first as usize)].value;
            let mut needing = |finder: &mut Self, needed: Option<N>, join| {
                finder.each_pair(split, first, needed, &mut |finder, small, large| {
                    finder.join(split, small, large, join, sink);
                });
            };
            if let Some(gap) = wanted.plus(known.negated()) {
                if gap.signum() >= 0 {
                    needing(self, Some(gap), Join::Sum);
                }
                if gap.signum() <= 0 && !wanted.is_zero() {
                    needing(self, Some(gap.negated()), Join::Difference);
                }
            }
            needing(self, wanted.plus(known), Join::Difference);
            if !known.is_zero() {
                needing(self, wanted.over(known), Join::Product);
                needing(self, known.over(wanted), Join::SmallOverLarge);
                needing(self, wanted.times(known), Join::LargeOverSmall);
            } else if wanted.is_zero() {
                self.each_pair_with_any(split, first, &mut |finder, small, large| {
                    finder.join(split, small, large, Join::Product, sink);
                    finder.join(split, small, large, Join::SmallOverLarge, sink);
                });
            }
            if extras::BINARY.iter().any(|&op| self.ops.contains(op)) {
                self.each_across_by_extras(split, first, wanted, sink);
            }
        }
    }

    fn each_across_by_extras(&mut self, split: Split, first: u32, wanted: N, sink: Sink<N>) {
        let join = &mut |finder: &mut Self, small, large| {
            finder.join_by_extras(small, large, Some(wanted), sink);
        };
        match extras::other_operands(self.arena[Ref::to(first as usize)].value, wanted) {
            Some(sizes) => {
                sizes.into_iter().for_each(|size| self.each_pair(split, first, Some(size), join))
            }
            None => self.each_pair_with_any(split, first, join),
        }
    }

    /// Pairs the chain that starts at `first` with the larger half's formulas worth `needed`.
    #[inline]
    fn each_pair(
        &mut self,
        split: Split,
        first: u32,
        needed: Option<N>,
        visit: &mut impl FnMut(&mut Self, u32, u32),
    ) {
        let mut large = needed.map_or(END, |needed| self.lookup(split.large, needed));
        while large != END {
            self.each_pair_with(first, large, visit);
            large = self.links[large as usize].next;
        }
    }

    fn each_pair_with_any(
        &mut self,
        split: Split,
        first: u32,
        visit: &mut impl FnMut(&mut Self, u32, u32),
    ) {
        for large in self.all(split.large) {
            self.each_pair_with(first, large, visit);
        }
    }

    fn each_pair_with(
        &mut self,
        mut small: u32,
        large: u32,
        visit: &mut impl FnMut(&mut Self, u32, u32),
    ) {
        while small != END && !self.halted {
            visit(self, small, large);
            small = self.links[small as usize].next;
        }
    }

    /// Joins two formulas, unless the same result is made by another cut.
    #[inline]
    fn join(
        &mut self,
        split: Split,
        small: u32,
        large: u32,
        join: Join,
        sink: &mut (impl FnMut(&mut Self, Node<N>) + ?Sized),
    ) {
        let (small, large) = (Ref::to(small as usize), Ref::to(large as usize));
        let (op, left, right) = match join {
            Join::Sum => (Op::Add, small, large),
            Join::Difference => (Op::Add, small, -large),
            Join::Product => (Op::Mul, small, large),
            Join::SmallOverLarge => (Op::Div, small, large),
            Join::LargeOverSmall => (Op::Div, large, small),
        };
        let kind = if op == Op::Add { Kind::Sum } else { Kind::Product };
        let lowest_card = (split.small | split.large).trailing_zeros();
        let is_last_part = |set: Set, part: Ref| {
            // `a ÷ (b ÷ c)` is made as `a × (c ÷ b)`.
            let divides_twice = op == Op::Div && self.arena[right].divides;
            set.trailing_zeros() == lowest_card && self.arena[part].kind != kind && !divides_twice
        };
        if (is_last_part(split.small, small) || is_last_part(split.large, large))
            && let Some(node) = self.arena.make(Recipe { op, left, right })
        {
            sink(self, node);
        }
    }

    /// Tries each power, root and logarithm of two formulas, in both orders and with every sign.
    fn join_by_extras(&mut self, small: u32, large: u32, wanted: Option<N>, sink: Sink<N>) {
        let (small, large) = (Ref::to(small as usize), Ref::to(large as usize));
        let ops = self.ops;
        for op in extras::BINARY.into_iter().filter(|&op| ops.contains(op)) {
            for (a, b) in [(small, large), (small, -large), (-small, large), (-small, -large)] {
                for (left, right) in [(a, b), (b, a)] {
                    let made = self.arena.make(Recipe { op, left, right });
                    if let Some(node) =
                        made.filter(|node| wanted.is_none_or(|value| value == node.value))
                    {
                        sink(self, node);
                    }
                }
            }
        }
    }

    fn apply_unary(&mut self, op: Op, operand: Ref, sink: Sink<N>) {
        for left in [operand, -operand] {
            if self.ops.contains(op)
                && let Some(node) = self.arena.make(Recipe { op, left, right: left })
            {
                sink(self, node);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::number::Wide;
    use super::*;

    /// OEIS A140606 counts the algebraically different formulas over so many letters.
    #[test]
    fn each_formula_is_made_exactly_once() {
        let unrelated = [53, 367, 1_013, 7_919, 9_973, 104_729].map(Rational::from);
        for (letters, expected) in (1..).zip([1, 6, 68, 1_170, 27_142, 793_002]) {
            let mut finder = Finder::<Wide>::new(&unrelated[..letters], OpSet::BASIC);
            let nodes = finder.all(finder.hand.all).map(|index| Ref::to(index as usize));
            let formulas =
                nodes.flat_map(|node| [node, -node]).filter(|&node| finder.arena.signs(node).plain);
            let names: Vec<u64> = formulas.map(|node| finder.arena.fingerprint(node)).collect();
            assert_eq!(names.len(), expected);
            assert_eq!(names.iter().collect::<FxHashSet<_>>().len(), expected);
        }
    }
}
