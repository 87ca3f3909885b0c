//! Hands that were slow, given up or helped, once their answers have faded.

use super::{Choices, Next, Scene, Way};
use crate::engine::Puzzle;
use crate::game::calendar::Moment;
use crate::game::dealer::Dealer;
use crate::game::play::Game;
use crate::game::play::round::Round;
use crate::game::play::session::Session;
use crate::game::progress::{ModeName, Progress};
use crate::game::settings::Settings;
use crate::notation::link::{Link, LinkError};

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
        Game::link_to(ModeName::Review).with("when", "now")
    }

    /// The hands that a player who insists can have: all but those just reviewed.
    pub fn early(progress: &Progress, now: Moment) -> impl Iterator<Item = &Puzzle> {
        let hands = progress.review.iter().map(|mark| &mark.hand.0);
        hands.filter(move |hand| {
            progress.lately(hand, now).all(|play| play.mode != ModeName::Review)
        })
    }

    fn ready<'a>(&self, scene: &Scene<'a>) -> impl Iterator<Item = &'a Puzzle> {
        let early = self.is_early.then(|| Review::early(scene.progress, scene.now));
        scene.progress.due(scene.now).chain(early.into_iter().flatten())
    }
}

impl Way for Review {
    fn name(&self) -> ModeName {
        ModeName::Review
    }

    fn choices(&self) -> Choices {
        Choices::Nothing
    }

    fn next(&mut self, scene: &Scene) -> Next {
        self.ready(scene).next().cloned().map_or(Next::Rest, Next::Hand)
    }

    /// The hand may have been solved some other way since.
    fn resume(&mut self, saved: &Session, scene: &Scene) -> bool {
        saved.round.outcome.is_none()
            && self.ready(scene).any(|hand| hand.is_same_as(saved.round.puzzle()))
    }

    fn write_link(&self, link: Link, _: Dealer) -> Link {
        link.with("when", if self.is_early { "now" } else { "" })
    }

    fn has_woken(&self, scene: &Scene) -> bool {
        self.ready(scene).next().is_some()
    }

    fn may_be_impossible(&self, _: &Round, _: &Settings) -> bool {
        true
    }
}
