//! Runs an activity for one player in one tab: takes moves and keys, and keeps its save in step.

use super::activity::{Activity, Context, Event, KeyUse};
use crate::engine::Puzzle;
use crate::hand::{Action, Ending, Entry, Input, Key, Method, OnShow, WayOut};
use crate::player::{Change, Saves};
use crate::store::{Id, Saved, Scope};

/// For this long after a hand ends, a key was meant for what came before.
const HABIT_MS: u32 = 1_000;

#[derive(Clone, Debug)]
pub struct Sitting<A> {
    pub activity: A,
    player: Id,
    is_touch_screen: bool,
    since_change_ms: u32,
    /// The `= 24` that may yet follow an answer which brought the next hand at once.
    spill: Option<String>,
}

impl<A: Activity> Sitting<A> {
    pub fn new(activity: A, is_touch_screen: bool, saves: &mut Saves) -> Sitting<A> {
        saves.revise(&activity.name(), activity.to_save().as_ref());
        Sitting {
            activity,
            player: saves.player(),
            is_touch_screen,
            since_change_ms: 0,
            spill: None,
        }
    }

    pub fn on_show(&self, saves: &Saves) -> Option<OnShow> {
        let (hand, policy) = (self.activity.hand()?.clone(), self.activity.policy(saves));
        let method = match policy.entry {
            Entry::Either => saves.settings().method(self.is_touch_screen),
            Entry::TapsFirst => saves.settings().method(true),
            Entry::Typed => Method::Typing,
            Entry::Watched => Method::Tapping,
        };
        Some(OnShow { attempt: hand.attempt(&policy, method), advice: hand.advice(), hand, policy })
    }

    /// `None` leaves the key to the browser.
    pub fn use_of(&self, key: &Key, saves: &Saves) -> Option<KeyUse<A::Command>> {
        if key.text == "enter" && self.since_change_ms < HABIT_MS && self.activity.lingers(saves) {
            return Some(KeyUse::Swallow);
        }
        self.activity.use_of(key).or_else(|| {
            let OnShow { hand, policy, attempt, .. } = self.on_show(saves)?;
            let is_skip = key.text == "arrowdown" && !key.is_repeat;
            Some(KeyUse::Act(match key.is_enter() {
                true if hand.find(&policy).is_some() => Event::Hand(Action::FindAnother),
                true if hand.ending.is_some() || policy.entry == Entry::Watched => Event::Next,
                _ if is_skip && policy.way_out == Some(WayOut::Skip) => Event::Hand(Action::GiveUp),
                _ => {
                    Event::Hand(Action::Input(attempt.input_for(key).filter(|_| !key.is_in_box())?))
                }
            }))
        })
    }

    /// Lets `ms` pass, and then acts. Says whether more than the clock has changed.
    ///
    /// If the time or another tab has moved things on, the event was meant for what is no longer on
    /// show, and is dropped. Text for the same hand is not, since it is still in the box.
    pub fn act(
        &mut self,
        ms: u32,
        event: Option<Event<A::Command>>,
        context: &mut Context,
    ) -> bool {
        if event.is_some() {
            context.saves.catch_up();
        }
        if self.is_deserted(context.saves) {
            return false;
        }
        context.saves.check_clock(context.now);
        let (name, scene) = (self.activity.name(), self.scene());
        let is_overtaken = context.saves.is_overtaken::<A::Saved>(&name)
            && self.activity.take_up(context.saves.load(&name), context);
        let has_moved_on = !is_overtaken && self.activity.pass_time(ms, context);
        let event = event.filter(|event| match event {
            Event::Hand(Action::Input(Input::Text(_))) => self.scene().0 == scene.0,
            Event::Own(_) => !is_overtaken,
            _ => !is_overtaken && self.scene() == scene,
        });
        let is_news = has_moved_on || event.is_some();
        if let Some(event) = event {
            self.apply(event, context);
        }
        if is_news {
            context.saves.revise(&self.activity.name(), self.activity.to_save().as_ref());
        }
        self.since_change_ms =
            if self.scene() == scene { self.since_change_ms.saturating_add(ms) } else { 0 };
        is_news || is_overtaken
    }

    /// Goes back to how it was saved before.
    pub fn revert(&mut self, saved: Option<A::Saved>, context: &mut Context) {
        self.activity.take_up(saved, context);
        context.saves.revise(&self.activity.name(), self.activity.to_save().as_ref());
    }

    /// Saves the clock, which is not written while it only ticks. For when the player looks away.
    pub fn pause(&self, saves: &mut Saves) {
        if let Some(saved) = self.activity.to_save().filter(|_| !self.is_deserted(saves)) {
            saves.save_quietly(&self.activity.name(), &saved);
        }
    }

    /// Once its player has gone, a sitting only waits to be closed.
    fn is_deserted(&self, saves: &Saves) -> bool {
        <A::Saved as Saved>::SCOPE == Scope::Player && saves.player() != self.player
    }

    fn scene(&self) -> (Option<Puzzle>, Option<Ending>) {
        let hand = self.activity.hand();
        (hand.map(|hand| hand.puzzle.clone()), hand.and_then(|hand| hand.ending))
    }

    fn apply(&mut self, event: Event<A::Command>, context: &mut Context) {
        match event {
            Event::Hand(action) => self.play(action, context),
            Event::Next => self.activity.next(context),
            Event::Own(command) => {
                self.pause(context.saves);
                self.activity.obey(command, context);
            }
        }
    }

    fn play(&mut self, mut action: Action, context: &mut Context) {
        let is_typed = matches!(action, Action::Input(Input::Text(_)));
        match &mut action {
            Action::Input(Input::Switch(method)) => {
                context.saves.change_settings(|it| it.prefer(*method));
            }
            Action::Input(Input::Text(text)) if Some(text.replace(' ', "")) == self.spill => {
                text.clear();
            }
            _ => {}
        }
        let policy = self.activity.policy(context.saves);
        let mut ending = None;
        for hand in self.activity.hands_mut() {
            ending = hand.act(action.clone(), &policy).or(ending);
            if is_typed && hand.ending == Some(Ending::Solved) {
                self.spill = Some(format!("={}", hand.puzzle.target()));
            }
        }
        self.activity.after_move(ending, context);
        // What only a tab keeps is the projector's, where it is a class that plays.
        let is_own = ending.is_some() && <A::Saved as Saved>::SCOPE != Scope::Tab;
        if is_own && !context.saves.progress().journal.has_day(context.now.day) {
            context.saves.record([Change::Day(context.now.day)]);
        }
    }
}
