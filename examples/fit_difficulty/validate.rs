//! Repeated k-fold cross-validation.
//!
//! Each repeat shuffles the hands into folds and predicts every fold from a model fitted, from
//! nothing, to the others. The predictions of all its folds are then scored together.

use crate::data::Sample;
use crate::fit::{Model, percentiles};

const FOLDS: usize = 10;
const REPEATS: u64 = 5;

pub fn report(samples: &[Sample]) {
    let observed: Vec<f64> = samples.iter().map(|sample| sample.seconds).collect();
    let mut correlations = Vec::new();
    let mut errors = Vec::new();
    for repeat in 0..REPEATS {
        let predicted = predict_unseen(samples, repeat);
        correlations.push(spearman(&predicted, &observed));
        let pairs = predicted.iter().zip(&observed);
        errors.extend(pairs.map(|(guess, time)| (guess / time - 1.0).abs()));
    }
    correlations.sort_by(f64::total_cmp);
    errors.sort_by(f64::total_cmp);
    println!(
        "cross-validated Spearman {:.3} ({REPEATS} repeats of {FOLDS} folds, {:.3} to {:.3})",
        correlations.iter().sum::<f64>() / REPEATS as f64,
        correlations[0],
        correlations[correlations.len() - 1],
    );
    println!(
        "cross-validated error in seconds: median {:.0}%, nine in ten within {:.0}%",
        100.0 * errors[errors.len() / 2],
        100.0 * errors[errors.len() * 9 / 10],
    );
}

fn predict_unseen(samples: &[Sample], seed: u64) -> Vec<f64> {
    let mut order: Vec<usize> = (0..samples.len()).collect();
    order.sort_by_key(|&index| scramble(seed << 32 | index as u64));
    let mut predicted = vec![0.0; samples.len()];
    for held_out in order.chunks(samples.len().div_ceil(FOLDS)) {
        let training: Vec<&Sample> = (0..samples.len())
            .filter(|index| !held_out.contains(index))
            .map(|index| &samples[index])
            .collect();
        let model = Model::fit(&training);
        for &index in held_out {
            predicted[index] = model.seconds(&samples[index].description);
        }
    }
    predicted
}

/// A fixed hash, so that the folds are the same with every compiler.
fn scramble(mut key: u64) -> u64 {
    for _ in 0..3 {
        key = key.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        key ^= key >> 29;
    }
    key
}

fn spearman(a: &[f64], b: &[f64]) -> f64 {
    let (a, b) = (percentiles(a), percentiles(b));
    let covariance =
        |x: &[f64], y: &[f64]| -> f64 { x.iter().zip(y).map(|(x, y)| (x - 0.5) * (y - 0.5)).sum() };
    covariance(&a, &b) / (covariance(&a, &a) * covariance(&b, &b)).sqrt()
}
