//! How long a typical player needs for a hand of four cards.
//!
//! `paths` lists the ways to the target, `features` describes them in numbers, and `model` turns
//! those into seconds with the fitted `weights`. The public modules serve the refit tool.

use crate::engine::keyed;

mod describe;
pub mod features;
pub mod model;
mod paths;
mod steps;
#[cfg(test)]
mod tests;
mod weights;

pub use describe::{Description, describe, paths};

/// A predicted time and the level it falls in.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Rating {
    /// The median time players need, from 4 to 120 seconds.
    pub seconds: f32,
    pub level: Level,
}

impl Rating {
    pub fn ms(self) -> u32 {
        (self.seconds * 1000.0) as u32
    }
}

keyed! {
    /// A band of predicted times, easiest first.
    #[derive(PartialOrd, Ord, Hash)]
    pub enum Level {
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
        Expert = "expert",
    }
}

impl Level {
    fn of_seconds(seconds: f32) -> Self {
        match seconds {
            ..7.0 => Self::Easy,
            ..10.0 => Self::Medium,
            ..18.0 => Self::Hard,
            _ => Self::Expert,
        }
    }
}

/// Rates a hand under the classic rules, whatever the order of its cards.
///
/// `None` if a card is outside 1 to 13, the target is outside 1 to 999, or there is no solution.
pub fn rate(cards: [i32; 4], target: i32) -> Option<Rating> {
    let description = describe(cards, target)?;
    let score = model::score(&description, &model::FITTED_WEIGHTS);
    let seconds = weights::CURVE.seconds(score) as f32;
    let level = if description.needs_fraction { Level::Expert } else { Level::of_seconds(seconds) };
    Some(Rating { seconds, level })
}
