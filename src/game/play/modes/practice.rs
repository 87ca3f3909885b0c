//! Endless hands, under any rules.

use super::{Choices, Next, Scene, Tally, Way, is_current, with_hands};
use crate::engine::difficulty::Level;
use crate::engine::{Puzzle, Technique};
use crate::game::dealer::{Dealer, Want};
use crate::game::play::countdown;
use crate::game::play::round::Round;
use crate::game::play::session::Session;
use crate::game::progress::{ModeName, Progress};
use crate::game::settings::Settings;
use crate::game::skill::Skill;
use crate::notation::link::{Link, LinkError};
use crate::notation::route::Route;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    linked: Option<Puzzle>,
    /// The rest of a drill.
    to_come: Vec<Puzzle>,
    /// Until the game has opened: whether to deal its hand afresh even if that was just finished.
    is_retry: bool,
    /// Countdown's running score, once a hand of it has been played.
    points: Option<u32>,
}

impl Practice {
    pub fn from_link(link: &Link) -> Result<Practice, LinkError> {
        let mut hands = link.puzzle()?.into_iter().chain(link.hands()?);
        Ok(Practice {
            linked: hands.next(),
            to_come: hands.collect(),
            is_retry: link.get("retry").is_some(),
            points: None,
        })
    }

    pub fn link_to_drill(hands: &[Puzzle]) -> Link {
        with_hands(Link::to(Route::Play), hands).with("retry", "on")
    }

    pub fn link_to_technique(technique: Technique) -> Link {
        Link::to(Route::Play).with("technique", technique.key())
    }

    /// Whether hands are dealt by the player's rating.
    pub fn is_just_right(dealer: Dealer, settings: &Settings) -> bool {
        dealer.is_rated()
            && dealer.level.is_none()
            && dealer.technique.is_none()
            && !settings.any_level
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
        self.linked = (!self.to_come.is_empty()).then(|| self.to_come.remove(0));
        if let Some(hand) = &self.linked {
            return Next::Hand(hand.clone());
        }
        let want =
            if scene.settings.mix_impossible { Want::SomeImpossible } else { Want::Solvable };
        let level = scene.dealer.level.or(scene.progress.has_no_win().then_some(Level::Easy));
        let is_aimed = Practice::is_just_right(Dealer { level, ..scene.dealer }, scene.settings);
        let aim = is_aimed.then(|| Skill::of(&scene.progress.history).aim());
        Next::Deal(Dealer { level, want, aim, ..scene.dealer }, 1)
    }

    fn first(&mut self, scene: &Scene) -> Next {
        self.is_retry = false;
        self.linked.clone().map_or_else(|| self.next(scene), Next::Hand)
    }

    fn resume(&mut self, saved: &Session, scene: &Scene) -> bool {
        let hand = saved.round.puzzle();
        self.points = saved.points;
        let is_over_with = std::mem::take(&mut self.is_retry) && saved.round.outcome.is_some();
        !is_over_with
            && is_current(saved, self.linked.as_ref(), scene)
            && (self.linked.is_some()
                || scene.dealer.plays_as(hand) && scene.dealer.has_technique_for(hand))
    }

    /// Other rules and decks are kept apart, or the bare link to the game would deal over them.
    fn slot(&self, dealer: Dealer) -> &'static str {
        match dealer.technique {
            Some(_) => "technique",
            None if dealer.is_rated() => self.name().key(),
            None => "variant",
        }
    }

    fn hurries(&self, settings: &Settings) -> bool {
        settings.next_at_once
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
            Some(hand) if self.to_come.is_empty() => link.with_puzzle(hand),
            Some(hand) => with_hands(link, &[std::slice::from_ref(hand), &self.to_come].concat()),
            None => dealer
                .write_rules(link)
                .with("technique", dealer.technique.map_or("", Technique::key)),
        }
    }

    fn may_be_impossible(&self, round: &Round, settings: &Settings) -> bool {
        // The option may have been switched off since the deal.
        let hand = round.puzzle();
        settings.mix_impossible || self.linked.is_some() || hand.is_instant() && !hand.is_solvable()
    }
}
