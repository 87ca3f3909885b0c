//! Every distinct solution of one hand.

use super::mode::{Choices, Due, Mode, Scene, Tally, is_current, unhurried};
use super::session::Session;
use crate::deal::{Order, Want};
use crate::engine::Puzzle;
use crate::hand::{Goal, HandInPlay, Policy};
use crate::notation::{Link, LinkError};
use crate::player::{ModeName, Progress};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FindAll {
    linked: Option<Puzzle>,
}

impl FindAll {
    pub fn from_link(link: &Link) -> Result<FindAll, LinkError> {
        match link.puzzle()? {
            Some(hand) if !hand.is_instant() => Err(LinkError::TooLargeToFindAll),
            linked => Ok(FindAll { linked }),
        }
    }
}

impl Mode for FindAll {
    fn name(&self) -> ModeName {
        ModeName::FindAll
    }

    fn choices(&self) -> Choices {
        Choices::DeckAndLevel
    }

    fn write_link(&self, link: Link, _: Order) -> Link {
        self.linked.iter().fold(link, Link::with_puzzle)
    }

    fn policy(&self, hand: &HandInPlay, _: &Scene) -> Policy {
        Policy { goal: Goal::EverySolution, ..unhurried(!hand.puzzle.is_solvable()) }
    }

    fn due(&mut self, scene: &Scene) -> Due {
        let dealer = scene.order.dealer().wanting(Want::SeveralSolutions);
        self.linked.clone().map_or(Due::Deal(dealer, 1), |hand| Due::Hands(vec![hand]))
    }

    fn resume(&mut self, saved: &Session, scene: &Scene) -> bool {
        is_current(saved, self.linked.as_ref(), scene)
    }

    fn linked_hand(&self) -> Option<&Puzzle> {
        self.linked.as_ref()
    }

    fn leave_link(&mut self) {
        self.linked = None;
    }

    fn tally(&self, hand: &HandInPlay, _: &Progress) -> Option<Tally> {
        let of = hand.puzzle.problem().solve().len();
        (of > 0).then_some(Tally::Found { found: hand.found.len(), of })
    }
}
