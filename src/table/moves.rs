//! The course of a hand: dealt, buzzed for, answered and settled.

use super::call::{Call, read_call};
use super::computer::Act;
use super::dealt_hand::{DealtHand, card_count};
use super::setup::Setup;
use super::state::{GameEnd, Phase, Settlement, Standing, Table};
use super::turn::{Miss, Slip, Turn};
use crate::engine::Puzzle;
use crate::hand::{Ending, HandInPlay, Report};

#[derive(Clone, Debug, PartialEq)]
pub enum TableCommand {
    /// Starts a game, unless one is under way.
    Start(Setup),
    End,
    Tick(u32),
    Buzz(usize),
    /// The box for the last step now holds this.
    WriteCall(String),
    /// Names what that box holds as the last step.
    MakeCall,

    /// The host heard a right answer.
    Accept,
    /// Whoever is answering admits a miss.
    Concede,
    GiveUp(usize),
    /// Every person gives up, and the computer players take their turns at once.
    AllGiveUp,
    Deal,
    /// The dealer's hand, if it found one.
    Dealt(Option<Puzzle>),
    Reported(Box<Report>),
}

impl Table {
    /// An action that does not fit the moment changes nothing.
    pub fn act(&mut self, action: TableCommand) {
        let floor = self.floor();
        if let TableCommand::Tick(ms) = action {
            self.phase_ms = self.phase_ms.saturating_add(ms);
        }
        self.apply(action);
        if self.floor() != floor {
            self.phase_ms = 0;
        }
    }

    fn apply(&mut self, action: TableCommand) {
        match (action, &self.phase) {
            (TableCommand::Dealt(hand), Phase::Dealing(None)) => self.take_from_dealer(hand),
            (TableCommand::Reported(report), Phase::Dealing(Some(hand)))
                if *hand == report.puzzle =>
            {
                self.take_stakes(card_count(&report.puzzle));
                self.open(&report);
            }
            (TableCommand::Tick(ms), Phase::Open) => self.wait(ms),
            (TableCommand::Buzz(seat), _) if self.may_buzz(seat) => {
                let Some(hand) = self.puzzle().cloned().map(HandInPlay::new) else { return };
                let (left_ms, call) = (
                    self.setup.time_to_answer_ms(),
                    self.setup.names_last_step().then(Call::default),
                );
                self.phase = Phase::Answering(Turn { seat, left_ms, hand: hand.into(), call });
            }
            (TableCommand::GiveUp(seat), _) if self.may_buzz(seat) => {
                self.withdraw(seat, Standing::GaveUp);
            }
            (TableCommand::AllGiveUp, Phase::Open) => {
                (0..self.seats.len()).for_each(|seat| self.apply(TableCommand::GiveUp(seat)));
                self.apply(TableCommand::Tick(u32::MAX));
            }
            (action, Phase::Answering(_)) => self.answer(action),
            (TableCommand::Deal, Phase::Settled(_)) => self.deal(),
            _ => {}
        }
    }

    fn answer(&mut self, action: TableCommand) {
        let (Phase::Answering(turn), Some(hand)) = (&mut self.phase, &self.hand) else { return };
        let (seat, puzzle) = (turn.seat, hand.puzzle());
        match (action, turn.call.as_mut().filter(|call| !call.is_made)) {
            (TableCommand::Tick(ms), _) if ms < turn.left_ms => turn.left_ms -= ms,
            (TableCommand::Tick(_), _) => self.miss(seat, Slip::OutOfTime),
            (TableCommand::Concede, _) => self.miss(seat, Slip::Admitted),
            (TableCommand::Accept, _) if !self.setup.has_host => {}
            (TableCommand::Accept, _) if hand.is_impossible => self.miss(seat, Slip::Impossible),
            (TableCommand::Accept, _) => self.win(seat, None),
            (TableCommand::WriteCall(text), Some(call)) => call.text = text,
            (TableCommand::MakeCall, Some(call)) if read_call(puzzle, &call.text).is_ok() => {
                call.is_made = true;
                turn.left_ms = self.setup.time_to_answer_ms();
            }
            _ => {}
        }
    }

    /// Ends the turn of someone whose hand has ended.
    pub(super) fn take_ending(&mut self, ending: Ending) {
        let Some(Turn { seat, hand, .. }) = self.turn().cloned() else { return };
        match ending {
            Ending::Solved => self.win(seat, hand.found.first().cloned()),
            Ending::Impossible => self.settle(Settlement::Unsolved),
            _ => self.miss(seat, Slip::Miscalled),
        }
        self.phase_ms = 0;
    }

    /// Lets time pass with the hand open to all, but no more of it than the hand has.
    fn wait(&mut self, ms: u32) {
        let ms = self.time_left_ms().map_or(ms, |left| left.min(ms));
        while let Some((seat, act)) = self.next_computer(ms).filter(|_| self.phase == Phase::Open) {
            match act {
                Act::Answer => {
                    self.win(seat, self.hand.as_ref().and_then(|it| it.solution.clone()));
                }
                Act::Miss => self.miss(seat, Slip::Admitted),
                Act::GiveUp => self.withdraw(seat, Standing::GaveUp),
            }
        }
        for plan in self.seats.iter_mut().filter_map(|seat| seat.plan.as_mut()) {
            plan.in_ms = plan.in_ms.saturating_sub(ms);
        }
        self.open_ms = self.open_ms.saturating_add(ms);
        if self.time_left_ms() == Some(0) {
            self.settle(Settlement::Unclaimed);
        }
    }

    /// The first computer player to act within `ms`.
    fn next_computer(&self, ms: u32) -> Option<(usize, Act)> {
        let plans = self.seats.iter().enumerate().filter_map(|(at, seat)| Some((at, seat.plan?)));
        let due = plans.filter(|(_, plan)| plan.in_ms <= ms);
        due.min_by_key(|(_, plan)| plan.in_ms).map(|(seat, plan)| (seat, plan.act))
    }

    fn win(&mut self, seat: usize, answer: Option<String>) {
        self.settle(Settlement::Won { seat, gain: self.worth_to(seat), answer });
    }

    fn miss(&mut self, seat: usize, slip: Slip) {
        self.miss = Some(Miss { seat, slip, turn: self.turn().cloned() });
        if self.setup.deals_afresh() {
            self.seats[seat].standing = Standing::Missed;
            self.settle(Settlement::FalseCall { seat });
        } else if slip == Slip::Impossible {
            // Now that it has been said, there is nothing left to race for.
            self.seats[seat].standing = Standing::Missed;
            self.settle(Settlement::Unsolved);
        } else {
            self.withdraw(seat, Standing::Missed);
        }
    }

    fn withdraw(&mut self, seat: usize, standing: Standing) {
        (self.seats[seat].standing, self.seats[seat].plan) = (standing, None);
        self.phase = Phase::Open;
        if self.seats.iter().all(|seat| seat.standing != Standing::In) {
            self.settle(Settlement::Unsolved);
        }
    }

    fn settle(&mut self, outcome: Settlement) {
        self.clear_cards(outcome.winner());
        self.score(&outcome);
        self.phase = Phase::Settled(outcome);
    }

    /// Whether the hand just settled is to be dealt afresh, and does not count.
    pub fn will_deal_afresh(&self) -> bool {
        self.setup.deals_afresh()
            && matches!(&self.phase, Phase::Settled(outcome) if outcome.winner().is_none())
    }

    /// Whether the next deal is without this seat. Once all have called falsely, all come back.
    pub fn will_sit_out(&self, seat: usize) -> bool {
        let has_called_falsely = |seat: usize| {
            matches!(self.seats[seat].standing, Standing::Missed | Standing::SittingOut)
        };
        self.will_deal_afresh()
            && has_called_falsely(seat)
            && !(0..self.seats.len()).all(has_called_falsely)
    }

    /// How the game ends, if the hand just settled was the last.
    pub fn ending(&self) -> Option<GameEnd> {
        let is_at_limit = self.setup.hand_limit().is_some_and(|limit| self.hand_number >= limit);
        let players_left = self.seats.iter().filter(|seat| seat.standing != Standing::Out).count();
        let is_played_out = is_at_limit && !self.will_deal_afresh() || players_left < 2;
        is_played_out.then_some(GameEnd::PlayedOut).or_else(|| self.stock_ending())
    }

    pub(super) fn deal(&mut self) {
        if let Some(ending) = self.ending() {
            self.phase = Phase::Over(ending);
            return;
        }
        let sitting_out: Vec<_> = (0..self.seats.len()).map(|at| self.will_sit_out(at)).collect();
        for (seat, sits_out) in self.seats.iter_mut().zip(sitting_out) {
            if seat.standing != Standing::Out {
                seat.standing = if sits_out { Standing::SittingOut } else { Standing::In };
            }
        }
        self.hand_number = self.hand_number.saturating_add((!self.will_deal_afresh()).into());
        self.hands_dealt = self.hands_dealt.saturating_add(1);
        (self.hand, self.miss, self.open_ms) = (None, None, 0);
        self.draw();
    }

    pub(super) fn open(&mut self, report: &Report) {
        let mut random = self.random();
        for (seat, player) in self.seats.iter_mut().zip(&self.setup.players) {
            let computer = player.computer.filter(|_| seat.standing == Standing::In);
            seat.plan = computer.map(|strength| strength.plan(report, &mut random));
        }
        self.hand = Some(DealtHand::new(report, &self.setup.order));
        self.phase = Phase::Open;
    }
}
