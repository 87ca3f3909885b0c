//! As many hands as possible in two minutes.

use serde::{Deserialize, Serialize};

use super::{Choices, Next, Scene, Tally, Way, with_hands};
use crate::engine::Puzzle;
use crate::game::dealer::Dealer;
use crate::game::play::round::Round;
use crate::game::play::session::Session;
use crate::game::progress::{Change, ModeName, Outcome, Progress};
use crate::game::saves::Hand;
use crate::game::settings::Settings;
use crate::notation::link::{Link, LinkError};
use crate::notation::route::Route;

pub const SPRINT_MS: u32 = 120_000;
/// Enough for a hand every two seconds.
pub const SPRINT_HANDS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sprint {
    /// A friend's hands, from the link.
    pub shared: Vec<Puzzle>,
    /// Absent until the player starts.
    pub run: Option<Run>,
    /// The player's best, kept for the run that is being dealt.
    best_before: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub hands: Vec<Hand>,
    /// How many hands are behind the player, solved or skipped.
    pub played: usize,
    pub solved: u32,
    pub left_ms: u32,
    /// The deck and level that a personal best counts for. A friend's hands count for none.
    pub class: Option<String>,
    #[serde(default)]
    best_before: Option<u32>,
    /// One for each of the latest hands played.
    #[serde(default)]
    laps: Vec<Lap>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lap {
    pub ms: u32,
    pub is_solved: bool,
}

impl Lap {
    pub fn is_slow(self, hand: &Puzzle) -> bool {
        !self.is_solved || hand.par_ms().is_some_and(|par| self.ms > par)
    }
}

impl Run {
    pub fn laps(&self) -> impl Iterator<Item = (&Puzzle, Lap)> {
        let hands = self.hands.iter().skip(self.played.saturating_sub(self.laps.len()));
        hands.map(|hand| &hand.0).zip(self.laps.iter().copied())
    }

    /// Those skipped, or solved in more than par.
    pub fn slow_hands(&self) -> Vec<Puzzle> {
        self.laps().filter(|(hand, lap)| lap.is_slow(hand)).map(|(hand, _)| hand.clone()).collect()
    }

    pub fn is_new_best(&self) -> bool {
        self.class.is_some() && !self.laps.is_empty() && self.solved > self.best_before.unwrap_or(0)
    }

    fn is_over(&self) -> bool {
        self.left_ms == 0 || self.played >= self.hands.len()
    }

    /// Deals a friend the same hands.
    pub fn link(&self) -> Link {
        let hands: Vec<_> = self.hands.iter().map(|hand| hand.0.clone()).collect();
        with_hands(Link::to(Route::Play).with("mode", ModeName::Sprint.key()), &hands)
    }
}

impl Sprint {
    pub fn from_link(link: &Link) -> Result<Sprint, LinkError> {
        Ok(Sprint { shared: link.hands()?, run: None, best_before: None })
    }

    /// The personal best that the sprint on show is measured against.
    pub fn best(&self, dealer: Dealer, progress: &Progress) -> Option<u32> {
        let coming = self.shared.is_empty().then(|| dealer.class());
        progress.sprint_best(&self.run.as_ref().map_or(coming, |run| run.class.clone())?)
    }

    fn start(&mut self, hands: Vec<Puzzle>, class: Option<String>) -> Option<Puzzle> {
        let first = hands.first()?.clone();
        let hands = hands.into_iter().map(Hand).collect();
        self.run = Some(Run {
            hands,
            played: 0,
            solved: 0,
            left_ms: SPRINT_MS,
            class,
            best_before: self.best_before.take(),
            laps: Vec::new(),
        });
        Some(first)
    }
}

impl Way for Sprint {
    fn name(&self) -> ModeName {
        ModeName::Sprint
    }

    fn choices(&self) -> Choices {
        Choices::DeckAndLevel
    }

    fn next(&mut self, scene: &Scene) -> Next {
        if self.run.take().is_some() {
            self.shared.clear();
        }
        self.best_before = scene.progress.sprint_best(&scene.dealer.class());
        self.start(self.shared.clone(), None)
            .map_or(Next::Deal(scene.dealer, SPRINT_HANDS), Next::Hand)
    }

    /// The clock starts only when the player is ready.
    fn first(&mut self, _: &Scene) -> Next {
        Next::Rest
    }

    /// It goes by the whole run: the hand on show may fit where the next does not.
    fn is_as_asked(&self, saved: &Session, link: &Link, dealer: Dealer) -> bool {
        let asks = self.shared.is_empty() && link.get("deck").or(link.get("level")).is_some();
        !asks || saved.sprint.as_ref().is_some_and(|run| run.class == Some(dealer.class()))
    }

    fn resume(&mut self, saved: &Session, scene: &Scene) -> bool {
        let is_asked_for = |run: &Run| {
            let is_shared_one = run.hands.iter().map(|hand| &hand.0).eq(&self.shared);
            // The link to one's own finished sprint offers it again.
            self.shared.is_empty() || is_shared_one && (run.class.is_none() || !run.is_over())
        };
        let is_current = |run: &Run| !run.is_over() || saved.day == scene.now.day;
        self.run = saved.sprint.clone().filter(is_asked_for).filter(is_current);
        self.run.is_some()
    }

    fn store(&self, session: &mut Session) {
        session.sprint.clone_from(&self.run);
    }

    fn write_link(&self, link: Link, _: Dealer) -> Link {
        with_hands(link, &self.shared)
    }

    fn take_dealt(&mut self, hands: Vec<Puzzle>, dealer: Dealer) -> Option<Puzzle> {
        self.start(hands, Some(dealer.class()))
    }

    fn hurries(&self, _: &Settings) -> bool {
        true
    }

    fn after_hand(&mut self, round: &Round) -> Option<Puzzle> {
        let run = self.run.as_mut()?;
        let is_solved = round.outcome != Some(Outcome::GaveUp);
        run.played += 1;
        run.laps.push(Lap { ms: round.elapsed_ms, is_solved });
        run.solved = run.solved.saturating_add(is_solved.into());
        run.hands.get(run.played).map(|hand| hand.0.clone())
    }

    fn spend(&mut self, ms: u32) {
        if let Some(run) = &mut self.run {
            run.left_ms = run.left_ms.saturating_sub(ms);
        }
    }

    fn is_over(&self) -> bool {
        self.run.as_ref().is_some_and(Run::is_over)
    }

    fn result(&self) -> Option<Change> {
        let run = self.run.as_ref().filter(|run| run.is_over())?;
        Some(Change::Sprint { class: run.class.clone()?, solved: run.solved })
    }

    /// The time left, rounded up to a second.
    fn clock_ms(&self, _: &Round) -> u32 {
        self.run.as_ref().map_or(SPRINT_MS, |run| run.left_ms.saturating_add(999))
    }

    fn tally(&self, _: &Round, _: &Progress) -> Option<Tally> {
        self.run.as_ref().map(|run| Tally::Solved(run.solved))
    }

    fn gives_hints(&self) -> bool {
        false
    }
}
