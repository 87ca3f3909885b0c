//! From features to seconds.
//!
//! A player may stumble on any path, so the paths' chances add up. A path's ease is the exponential
//! of its weighted features, and the hand's ease is their sum, scaled by the features of the hand
//! itself. The score is minus the logarithm of that, and a rising curve turns it into seconds.

use super::Description;
use super::features::{Vector, ZERO, dot};
use super::weights::WEIGHTS;

const FASTEST_SECONDS: f64 = 4.0;
const SLOWEST_SECONDS: f64 = 120.0;

/// A feature that has not been fitted yet weighs nothing, so the refit tool still builds.
pub const FITTED_WEIGHTS: Vector = {
    let mut weights = ZERO;
    let mut row = 0;
    while row < WEIGHTS.len() {
        weights[WEIGHTS[row].0 as usize] = WEIGHTS[row].1;
        row += 1;
    }
    weights
};

pub fn path_ease(path: &Vector, weights: &Vector) -> f64 {
    dot(path, weights).exp()
}

/// Higher is harder; a middling hand scores about 0.
pub fn score(description: &Description, weights: &Vector) -> f64 {
    let paths = description.paths.iter();
    let ease: f64 = paths.map(|path| path_ease(path, weights)).sum();
    -ease.ln() - dot(&description.hand, weights)
}

/// An S-curve in log seconds, from the fastest time to the slowest.
#[derive(Clone, Copy)]
pub struct Curve {
    pub offset: f64,
    pub slope: f64,
}

impl Curve {
    pub fn seconds(self, score: f64) -> f64 {
        let x = self.offset + self.slope * score;
        // This shape nears its limits slowly enough to keep extreme hands apart.
        let share = f64::midpoint(1.0, x / (1.0 + x * x).sqrt());
        FASTEST_SECONDS * (share * (SLOWEST_SECONDS / FASTEST_SECONDS).ln()).exp()
    }
}
