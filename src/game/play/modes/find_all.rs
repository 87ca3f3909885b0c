//! Every distinct solution of one hand.

use super::{Choices, Next, Scene, Tally, Way, is_current};
use crate::engine::{Expr, Puzzle};
use crate::game::dealer::{Dealer, Want};
use crate::game::play::hints::Hints;
use crate::game::play::round::Round;
use crate::game::play::session::Session;
use crate::game::progress::{ModeName, Progress};
use crate::game::settings::Settings;
use crate::notation::link::{Link, LinkError};
use crate::notation::print::Print;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FindAll {
    linked: Option<Puzzle>,
}

/// What a right answer turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Find {
    New,
    /// The same solution as the answer found in this place.
    Reordered(usize),
}

impl FindAll {
    pub fn from_link(link: &Link) -> Result<FindAll, LinkError> {
        Ok(FindAll { linked: link.puzzle()?.filter(Puzzle::is_instant) })
    }

    /// Says of the right answer on the board, if there is one, whether it was news.
    pub fn find(round: &Round) -> Option<Find> {
        let answer = round.judgement().answer()?.clone();
        if round.found.iter().skip(round.put_away).next_back() == Some(&answer.bare()) {
            return Some(Find::New);
        }
        same_solution(round, &answer).map(Find::Reordered)
    }
}

/// The place of the answer already found that is the same solution as `answer`.
fn same_solution(round: &Round, answer: &Expr) -> Option<usize> {
    let mut solutions = round.puzzle().problem().solve();
    let solution = solutions.position(answer);
    round.answers().iter().position(|earlier| solutions.position(earlier) == solution)
}

fn solution_count(round: &Round) -> usize {
    round.puzzle().problem().solve().len()
}

impl Way for FindAll {
    fn name(&self) -> ModeName {
        ModeName::FindAll
    }

    fn choices(&self) -> Choices {
        Choices::DeckAndLevel
    }

    fn next(&mut self, scene: &Scene) -> Next {
        self.linked = None;
        Next::Deal(Dealer { want: Want::SeveralSolutions, ..scene.dealer }, 1)
    }

    fn first(&mut self, scene: &Scene) -> Next {
        self.linked.clone().map_or_else(|| self.next(scene), Next::Hand)
    }

    fn resume(&mut self, saved: &Session, scene: &Scene) -> bool {
        is_current(saved, self.linked.as_ref(), scene)
    }

    fn linked_hand(&self) -> Option<&Puzzle> {
        self.linked.as_ref()
    }

    fn write_link(&self, link: Link, _: Dealer) -> Link {
        self.linked.iter().fold(link, Link::with_puzzle)
    }

    fn accept(&self, round: &mut Round, answer: &Expr) -> bool {
        if same_solution(round, answer).is_none() {
            round.found.push(answer.bare());
            round.hints = Hints::default();
        }
        round.found.len() >= solution_count(round)
    }

    fn tally(&self, round: &Round, _: &Progress) -> Option<Tally> {
        let of = solution_count(round);
        (of > 0).then_some(Tally::Found { found: round.found.len(), of })
    }

    fn may_be_impossible(&self, round: &Round, _: &Settings) -> bool {
        solution_count(round) == 0
    }
}
