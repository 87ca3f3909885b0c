//! Endless hands, under any rules.

use super::{Choices, Next, Scene, Tally, Way, is_current};
use crate::engine::Puzzle;
use crate::engine::difficulty::Level;
use crate::game::dealer::{Dealer, Want};
use crate::game::play::countdown;
use crate::game::play::round::Round;
use crate::game::play::session::Session;
use crate::game::progress::{ModeName, Progress};
use crate::game::settings::Settings;
use crate::notation::link::{Link, LinkError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    linked: Option<Puzzle>,
    /// Countdown's running score, once a hand of it has been played.
    points: Option<u32>,
}

impl Practice {
    pub fn from_link(link: &Link) -> Result<Practice, LinkError> {
        Ok(Practice { linked: link.puzzle()?, points: None })
    }
}

impl Way for Practice {
    fn name(&self) -> ModeName {
        ModeName::Practice
    }

    fn choices(&self) -> Choices {
        Choices::Everything
    }

    fn next(&mut self, scene: &Scene) -> Next {
        self.linked = None;
        let want =
            if scene.settings.mix_impossible { Want::SomeImpossible } else { Want::Solvable };
        let level = scene.dealer.level.or(scene.progress.has_no_win().then_some(Level::Easy));
        Next::Deal(Dealer { level, want, ..scene.dealer }, 1)
    }

    fn first(&mut self, scene: &Scene) -> Next {
        self.linked.clone().map_or_else(|| self.next(scene), Next::Hand)
    }

    fn resume(&mut self, saved: &Session, scene: &Scene) -> bool {
        self.points = saved.points;
        is_current(saved, self.linked.as_ref(), scene)
            && (self.linked.is_some() || scene.dealer.plays_as(saved.round.puzzle()))
    }

    /// Other rules and decks are kept apart, or the bare link to the game would deal over them.
    fn slot(&self, dealer: Dealer) -> &'static str {
        if dealer.is_rated() { self.name().key() } else { "variant" }
    }

    fn store(&self, session: &mut Session) {
        session.points = self.points;
    }

    fn after_hand(&mut self, round: &Round) -> Option<Puzzle> {
        let total = self.points.unwrap_or(0).saturating_add(countdown::points(round));
        self.points = countdown::is_played(round.puzzle()).then_some(total);
        None
    }

    fn tally(&self, round: &Round, _: &Progress) -> Option<Tally> {
        self.points.filter(|_| countdown::is_played(round.puzzle())).map(Tally::Points)
    }

    fn linked_hand(&self) -> Option<&Puzzle> {
        self.linked.as_ref()
    }

    fn write_link(&self, link: Link, dealer: Dealer) -> Link {
        match &self.linked {
            Some(hand) => link.with_puzzle(hand),
            None => dealer.write_rules(link),
        }
    }

    fn may_be_impossible(&self, round: &Round, settings: &Settings) -> bool {
        // The option may have been switched off since the deal.
        let hand = round.puzzle();
        settings.mix_impossible || self.linked.is_some() || hand.is_instant() && !hand.is_solvable()
    }
}
