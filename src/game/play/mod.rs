//! One player's game, in any mode: deals, keeps the clock, takes answers, helps, and saves.
//!
//! A screen opens a [`Game`], sends it [`Action`]s and shows what it holds. Searching may take
//! long, so the game only says what it [is waiting for](Game::request), and the answer comes back
//! as one more action.

pub mod countdown;
pub mod hints;
pub mod modes;
pub mod round;
mod saving;
pub mod session;
pub mod tens;

use super::answer::{Attempt, Input, Method, Work};
use super::board::Move;
use super::calendar::{Day, Moment};
use super::coach::Advice;
use super::dealer::Dealer;
use super::judge::Verdict;
use super::key::Key;
use super::progress::{Change, ModeName, Outcome, Play, Progress};
use super::saves::Saves;
use super::settings::Settings;
use super::skill;
use crate::engine::difficulty::{Level, Rating};
use crate::engine::{Expr, Puzzle, Technique};
use crate::notation::link::{Link, LinkError};
use crate::notation::route::Route;
use hints::{Hints, Remark};
use modes::{Choices, Mode, Next, Scene};
use round::Round;
use saving::Slot;
use tens::Ten;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Milliseconds have passed with the game on show.
    Tick(u32),
    Input(Input),
    AskForHint,
    CallImpossible,
    /// Settles for the nearest result on the board, where the rules give points for it.
    Declare,
    /// Gives up, or in a sprint skips.
    GiveUp,
    /// Gives up, to see where the hints were leading.
    ShowTheRest,
    /// Clears a right answer that did not end the hand.
    FindAnother,
    /// Moves on from a finished hand, or from a rest.
    Next,
    Choose(Dealer),
    Dealt(Vec<Puzzle>),
    Advised(Advice),
}

/// A search that the game is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Answered by [`Action::Dealt`].
    Hands { dealer: Dealer, count: usize, recent: Vec<Puzzle> },
    /// Answered by [`Action::Advised`].
    Advice { question: Question, puzzle: Puzzle, moves: Vec<Move>, found: Vec<Expr> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Hint,
    IsImpossible,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub mode: Mode,
    pub dealer: Dealer,
    round: Option<Round>,
    request: Option<Request>,
    slot: Slot,
    /// The day of the round's last move.
    day: Day,
    /// When the player last acted.
    touched: i64,
}

impl Game {
    /// Resumes what the link asks for, or else begins it.
    pub fn open(link: &Link, saves: &mut Saves, now: Moment) -> Result<Game, LinkError> {
        let mode = Mode::from_link(link, now)?;
        let Settings { deck, level, .. } = *saves.settings();
        let mut dealer = Dealer::from_link(link, Dealer { level, ..Dealer::classic(deck) })?;
        if mode.way().choices() < Choices::Everything {
            dealer = dealer.of_playing_cards();
        } else if let Some(hand) = mode.way().linked_hand() {
            dealer = dealer.following(hand);
        } else if let Some(technique) = link.choice("technique", &Technique::ALL, Technique::key)? {
            dealer = dealer.of_playing_cards().with_technique(Some(technique));
        }
        let slot = Slot::of(&mode, dealer);
        let mut game =
            Game { mode, dealer, round: None, request: None, slot, day: now.day, touched: now.at };
        saves.check_clock(now);
        if !game.resume(slot, link, saves, now) && !game.resume(game.dealt_slot(), link, saves, now)
        {
            game.go_on(saves, now, |way, scene| way.first(scene));
            game.save(saves);
        }
        Ok(game)
    }

    /// The hand on show. There is none before and after a sprint, or with nothing to deal.
    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref().filter(|_| !self.mode.way().is_over())
    }

    pub fn is_running(&self) -> bool {
        self.round().is_some_and(|round| round.outcome.is_none())
    }

    /// The day that the hand on show counts for.
    pub fn day(&self) -> Day {
        self.day
    }

    pub fn request(&self) -> Option<&Request> {
        self.request.as_ref()
    }

    pub fn attempt(&self, usual: Method) -> Option<Attempt> {
        self.round().map(|round| Attempt::new(round.puzzle(), &round.work, usual))
    }

    /// Not to someone who came for a hand or a mode, nor in the way of a hint.
    pub fn may_offer_the_course(&self) -> bool {
        let is_plain =
            matches!(&self.mode, Mode::Practice(way) if modes::Way::linked_hand(way).is_none());
        is_plain && self.dealer.is_rated() && self.round().is_some_and(|round| !round.hinted)
    }

    /// The level of the hand on show, unless that would tell whether it can be done.
    pub fn level(&self, settings: &Settings) -> Option<Level> {
        let round = self.round()?;
        let is_secret = self.is_running() && self.mode.way().may_be_impossible(round, settings);
        self.dealer.level_of(round.puzzle()).filter(|_| !is_secret)
    }

    /// Enter moves on, if there is somewhere to go, and ↓ skips in a sprint.
    pub fn action_for(&self, key: &Key) -> Option<Action> {
        match self.round()? {
            _ if key.text == "arrowdown" && !key.is_repeat => {
                matches!(self.mode, Mode::Sprint(_)).then_some(Action::GiveUp)
            }
            _ if !key.is_enter() => None,
            Round { outcome: Some(_), .. } => Some(Action::Next),
            round => round.judgement().answer().map(|_| Action::FindAnother),
        }
    }

    /// The address that opens this game again.
    pub fn link(&self, settings: &Settings) -> Link {
        let (way, Dealer { deck, level, .. }) = (self.mode.way(), self.dealer);
        way.write_link(Game::link_to(way.name()), self.dealer)
            .with("deck", if deck == settings.deck { "" } else { deck.key() })
            .with("level", level.filter(|_| level != settings.level).map_or("", Level::key))
    }

    pub fn link_to(mode: ModeName) -> Link {
        Link::to(Route::Play)
            .with("mode", if mode == ModeName::Practice { "" } else { mode.tab().key() })
    }

    pub fn act(&mut self, action: Action, saves: &mut Saves, now: Moment) {
        self.act_after(0, Some(action), saves, now);
    }

    /// Lets `ms` pass, and then acts. If another tab has moved the game on, this one catches up
    /// instead, since the action was meant for what it was showing.
    pub fn act_after(&mut self, ms: u32, action: Option<Action>, saves: &mut Saves, now: Moment) {
        if action.is_some() {
            saves.catch_up();
        }
        saves.check_clock(now);
        let round = self.round.as_ref().map(|round| round.id);
        let was_behind = self.catch_up(saves, now) || self.lapse(saves, now);
        if action.as_ref().is_some_and(|action| !matches!(action, Action::Tick(_))) {
            self.touched = now.at;
        }
        let is_same_round = self.round.as_ref().map(|round| round.id) == round;
        let is_still_meant = |action: &Action| {
            !was_behind || is_same_round && matches!(action, Action::Input(Input::Text(_)))
        };
        let tick = (!was_behind).then_some(Action::Tick(ms));
        for action in tick.into_iter().chain(action.filter(is_still_meant)) {
            let (before, is_tick) = (self.clone(), matches!(action, Action::Tick(_)));
            self.apply(action, saves, now);
            match (*self != before, is_tick && self.is_running() == before.is_running()) {
                (true, true) => self.save_clock(saves),
                (true, false) => self.save(saves),
                (false, _) => {}
            }
        }
    }

    /// Starts afresh if the mode has gone stale while left alone, and says whether it had.
    fn lapse(&mut self, saves: &mut Saves, now: Moment) -> bool {
        let has_lapsed = self.mode.way_mut().lapse(self.touched, now);
        if has_lapsed {
            self.go_on(saves, now, |way, scene| way.first(scene));
        }
        has_lapsed
    }

    /// An action that does not fit the moment changes nothing.
    fn apply(&mut self, action: Action, saves: &mut Saves, now: Moment) {
        let is_dealing = matches!(self.request, Some(Request::Hands { .. }));
        match action {
            Action::Choose(dealer) => self.choose(dealer, saves, now),
            Action::Dealt(hands) if is_dealing => {
                let first = self.mode.way_mut().take_dealt(hands, self.dealer);
                self.begin(first, saves, now);
            }
            _ if is_dealing => {}
            Action::Input(input) => self.enter(input, saves, now),
            Action::Next if !self.is_running() => self.move_on(saves, now),
            Action::Tick(_) if self.round.is_none() => {
                if self.mode.way().has_woken(&scene(self.dealer, saves, now)) {
                    self.move_on(saves, now);
                }
            }
            _ if !self.is_running() => {}
            Action::Tick(ms) => self.spend(ms, saves),
            Action::AskForHint => self.ask_for_hint(),
            Action::CallImpossible => self.ask(Question::IsImpossible, Vec::new()),
            Action::Advised(advice) => self.heed(advice, saves, now),
            Action::Declare => self.declare(saves, now),
            Action::GiveUp => self.finish(Outcome::GaveUp, None, saves, now),
            Action::ShowTheRest => {
                let rest = self.round().map(|round| round.hints.the_rest(&round.in_play()));
                self.finish(Outcome::GaveUp, rest.map(Remark::TheRest), saves, now);
            }
            Action::FindAnother => self.clear_right_answer(),
            Action::Next | Action::Dealt(_) => {}
        }
    }

    fn choose(&mut self, dealer: Dealer, saves: &mut Saves, now: Moment) {
        if self.dealer == dealer || self.mode.way().choices() == Choices::Nothing {
            return;
        }
        self.dealer = dealer.with_technique(dealer.technique);
        saves.change_settings(|settings| {
            (settings.deck, settings.level) = (dealer.deck, dealer.level);
        });
        let still_fits = self.is_running()
            && self.request.is_none()
            && self.mode.way().linked_hand().is_none()
            && self.dealt_slot() == self.slot
            && self.round().is_some_and(|round| dealer.could_deal(round.puzzle()));
        // A sprint takes up the choice only when the next one starts.
        if !still_fits && !matches!(self.mode, Mode::Sprint(_)) {
            self.go_on(saves, now, |way, scene| way.next(scene));
        }
    }

    fn move_on(&mut self, saves: &mut Saves, now: Moment) {
        self.forget(saves);
        self.go_on(saves, now, |way, scene| way.next(scene));
        self.return_to_dealt_hand(saves, now);
    }

    fn go_on(
        &mut self,
        saves: &mut Saves,
        now: Moment,
        ask: fn(&mut dyn modes::Way, &Scene) -> Next,
    ) {
        match ask(self.mode.way_mut(), &scene(self.dealer, saves, now)) {
            Next::Hand(hand) => self.begin(Some(hand), saves, now),
            Next::Rest => self.begin(None, saves, now),
            Next::Deal(dealer, count) => {
                let mut recent = saves.progress().recent();
                recent.extend(self.round.as_ref().map(|round| round.puzzle().clone()));
                self.request = Some(Request::Hands { dealer, count, recent });
                // A finished hand stays up until the next is there, but not a finished sprint's.
                self.round.take_if(|_| count > 1);
            }
        }
    }

    fn begin(&mut self, hand: Option<Puzzle>, saves: &mut Saves, now: Moment) {
        let way = self.mode.way();
        self.slot = Slot::of(&self.mode, self.dealer);
        (self.request, self.day) = (None, way.day(now));
        let dealt_after = Some(saves.progress().order_so_far(now));
        self.round = hand.map(|hand| Round { dealt_after, ..Round::new(saves.new_id(), hand) });
        self.check_spoiled(saves, now);
    }

    /// A sprint is a race, and goes by its own hands alone.
    fn check_spoiled(&mut self, saves: &Saves, now: Moment) {
        if let Some(round) = self.round.as_mut().filter(|_| self.mode.way().gives_hints()) {
            round.spoiled |= saves.progress().is_spoiled(&round.hand.0, now);
        }
    }

    fn spend(&mut self, ms: u32, saves: &mut Saves) {
        if let Some(round) = &mut self.round {
            round.elapsed_ms = round.elapsed_ms.saturating_add(ms);
        }
        self.mode.way_mut().spend(ms);
        saves.record(self.mode.way().result());
    }

    /// Text is judged even once the hand is over, so that `= 24` can follow a right answer.
    fn enter(&mut self, input: Input, saves: &mut Saves, now: Moment) {
        let input = match input {
            // Where the next hand comes at the last card, the `= 24` of one answer lands in the next.
            Input::Text(text)
                if self.mode.way().hurries(saves.settings()) && text.replace(' ', "") == "=24" =>
            {
                Input::Text(String::new())
            }
            other => other,
        };
        let is_running = self.is_running();
        let Some(round) = self.round.as_mut() else { return };
        let before = round.judgement();
        match input {
            Input::Text(_) => {}
            _ if !is_running => return,
            Input::Switch(method) => saves.change_settings(|settings| settings.prefer(method)),
            _ => {}
        }
        round.work.apply(&round.hand.0, input);
        let after = round.judgement();
        if !is_running || after == before {
            return;
        }
        (round.remark, self.request) = (None, None);
        if after.board.puzzle != before.board.puzzle {
            round.hints = Hints::default();
        }
        if after.answer().is_some_and(|answer| self.mode.way().accept(round, answer)) {
            self.succeed(saves, now);
            let ends_round = self.ten(saves.progress()).is_none_or(|ten| ten.is_complete());
            if !ends_round && self.mode.way().hurries(saves.settings()) {
                self.move_on(saves, now);
            }
        }
    }

    /// The round of ten that the hand on show belongs to, in Practice.
    pub fn ten(&self, progress: &Progress) -> Option<Ten> {
        self.round()
            .filter(|_| matches!(self.mode, Mode::Practice(_)))
            .map(|round| Ten::around(round, self.touched, progress))
    }

    /// Its answer may have been shown in another tab since the deal.
    fn succeed(&mut self, saves: &mut Saves, now: Moment) {
        self.check_spoiled(saves, now);
        if let Some(outcome) = self.round().map(Round::success) {
            self.finish(outcome, None, saves, now);
        }
    }

    /// The near miss that could be declared now.
    pub fn near_miss(&self) -> Option<i32> {
        let is_open = self.is_running() && matches!(self.mode, Mode::Practice(_));
        self.round().filter(|_| is_open).and_then(countdown::near_miss)
    }

    fn declare(&mut self, saves: &mut Saves, now: Moment) {
        if let Some((value, round)) = self.near_miss().zip(self.round.as_mut()) {
            round.declared = Some(value);
            self.finish(Outcome::Declared, None, saves, now);
        }
    }

    fn clear_right_answer(&mut self) {
        if let Some(round) =
            self.round.as_mut().filter(|round| round.judgement().answer().is_some())
        {
            (round.work, round.put_away) = (Work::default(), round.found.len());
        }
    }

    fn ask_for_hint(&mut self) {
        if !self.round().is_some_and(|round| round.hints.lead_past(&round.judgement().board)) {
            self.clear_right_answer();
        }
        let Some(round) = self.round.as_mut().filter(|_| self.mode.way().gives_hints()) else {
            return;
        };
        if matches!(round.judgement().verdict, Verdict::Invalid(..)) {
            round.remark = Some(Remark::MendFirst);
        } else {
            let moves = round.moves();
            self.ask(Question::Hint, moves);
        }
    }

    fn ask(&mut self, question: Question, moves: Vec<Move>) {
        self.request = self.round().map(|round| Request::Advice {
            question,
            puzzle: match question {
                Question::Hint => round.to_advise_on(),
                Question::IsImpossible => round.puzzle().clone(),
            },
            moves,
            found: round.answers(),
        });
    }

    fn heed(&mut self, advice: Advice, saves: &mut Saves, now: Moment) {
        let (Some(Request::Advice { question, .. }), Some(round)) =
            (self.request.take(), &mut self.round)
        else {
            return;
        };
        match (question, advice) {
            (Question::Hint, advice) => {
                let asked_about = round.to_advise_on();
                round.heed(advice);
                // The player's values work, so the hint is about the hand that they give.
                if round.to_advise_on() != asked_about {
                    self.ask_for_hint();
                }
            }
            (_, Advice::CannotTell) => round.remark = Some(Remark::CannotCall),
            (_, Advice::Impossible) => self.succeed(saves, now),
            // Being wrong about "no solution" is giving up.
            _ => self.finish(Outcome::GaveUp, Some(Remark::NotImpossible), saves, now),
        }
    }

    fn finish(&mut self, outcome: Outcome, remark: Option<Remark>, saves: &mut Saves, now: Moment) {
        let Some(round) = &mut self.round else { return };
        (round.outcome, round.remark) = (Some(outcome), remark);
        (self.request, self.day) = (None, self.mode.way().day(now));
        let rating = round.puzzle().rating();
        let par_ms = rating.map(Rating::ms);
        let is_timed = outcome == Outcome::Solved && !matches!(self.mode, Mode::FindAll(_));
        let play = Play {
            id: round.id,
            number: 0,
            order: now.at,
            at: now.at,
            day: self.day,
            mode: self.mode.way().name(),
            hand: round.hand.clone(),
            level: rating.map(|rating| rating.level),
            outcome,
            ms: round.elapsed_ms,
            par_ms,
            technique: par_ms.and_then(|_| round.technique()),
            is_slow: is_timed
                && par_ms.is_some_and(|par| {
                    skill::is_slow(&saves.progress().history, round.elapsed_ms, par)
                }),
        };
        let unasked = self.mode.way_mut().after_hand(round);
        saves.record([Change::Play(play)].into_iter().chain(self.mode.way().result()));
        if unasked.is_some() {
            self.begin(unasked, saves, now);
        }
    }
}

fn scene(dealer: Dealer, saves: &Saves, now: Moment) -> Scene<'_> {
    Scene { dealer, settings: saves.settings(), progress: saves.progress(), now }
}
