//! Goes through every value of a hand.
//!
//! A set's values are the steps on a value from each half of each of its cuts. Small sets keep
//! theirs in tables. The largest would not fit, as seven cards make up to 27 million, so their
//! values are only looked at as they go by. Few pairs can end in a whole number, and a test of
//! divisibility spares the rest their last step.

use super::value::{Allowed, Value};
use crate::engine::search::common::insertion_sort;
use crate::engine::search::problem::Problem;
use crate::engine::search::values::{CardSet, Cut, Hand};

pub struct Pass<V> {
    hand: Hand,
    allowed: Allowed,
    may_leave_cards: bool,
    /// By set, for those that have one.
    tables: Vec<Option<Vec<V>>>,
}

impl<V: Value> Pass<V> {
    pub fn new(problem: &Problem) -> Pass<V> {
        let mut cards = problem.values.clone();
        insertion_sort(&mut cards, |a, b| a.into_raw() < b.into_raw());
        let (hand, rules) = (Hand::new(&cards), problem.rules);
        let mut pass = Pass {
            hand,
            allowed: rules.into(),
            may_leave_cards: rules.may_leave_cards(),
            tables: vec![None; hand.all + 1],
        };
        let mut repeats = Repeats::new(cards.len());
        // A set comes after all its subsets.
        for set in hand.sets() {
            if set.is_power_of_two() {
                pass.tables[set] = Some(vec![V::of_card(cards[set.ilog2() as usize])]);
            } else if set.count_ones() + V::CARDS_LEFT_BY_TABLES <= hand.all.count_ones() {
                let mut table = Vec::new();
                pass.each_made(set, |value| repeats.push_if_new(&mut table, value.reduced()));
                pass.tables[set] = Some(table);
            }
        }
        pass
    }

    /// Shows `visit` each whole result at least once.
    pub fn run(&self, progress: &mut dyn FnMut(f32), mut visit: impl FnMut(i128)) {
        let mut finish = |value: V| value.to_whole().into_iter().for_each(&mut visit);
        let mut last_cuts = Vec::new();
        for set in self.hand.sets().filter(|&set| self.may_leave_cards || set == self.hand.all) {
            match &self.tables[set] {
                Some(table) => table.iter().copied().for_each(&mut finish),
                None => self.hand.each_cut(set, |cut| last_cuts.push(cut)),
            }
        }
        for (done, &Cut { small, large }) in last_cuts.iter().enumerate() {
            progress(done as f32 / last_cuts.len() as f32);
            for &known in self.table(small) {
                self.each_value(large, |value| {
                    if value.may_make_whole(known) {
                        value.each_step(known, self.allowed, &mut finish);
                    }
                });
            }
        }
    }

    fn table(&self, set: CardSet) -> &[V] {
        self.tables[set].as_deref().unwrap_or_default()
    }

    #[inline]
    fn each_value(&self, set: CardSet, visit: impl FnMut(V)) {
        match &self.tables[set] {
            Some(table) => table.iter().copied().for_each(visit),
            None => self.each_made(set, visit),
        }
    }

    /// The values of a set whose halves all have tables, with repeats.
    #[inline]
    fn each_made(&self, set: CardSet, mut visit: impl FnMut(V)) {
        self.hand.each_cut(set, |Cut { small, large }| {
            for &known in self.table(small) {
                for value in self.table(large) {
                    value.each_step(known, self.allowed, &mut visit);
                }
            }
        });
    }
}

/// Remembers, for each hash, where a value with it was last put. A repeat that slips through only
/// costs time, so nothing is ever probed or cleared.
struct Repeats {
    places: Vec<u32>,
    shift: u32,
}

impl Repeats {
    fn new(cards: usize) -> Repeats {
        let bits = 2 * cards as u32 + 3;
        Repeats { places: vec![0; 1 << bits], shift: u64::BITS - bits }
    }

    #[inline]
    fn push_if_new<V: Value>(&mut self, table: &mut Vec<V>, value: V) {
        let hash = value.hash_bits().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> self.shift;
        let place = &mut self.places[hash as usize];
        if table.get(*place as usize) != Some(&value) {
            *place = table.len() as u32;
            table.push(value);
        }
    }
}
