//! A player's rating, overall and by technique. It is worked out afresh from their latest hands.
//!
//! A player's **reach** is the expected time of the hands that they solve unaided about four times in
//! five. Each hand moves it by how much better or worse they did than that predicts, as in Elo's
//! system. A technique's **lead** is what the same surprises add up to on its hands alone.

use rustc_hash::FxHashMap;

use super::play::{ModeName, Outcome, Play, REST_MS};
use crate::deal::Aim;
use crate::engine::Technique;
use crate::notation::Day;

/// Before so many hands, the rating is mostly its starting value and luck.
pub const HANDS_TO_RATE_BY: usize = 30;
const HANDS_REMEMBERED: usize = 300;
/// A technique is called strong or weak only after this many of its hands.
const HANDS_TO_JUDGE_BY: u32 = 3;
/// Slowest hands to drill, out of so many of the latest.
const DRILL: (usize, usize) = (5, 50);

const FIRST_REACH_SECONDS: f32 = 6.0;
const REACH_SECONDS: (f32, f32) = (3.0, 240.0);
/// The odds of solving a hand that is just within reach.
const ODDS_AT_REACH: f32 = 3.7;
/// How fast those odds fall, as a power of the expected time.
const STEEPNESS: f32 = 2.0;
/// A hand solved after longer than this is partly a struggle, whatever its expected time.
const STRUGGLE_SECONDS: f32 = 60.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Standing {
    lead: f32,
    hands: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Skill {
    /// The logarithm of seconds.
    reach: f32,
    techniques: [Standing; Technique::ALL.len()],
    hands: usize,
    /// Once there were hands enough, the rating as each day ended, with the order of its last play.
    pub by_day: Vec<(Day, i64, u32)>,
}

/// The hands that say something of skill, each with its expected time. A skip in a sprint is tactics.
fn rated(history: &[Play]) -> impl DoubleEndedIterator<Item = (&Play, u32)> {
    let latest = &history[history.len().saturating_sub(HANDS_REMEMBERED)..];
    let counts = |play: &&Play| {
        !matches!(
            (play.mode, play.outcome),
            (ModeName::FindAll, _) | (ModeName::Sprint, Outcome::GaveUp) | (_, Outcome::Copied)
        )
    };
    latest.iter().filter(counts).filter_map(|play| Some((play, play.par()?)))
}

/// How many times its expected time a hand took.
fn pace(ms: u32, par_ms: u32) -> f32 {
    ms.max(1) as f32 / par_ms.max(1) as f32
}

/// About 1 for a hand solved unaided, and 0 for one given up.
fn score(play: &Play, par_ms: u32) -> f32 {
    let lateness = pace(play.ms, par_ms).ln().clamp(-1.0, 1.5);
    let struggle = (play.ms as f32 / 1000.0 / STRUGGLE_SECONDS).max(1.0).ln();
    match play.outcome {
        Outcome::Solved => (1.0 - 0.05 * lateness - 0.5 * struggle).max(0.3),
        Outcome::Helped => 0.15,
        _ => 0.0,
    }
}

impl Skill {
    pub fn of(history: &[Play]) -> Skill {
        let mut skill = Skill {
            reach: FIRST_REACH_SECONDS.ln(),
            techniques: Default::default(),
            hands: 0,
            by_day: Vec::new(),
        };
        let mut last_met = FxHashMap::default();
        for (play, par_ms) in rated(history) {
            // A hand played again at once is remembered, not solved.
            let last = last_met.insert(play.hand.sorted(), play.at);
            if last.is_none_or(|last: i64| last.abs_diff(play.at) >= REST_MS as u64) {
                skill.learn_from(play, par_ms);
            }
        }
        skill
    }

    fn learn_from(&mut self, play: &Play, par_ms: u32) {
        let margin = self.reach - (par_ms as f32 / 1000.0).ln();
        let surprise = |lead: f32| {
            let odds = ODDS_AT_REACH * (STEEPNESS * (margin + lead)).exp();
            score(play, par_ms) - odds / (1.0 + odds)
        };
        if let Some(own) = play.technique.map(|it| &mut self.techniques[it as usize]) {
            *own = Standing { lead: own.lead + 0.3 * surprise(own.lead), hands: own.hands + 1 };
        }
        // Early hands move it most.
        let stride = (7.0 / (8.0 + self.hands as f32)).max(0.25) * 0.8;
        self.reach =
            (self.reach + stride * surprise(0.0)).clamp(REACH_SECONDS.0.ln(), REACH_SECONDS.1.ln());
        self.hands += 1;
        if self.hands >= HANDS_TO_RATE_BY {
            // A past daily is dated by its own day, and not by the one that it was played on.
            let last = self.by_day.pop_if(|last| last.0 >= play.day);
            self.by_day.push((last.map_or(play.day, |it| it.0), play.order, self.rating()));
        }
    }

    /// 1,000 to begin with, and 300 more each time the reach doubles.
    pub fn rating(&self) -> u32 {
        points(self.reach)
    }

    pub fn hands(&self) -> usize {
        self.hands
    }

    /// The techniques that have been met often enough, with their ratings, weakest first.
    pub fn by_technique(&self) -> Vec<(Technique, u32)> {
        let judged = Technique::ALL
            .into_iter()
            .zip(self.techniques)
            .filter(|(_, it)| it.hands >= HANDS_TO_JUDGE_BY);
        let mut ratings: Vec<_> =
            judged.map(|(technique, it)| (technique, points(self.reach + it.lead))).collect();
        ratings.sort_by_key(|&(_, rating)| rating);
        ratings
    }

    /// Leans on techniques that are weak, or have hardly been met.
    pub fn aim(&self) -> Aim {
        let weight = |it: Standing| {
            let lead = if it.hands < HANDS_TO_JUDGE_BY { it.lead - 0.3 } else { it.lead };
            (10.0 * (-2.0 * lead).exp()).clamp(5.0, 25.0) as u8
        };
        Aim { par_ms: (self.reach.exp() * 1000.0) as u32, weights: self.techniques.map(weight) }
    }
}

fn points(reach: f32) -> u32 {
    (1000.0 + 300.0 * (reach - FIRST_REACH_SECONDS.ln()) / 2f32.ln()).round() as u32
}

/// Whether a solved hand took far longer than this player's usual pace would.
pub fn is_slow(history: &[Play], ms: u32, par_ms: u32) -> bool {
    const NEVER_SLOW_MS: u32 = 20_000;
    let solved = rated(history).rev().filter(|(play, _)| play.outcome == Outcome::Solved);
    let mut paces: Vec<f32> = solved.take(20).map(|(play, par)| pace(play.ms, par)).collect();
    paces.sort_unstable_by(f32::total_cmp);
    let usual = paces.get(paces.len() / 2).map_or(1.0, |usual| usual.max(1.0));
    ms > NEVER_SLOW_MS && pace(ms, par_ms) > 3.0 * usual
}

/// The latest hands that took longest for what they are, as each was last played. One that was not
/// solved unaided counts as slower than any that was.
pub fn slowest(history: &[Play]) -> Vec<&Play> {
    let mut latest: Vec<(&Play, u32)> = Vec::new();
    for (play, par_ms) in rated(history).rev().take(DRILL.1) {
        if latest.iter().all(|(later, _)| !later.hand.is_same_as(&play.hand)) {
            latest.push((play, par_ms));
        }
    }
    latest.retain(|(play, par_ms)| play.outcome != Outcome::Solved || play.ms > *par_ms);
    latest.sort_by_key(|(play, par_ms)| {
        std::cmp::Reverse((play.outcome != Outcome::Solved, play.ms / (par_ms / 100).max(1)))
    });
    latest.into_iter().take(DRILL.0).map(|(play, _)| play).collect()
}
