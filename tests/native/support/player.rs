//! Someone at any board, on a fake clock, whose searches are answered at once.

use twenty_four::deal::Order;
use twenty_four::engine::{Level, Puzzle};
use twenty_four::hand::{Action, Find, HandInPlay, Input, Move, OnShow};
use twenty_four::notation::{Day, Link, Moment, Print};
use twenty_four::play::{Game, GameCommand, Tally};
use twenty_four::player::{Outcome, Progress, Saves};
use twenty_four::sitting::{Context, Event, KeyUse, Sitting};
use twenty_four::words::board;

use super::boards::Served;
use super::store::Shared;
use super::{key, taps};

pub const DAY: Day = 20_812;

pub struct Tab<A> {
    pub sitting: Sitting<A>,
    pub saves: Saves,
    pub now: Moment,
    pub store: Shared,
    /// What outlasts a reload but not the tab.
    pub memory: Shared,
    asked: Link,
}

pub type Player = Tab<Game>;

impl<A: Served> Tab<A> {
    /// A first visit, to the address with this query.
    pub fn at(query: &str) -> Self {
        Tab::on(&Shared::default(), query, Moment { at: 1_000, day: DAY })
    }

    /// A second tab beside this one.
    pub fn tab(&self, query: &str) -> Self {
        Tab::on(&self.store, query, self.now)
    }

    pub fn on(store: &Shared, query: &str, now: Moment) -> Self {
        Tab::remembering(store, &Shared::default(), query, now)
    }

    pub fn remembering(store: &Shared, memory: &Shared, query: &str, now: Moment) -> Self {
        let (mut saves, asked) = (store.tab_with(memory), Link::of_query(query));
        let activity = A::at(&asked, &mut Context { saves: &mut saves, now });
        let sitting = Sitting::new(activity, false, &mut saves);
        let mut tab =
            Tab { sitting, saves, now, store: store.clone(), memory: memory.clone(), asked };
        tab.search();
        tab
    }

    /// Leaves the page, and loads it with nothing but what was stored.
    pub fn open(&mut self, query: &str) -> &mut Self {
        self.sitting.pause(&mut self.saves);
        *self = Tab::remembering(&self.store, &self.memory, query, self.now);
        self
    }

    /// The query in the address bar.
    pub fn address(&self) -> String {
        self.activity().address().as_ref().unwrap_or(&self.asked).query()
    }

    pub fn reload(&mut self) -> &mut Self {
        self.open(&self.address())
    }

    fn advance(&mut self, ms: u32, event: Option<Event<A::Command>>) -> &mut Self {
        self.now.at += A::PACE_MS;
        self.sitting.act(ms, event, &mut Context { saves: &mut self.saves, now: self.now });
        self
    }

    /// Acts, and leaves any search that follows unanswered.
    pub fn send(&mut self, event: Event<A::Command>) -> &mut Self {
        self.advance(0, Some(event))
    }

    pub fn search(&mut self) -> &mut Self {
        for _ in 0..9 {
            let finding = self
                .activity()
                .hand()
                .and_then(HandInPlay::question)
                .map(|it| it.answer(&mut |_| {}));
            let heard = finding.map(|it| Event::Hand(Action::Heard(it)));
            let Some(reply) = heard.or_else(|| self.activity().reply(&self.asked).map(Event::Own))
            else {
                return self;
            };
            self.send(reply);
        }
        panic!("the searches never end")
    }

    pub fn act(&mut self, action: Action) -> &mut Self {
        self.send(Event::Hand(action)).search()
    }

    pub fn obey(&mut self, command: A::Command) -> &mut Self {
        self.send(Event::Own(command)).search()
    }

    pub fn onward(&mut self) -> &mut Self {
        self.send(Event::Next).search()
    }

    pub fn give_up(&mut self) -> &mut Self {
        self.act(Action::GiveUp)
    }

    pub fn write(&mut self, text: &str) -> &mut Self {
        self.act(Action::Input(Input::Text(text.into())))
    }

    pub fn tap(&mut self, script: &str) -> &mut Self {
        taps(script).map(Action::Input).fold(self, Tab::act)
    }

    /// Taps a whole move.
    pub fn make(&mut self, Move { op, left, right }: Move) -> &mut Self {
        let taps = [Input::Card(left), Input::Sign(op)].into_iter().chain(right.map(Input::Card));
        taps.map(Action::Input).fold(self, Tab::act)
    }

    pub fn ask(&mut self, hints: usize) -> &mut Self {
        std::iter::repeat_n(Action::AskForHint, hints).fold(self, Tab::act)
    }

    pub fn use_of(&self, text: &str) -> Option<KeyUse<A::Command>> {
        self.sitting.use_of(&key(text), &self.saves)
    }

    pub fn press(&mut self, text: &str) -> &mut Self {
        match self.use_of(text) {
            Some(KeyUse::Act(event)) => self.send(event).search(),
            _ => self,
        }
    }

    /// Writes a right answer, if there is a hand and it has one.
    pub fn solve(&mut self) -> &mut Self {
        match self.activity().hand().and_then(|hand| hand.puzzle.problem().any_solution()) {
            Some(answer) => self.write(&answer.bare()),
            None => self,
        }
    }

    /// Lets time on show pass, and leaves the time of day as it is.
    pub fn tick(&mut self, ms: u32) -> &mut Self {
        self.advance(ms, None).search()
    }

    /// Moves the time of day alone, as while the page is hidden.
    pub fn wait(&mut self, ms: i64) -> &mut Self {
        self.now.at += ms;
        self
    }

    pub fn spend(&mut self, ms: u32) -> &mut Self {
        self.wait(ms.into()).tick(ms)
    }

    pub fn sleep(&mut self, days: Day) -> &mut Self {
        self.now.day += days;
        self.wait(i64::from(days) * 86_400_000)
    }

    pub fn activity(&self) -> &A {
        &self.sitting.activity
    }

    #[track_caller]
    pub fn in_play(&self) -> &HandInPlay {
        self.activity().hand().unwrap()
    }

    #[track_caller]
    pub fn shown(&self) -> OnShow {
        self.sitting.on_show(&self.saves).unwrap()
    }

    pub fn is_running(&self) -> bool {
        self.activity().hand().is_some_and(|hand| hand.ending.is_none())
    }

    #[track_caller]
    pub fn hand(&self) -> Puzzle {
        self.in_play().puzzle.clone()
    }

    pub fn moves(&self) -> Vec<Move> {
        self.in_play().board().moves()
    }

    pub fn find(&self) -> Option<Find> {
        self.in_play().find(&self.shown().policy)
    }

    /// All that the coach has on show.
    pub fn coach(&self) -> Vec<String> {
        let (shown, hand) = (self.shown(), self.in_play().board().puzzle);
        let remark = shown.remark().map(|remark| board::remark(&remark, &hand));
        remark.into_iter().chain(shown.advice.iter().map(|it| board::advice(it, &hand))).collect()
    }

    pub fn clock(&self) -> Option<u32> {
        self.activity().clock_seconds()
    }

    pub fn progress(&self) -> &Progress {
        self.saves.progress()
    }
}

impl Player {
    pub fn choose(&mut self, order: Order) -> &mut Player {
        self.obey(GameCommand::Choose(order))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.activity().session()?.outcome()
    }

    pub fn level(&self) -> Option<Level> {
        self.activity().level(&self.shown().policy)
    }

    pub fn tally(&self) -> Option<Tally> {
        self.activity().tally(self.progress())
    }

    pub fn points(&self) -> Option<u32> {
        self.activity().points(self.progress())
    }
}
