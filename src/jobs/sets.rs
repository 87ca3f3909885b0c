//! Jobs on a teacher's set.

use serde::{Deserialize, Serialize};

use super::many_hands::{Reporter, Reports, SolvedBy};
use super::{Cache, Job, Message, Tell};
use crate::deal::Order;
use crate::engine::Puzzle;
use crate::explore::{Query, atlas_hands};
use crate::hand::solvable_hands;
use crate::notation::Link;
use crate::sets::{Brief, Draft, Filed, HandSet, Markbook, Slide, Wanted};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Briefs(pub Vec<Puzzle>, pub Order);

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
    type Reply = Vec<Slide>;

    fn is_instant(&self) -> bool {
        let hands = self.0.set.hands();
        matches!(self.1, Wanted::Hand(at) if hands.get(at).is_some_and(Puzzle::is_instant))
    }

    fn run(self, _: &mut Cache, _: Tell<Self>) -> Vec<Slide> {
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
pub struct MarkSets(pub Vec<(HandSet, Vec<Filed>)>);

impl Job for MarkSets {
    type Early = ();
    type Reply = Vec<Markbook>;

    fn run(self, _: &mut Cache, tell: Tell<Self>) -> Vec<Markbook> {
        let sets = self.0.len() as f32;
        let mark = |(done, (set, results)): (usize, (HandSet, Vec<Filed>))| {
            Markbook::new(set, &results, &mut |share| {
                tell(Message::Progress((done as f32 + share) / sets));
            })
        };
        self.0.into_iter().enumerate().map(mark).collect()
    }
}

/// The solvable hands that the atlas lists for a query.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FromAtlas(pub String);

impl Job for FromAtlas {
    type Early = ();
    type Reply = Vec<Puzzle>;

    fn run(self, cache: &mut Cache, _: Tell<Self>) -> Vec<Puzzle> {
        let Ok(Query { deck, target, filter, .. }) = Query::from_link(&Link::of_query(&self.0))
        else {
            return Vec::new();
        };
        let hands = atlas_hands(deck, target);
        let reports = Reports(hands.clone()).run(cache, &mut |_| {});
        let solved_by = filter.technique.map(|it| SolvedBy(it, hands).run(cache, &mut |_| {}));
        solvable_hands(filter.apply(&reports, &solved_by.unwrap_or_default()).into_iter())
    }
}
