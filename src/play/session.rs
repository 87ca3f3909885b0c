//! A game's hand, with what the ledger needs to know of it. Each game saves its own.

use serde::{Deserialize, Serialize};

use super::run::{Run, SPRINT_MS};
use crate::engine::Technique;
use crate::engine::difficulty::Rating;
use crate::hand::{Ending, HandInPlay};
use crate::notation::{Day, Link};
use crate::player::{ModeName, Outcome, Play, Progress, Saves, is_slow};
use crate::store::{Id, Saved};

const GAMES: &str = "game:";
/// So that following links cannot fill the storage.
const MOST_GAMES: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    pub mode: ModeName,
    /// The day that the hand belongs to.
    pub day: Day,
    /// When the player last acted on it.
    pub at: i64,
    /// Becomes the identity of its play.
    pub id: Id,
    /// The order of plays at the deal. A later play of this hand has finished it elsewhere.
    pub dealt_after: i64,
    /// Whether its answer was shown shortly before.
    pub is_spoiled: bool,
    pub hand: HandInPlay,
    pub sprint: Option<Run>,
}

impl Saved for Session {
    const VERSION: u64 = 3;

    fn is_sound(&self) -> bool {
        (self.mode == ModeName::Sprint) == self.sprint.is_some()
            && self.sprint.as_ref().is_none_or(|run| run.left_ms <= SPRINT_MS)
            && (self.mode != ModeName::FindAll || self.hand.puzzle.is_instant())
    }
}

impl Session {
    /// What the game at an address is saved under.
    pub fn name(address: &Link) -> String {
        format!("{GAMES}{}", Id::of_text(&address.query()).0)
    }

    /// Removes the games that were played longest ago.
    pub fn make_room(saves: &mut Saves) {
        let mut names = saves.names::<Session>(GAMES);
        if let Some(spare @ 1..) = names.len().checked_sub(MOST_GAMES) {
            names.sort_by_cached_key(|name| {
                saves.load(name).map(|it: Session| (it.hand.ending.is_none(), it.at))
            });
            names[..spare].iter().for_each(|name| saves.remove::<Session>(name));
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Some(match self.hand.ending? {
            Ending::Declared(_) => Outcome::Declared,
            ending if !ending.is_right() => Outcome::GaveUp,
            _ if self.is_spoiled => Outcome::Copied,
            _ if self.hand.help.was_given => Outcome::Helped,
            _ => Outcome::Solved,
        })
    }

    /// One whose answer had just been shown earns nothing.
    pub fn points(&self) -> u32 {
        if self.is_spoiled { 0 } else { self.hand.points() }
    }

    /// Ends it if it has been finished in a tab that has gone on, in one of an earlier release, or on
    /// another device, and says whether it had.
    pub fn end_as_elsewhere(&mut self, progress: &Progress) -> bool {
        let mut since =
            progress.since(self.dealt_after).iter().filter(|_| self.hand.ending.is_none());
        let play = since.find(|play| play.hand == self.hand.puzzle && play.mode == self.mode);
        play.inspect(|play| self.end_in(play.outcome)).is_some()
    }

    pub(super) fn end_in(&mut self, outcome: Outcome) {
        self.hand.ending = Some(if outcome.is_right() { Ending::Solved } else { Ending::GaveUp });
        self.hand.help.was_given |= outcome == Outcome::Helped;
        self.is_spoiled |= outcome == Outcome::Copied;
    }

    /// For the ledger, once it has ended.
    pub fn play(&self, history: &[Play]) -> Option<Play> {
        let (outcome, HandInPlay { puzzle, elapsed_ms, .. }) = (self.outcome()?, &self.hand);
        let is_timed = outcome == Outcome::Solved && self.mode != ModeName::FindAll;
        let rating = puzzle.rating();
        Some(Play {
            id: self.id,
            number: 0,
            order: self.at,
            at: self.at,
            day: self.day,
            mode: self.mode,
            hand: puzzle.clone(),
            level: rating.map(|rating| rating.level),
            outcome,
            ms: *elapsed_ms,
            par_ms: rating.map(Rating::ms),
            technique: rating.and_then(|_| self.technique()),
            is_slow: is_timed && rating.is_some_and(|it| is_slow(history, *elapsed_ms, it.ms())),
        })
    }

    /// The technique that the player showed, or else the one that they missed.
    fn technique(&self) -> Option<Technique> {
        let puzzle = &self.hand.puzzle;
        let answer = self.hand.answers().pop().filter(|_| self.outcome() == Some(Outcome::Solved));
        // A detour through a fraction is not the idea behind the solution.
        let mut solutions = puzzle.problem().solve();
        let solution =
            answer.and_then(|answer| solutions.position(&answer)).and_then(|at| solutions.expr(at));
        solution.map_or_else(|| Technique::natural_for(puzzle), |it| Technique::of(puzzle, &it))
    }
}
