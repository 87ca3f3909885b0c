//! What sets one way to play apart from the others. Each is a file here that implements [`Mode`].

use super::run::Run;
use super::session::Session;
use crate::deal::{Dealer, Order};
use crate::engine::Puzzle;
use crate::hand::{Claim, HandInPlay, Hint, Policy, WayOut};
use crate::notation::{Day, Link, Moment};
use crate::player::{ModeName, Progress, Settings};

/// What a mode may look at.
pub struct Scene<'a> {
    pub order: Order,
    pub settings: &'a Settings,
    pub progress: &'a Progress,
    pub now: Moment,
}

/// What comes next, which may be no hand for now. Hands go through [`Mode::take_dealt`].
pub enum Due {
    Hands(Vec<Puzzle>),
    Deal(Dealer, usize),
}

/// What the player may choose about the hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Choices {
    Nothing,
    DeckAndLevel,
    /// Such play is endless, so it comes in rounds of ten.
    Everything,
}

/// What is shown above the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tally {
    Found { found: usize, of: usize },
    Solved(u32),
    Stage { stage: usize, of: usize, day: Day },
}

pub trait Mode {
    fn name(&self) -> ModeName;

    fn choices(&self) -> Choices;

    /// Adds the mode's own parameters to its address.
    fn write_link(&self, link: Link, order: Order) -> Link;

    fn policy(&self, hand: &HandInPlay, scene: &Scene) -> Policy;

    /// What is to be played, when there is nothing to resume.
    fn due(&mut self, scene: &Scene) -> Due;

    /// Whether to carry on from a saved session, taking from it what the mode needs.
    fn resume(&mut self, saved: &Session, scene: &Scene) -> bool;

    /// Hears that the player is moving on.
    fn move_on(&mut self, _: &Scene) {
        self.leave_link();
    }

    /// The hand that the link gave, until the player moves past it.
    fn linked_hand(&self) -> Option<&Puzzle> {
        None
    }

    /// Lets go of the link's hands, since the player has asked for others.
    fn leave_link(&mut self) {}

    /// Whether time alone has brought something else due. The player last acted at `touched`.
    fn wake(&mut self, _is_resting: bool, _touched: i64, _: &Scene) -> bool {
        false
    }

    fn tally(&self, _: &HandInPlay, _: &Progress) -> Option<Tally> {
        None
    }

    /// The day that its hands belong to, if that is not simply today.
    fn day(&self) -> Option<Day> {
        None
    }

    /// Gives the first hand to play, and any race that the hands are for.
    fn take_dealt(&self, hands: Vec<Puzzle>, _: &Scene) -> (Option<Puzzle>, Option<Run>) {
        (hands.into_iter().next(), None)
    }
}

/// Help on request, giving up, and a button to stake the hand on "No solution" if it could be right.
pub fn unhurried(may_be_impossible: bool) -> Policy {
    Policy {
        hints: Hint::ALL,
        way_out: Some(WayOut::GiveUp),
        claim: if may_be_impossible { Claim::Staked } else { Claim::Free },
        offers_claim: may_be_impossible,
        ..Policy::default()
    }
}

/// An unfinished hand resumes. A dealt hand's result stays up for the rest of that day, and a linked
/// one's until its answer has faded, when the link offers the hand afresh.
pub fn is_current(saved: &Session, linked: Option<&Puzzle>, scene: &Scene) -> bool {
    let (hand, is_unfinished) = (&saved.hand.puzzle, saved.hand.ending.is_none());
    match linked {
        Some(linked) if hand != linked => false,
        Some(_) => is_unfinished || scene.progress.lately(hand, scene.now).next().is_some(),
        None => scene.order.could_deal(hand) && (is_unfinished || saved.day == scene.now.day),
    }
}
