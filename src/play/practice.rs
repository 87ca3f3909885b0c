//! Endless hands, under any rules.

use super::links::with_hands;
use super::mode::{Choices, Due, Mode, Scene, is_current, unhurried};
use super::session::Session;
use crate::deal::{Order, Want};
use crate::engine::{Level, Puzzle, Technique};
use crate::hand::{HandInPlay, Policy};
use crate::notation::{Link, LinkError, Screen};
use crate::player::{ModeName, Settings, Skill};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    /// The link's hand, and the rest of a drill.
    linked: Vec<Puzzle>,
    /// Until the game has opened: whether to deal its hand afresh even if that was just finished.
    is_retry: bool,
}

impl Practice {
    pub fn from_link(link: &Link) -> Result<Practice, LinkError> {
        let linked = link.puzzle()?.into_iter().chain(link.hands()?).collect();
        Ok(Practice { linked, is_retry: link.get("retry").is_some() })
    }

    pub fn link_to_drill(hands: &[Puzzle]) -> Link {
        with_hands(Link::to(Screen::Play), hands).with("retry", "on")
    }

    pub fn link_to_technique(technique: Technique) -> Link {
        Link::to(Screen::Play).with("technique", technique.key())
    }

    /// Whether hands are dealt by the player's rating.
    pub fn is_just_right(order: Order, settings: &Settings) -> bool {
        order.is_rated()
            && order.level.is_none()
            && order.technique.is_none()
            && !settings.any_level
    }
}

impl Mode for Practice {
    fn name(&self) -> ModeName {
        ModeName::Practice
    }

    fn choices(&self) -> Choices {
        Choices::Everything
    }

    fn write_link(&self, link: Link, order: Order) -> Link {
        match &self.linked[..] {
            [] => order
                .write_rules(link)
                .with("technique", order.technique.map_or("", Technique::key)),
            [hand] => link.with_puzzle(hand),
            hands => with_hands(link, hands),
        }
    }

    fn policy(&self, HandInPlay { puzzle, .. }: &HandInPlay, scene: &Scene) -> Policy {
        // The option may have been switched off since the deal.
        let may_be_impossible = scene.settings.mix_impossible
            || !self.linked.is_empty()
            || puzzle.is_instant() && !puzzle.is_solvable();
        Policy { leaning: scene.order.technique, may_declare: true, ..unhurried(may_be_impossible) }
    }

    fn due(&mut self, Scene { order, settings, progress, .. }: &Scene) -> Due {
        self.is_retry = false;
        if !self.linked.is_empty() {
            return Due::Hands(self.linked.clone());
        }
        let order =
            Order { level: order.level.or(progress.has_no_win().then_some(Level::Easy)), ..*order };
        let dealer = if Practice::is_just_right(order, settings) {
            order.dealer_for(Skill::of(&progress.history).aim())
        } else {
            order.dealer()
        };
        Due::Deal(
            dealer.wanting(if settings.mix_impossible {
                Want::SomeImpossible
            } else {
                Want::Solvable
            }),
            1,
        )
    }

    fn resume(&mut self, saved: &Session, scene: &Scene) -> bool {
        let is_over_with = std::mem::take(&mut self.is_retry) && saved.hand.ending.is_some();
        !is_over_with && is_current(saved, self.linked.first(), scene)
    }

    fn move_on(&mut self, _: &Scene) {
        self.linked.drain(..self.linked.len().min(1));
    }

    fn linked_hand(&self) -> Option<&Puzzle> {
        self.linked.first()
    }

    fn leave_link(&mut self) {
        self.linked.clear();
    }
}
