//! Hands that were given up or needed help, once their answers have faded.

use super::{Choices, Next, Scene, Way};
use crate::game::play::round::Round;
use crate::game::play::session::Session;
use crate::game::progress::ModeName;
use crate::game::settings::Settings;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review;

impl Way for Review {
    fn name(&self) -> ModeName {
        ModeName::Review
    }

    fn choices(&self) -> Choices {
        Choices::Nothing
    }

    fn next(&mut self, scene: &Scene) -> Next {
        scene.progress.due(scene.now).next().cloned().map_or(Next::Rest, Next::Hand)
    }

    /// The hand may have been solved some other way since.
    fn resume(&mut self, saved: &Session, scene: &Scene) -> bool {
        saved.round.outcome.is_none()
            && scene.progress.due(scene.now).any(|hand| hand.is_same_as(saved.round.puzzle()))
    }

    fn has_woken(&self, scene: &Scene) -> bool {
        scene.progress.due(scene.now).next().is_some()
    }

    fn may_be_impossible(&self, _: &Round, _: &Settings) -> bool {
        true
    }
}
