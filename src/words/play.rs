//! The game's words.

use std::cmp::Ordering;

use super::{Phrase, board, clock, common, count, homework, learn, phrases, seconds, solve};
use crate::engine::Puzzle;
use crate::hand::{Ending, OnShow};
use crate::notation::{Day, Month, calendar};
use crate::play::{Game, Lap, Pace, Session, Tally};
use crate::player::{Milestone, ModeName, Outcome, Play, Progress};

phrases!("play");

pub fn mode(mode: ModeName) -> Phrase {
    match mode {
        ModeName::Practice => PRACTICE,
        ModeName::Daily => DAILY,
        ModeName::Sprint => SPRINT,
        ModeName::FindAll => FIND_ALL,
        ModeName::Review => REVIEW,
        ModeName::PastDaily => PAST_DAILY,
        ModeName::EasyDaily => EASY_DAILY,
    }
}

pub fn about(mode: ModeName) -> Phrase {
    match mode {
        ModeName::Practice => PRACTICE_ABOUT,
        ModeName::Daily | ModeName::PastDaily => DAILY_ABOUT,
        ModeName::EasyDaily => EASY_DAILY_ABOUT,
        ModeName::Sprint => SPRINT_ABOUT,
        ModeName::FindAll => FIND_ALL_ABOUT,
        ModeName::Review => REVIEW_SHORT,
    }
}

/// What a friend made of the hand at a place in a race.
pub fn rival(pace: &Pace, hand: usize) -> Option<String> {
    pace.rival_score().map(|_| match pace.rival.get(hand) {
        Some(lap) if lap.is_solved => FRIEND_TOOK.with(&[&seconds(lap.ms)]),
        Some(_) => FRIEND_SKIPPED.into(),
        None => PAST_FRIEND.into(),
    })
}

pub fn race(own: u32, friends: u32) -> String {
    match own.cmp(&friends) {
        Ordering::Greater => RACE_WON,
        Ordering::Equal => RACE_DRAWN,
        Ordering::Less => RACE_LOST,
    }
    .with(&[&own, &friends])
}

pub fn outcome(play: &Play) -> Phrase {
    match play.outcome {
        Outcome::GaveUp if play.mode == ModeName::Sprint => SKIPPED,
        Outcome::Solved => OUTCOME_SOLVED,
        Outcome::Helped => OUTCOME_HELPED,
        Outcome::GaveUp => OUTCOME_GAVE_UP,
        Outcome::Copied => OUTCOME_COPIED,
        Outcome::Declared => OUTCOME_DECLARED,
    }
}

/// The best streak, once it is more than the present one.
pub fn best_streak(progress: &Progress) -> String {
    let is_behind = progress.streak < progress.best_streak;
    if is_behind { BEST.with(&[&progress.best_streak]) } else { String::new() }
}

pub fn goal(hand: &Puzzle, tally: Option<Tally>) -> String {
    match tally {
        Some(Tally::Found { found, of }) => FOUND.with(&[&found, &of]),
        Some(Tally::Solved(solved)) => SPRINT_SCORE.with(&[&solved]),
        Some(Tally::Stage { stage, of, .. }) => DAILY_STAGE.with(&[&stage, &of]),
        None => common::goal(hand),
    }
}

/// The small print under the goal: the hand's own level, and any rules that differ.
pub fn terms(game: &Game, shown: &OnShow, progress: &Progress) -> String {
    let hand = &shown.hand.puzzle;
    super::dotted([
        game.tally(progress).map(|_| common::goal(hand)),
        game.run().and_then(|run| rival(&run.pace, run.played)),
        game.order.technique.map(|technique| learn::name(technique).into()),
        game.mode.day().filter(|&day| day != game.touched.day).map(calendar::date),
        game.level(&shown.policy).map(|level| common::level(Some(level)).into()),
        game.points(progress).map(|total| POINTS.with(&[&total])),
        // A beginner's deck shows its two signs, and needs no small print.
        (!game.order.edition().is_some_and(|it| it.has_own_targets() && it.holds(hand)))
            .then(|| common::differences(hand.rules())),
    ])
}

/// What is said once a hand is over. `solvable` is `None` where the search cannot tell.
pub fn aftermath(session: &Session, solvable: Option<bool>, is_beginner: bool) -> String {
    let (hand, points) = (&session.hand, session.points());
    match (hand.ending, session.outcome(), solvable) {
        (None, ..) => String::new(),
        (_, Some(Outcome::GaveUp), Some(true)) => SHOWN.into(),
        (_, Some(Outcome::GaveUp), Some(false)) => WAS_IMPOSSIBLE.into(),
        (_, Some(Outcome::GaveUp), None) => solve::UNKNOWN.into(),
        (Some(Ending::Declared(value)), ..) => {
            DECLARED.with(&[&value.abs_diff(hand.puzzle.target()), &points])
        }
        (Some(Ending::Impossible), ..) => board::RIGHTLY_IMPOSSIBLE.into(),
        _ if points > 0 => EXACT.with(&[&points]),
        (_, Some(Outcome::Solved), _) => SOLVED_IN.with(&[&seconds(hand.elapsed_ms)]),
        _ if is_beginner => WELL_DONE.into(),
        (_, Some(Outcome::Helped), _) => HELPED.into(),
        _ => COPIED.into(),
    }
}

pub fn onward(tally: Option<Tally>, ends_round: bool) -> Phrase {
    match tally {
        _ if ends_round => NEW_ROUND,
        Some(Tally::Stage { stage, of, .. }) if stage >= of => SEE_RESULT,
        _ => NEXT_HAND,
    }
}

pub fn milestone(milestone: Milestone) -> String {
    match milestone {
        Milestone::Solved(1) => FIRST_SOLVED.into(),
        Milestone::Solved(hands) => MANY_SOLVED.with(&[&count(hands as usize)]),
        Milestone::Days(days) => DAYS_IN_A_ROW.with(&[&days]),
        Milestone::Streak(hands) => IN_A_ROW.with(&[&hands]),
    }
}

/// The small print of a hand in a sprint's report.
pub fn lap(lap: Lap, hand: &Puzzle, rival: Option<String>) -> String {
    super::dotted([
        (!lap.is_solved)
            .then(|| if lap.is_cut_short { homework::OUT_OF_TIME } else { SKIPPED }.into()),
        rival.or(hand.par_ms().map(|par| PAR.with(&[&seconds(par)]))),
    ])
}

pub fn review_wait(minutes: i64) -> String {
    match (minutes + 30) / 60 {
        _ if minutes < 60 => REVIEW_WAIT.with(&[&minutes]),
        hours @ ..24 => REVIEW_WAIT_HOURS.with(&[&hours]),
        hours => REVIEW_WAIT_DAYS.with(&[&((hours + 12) / 24)]),
    }
}

pub fn month(month: Month) -> String {
    MONTH.with(&[
        &month.year,
        &MONTHS.text().split(' ').nth(month.number as usize - 1).unwrap_or_default(),
    ])
}

/// A result to share. It names no card and no answer.
pub fn daily_result(day: Day, plays: &[Play]) -> String {
    let line = |play: &Play| {
        let mark = match play.outcome {
            Outcome::Solved => "✅",
            Outcome::Helped => "💡",
            Outcome::GaveUp | Outcome::Declared => "❌",
            Outcome::Copied => "👀",
        };
        format!("\n{mark} {} {}", clock(play.ms), outcome(play))
    };
    let is_easy = plays.iter().any(|play| play.mode == ModeName::EasyDaily);
    (if is_easy { EASY_DAILY_RESULT } else { DAILY_RESULT }).with(&[&calendar::date(day)])
        + &plays.iter().map(line).collect::<String>()
}
