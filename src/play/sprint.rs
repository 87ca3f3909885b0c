//! As many hands as possible against the clock.

use super::links::{mode_link, with_hands};
use super::mode::{Choices, Due, Mode, Scene};
use super::pace::Pace;
use super::run::Run;
use super::session::Session;
use crate::deal::Order;
use crate::engine::Puzzle;
use crate::hand::{HandInPlay, Policy, WayOut};
use crate::notation::{Link, LinkError};
use crate::player::ModeName;

/// Enough for a hand every two seconds.
pub const SPRINT_HANDS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sprint {
    /// A friend's hands, from the link.
    pub shared: Vec<Puzzle>,
    pub pace: Pace,
    /// The clock starts only when the player is ready.
    is_ready: bool,
}

impl Sprint {
    pub fn from_link(link: &Link) -> Result<Sprint, LinkError> {
        let (shared, mut pace) = (link.hands()?, Pace::from_link(link)?);
        pace.rival.truncate(shared.len());
        Ok(Sprint { shared, pace, is_ready: false })
    }

    pub fn link_lasting(seconds: u32) -> Link {
        Pace { seconds, rival: Vec::new() }.write(mode_link(ModeName::Sprint))
    }

    /// The deck and level that its score counts for.
    pub fn class(&self, order: Order) -> Option<String> {
        self.shared.is_empty().then(|| order.class())
    }
}

impl Mode for Sprint {
    fn name(&self) -> ModeName {
        ModeName::Sprint
    }

    fn choices(&self) -> Choices {
        Choices::DeckAndLevel
    }

    fn write_link(&self, link: Link, _: Order) -> Link {
        with_hands(self.pace.write(link), &self.shared)
    }

    fn policy(&self, _: &HandInPlay, _: &Scene) -> Policy {
        Policy { way_out: Some(WayOut::Skip), ..Policy::default() }
    }

    fn due(&mut self, scene: &Scene) -> Due {
        match (self.is_ready, &self.shared[..]) {
            (false, _) => Due::Hands(Vec::new()),
            (true, []) => Due::Deal(scene.order.dealer(), SPRINT_HANDS),
            (true, shared) => Due::Hands(shared.into()),
        }
    }

    fn resume(&mut self, saved: &Session, scene: &Scene) -> bool {
        let resumes = saved.sprint.as_ref().is_some_and(|run| {
            let is_asked_for = run.pace == self.pace
                && run.class == self.class(scene.order)
                && (run.class.is_some() || run.hands == self.shared);
            is_asked_for && (!run.is_over() || saved.day == scene.now.day)
        });
        self.is_ready |= resumes;
        resumes
    }

    /// After a friend's hands come the player's own.
    fn move_on(&mut self, _: &Scene) {
        if std::mem::replace(&mut self.is_ready, true) {
            self.shared.clear();
            self.pace.rival.clear();
        }
    }

    fn linked_hand(&self) -> Option<&Puzzle> {
        self.shared.first()
    }

    fn leave_link(&mut self) {
        *self = Sprint {
            shared: Vec::new(),
            pace: Pace { rival: Vec::new(), ..self.pace },
            is_ready: false,
        };
    }

    fn take_dealt(&self, hands: Vec<Puzzle>, scene: &Scene) -> (Option<Puzzle>, Option<Run>) {
        (
            hands.first().cloned(),
            Some(Run::new(
                hands,
                self.class(scene.order),
                self.pace.clone(),
                scene.progress,
                scene.now,
            )),
        )
    }
}
