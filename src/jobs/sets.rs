//! Jobs on a teacher's set.

use serde::{Deserialize, Serialize};

use super::many_hands::Reporter;
use super::{Cache, Job, Message, Tell};
use crate::engine::Puzzle;
use crate::game::dealer::Dealer;
use crate::game::set::HandSet;
use crate::game::set::draft::{Brief, Draft};
use crate::game::set::hand_in::Pupil;
use crate::game::set::markbook::Markbook;
use crate::game::set::working::{Wanted, Working};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Briefs(pub Vec<Puzzle>, pub Dealer);

impl Job for Briefs {
    type Early = ();
    type Reply = Vec<Brief>;

    fn run(self, _: &mut Cache, tell: Tell<Self>) -> Vec<Brief> {
        let mut reporter = Reporter::new(self.0.len());
        let progress = &mut |share| tell(Message::Progress(share));
        self.0.iter().map(|hand| Brief::new(reporter.report(hand, progress), self.1)).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WorkOut(pub Draft, pub Wanted);

impl Job for WorkOut {
    type Early = ();
    type Reply = Vec<Working>;

    fn is_instant(&self) -> bool {
        let hands = self.0.set.hands();
        matches!(self.1, Wanted::Hand(at) if hands.get(at).is_some_and(Puzzle::is_instant))
    }

    fn run(self, _: &mut Cache, _: Tell<Self>) -> Vec<Working> {
        self.1.work_out(&self.0)
    }
}

/// Whether each hand can be done, with no word of how.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solvable(pub Vec<Puzzle>);

impl Job for Solvable {
    type Early = ();
    type Reply = Vec<Option<bool>>;

    fn is_instant(&self) -> bool {
        self.0.iter().all(|hand| hand.is_instant() && hand.cards().len() <= 4)
    }

    fn run(self, _: &mut Cache, tell: Tell<Self>) -> Self::Reply {
        let search = |(done, hand): (usize, &Puzzle)| {
            tell(Message::Progress(done as f32 / self.0.len() as f32));
            hand.solvable()
        };
        self.0.iter().enumerate().map(search).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MarkSet(pub HandSet, pub Vec<Pupil>);

impl Job for MarkSet {
    type Early = ();
    type Reply = Markbook;

    fn run(self, _: &mut Cache, tell: Tell<Self>) -> Markbook {
        Markbook::new(self.0, self.1, &mut |share| tell(Message::Progress(share)))
    }
}
