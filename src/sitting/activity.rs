//! What a game, a lesson, a set or a card table has to say for itself.

use crate::hand::{Action, Ending, HandInPlay, Key, Policy};
use crate::notation::Moment;
use crate::player::Saves;
use crate::store::Saved;

/// What an activity may look at and change besides itself.
pub struct Context<'a> {
    pub saves: &'a mut Saves,
    pub now: Moment,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event<Command> {
    Hand(Action),
    /// Moves on, if there is somewhere to go.
    Next,
    Own(Command),
}

#[derive(Clone, Debug, PartialEq)]
pub enum KeyUse<Command> {
    Act(Event<Command>),
    /// It must reach neither the answer box nor a button.
    Swallow,
}

/// A policy for the hand, and what happens between hands. A [`Sitting`](super::Sitting) does the rest.
pub trait Activity {
    type Command;
    type Saved: Saved;

    /// What it is saved under. A state that must not take the place of another has another name.
    fn name(&self) -> String;

    fn to_save(&self) -> Option<Self::Saved>;

    /// Carries on from what another tab has saved, and says whether it did.
    fn take_up(&mut self, saved: Option<Self::Saved>, context: &mut Context) -> bool;

    fn hand(&self) -> Option<&HandInPlay>;

    /// The hands that a move goes to: the one on show, unless several share an answer box.
    fn hands_mut(&mut self) -> Vec<&mut HandInPlay>;

    fn policy(&self, saves: &Saves) -> Policy;

    /// Hears that a move has been made, with any ending that it brought about.
    fn after_move(&mut self, ending: Option<Ending>, context: &mut Context);

    fn next(&mut self, context: &mut Context);

    fn obey(&mut self, command: Self::Command, context: &mut Context);

    /// Lets `ms` on show pass, and says whether more than the clock has changed.
    fn pass_time(&mut self, ms: u32, context: &mut Context) -> bool;

    /// What the clock shows, if there is one.
    fn clock_seconds(&self) -> Option<u32>;

    /// Has first claim on a key.
    fn use_of(&self, _: &Key) -> Option<KeyUse<Self::Command>> {
        None
    }

    /// Whether what is on show is to be looked at, and must outlast an Enter pressed out of habit.
    fn lingers(&self, _: &Saves) -> bool {
        false
    }
}
