//! Where a game is saved, and how it is taken up again: after a reload, or from another tab.

use super::modes::{Choices, Mode};
use super::session::Session;
use super::{Game, scene};
use crate::game::calendar::Moment;
use crate::game::dealer::Dealer;
use crate::game::saves::{Hand, Id, Saves};
use crate::notation::link::Link;

/// Linked hands share this many slots, so that following links cannot fill the storage.
const LINKED_SLOTS: u64 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Dealt(&'static str),
    /// A linked hand is saved apart, so that it costs the player no dealt one.
    Linked(u64),
}

impl Slot {
    pub fn of(mode: &Mode, dealer: Dealer) -> Slot {
        let way = mode.way();
        way.linked_hand().map_or(Slot::Dealt(way.slot(dealer)), |hand| {
            let name = [way.name().key(), &String::from(Hand(hand.clone()))].concat();
            Slot::Linked(Id::of_text(&name).0 % LINKED_SLOTS)
        })
    }

    fn name(self) -> String {
        match self {
            Slot::Dealt(name) => format!("round:{name}"),
            Slot::Linked(number) => format!("round:linked:{number}"),
        }
    }
}

impl Game {
    pub(super) fn dealt_slot(&self) -> Slot {
        Slot::Dealt(self.mode.way().slot(self.dealer))
    }

    /// Takes up the session in `slot`, if it is one that `link` asks for.
    pub(super) fn resume(
        &mut self,
        slot: Slot,
        link: &Link,
        saves: &mut Saves,
        now: Moment,
    ) -> bool {
        let Some(session) = saves.load::<Session>(&slot.name()) else { return false };
        let (way, mut mode) = (self.mode.way(), self.mode.clone());
        let is_dealt_to_order = way.choices() > Choices::Nothing && way.linked_hand().is_none();
        let resumes = session.mode == way.name()
            && (!is_dealt_to_order || way.is_as_asked(&session, link, self.dealer))
            && mode.way_mut().resume(&session, &scene(self.dealer, saves, now));
        if resumes {
            let mut round = session.round;
            // Version 1 gave no identity, and every tab must arrive at the same one.
            if round.id == Id::default() {
                round.id =
                    Id::of_text(&format!("{} {}", session.day, String::from(round.hand.clone())));
            }
            round.dealt_after.get_or_insert(saves.progress().order_so_far(now));
            (self.mode, self.round, self.request) = (mode, Some(round), None);
            (self.day, self.slot) = (session.day, slot);
        }
        resumes
    }

    /// After a linked hand comes the dealt one that it interrupted, which a deal would replace.
    pub(super) fn return_to_dealt_hand(&mut self, saves: &mut Saves, now: Moment) {
        let dealt = self.dealt_slot();
        let is_unfinished = |session: Session| session.round.outcome.is_none();
        if self.slot != dealt && saves.load(&dealt.name()).is_some_and(is_unfinished) {
            self.resume(dealt, &self.link(saves.settings()), saves, now);
        }
    }

    /// Follows what other tabs have done with this game, and says whether they had.
    pub(super) fn catch_up(&mut self, saves: &mut Saves, now: Moment) -> bool {
        let is_overtaken = saves.is_overtaken::<Session>(&self.slot.name());
        if is_overtaken && self.resume(self.slot, &Link::default(), saves, now) {
            return true;
        }
        // It may have been finished in a tab that has gone on, in one of version 1, or on another device.
        let mode = self.mode.way().name();
        let unfinished = self.round.as_mut().filter(|round| round.outcome.is_none());
        unfinished.is_some_and(|round| {
            let mut since = saves.progress().since(round.dealt_after.unwrap_or(i64::MAX)).iter();
            round.outcome =
                since.find(|it| it.hand == round.hand && it.mode == mode).map(|it| it.outcome);
            round.outcome.is_some()
        })
    }

    fn session(&self) -> Option<Session> {
        let (way, round) =
            (self.mode.way(), self.round.clone().filter(|_| self.request.is_none())?);
        let mut session = Session {
            mode: way.name(),
            day: self.day,
            at: self.touched,
            round,
            sprint: None,
            points: None,
        };
        way.store(&mut session);
        Some(session)
    }

    pub(super) fn save(&self, saves: &mut Saves) {
        if let Some(session) = self.session() {
            saves.save(&self.slot.name(), &session);
        }
    }

    pub(super) fn save_clock(&self, saves: &mut Saves) {
        if let Some(session) = self.session() {
            saves.save_quietly(&self.slot.name(), &session);
        }
    }

    pub(super) fn forget(&self, saves: &mut Saves) {
        saves.forget::<Session>(&self.slot.name());
    }
}
