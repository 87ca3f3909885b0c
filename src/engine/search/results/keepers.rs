//! What is kept of the results of a pass.

use std::ops::RangeInclusive;

use crate::engine::Puzzle;

pub trait Keeper {
    /// No result outside this would be news. It narrows as results come.
    fn range(&mut self) -> RangeInclusive<i128>;
    /// The same result may come many times.
    fn offer(&mut self, result: i128);
}

/// Keeps the results on each side of a number that are nearest to it.
pub struct Neighbours {
    pub number: i128,
    pub below: Option<i128>,
    pub above: Option<i128>,
}

impl Keeper for Neighbours {
    fn range(&mut self) -> RangeInclusive<i128> {
        self.below.unwrap_or(i128::MIN)..=self.above.unwrap_or(i128::MAX)
    }

    fn offer(&mut self, result: i128) {
        if result < self.number {
            self.below = self.below.max(Some(result));
        } else if result > self.number && self.above.is_none_or(|above| result < above) {
            self.above = Some(result);
        }
    }
}

/// Keeps the results within a range.
pub struct Marks {
    range: RangeInclusive<i128>,
    /// For each number of the range that could be a target, from `first` up.
    is_seen: Vec<bool>,
    first: i64,
    /// Results are sparse beyond the targets.
    beyond: Vec<i128>,
}

impl Marks {
    pub fn new(range: RangeInclusive<i128>) -> Marks {
        let limit = i128::from(Puzzle::MAX_TARGET);
        let (first, last) = (*range.start().max(&-limit), *range.end().min(&limit));
        let count = if first <= last { (last - first + 1) as usize } else { 0 };
        Marks { range, is_seen: vec![false; count], first: first as i64, beyond: Vec::new() }
    }

    #[inline]
    fn mark(&mut self, number: i128) -> Option<&mut bool> {
        let at = i64::try_from(number).ok()?.wrapping_sub(self.first);
        self.is_seen.get_mut(usize::try_from(at as u64).ok()?)
    }

    pub fn into_ascending(self) -> Vec<i128> {
        let seen = self.is_seen.iter().enumerate().filter(|(_, is_seen)| **is_seen);
        let mut numbers = self.beyond;
        numbers.extend(seen.map(|(at, _)| i128::from(self.first + at as i64)));
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }
}

impl Keeper for Marks {
    fn range(&mut self) -> RangeInclusive<i128> {
        let (mut first, mut last) = self.range.clone().into_inner();
        while first <= last && self.mark(first).is_some_and(|is_seen| *is_seen) {
            first += 1;
        }
        while first <= last && self.mark(last).is_some_and(|is_seen| *is_seen) {
            last -= 1;
        }
        self.range = first..=last;
        first..=last
    }

    #[cfg_attr(not(feature = "page"), inline(always))]
    fn offer(&mut self, result: i128) {
        if let Some(is_seen) = self.mark(result) {
            *is_seen = true;
        } else if self.range.contains(&result) {
            self.beyond.push(result);
        }
    }
}
