//! The same hands for everyone on a date.
//!
//! The stages are facts of arithmetic, not ratings, so refitting the rating moves no date's hands.
//! How a hand is chosen may never change: tests pin some dates.

use super::links::dated_link;
use super::mode::{Choices, Due, Mode, Scene, Tally, unhurried};
use super::session::Session;
use crate::deal::{Deck, Order, Random};
use crate::engine::{Card, Op, OpSet, Puzzle, Rules};
use crate::hand::{HandInPlay, Policy};
use crate::notation::{Day, Link, LinkError, MINUTE_MS, Moment, calendar};
use crate::player::{DAILY_HANDS, ModeName, Play, Progress};
use crate::sitting::Context;

/// A break of no more than this is still the same sitting.
const BREAK_MS: i64 = 30 * MINUTE_MS;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Daily {
    /// Whose hands these are. A sitting that runs past midnight keeps its day.
    pub day: Day,
    is_dated: bool,
    /// Whether the day was picked from the calendar, after it had gone.
    pub is_past: bool,
    is_easy: bool,
}

impl Daily {
    pub fn from_link(link: &Link, today: Day) -> Result<Daily, LinkError> {
        let day =
            link.read("date", |text| calendar::read_date(text).filter(|&day| day <= today))?;
        Ok(Daily {
            day: day.unwrap_or(today),
            is_past: day.is_some_and(|day| day < today),
            is_dated: day.is_some(),
            is_easy: link.choice("mode", &ModeName::TABS, ModeName::key)?
                == Some(ModeName::EasyDaily),
        })
    }

    pub fn link_to(day: Day) -> Link {
        dated_link(ModeName::Daily, day)
    }

    /// A link with no date goes on with yesterday's hands, if they are being played through midnight.
    pub(super) fn carry_over(&mut self, Context { saves, now }: &mut Context) {
        let yesterday = self.day.saturating_sub(1);
        let [before, today] = [yesterday, self.day].map(|day| {
            let session = saves.load::<Session>(&Session::name(&dated_link(self.name(), day)));
            session.filter(|it| it.mode == self.name()).map(|it| it.at)
        });
        if !self.is_dated && before > today && before.is_some_and(|at| is_unbroken(at, *now)) {
            self.day = yesterday;
        }
    }

    fn hand_due(&self, progress: &Progress) -> Option<Puzzle> {
        let stage = self.plays(progress).len();
        let hand = if self.is_easy { easy_daily_hand } else { daily_hand };
        (stage < self.name().hands_a_day()).then(|| hand(self.day, stage))
    }

    pub fn plays<'a>(&self, progress: &'a Progress) -> Vec<&'a Play> {
        progress.plays_of_day(self.name(), self.day)
    }
}

impl Mode for Daily {
    fn name(&self) -> ModeName {
        match (self.is_easy, self.is_past) {
            (true, _) => ModeName::EasyDaily,
            (_, true) => ModeName::PastDaily,
            _ => ModeName::Daily,
        }
    }

    fn choices(&self) -> Choices {
        Choices::Nothing
    }

    fn write_link(&self, link: Link, _: Order) -> Link {
        if self.is_past { dated_link(self.name(), self.day) } else { link }
    }

    fn policy(&self, _: &HandInPlay, _: &Scene) -> Policy {
        unhurried(false)
    }

    fn due(&mut self, scene: &Scene) -> Due {
        Due::Hands(self.hand_due(scene.progress).into_iter().collect())
    }

    fn resume(&mut self, saved: &Session, scene: &Scene) -> bool {
        let latest = self.plays(scene.progress).last().map(|play| play.hand.clone());
        let expected =
            if saved.hand.ending.is_some() { latest } else { self.hand_due(scene.progress) };
        expected.as_ref() == Some(&saved.hand.puzzle)
    }

    /// A result stays up, but a hand that is left past midnight gives way to today's.
    fn wake(&mut self, is_resting: bool, touched: i64, Scene { now, .. }: &Scene) -> bool {
        let has_lapsed =
            !self.is_past && !is_resting && self.day != now.day && !is_unbroken(touched, *now);
        if has_lapsed {
            self.day = now.day;
        }
        has_lapsed
    }

    fn tally(&self, hand: &HandInPlay, progress: &Progress) -> Option<Tally> {
        let before = self.plays(progress).into_iter().take_while(|play| play.hand != hand.puzzle);
        Some(Tally::Stage {
            stage: before.count() + 1,
            of: self.name().hands_a_day(),
            day: self.day,
        })
    }

    fn day(&self) -> Option<Day> {
        Some(self.day)
    }
}

fn is_unbroken(touched: i64, now: Moment) -> bool {
    (0..BREAK_MS).contains(&now.at.saturating_sub(touched))
}

/// The hand for a stage of a day, counted from 0.
pub fn daily_hand(day: Day, stage: usize) -> Puzzle {
    let stage = stage.min(DAILY_HANDS - 1);
    let mut random = Random::new(u64::from(day as u32) << 8 | stage as u64);
    let dealer = Order::classic(if stage < 2 { Deck::ToTen } else { Deck::ToKing }).dealer();
    loop {
        if let Some(hand) = dealer.draw(&mut random).filter(|hand| stage_of(hand) == Some(stage)) {
            return hand;
        }
    }
}

/// Each comes down to one fact of the times tables: with two spare cards, with a spare 1, and then
/// with sums to make first.
pub fn easy_daily_hand(day: Day, stage: usize) -> Puzzle {
    let mut random = Random::new(u64::from(day as u32) << 8 | (DAILY_HANDS + stage) as u64);
    let is_at_stage = |[a, b, c, d]: [i32; 4]| match stage {
        0 => a * b == 24 && (0..=1).contains(&(c - d)),
        1 => d == 1 && [a * (b + c), a * (b - c)].contains(&24),
        _ => [a * (b + c + d), (a + b) * (c + d)].contains(&24),
    };
    let earlier: Vec<_> = (0..stage).map(|stage| easy_daily_hand(day, stage)).collect();
    let fits = |hand: &Puzzle| {
        hand.four_numbers().is_some_and(is_at_stage)
            && !earlier.iter().any(|it| it.is_same_as(hand))
    };
    let dealer = Order::classic(Deck::ToTen).dealer();
    loop {
        if let Some(hand) = dealer.draw(&mut random).filter(fits) {
            return hand.shuffled(|cards| random.shuffle(cards));
        }
    }
}

fn is_solvable(cards: &[Card], target: i32, off: &[Op]) -> bool {
    let ops = off.iter().fold(OpSet::BASIC, |ops, &op| ops.with(op, false));
    let puzzle = Puzzle::new(cards.to_vec(), target, Rules { ops, ..Rules::default() });
    puzzle.is_ok_and(|puzzle| puzzle.problem().any_solution().is_some())
}

fn stage_of(hand: &Puzzle) -> Option<usize> {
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
