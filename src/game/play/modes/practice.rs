//! Endless hands, under any rules.

use super::{Choices, Next, Scene, Way, is_current};
use crate::engine::Puzzle;
use crate::engine::difficulty::Level;
use crate::game::dealer::{Dealer, Want};
use crate::game::play::round::Round;
use crate::game::play::session::Session;
use crate::game::progress::ModeName;
use crate::game::settings::Settings;
use crate::notation::link::{Link, LinkError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    linked: Option<Puzzle>,
}

impl Practice {
    pub fn from_link(link: &Link) -> Result<Practice, LinkError> {
        Ok(Practice { linked: link.puzzle()? })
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
        is_current(saved, self.linked.as_ref(), scene)
            && (self.linked.is_some() || scene.dealer.plays_as(saved.round.puzzle()))
    }

    /// Other rules are kept apart, or the bare link to the game would deal over them.
    fn slot(&self, dealer: Dealer) -> &'static str {
        if dealer.has_levels() { self.name().key() } else { "variant" }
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
        let problem = round.puzzle().problem();
        settings.mix_impossible
            || self.linked.is_some()
            || problem.is_instant() && problem.any_solution().is_none()
    }
}
