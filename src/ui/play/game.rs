//! Runs one way to play: deals, keeps the clock, and saves each move.

use std::rc::Rc;

use leptos::prelude::*;

use super::coach::Coaching;
use crate::browser::clock::{self, Stopwatch, Timer};
use crate::browser::{Listener, address, dom};
use crate::desk::{Job, Reply};
use crate::engine::Puzzle;
use crate::game::daily;
use crate::game::dealer::{Order, Want};
use crate::game::progress::Change;
use crate::game::round::Round;
use crate::game::session::{Mode, SPRINT_HANDS, Session};
use crate::notation::link::Link;
use crate::ui::app::{App, now};
use crate::ui::jobs;
use crate::ui::parts::answer::Answer;
use crate::ui::parts::busy::Busy;
use crate::ui::parts::reactive::{keep, soon};
use crate::ui::parts::solutions::Search;
use crate::words::{self, common, play, spoken};

const TICK_MS: i32 = 200;

#[derive(Clone, Copy)]
pub struct Game {
    pub app: App,
    pub mode: Mode,
    pub order: RwSignal<Order>,
    /// Absent before a sprint, after the daily hands, and whenever there is nothing to deal.
    pub session: RwSignal<Option<Session>>,
    /// The hands that the link gave, until the player moves past them.
    pub linked: RwSignal<Vec<Puzzle>>,
    /// The session's clock, apart from it so that a tick redraws nothing else.
    pub clock: RwSignal<u32>,
    pub coaching: RwSignal<Coaching>,
    pub answer: Answer,
    pub search: Search,
    stopwatch: StoredValue<Stopwatch>,
}

impl Game {
    pub fn open(app: App, mode: Mode, order: Order, linked: Vec<Puzzle>) -> Game {
        // A link to one hand promises the answer box.
        let tapping = app.settings.get().tapping && (linked.is_empty() || mode == Mode::Sprint);
        let game = Game {
            app,
            mode,
            order: RwSignal::new(order),
            session: RwSignal::new(None),
            linked: RwSignal::new(linked.clone()),
            clock: RwSignal::new(0),
            coaching: RwSignal::default(),
            answer: Answer::new(tapping),
            search: Search::new(),
            stopwatch: StoredValue::new(Stopwatch::start()),
        };
        game.answer.on_work(Rc::new(move |work| {
            game.act(&|session| session.enter(work.clone(), now()));
            game.drop_stale_advice();
        }));
        let saved =
            app.load::<Session>(&game.key()).filter(|saved| game.may_resume(saved, &linked));
        match (saved, linked.into_iter().next()) {
            (Some(saved), _) => game.begin(Some(saved)),
            _ if mode == Mode::Sprint => {}
            (_, Some(hand)) => game.begin_round(Some(hand)),
            _ => game.deal(),
        }
        keep(Timer::every(TICK_MS, move || game.tick()));
        keep(Listener::on_window("visibilitychange", move |_| game.tick()));
        game
    }

    fn key(self) -> String {
        // Apart from the classic hand, which the header's link to the game would put in its place.
        let is_variant = !self.order.read_untracked().has_levels();
        ["round:", if is_variant { "variant" } else { self.mode.key() }].concat()
    }

    fn may_resume(self, saved: &Session, linked: &[Puzzle]) -> bool {
        let hand = saved.round.puzzle();
        match (&saved.sprint, linked) {
            _ if saved.mode != self.mode => false,
            (Some(_), []) => saved.is_running(),
            (Some(sprint), _) => {
                saved.is_running() && sprint.hands.iter().map(|hand| &hand.0).eq(linked)
            }
            (None, [linked, ..]) => hand == linked,
            (None, []) => {
                saved.is_running()
                    && match self.mode {
                        Mode::Practice => self.order.get().could_deal(hand),
                        Mode::Daily => {
                            saved.day == now().day && self.daily_hand().as_ref() == Some(hand)
                        }
                        _ => true,
                    }
            }
        }
    }

    fn daily_hand(self) -> Option<Puzzle> {
        let today = now().day;
        let stage = self.app.progress.read_untracked().daily(today).count();
        (stage < daily::HANDS).then(|| daily::hand(today, stage))
    }

    /// Moves on to new hands, leaving behind any that the link gave.
    pub fn next(self) {
        self.linked.set(Vec::new());
        self.answer.tapping.set(self.app.settings.get_untracked().tapping);
        address::record(&self.link().href(), false);
        self.deal();
    }

    pub fn link(self) -> Link {
        match self.mode {
            Mode::Practice => self.order.get_untracked().write_rules(Link::to("play")),
            mode => Link::to("play").with("mode", mode.key()),
        }
    }

    pub fn deal(self) {
        self.search.clear();
        let (want, count) = match self.mode {
            Mode::Daily => return self.begin_round(self.daily_hand()),
            Mode::Review => {
                let waiting = self.app.progress.read_untracked().next_review().cloned();
                return self.begin_round(
                    waiting.filter(|review| review.due <= now().at).map(|review| review.hand.0),
                );
            }
            Mode::Sprint if !self.linked.read_untracked().is_empty() => {
                return self.begin(Session::sprint(now().day, self.linked.get_untracked(), None));
            }
            Mode::Sprint => (Want::Solvable, SPRINT_HANDS),
            Mode::All => (Want::SeveralSolutions, 1),
            Mode::Practice if self.app.settings.get_untracked().mix_impossible => {
                (Want::SomeImpossible, 1)
            }
            Mode::Practice => (Want::Solvable, 1),
        };
        let order = Order { want, ..self.order.get_untracked() };
        let mut recent = self.app.progress.read_untracked().recent();
        recent.extend(
            self.session.read_untracked().as_ref().map(|session| session.round.puzzle().clone()),
        );
        self.search.busy.set(Busy::Working(0.0));
        jobs::ask(
            Job::Deal { order, seed: clock::seed(), count, recent },
            move |reply| match reply {
                Reply::Dealt(hands) if self.mode == Mode::Sprint => {
                    self.begin(Session::sprint(now().day, hands, Some(order.class())));
                }
                Reply::Dealt(hands) => self.begin_round(hands.into_iter().next()),
                _ => Busy::follow(self.search.busy, &reply),
            },
        );
    }

    fn begin_round(self, hand: Option<Puzzle>) {
        self.begin(hand.map(|hand| {
            let spoiled = self.app.progress.read_untracked().is_spoiled(&hand, now());
            Session::new(self.mode, now().day, Round::new(hand, spoiled))
        }));
    }

    fn begin(self, session: Option<Session>) {
        if let Some(session) = &session {
            announce_hand(session.round.puzzle());
        }
        self.session.set(session);
        self.coaching.set(Coaching::default());
        self.stopwatch.set_value(Stopwatch::start());
        self.act(&|_| Vec::new());
        // Someone who is changing the options stays there.
        if dom::find(".fold:focus-within").is_none() {
            soon(Answer::focus);
        }
    }

    /// Changes the session, saves it, and brings the screen up to date.
    pub fn act(self, change: &dyn Fn(&mut Session) -> Vec<Change>) {
        let Some(mut session) = self.session.get_untracked() else { return };
        let hand = session.round.hand.clone();
        let mut changes = session.tick(self.stopwatch.write_value().lap());
        changes.extend(change(&mut session));
        if !changes.is_empty() {
            self.coaching.set(Coaching::default());
            self.app.record(changes);
        }
        self.app.save(&self.key(), &session);
        let round = &session.round;
        self.answer.show(round.puzzle(), &round.work);
        if round.hand != hand {
            announce_hand(round.puzzle());
        }
        let is_settled = session.sprint.is_none() && round.outcome.is_some();
        self.clock.set(session.clock_ms());
        self.session.set(Some(session));
        if is_settled && self.search.results.read_untracked().puzzle.is_none() {
            self.list_solutions();
        }
    }

    pub fn list_solutions(self) {
        if let Some(Session { round, .. }) = self.session.get_untracked() {
            self.search.start(round.puzzle(), round.answers());
        }
    }

    /// Saves about once a second, and redraws only the clock unless time is up.
    fn tick(self) {
        let ms = self.stopwatch.write_value().lap();
        let mut guard = self.session.write_untracked();
        let Some(session) = guard.as_mut().filter(|session| session.is_running() && ms > 0) else {
            return;
        };
        let changes = session.tick(ms);
        let (clock, is_running) = (session.clock_ms(), session.is_running());
        if clock / 1000 != self.clock.get_untracked() / 1000 || !is_running {
            self.app.save(&self.key(), session);
            self.clock.set(clock);
        }
        drop(guard);
        if !is_running {
            self.app.record(changes);
            self.session.notify();
        }
    }

    /// Reads the session, following its changes. With none, gives the default.
    pub fn read<T: Default>(self, read: impl FnOnce(&Session) -> T) -> T {
        self.session.read().as_ref().map(read).unwrap_or_default()
    }

    pub fn is_running(self) -> bool {
        self.read(Session::is_running)
    }
}

fn announce_hand(puzzle: &Puzzle) {
    let cards: Vec<_> = puzzle.cards().iter().map(|card| spoken::math(card)).collect();
    dom::announce(
        &[&play::DEALT.with(&[&words::list(&cards)]), common::STOP.text(), &common::goal(puzzle)]
            .concat(),
    );
}
