//! What a hand is worth, what a miss costs, and who has won.

use super::dealt_hand::card_count;
use super::setup::{Dealing, Scoring};
use super::state::{GameEnd, Phase, Settlement, Standing, Table};
use crate::engine::Level;

/// Shared out as stakes where there is no pack to share out.
const COUNTERS: usize = 40;
const FALSE_CALL_COST: i32 = 1;

impl Table {
    /// What the seat would gain by winning the hand on the table.
    pub fn worth_to(&self, seat: usize) -> i32 {
        let Some((hand, seat)) = self.hand.as_ref().zip(self.seats.get(seat)) else { return 0 };
        match (self.setup.scoring(), hand.level) {
            (Scoring::Cards, _) => card_count(hand.puzzle()) as i32,
            (Scoring::Stakes, _) => self.owners.len() as i32,
            (Scoring::Doubling, _) => 2_i32.saturating_pow(seat.run),
            (Scoring::ByLevel, None | Some(Level::Easy)) => 1,
            (Scoring::ByLevel, Some(Level::Medium)) => 2,
            (Scoring::ByLevel, Some(Level::Hard | Level::Expert)) => 3,
        }
    }

    /// The seats with the highest score, once a game has been played.
    pub fn winners(&self) -> Vec<usize> {
        let was_played = self.is_over()
            && (self.phase != Phase::Over(GameEnd::NothingFits) || self.hands_dealt > 1);
        let best = self.seats.iter().map(|seat| seat.score).max().filter(|_| was_played);
        (0..self.seats.len()).filter(|&seat| Some(self.seats[seat].score) == best).collect()
    }

    pub(super) fn give_out_stakes(&mut self) {
        if self.setup.scoring() == Scoring::Stakes {
            let (has_piles, share) =
                (self.setup.dealing() == Dealing::Piles, COUNTERS / self.seats.len());
            for seat in &mut self.seats {
                seat.score = if has_piles { seat.pile.len() } else { share } as i32;
            }
        }
    }

    pub(super) fn take_stakes(&mut self, cards: usize) {
        // The turn to stake a card carries on from the last hand, so uneven shares go round.
        let mut turn = self.owners.last().copied().unwrap_or(0);
        self.owners.clear();
        while self.setup.scoring() == Scoring::Stakes && self.owners.len() < cards {
            let mut onwards = (1..=self.seats.len()).map(|step| (turn + step) % self.seats.len());
            let Some(next) = onwards.find(|&seat| self.seats[seat].score > 0) else { break };
            turn = next;
            self.seats[turn].score -= 1;
            self.owners.push(turn);
        }
    }

    pub(super) fn return_stakes(&mut self) {
        for &owner in &self.owners {
            self.seats[owner].score = self.seats[owner].score.saturating_add(1);
        }
    }

    pub(super) fn score(&mut self, outcome: &Settlement) {
        match *outcome {
            Settlement::Won { seat: winner, gain, .. } => {
                self.seats[winner].score = self.seats[winner].score.saturating_add(gain);
                for (at, seat) in self.seats.iter_mut().enumerate() {
                    seat.run = if at == winner { seat.run.saturating_add(1) } else { 0 };
                }
            }
            Settlement::FalseCall { seat } => {
                let caller = &mut self.seats[seat];
                (caller.score, caller.run) = (caller.score.saturating_sub(FALSE_CALL_COST), 0);
            }
            Settlement::Unsolved | Settlement::Unclaimed => self.return_stakes(),
        }
        if self.setup.scoring() == Scoring::Stakes {
            for seat in self.seats.iter_mut().filter(|seat| seat.score <= 0) {
                seat.standing = Standing::Out;
            }
        }
    }
}
