//! Sorts formulas into classes, each of which is one solution.
//!
//! A formula is linked to each formula that dropping one idle part leaves, and those to theirs. A
//! class is all that are connected. Every order of dropping counts: `2×3×4×6÷6` leaves both `2×3×4`
//! and `4×6`, and so merges their classes.
//!
//! Where cards may be left unused, nothing is linked: idle parts would join solutions that share no
//! card. A formula that drops to a legal one is left out instead.

use super::idle::Dropper;
use crate::engine::search::common::{HashTable, Number, growth};
use crate::engine::search::formulas::{Arena, NodeRef};

pub struct Classes<N> {
    /// A union–find forest of classes.
    parents: Vec<u32>,
    /// The class of each formula that a drop can leave, by fingerprint.
    by_fingerprint: HashTable<u32>,
    dropper: Dropper<N>,
}

impl<N: Number> Classes<N> {
    pub fn new() -> Classes<N> {
        Classes { parents: Vec::new(), by_fingerprint: HashTable::new(), dropper: Dropper::new() }
    }

    /// The number of classes made, counting those that have since been merged.
    pub fn len(&self) -> usize {
        self.parents.len()
    }

    /// The class that `class` has become part of.
    pub fn root(&mut self, mut class: u32) -> u32 {
        while self.parents[class as usize] != class {
            let grandparent = self.parents[self.parents[class as usize] as usize];
            self.parents[class as usize] = grandparent;
            class = grandparent;
        }
        class
    }

    /// The class of a formula over part of the hand, which a drop may leave again.
    #[inline]
    fn remembered_class_of(&mut self, arena: &mut Arena<N>, formula: NodeRef) -> u32 {
        let fingerprint = arena.fingerprint(formula);
        if let Some(known) = self.by_fingerprint.find(fingerprint, |_| true) {
            return self.by_fingerprint[known];
        }
        let class = self.class_of(arena, formula);
        self.by_fingerprint.insert(fingerprint, class);
        class
    }

    /// The class of a formula, merging the classes of all that it drops to.
    pub fn class_of(&mut self, arena: &mut Arena<N>, formula: NodeRef) -> u32 {
        let (nodes, start) = (arena.len(), self.dropper.remainders.len());
        self.dropper.drop_once(arena, formula);
        let mut class = None;
        for at in start..self.dropper.remainders.len() {
            let rest = self.dropper.remainders[at];
            // Otherwise no added term is left over, however the formula is written.
            if arena.signs(rest).allows_plain() {
                let other = self.remembered_class_of(arena, rest);
                let own = *class.get_or_insert(other);
                if own != other {
                    let (own, other) = (self.root(own), self.root(other));
                    self.parents[own.max(other) as usize] = own.min(other);
                }
            }
        }
        self.dropper.remainders.truncate(start);
        arena.truncate(nodes);
        class.unwrap_or_else(|| self.new_class())
    }

    /// A class for a formula alone, unless one drop leaves a formula that `is_legal`.
    pub fn own_class(
        &mut self,
        arena: &mut Arena<N>,
        formula: NodeRef,
        is_legal: impl Fn(&Arena<N>, NodeRef) -> bool,
    ) -> Option<u32> {
        let nodes = arena.len();
        self.dropper.drop_once(arena, formula);
        let mut remainders = self.dropper.remainders.drain(..);
        let is_padded =
            remainders.any(|rest| arena.signs(rest).allows_plain() && is_legal(arena, rest));
        drop(remainders);
        arena.truncate(nodes);
        (!is_padded).then(|| self.new_class())
    }

    fn new_class(&mut self) -> u32 {
        let class = self.parents.len() as u32;
        growth::push(&mut self.parents, class);
        class
    }
}
