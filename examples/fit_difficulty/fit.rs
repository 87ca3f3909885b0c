//! Fits the model in two stages.
//!
//! First the weights, so that the logistic of a hand's score matches its percentile among the
//! times: fitting percentiles keeps the few very slow hands from outweighing the rest. Then the
//! curve, so that those scores give the right log seconds.

use twenty_four::engine::difficulty::Description;
use twenty_four::engine::difficulty::features::{Feature, Vector, ZERO};
use twenty_four::engine::difficulty::model::{Curve, path_ease, score};

use crate::data::Sample;
use crate::least_squares::{Loss, Residual, add_scaled};

const RIDGE: f64 = 0.015;
const PERCENTILE_OUTLIER: f64 = 0.12;
const LOG_SECONDS_OUTLIER: f64 = 0.5;

pub struct Model {
    pub weights: Vector,
    pub curve: Curve,
}

impl Model {
    pub fn fit(samples: &[&Sample]) -> Self {
        let weights = fit_weights(samples);
        let curve = fit_curve(samples, &weights);
        Self { weights, curve }
    }

    pub fn seconds(&self, description: &Description) -> f64 {
        self.curve.seconds(score(description, &self.weights))
    }
}

/// Each value's place between 0 and 1. Ties share the middle of their places.
pub fn percentiles(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let percentile = |value| {
        let below = sorted.partition_point(|other| other < value);
        let up_to = sorted.partition_point(|other| other <= value);
        (below + up_to) as f64 / (2 * values.len()) as f64
    };
    values.iter().map(percentile).collect()
}

fn fit_weights(samples: &[&Sample]) -> Vector {
    let times: Vec<f64> = samples.iter().map(|sample| sample.seconds).collect();
    let observed = percentiles(&times);
    let mut loss = Loss { outlier_scale: PERCENTILE_OUTLIER, ridge: ZERO.map(|_| RIDGE) };
    loss.ridge[Feature::Baseline as usize] = 0.0;
    loss.minimise(ZERO, |weights| {
        let residual = |(sample, observed): (&&Sample, &f64)| {
            let predicted = 1.0 / (1.0 + (-score(&sample.description, weights)).exp());
            let slope = predicted * (1.0 - predicted);
            Residual {
                error: observed - predicted,
                gradient: score_gradient(&sample.description, weights).map(|x| slope * x),
            }
        };
        samples.iter().zip(&observed).map(residual).collect()
    })
}

/// Each path counts by its share of the hand's ease.
fn score_gradient(description: &Description, weights: &Vector) -> Vector {
    let mut weighted_features = ZERO;
    let mut total_ease = 0.0;
    for path in &description.paths {
        let ease = path_ease(path, weights);
        add_scaled(&mut weighted_features, path, ease);
        total_ease += ease;
    }
    std::array::from_fn(|i| -weighted_features[i] / total_ease - description.hand[i])
}

fn fit_curve(samples: &[&Sample], weights: &Vector) -> Curve {
    const NUDGE: f64 = 1e-6;
    let curve = |[offset, slope]: [f64; 2]| Curve { offset, slope };
    let points: Vec<(f64, f64)> = samples
        .iter()
        .map(|sample| (score(&sample.description, weights), sample.seconds.ln()))
        .collect();
    let loss = Loss { outlier_scale: LOG_SECONDS_OUTLIER, ridge: [0.0; 2] };
    curve(loss.minimise([0.0, 0.1], |&parameters| {
        let residual = |&(score, observed): &(f64, f64)| {
            let predicted = curve(parameters).seconds(score).ln();
            let slope = |i: usize| {
                let mut nudged = parameters;
                nudged[i] += NUDGE;
                (curve(nudged).seconds(score).ln() - predicted) / NUDGE
            };
            Residual { error: observed - predicted, gradient: std::array::from_fn(slope) }
        };
        points.iter().map(residual).collect()
    }))
}
