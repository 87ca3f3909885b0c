//! The ways to play. Each is a file here that implements [`Way`], and a variant of [`Mode`].

pub mod daily;
pub mod find_all;
pub mod practice;
pub mod review;
pub mod sprint;

use super::round::Round;
use super::session::Session;
use crate::engine::{Expr, Puzzle};
use crate::game::calendar::{Day, Moment};
use crate::game::dealer::Dealer;
use crate::game::progress::{Change, ModeName, Progress};
use crate::game::settings::Settings;
use crate::notation::link::{Link, LinkError};
use crate::notation::print::Print;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    Practice(practice::Practice),
    FindAll(find_all::FindAll),
    Sprint(sprint::Sprint),
    Daily(daily::Daily),
    Review(review::Review),
}

impl Mode {
    pub fn from_link(link: &Link, now: Moment) -> Result<Mode, LinkError> {
        let name = link.choice("mode", &ModeName::ALL, ModeName::key)?;
        Ok(match name.unwrap_or(ModeName::Practice) {
            ModeName::Practice => Mode::Practice(practice::Practice::from_link(link)?),
            ModeName::FindAll => Mode::FindAll(find_all::FindAll::from_link(link)?),
            ModeName::Sprint => Mode::Sprint(sprint::Sprint::from_link(link)?),
            ModeName::Daily | ModeName::PastDaily => {
                Mode::Daily(daily::Daily::from_link(link, now)?)
            }
            ModeName::Review => Mode::Review(review::Review::from_link(link)?),
        })
    }

    pub fn way(&self) -> &dyn Way {
        match self {
            Mode::Practice(way) => way,
            Mode::FindAll(way) => way,
            Mode::Sprint(way) => way,
            Mode::Daily(way) => way,
            Mode::Review(way) => way,
        }
    }

    pub(super) fn way_mut(&mut self) -> &mut dyn Way {
        match self {
            Mode::Practice(way) => way,
            Mode::FindAll(way) => way,
            Mode::Sprint(way) => way,
            Mode::Daily(way) => way,
            Mode::Review(way) => way,
        }
    }
}

/// What a mode may look at.
pub struct Scene<'a> {
    pub dealer: Dealer,
    pub settings: &'a Settings,
    pub progress: &'a Progress,
    pub now: Moment,
}

/// What comes next.
pub enum Next {
    Hand(Puzzle),
    /// So many hands from the dealer, which come back through [`Way::take_dealt`].
    Deal(Dealer, usize),
    /// No hand, for now.
    Rest,
}

/// What the player may choose about the hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Choices {
    Nothing,
    DeckAndLevel,
    Everything,
}

/// What is shown above the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tally {
    Found { found: usize, of: usize },
    Solved(u32),
    Points(u32),
    Stage { stage: usize, of: usize },
}

/// What sets one mode apart. [`Game`](super::Game) does the rest: answers, hints, clock and saves.
pub trait Way {
    fn name(&self) -> ModeName;

    fn choices(&self) -> Choices;

    /// What follows when the player moves on.
    fn next(&mut self, scene: &Scene) -> Next;

    /// What to open with when there is nothing to resume.
    fn first(&mut self, scene: &Scene) -> Next {
        self.next(scene)
    }

    /// Whether a saved session has the deck and level of `dealer`, as far as `link` names them.
    fn is_as_asked(&self, saved: &Session, link: &Link, dealer: Dealer) -> bool {
        let hand = saved.round.puzzle();
        (link.get("deck").is_none() || dealer.has_cards_for(hand))
            && (link.get("level").is_none() || dealer.is_at_level(hand))
    }

    /// Whether to carry on from a saved session, taking from it what the mode needs. A mode that
    /// declines is put back as it was.
    fn resume(&mut self, saved: &Session, scene: &Scene) -> bool;

    /// Adds the mode's own state to a session that is being saved.
    fn store(&self, _: &mut Session) {}

    /// The name that the session is saved under.
    fn slot(&self, _: Dealer) -> &'static str {
        self.name().key()
    }

    /// The hand that the link gave, until the player moves past it.
    fn linked_hand(&self) -> Option<&Puzzle> {
        None
    }

    /// Adds the mode's own parameters to its address.
    fn write_link(&self, link: Link, _: Dealer) -> Link {
        link
    }

    /// Gives the first hand to play.
    fn take_dealt(&mut self, hands: Vec<Puzzle>, _: Dealer) -> Option<Puzzle> {
        hands.into_iter().next()
    }

    /// The day that a hand finished now counts for.
    fn day(&self, now: Moment) -> Day {
        now.day
    }

    /// Whether a right answer brings the next hand at once.
    fn hurries(&self, _: &Settings) -> bool {
        false
    }

    /// Takes a right answer, and says whether it ends the hand.
    fn accept(&self, round: &mut Round, answer: &Expr) -> bool {
        round.found = vec![answer.bare()];
        true
    }

    /// Hears how a hand ended, and gives the next if it comes unasked.
    fn after_hand(&mut self, _: &Round) -> Option<Puzzle> {
        None
    }

    /// Hears of time spent on a hand.
    fn spend(&mut self, _ms: u32) {}

    /// Whether play has ended, whatever the state of the hand.
    fn is_over(&self) -> bool {
        false
    }

    /// What play adds to the progress once it is over, beyond its hands.
    fn result(&self) -> Option<Change> {
        None
    }

    /// Resets a mode that has gone stale since the player last `touched` it, and says whether it had.
    fn lapse(&mut self, _touched: i64, _: Moment) -> bool {
        false
    }

    /// Whether a rest has ended by itself.
    fn has_woken(&self, _: &Scene) -> bool {
        false
    }

    fn clock_ms(&self, round: &Round) -> u32 {
        round.elapsed_ms
    }

    fn tally(&self, _: &Round, _: &Progress) -> Option<Tally> {
        None
    }

    fn gives_hints(&self) -> bool {
        true
    }

    /// Whether "No solution" could be the right answer, for all that the player knows.
    fn may_be_impossible(&self, _: &Round, _: &Settings) -> bool {
        false
    }
}

/// Adds hands that share their rules.
fn with_hands(link: Link, hands: &[Puzzle]) -> Link {
    link.with_rules(hands.first().map(Puzzle::rules).unwrap_or_default()).with_hands(hands)
}

/// An unfinished hand resumes. A dealt hand's result stays up for the rest of that day, and a linked
/// one's until its answer has faded, when the link offers the hand afresh.
fn is_current(saved: &Session, linked: Option<&Puzzle>, scene: &Scene) -> bool {
    let (hand, is_unfinished) = (saved.round.puzzle(), saved.round.outcome.is_none());
    match linked {
        Some(linked) if hand != linked => false,
        Some(_) => is_unfinished || scene.progress.lately(hand, scene.now).next().is_some(),
        None => is_unfinished || saved.day == scene.now.day,
    }
}
