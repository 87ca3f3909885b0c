//! One player's game, in any mode: what it deals, and what it makes of a hand that has ended.

use serde::{Deserialize, Serialize};

use super::asked::{AnyMode, GameLink, Usual};
use super::earlier::claim_earlier;
use super::links::{dated_link, mode_link};
use super::mode::{Choices, Due, Scene, Tally};
use super::run::Run;
use super::session::Session;
use super::sprint::Sprint;
use super::tens::Ten;
use crate::deal::{Deal, Order};
use crate::engine::{Level, Puzzle};
use crate::hand::{Ending, HandInPlay, Policy, is_countdown};
use crate::notation::{Link, Moment};
use crate::player::{Change, Progress, Saves};
use crate::sitting::{Activity, Context};
use crate::store::Saved;

const POINTS: &str = "points";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameCommand {
    Choose(Order),
    /// The reply to [`Game::deal`].
    Dealt(Vec<Puzzle>),
}

/// Countdown's score in the present round.
#[derive(Serialize, Deserialize)]
struct Points(u32);

impl Saved for Points {
    const VERSION: u64 = 3;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub mode: AnyMode,
    pub order: Order,
    /// The hands that it is waiting for.
    pub deal: Option<Deal>,
    /// When the player last acted, and today's date.
    pub touched: Moment,
    usual: Usual,
    session: Option<Session>,
    points: u32,
}

impl Game {
    /// Resumes what the link asks for, or else begins it.
    pub fn open(link: GameLink, context: &mut Context) -> Game {
        context.saves.check_clock(context.now);
        Session::make_room(context.saves);
        let (mode, order, usual) = link.for_player(context);
        let mut game =
            Game { mode, order, deal: None, touched: context.now, usual, session: None, points: 0 };
        game.resume_or_begin(context);
        game
    }

    /// The hand on show. There is none before and after a sprint, or with nothing to deal.
    pub fn session(&self) -> Option<&Session> {
        self.session.as_ref().filter(|it| !it.sprint.as_ref().is_some_and(Run::is_over))
    }

    pub fn run(&self) -> Option<&Run> {
        self.session.as_ref()?.sprint.as_ref()
    }

    pub fn tally(&self, progress: &Progress) -> Option<Tally> {
        self.run().map(|run| Tally::Solved(run.solved)).or(self.mode.tally(self.hand()?, progress))
    }

    /// The round of ten that the hand on show belongs to.
    pub fn ten(&self, progress: &Progress) -> Option<Ten> {
        let session = self.session().filter(|_| self.mode.choices() == Choices::Everything)?;
        Some(Ten::around(session, self.touched.at, progress))
    }

    /// In Countdown, once a hand of the round has been played.
    pub fn points(&self, progress: &Progress) -> Option<u32> {
        let has_begun = self.ten(progress).is_some_and(|ten| !ten.0.is_empty());
        (has_begun && is_countdown(&self.hand()?.puzzle)).then_some(self.points)
    }

    /// Not to someone who came for a hand or a mode, nor in the way of a hint.
    pub fn may_offer_the_course(&self) -> bool {
        let is_plain =
            self.mode.choices() == Choices::Everything && self.mode.linked_hand().is_none();
        is_plain && self.order.is_rated() && self.hand().is_some_and(|hand| !hand.help.was_given)
    }

    /// The level of the hand on show, unless that would tell whether it can be done. The daily's
    /// stages are not levels.
    pub fn level(&self, policy: &Policy) -> Option<Level> {
        let hand = self.hand().filter(|hand| hand.ending.is_some() || !policy.offers_claim)?;
        self.order.level_of(&hand.puzzle).filter(|_| self.mode.day().is_none())
    }

    /// The address that opens this game again.
    pub fn link(&self) -> Link {
        let link = match self.mode.day() {
            // The bare address is today's, even while an earlier day's result is up.
            Some(day) if day != self.touched.day && self.session.is_none() => {
                dated_link(self.mode.name(), day)
            }
            _ => self.mode.write_link(mode_link(self.mode.name()), self.order),
        };
        self.with_own_choices(link)
    }

    /// A sprint of some length, from the same deck and level.
    pub fn link_to_sprint(&self, seconds: u32) -> Link {
        self.with_own_choices(Sprint::link_lasting(seconds))
    }

    fn with_own_choices(&self, link: Link) -> Link {
        let Order { deck, level, .. } = self.order;
        link.with("deck", if deck == self.usual.deck { "" } else { deck.key() })
            .with("level", level.filter(|_| level != self.usual.level).map_or("", Level::key))
    }

    fn scene<'a>(&self, saves: &'a Saves, now: Moment) -> Scene<'a> {
        Scene { order: self.order, settings: saves.settings(), progress: saves.progress(), now }
    }

    fn resume_or_begin(&mut self, context: &mut Context) {
        self.points = context.saves.load(POINTS).map_or(0, |Points(points)| points);
        let saved = context.saves.load(&self.name()).or_else(|| {
            let claims = &mut |it: &Session, context: &Context| self.clone().resumes(it, context);
            let (session, points) = claim_earlier(&*self.mode, self.order, context, claims)?;
            points.inspect(|&points| context.saves.save(POINTS, &Points(points)));
            Some(session)
        });
        if !self.take_up(saved, context) {
            self.go_on(context);
        }
    }

    fn resumes(&mut self, saved: &Session, context: &Context) -> bool {
        let scene = self.scene(context.saves, context.now);
        saved.mode.tab() == self.mode.name().tab() && self.mode.resume(saved, &scene)
    }

    fn go_on(&mut self, context: &mut Context) {
        let scene = self.scene(context.saves, context.now);
        match self.mode.due(&scene) {
            Due::Hands(hands) => self.begin(hands, context),
            Due::Deal(dealer, count) => {
                let last = self.session.as_ref().map(|session| session.hand.puzzle.clone());
                let recent = last.into_iter().chain(scene.progress.recent()).collect();
                self.deal =
                    Some(Deal { dealer, seed: context.saves.new_id().0 as u32, count, recent });
                // A finished hand stays up until the next is there, but not a finished sprint's.
                self.session.take_if(|session| session.sprint.is_some());
            }
        }
    }

    fn begin(&mut self, hands: Vec<Puzzle>, context: &mut Context) {
        let (hand, sprint) = self.mode.take_dealt(hands, &self.scene(context.saves, context.now));
        self.deal = None;
        self.session = hand.map(|hand| self.session_of(hand, sprint, context));
    }

    fn session_of(
        &self,
        hand: Puzzle,
        sprint: Option<Run>,
        Context { saves, now }: &mut Context,
    ) -> Session {
        Session {
            mode: self.mode.name(),
            day: self.mode.day().unwrap_or(now.day),
            at: self.touched.at,
            id: saves.new_id(),
            dealt_after: saves.progress().order_so_far(*now),
            // A sprint is a race, and goes by its own hands alone.
            is_spoiled: sprint.is_none() && saves.progress().is_spoiled(&hand, *now),
            hand: HandInPlay::new(hand),
            sprint,
        }
    }

    fn finish(&mut self, context: &mut Context) {
        let Some(session) = &mut self.session else { return };
        let (progress, now) = (context.saves.progress().clone(), context.now);
        session.day = self.mode.day().unwrap_or(now.day);
        // Its answer may have been shown in another tab since the deal.
        session.is_spoiled |=
            session.sprint.is_none() && progress.is_spoiled(&session.hand.puzzle, now);
        if is_countdown(&session.hand.puzzle) {
            let is_first = Ten::around(session, now.at, &progress).0.len() == 1;
            self.points = session.points().saturating_add(if is_first { 0 } else { self.points });
            context.saves.save(POINTS, &Points(self.points));
        }
        let next = session.sprint.as_mut().and_then(|run| run.take_lap(&session.hand));
        let (play, run) = (session.play(&progress.history), session.sprint.clone());
        context.saves.record(
            play.map(Change::Play)
                .into_iter()
                .chain(run.as_ref().and_then(|it| it.result(now.day))),
        );
        if let Some(hand) = next {
            self.session = Some(self.session_of(hand, run, context));
        }
    }
}

impl Activity for Game {
    type Command = GameCommand;
    type Saved = Session;

    /// All that tells it from any other game, whatever the player's usual choices are.
    fn name(&self) -> String {
        let link = mode_link(self.mode.name());
        Session::name(&match (self.mode.day(), self.mode.linked_hand(), self.mode.choices()) {
            (Some(day), ..) => dated_link(self.mode.name(), day),
            (_, Some(hand), Choices::Everything) => link.with_puzzle(hand),
            (_, Some(_), _) => self.mode.write_link(link, self.order),
            (.., Choices::Nothing) => link,
            (.., Choices::DeckAndLevel) => self.order.write(self.mode.write_link(link, self.order)),
            _ => self.order.write(link),
        })
    }

    fn to_save(&self) -> Option<Session> {
        self.session.clone().filter(|_| self.deal.is_none())
    }

    fn take_up(&mut self, saved: Option<Session>, context: &mut Context) -> bool {
        let Some(session) = saved.filter(|saved| self.resumes(saved, context)) else {
            return false;
        };
        self.points = context.saves.load(POINTS).map_or(0, |Points(points)| points);
        (self.session, self.deal) = (Some(Session { mode: self.mode.name(), ..session }), None);
        true
    }

    fn hand(&self) -> Option<&HandInPlay> {
        self.session().map(|session| &session.hand)
    }

    fn hands_mut(&mut self) -> Vec<&mut HandInPlay> {
        let is_open = self.session().is_some() && self.deal.is_none();
        self.session.iter_mut().filter(|_| is_open).map(|session| &mut session.hand).collect()
    }

    fn policy(&self, saves: &Saves) -> Policy {
        self.hand()
            .map(|hand| self.mode.policy(hand, &self.scene(saves, self.touched)))
            .unwrap_or_default()
    }

    fn after_move(&mut self, ending: Option<Ending>, context: &mut Context) {
        self.touched = context.now;
        self.session.iter_mut().for_each(|session| session.at = context.now.at);
        if let Some(ending) = ending {
            self.finish(context);
            let is_mid_round =
                self.ten(context.saves.progress()).is_some_and(|it| !it.is_complete());
            if ending == Ending::Solved && is_mid_round && context.saves.settings().next_at_once {
                self.next(context);
            }
        }
    }

    /// After a linked hand comes the dealt one that it interrupted.
    fn next(&mut self, context: &mut Context) {
        if self.deal.is_some() || self.hand().is_some_and(|hand| hand.ending.is_none()) {
            return;
        }
        self.touched = context.now;
        context.saves.forget::<Session>(&self.name());
        let scene = self.scene(context.saves, context.now);
        self.mode.move_on(&scene);
        let waiting =
            context.saves.load(&self.name()).filter(|it: &Session| it.hand.ending.is_none());
        if !self
            .take_up(waiting.filter(|it| !it.sprint.as_ref().is_some_and(Run::is_over)), context)
        {
            self.go_on(context);
        }
    }

    fn obey(&mut self, command: GameCommand, context: &mut Context) {
        match command {
            GameCommand::Dealt(hands) if self.deal.is_some() => self.begin(hands, context),
            GameCommand::Choose(order)
                if order != self.order && self.mode.choices() > Choices::Nothing =>
            {
                self.order = order.with_technique(order.technique);
                self.usual = Usual { deck: order.deck, level: order.level };
                self.usual.remember(&*self.mode, context.saves);
                self.mode.leave_link();
                self.resume_or_begin(context);
            }
            _ => {}
        }
    }

    fn pass_time(&mut self, ms: u32, context: &mut Context) -> bool {
        let is_new_day =
            std::mem::replace(&mut self.touched.day, context.now.day) != context.now.day;
        let (scene, is_resting) = (self.scene(context.saves, context.now), self.session.is_none());
        if self.deal.is_none() && self.mode.wake(is_resting, self.touched.at, &scene) {
            self.resume_or_begin(context);
            self.hands_mut().into_iter().for_each(HandInPlay::wait_for_player);
            return true;
        }
        let is_running = self.session().is_some() && self.deal.is_none();
        let Some(session) = self.session.as_mut().filter(|_| is_running) else { return is_new_day };
        if session.sprint.is_none() && session.end_as_elsewhere(scene.progress) {
            return true;
        }
        let Some(run) = &mut session.sprint else {
            session.hand.pass_time(ms);
            return is_new_day;
        };
        run.spend(ms, &mut session.hand);
        context.saves.record(
            run.result(context.now.day)
                .into_iter()
                .chain(run.is_over().then_some(Change::Day(context.now.day))),
        );
        run.is_over()
    }

    fn clock_seconds(&self) -> Option<u32> {
        let hand = self.hand()?;
        Some(self.run().map_or(hand.elapsed_ms / 1000, |run| run.left_ms.div_ceil(1000)))
    }

    fn lingers(&self, saves: &Saves) -> bool {
        self.ten(saves.progress()).is_some_and(|ten| ten.is_complete())
    }
}
