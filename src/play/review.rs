//! Hands that were slow, given up or helped, once their answers have faded.

use super::links::mode_link;
use super::mode::{Choices, Due, Mode, Scene, unhurried};
use super::session::Session;
use crate::deal::Order;
use crate::engine::Puzzle;
use crate::hand::{HandInPlay, Policy};
use crate::notation::{Link, LinkError, Moment};
use crate::player::{ModeName, Progress};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// Whether the player has asked not to wait.
    is_early: bool,
}

impl Review {
    pub fn from_link(link: &Link) -> Result<Review, LinkError> {
        Ok(Review { is_early: link.choice("when", &[()], |()| "now")?.is_some() })
    }

    pub fn link_to_start_early() -> Link {
        mode_link(ModeName::Review).with("when", "now")
    }

    /// The hands that a player who insists can have: all but those just reviewed.
    pub fn early(progress: &Progress, now: Moment) -> impl Iterator<Item = &Puzzle> {
        let hands = progress.review.iter().map(|mark| &mark.hand);
        hands.filter(move |hand| {
            progress.lately(hand, now).all(|play| play.mode != ModeName::Review)
        })
    }

    fn ready<'a>(&self, scene: &Scene<'a>) -> impl Iterator<Item = &'a Puzzle> {
        let early = self.is_early.then(|| Review::early(scene.progress, scene.now));
        scene.progress.due(scene.now).chain(early.into_iter().flatten())
    }
}

impl Mode for Review {
    fn name(&self) -> ModeName {
        ModeName::Review
    }

    fn choices(&self) -> Choices {
        Choices::Nothing
    }

    fn write_link(&self, link: Link, _: Order) -> Link {
        link.with("when", if self.is_early { "now" } else { "" })
    }

    fn policy(&self, _: &HandInPlay, _: &Scene) -> Policy {
        unhurried(true)
    }

    fn due(&mut self, scene: &Scene) -> Due {
        Due::Hands(self.ready(scene).take(1).cloned().collect())
    }

    /// The hand may have been solved some other way since.
    fn resume(&mut self, saved: &Session, scene: &Scene) -> bool {
        saved.hand.ending.is_none()
            && self.ready(scene).any(|hand| hand.is_same_as(&saved.hand.puzzle))
    }

    fn wake(&mut self, is_resting: bool, _: i64, scene: &Scene) -> bool {
        is_resting && self.ready(scene).next().is_some()
    }
}
