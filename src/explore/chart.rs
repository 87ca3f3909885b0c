//! A series of scores by date, as a chart shows it.

use crate::notation::Day;

/// The running average is of so many scores, at most.
pub const AVERAGED: usize = 5;
/// More than this are drawn in groups, each as its mean.
const MOST_POINTS: usize = 120;

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub days: (Day, Day),
    /// Round numbers, below the least score and above the best.
    pub axis: (u32, u32),
    pub best: u32,
    pub scores: Vec<f32>,
    pub averages: Vec<f32>,
}

impl Series {
    /// The axis goes by multiples of `step`.
    pub fn of(dated: &[(Day, u32)], step: u32) -> Option<Series> {
        let all: Vec<f32> = dated.iter().map(|it| it.1 as f32).collect();
        let (least, best) =
            dated.iter().map(|it| it.1).min().zip(dated.iter().map(|it| it.1).max())?;
        let mean = |scores: &[f32]| scores.iter().sum::<f32>() / scores.len() as f32;
        let averages: Vec<_> =
            (1..=all.len()).map(|end| mean(&all[end.saturating_sub(AVERAGED)..end])).collect();
        let group = all.len().div_ceil(MOST_POINTS);
        Some(Series {
            days: (dated.first()?.0, dated.last()?.0),
            axis: (
                least.saturating_sub(1) / step * step,
                (best / step).saturating_add(1).saturating_mul(step),
            ),
            best,
            scores: all.chunks(group).map(mean).collect(),
            averages: averages.chunks(group).filter_map(|it| it.last().copied()).collect(),
        })
    }

    /// How far down the chart a score is, in percent.
    pub fn depth(&self, score: f32) -> f32 {
        100.0 * (self.axis.1 as f32 - score) / (self.axis.1 - self.axis.0).max(1) as f32
    }

    /// How far across the chart a point is, in percent. Points are evenly spaced, whatever their dates.
    pub fn across(&self, point: usize) -> f32 {
        100.0 * point as f32 / (self.scores.len() - 1).max(1) as f32
    }
}
