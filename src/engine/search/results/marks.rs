//! The numbers of a range that have been seen, each perhaps many times.

use std::ops::RangeInclusive;

use crate::engine::Puzzle;

pub struct Marks {
    range: RangeInclusive<i128>,
    /// A bit for each number of the range that could be a target, from `first` up.
    bits: Vec<u64>,
    first: i128,
    /// Results grow sparse beyond those.
    beyond: Vec<i128>,
}

impl Marks {
    pub fn new(range: RangeInclusive<i128>) -> Marks {
        let limit = i128::from(Puzzle::MAX_TARGET);
        let [first, last] = [range.start(), range.end()].map(|&end| end.clamp(-limit, limit));
        let words = (last - first).max(0) as usize / 64 + 1;
        Marks { range, bits: vec![0; words], first, beyond: Vec::new() }
    }

    #[inline]
    pub fn mark(&mut self, number: i128) {
        if self.range.contains(&number) {
            let at = usize::try_from(number.wrapping_sub(self.first)).unwrap_or(usize::MAX);
            match self.bits.get_mut(at / 64) {
                Some(word) => *word |= 1 << (at % 64),
                None => self.beyond.push(number),
            }
        }
    }

    pub fn into_ascending(self) -> Vec<i128> {
        let mut numbers = self.beyond;
        for (start, mut word) in (self.first..).step_by(64).zip(self.bits) {
            while word != 0 {
                numbers.push(start + i128::from(word.trailing_zeros()));
                word &= word - 1;
            }
        }
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }
}
