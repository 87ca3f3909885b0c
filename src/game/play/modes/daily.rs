//! The same hands for everyone on a date, getting harder.
//!
//! The stages are facts of arithmetic, not ratings, so refitting the rating moves no date's hands.
//! How a hand is chosen may never change: tests pin some dates.

use super::{Choices, Next, Scene, Tally, Way};
use crate::engine::{Card, Op, OpSet, Puzzle, Rules};
use crate::game::calendar::{self, Day, MINUTE_MS, Moment};
use crate::game::dealer::Dealer;
use crate::game::deck::Deck;
use crate::game::play::Game;
use crate::game::play::round::Round;
use crate::game::play::session::Session;
use crate::game::progress::{DAILY_HANDS, ModeName, Progress};
use crate::game::random::Random;
use crate::notation::link::{Link, LinkError};

/// A break of no more than this is still the same sitting.
const BREAK_MS: i64 = 120 * MINUTE_MS;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Daily {
    /// Whose hands these are. A sitting that runs past midnight keeps its day.
    pub day: Day,
    /// The day on which the result came up.
    finished_on: Option<Day>,
    /// Whether the day was picked from the calendar, after it had gone.
    pub is_past: bool,
}

impl Daily {
    pub fn new(day: Day) -> Daily {
        Daily { day, finished_on: None, is_past: false }
    }

    pub fn from_link(link: &Link, now: Moment) -> Result<Daily, LinkError> {
        let day =
            link.read("date", |text| calendar::read_date(text).filter(|&day| day <= now.day))?;
        let day = day.unwrap_or(now.day);
        Ok(Daily { is_past: day < now.day, ..Daily::new(day) })
    }

    pub fn link_to(day: Day, today: Day) -> Link {
        let link = Game::link_to(ModeName::Daily);
        if day == today { link } else { link.with("date", &calendar::date(day)) }
    }

    fn hand_due(&self, progress: &Progress) -> Option<Puzzle> {
        let stage = progress.daily(self.day).len();
        (stage < DAILY_HANDS).then(|| hand(self.day, stage))
    }
}

impl Way for Daily {
    fn name(&self) -> ModeName {
        if self.is_past { ModeName::PastDaily } else { ModeName::Daily }
    }

    fn write_link(&self, link: Link, _: Dealer) -> Link {
        if self.is_past { link.with("date", &calendar::date(self.day)) } else { link }
    }

    fn choices(&self) -> Choices {
        Choices::Nothing
    }

    fn next(&mut self, scene: &Scene) -> Next {
        if self.finished_on.is_some() {
            *self = Daily::new(scene.now.day);
        }
        let hand = self.hand_due(scene.progress);
        self.finished_on = hand.is_none().then_some(scene.now.day);
        hand.map_or(Next::Rest, Next::Hand)
    }

    fn resume(&mut self, saved: &Session, scene: &Scene) -> bool {
        let is_same_day = if self.is_past {
            saved.day == self.day
        } else {
            is_same_sitting(saved.day, saved.at, scene.now)
        };
        if !is_same_day {
            return false;
        }
        let round = &saved.round;
        *self = Daily { is_past: self.is_past, ..Daily::new(saved.day) };
        let latest = scene.progress.daily(self.day).last().map(|play| play.hand.0.clone());
        let expected = if round.outcome.is_some() { latest } else { self.hand_due(scene.progress) };
        expected.as_ref() == Some(round.puzzle())
    }

    fn day(&self, _: Moment) -> Day {
        self.day
    }

    fn lapse(&mut self, touched: i64, now: Moment) -> bool {
        let has_lapsed = !self.is_past && !is_same_sitting(self.day, touched, now);
        if has_lapsed {
            *self = Daily::new(now.day);
        }
        has_lapsed
    }

    fn has_woken(&self, scene: &Scene) -> bool {
        !self.is_past && self.finished_on.is_some_and(|day| day != scene.now.day)
    }

    fn tally(&self, round: &Round, progress: &Progress) -> Option<Tally> {
        let before =
            progress.daily(self.day).into_iter().take_while(|play| play.hand != round.hand).count();
        Some(Tally::Stage { stage: before + 1, of: DAILY_HANDS })
    }
}

/// Whether `day`'s hands are today's, or have been played through midnight without a break.
fn is_same_sitting(day: Day, touched: i64, now: Moment) -> bool {
    let is_unbroken = (0..BREAK_MS).contains(&now.at.saturating_sub(touched));
    day == now.day || day == now.day.saturating_sub(1) && is_unbroken
}

/// The hand for a stage of a day, counted from 0.
pub fn hand(day: Day, stage: usize) -> Puzzle {
    let stage = stage.min(DAILY_HANDS - 1);
    let mut random = Random::new(u64::from(day as u32) << 8 | stage as u64);
    let dealer = Dealer::classic(if stage < 2 { Deck::ToTen } else { Deck::ToKing });
    loop {
        if let Some(hand) = dealer.draw(&mut random).filter(|hand| stage_of(hand) == Some(stage)) {
            return hand;
        }
    }
}

fn stage_of(hand: &Puzzle) -> Option<usize> {
    let is_solvable = |cards: &[Card], target, off: &[Op]| {
        let ops = off.iter().fold(OpSet::BASIC, |ops, &op| ops.with(op, false));
        let puzzle = Puzzle::new(cards.to_vec(), target, Rules { ops, ..Rules::default() });
        puzzle.is_ok_and(|puzzle| puzzle.problem().any_solution().is_some())
    };
    let (cards, target) = (hand.cards(), hand.target());
    // One card is a factor of the target, and the others add and subtract to its partner.
    let is_times_table = (0..cards.len()).any(|at| {
        let (factor, others) =
            (cards[at].whole().unwrap_or(0), [&cards[..at], &cards[at + 1..]].concat());
        (3..=8).contains(&factor)
            && target % factor == 0
            && is_solvable(&others, target / factor, &[Op::Mul, Op::Div])
    });
    match (hand.problem().solve().len(), is_times_table) {
        (1.., true) => Some(0),
        (2.., false) => Some(1),
        (1, false) => Some(if is_solvable(cards, target, &[Op::Div]) { 2 } else { 3 }),
        _ => None,
    }
}
