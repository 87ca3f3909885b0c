//! Goes through every value of a hand.
//!
//! A set's values are the steps on a value from each half of each of its cuts. Small sets keep
//! theirs in tables. The largest would not fit, as seven cards make up to 27 million, so their
//! values are only looked at as they go by.

use super::keepers::Keeper;
use super::value::{Allowed, Value};
use crate::engine::Rational;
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
    /// No result above `last` is wanted.
    pub fn new(problem: &Problem, last: i128) -> Pass<V> {
        let mut cards = problem.values.clone();
        insertion_sort(&mut cards, |a, b| a.into_raw() < b.into_raw());
        let (hand, rules) = (Hand::new(&cards), problem.rules);
        let mut pass = Pass {
            hand,
            allowed: rules.into(),
            may_leave_cards: rules.may_leave_cards(),
            tables: vec![None; hand.all + 1],
        };
        let mut made = Vec::new();
        // A set comes after all its subsets.
        for set in hand.sets() {
            if set.is_power_of_two() {
                pass.tables[set] = Some(vec![V::of_card(cards[set.ilog2() as usize])]);
            } else if set.count_ones() + V::CARDS_LEFT_BY_TABLES <= hand.all.count_ones() {
                let most = ceiling(&cards, set, last, pass.allowed).unwrap_or(i128::MAX);
                let allowed = Allowed { most, ..pass.allowed };
                pass.each_known_half(set, |known, others| known.make(others, allowed, &mut made));
                for value in &mut made {
                    *value = value.reduced();
                }
                pass.tables[set] = Some(without_repeats(&mut made).to_vec());
                made.clear();
            }
        }
        pass
    }

    /// Offers `keeper` each whole result at least once.
    pub fn run(&self, progress: &mut dyn FnMut(f32), keeper: &mut impl Keeper) {
        let mut last_cuts = Vec::new();
        for set in self.hand.sets().filter(|&set| self.may_leave_cards || set == self.hand.all) {
            match &self.tables[set] {
                Some(table) => table.iter().for_each(|value| value.each_whole(|n| keeper.offer(n))),
                None => self.hand.each_cut(set, |cut| last_cuts.push(cut)),
            }
        }
        // The most uneven cuts give the most for their work, and so narrow the range soonest.
        insertion_sort(&mut last_cuts, |a, b| a.small.count_ones() < b.small.count_ones());
        let mut made = Vec::new();
        for (done, &Cut { small, large }) in last_cuts.iter().enumerate() {
            progress(done as f32 / last_cuts.len() as f32);
            let mut finish_with = |values: &[V]| {
                for &known in self.table(small) {
                    known.finish(values, self.allowed, keeper);
                }
            };
            match &self.tables[large] {
                Some(table) => finish_with(table),
                None => self.each_known_half(large, |known, others| {
                    made.clear();
                    known.make(others, self.allowed, &mut made);
                    finish_with(&made);
                }),
            }
        }
    }

    fn table(&self, set: CardSet) -> &[V] {
        self.tables[set].as_deref().unwrap_or_default()
    }

    /// Each value of the smaller half of each cut, with the table of the larger.
    fn each_known_half(&self, set: CardSet, mut visit: impl FnMut(V, &[V])) {
        self.hand.each_cut(set, |Cut { small, large }| {
            self.table(small).iter().for_each(|&known| visit(known, self.table(large)));
        });
    }
}

/// The most that `set` can be worth for the other cards to bring it down to `last`, where all is
/// whole and positive. A step with `w` leaves `v + 1` no less than `(v + 1) ÷ (w + 1)`.
fn ceiling(cards: &[Rational], set: CardSet, last: i128, allowed: Allowed) -> Option<i128> {
    let is_natural = |card: &Rational| card.is_integer() && *card.numer() > 0;
    if allowed.fractions || allowed.least < 1 || !cards.iter().all(is_natural) {
        return None;
    }
    let mut others = cards.iter().enumerate().filter(|(at, _)| set >> at & 1 == 0);
    others.try_fold(last.checked_add(1)?, |most, (_, card)| most.checked_mul(card.numer() + 1))
}

/// Drops each value that equals the last one with its hash. A repeat that slips through only costs
/// time, so there is no probing, and no branch to mispredict.
fn without_repeats<V: Value>(values: &mut [V]) -> &[V] {
    let [first, _, ..] = *values else { return values };
    let slots = 1 << values.len().ilog2();
    let (mut last_seen, mut kept) = (vec![first; slots], 1);
    for at in 1..values.len() {
        let value = values[at];
        let slot = &mut last_seen[value.hash_bits() as usize & (slots - 1)];
        values[kept] = value;
        kept += usize::from(std::mem::replace(slot, value) != value);
    }
    &values[..kept]
}
