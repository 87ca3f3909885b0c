//! Divides a search into steps of about equal work, for the progress bar.

use super::known_half::KnownHalf;

const STEPS: u32 = 64;

pub struct Progress {
    done: u32,
    total: u32,
}

/// A guess: the work on one value grows sixfold with each card by which the other half is larger.
fn work<N>(half: &KnownHalf<N>) -> u32 {
    6u32.pow(half.cut.large.count_ones() - half.cut.small.count_ones())
}

impl Progress {
    pub fn new<N>(halves: &[KnownHalf<N>]) -> Progress {
        Progress { done: 0, total: halves.iter().map(work).sum() }
    }

    /// How many of the halves that are `left` make the next step, and the share done after it.
    pub fn advance<N>(&mut self, left: &[KnownHalf<N>]) -> (usize, f32) {
        let (goal, mut count) = (self.done + self.total / STEPS, 0);
        while count < left.len() && self.done <= goal {
            self.done += work(&left[count]);
            count += 1;
        }
        (count, self.done as f32 / self.total as f32)
    }
}
