//! Seeded randomness that is the same in every release, as the daily hands need.

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Random {
        Random(Pcg32::seed_from_u64(seed))
    }

    /// A seed to carry on from.
    pub fn seed(&mut self) -> u32 {
        self.0.next_u32()
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn within(&mut self, range: std::ops::RangeInclusive<i32>) -> i32 {
        range.start() + self.below(range.clone().count()) as i32
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
