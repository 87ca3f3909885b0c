//! The game's words.

use super::{Phrase, clock, common, count, faults, learn, phrases, seconds, solve, spoken};
use crate::engine::Puzzle;
use crate::game::answer::{Attempt, Method, NextTap};
use crate::game::calendar::{self, Day, Month};
use crate::game::play::hints::{Remark, Tip};
use crate::game::play::modes::find_all::Find;
use crate::game::play::modes::sprint::Lap;
use crate::game::play::modes::{Mode, Tally};
use crate::game::play::round::Round;
use crate::game::play::{Game, countdown};
use crate::game::progress::{Milestone, ModeName, Outcome, Play, Progress};
use crate::game::settings::Settings;
use crate::notation::print::{AsIn, Operation, Print};

phrases!("play");

pub fn mode(mode: ModeName) -> Phrase {
    match mode {
        ModeName::Practice => PRACTICE,
        ModeName::Daily => DAILY,
        ModeName::Sprint => SPRINT,
        ModeName::FindAll => FIND_ALL,
        ModeName::Review => REVIEW,
        ModeName::PastDaily => PAST_DAILY,
    }
}

pub fn outcome(outcome: Outcome) -> Phrase {
    match outcome {
        Outcome::Solved => OUTCOME_SOLVED,
        Outcome::Helped => OUTCOME_HELPED,
        Outcome::GaveUp => OUTCOME_GAVE_UP,
        Outcome::Copied => OUTCOME_COPIED,
        Outcome::Declared => OUTCOME_DECLARED,
    }
}

pub fn dealt(hand: &Puzzle) -> String {
    [&DEALT.with(&[&spoken::hand(hand)]), common::STOP.text(), &common::goal(hand)].concat()
}

/// The best streak, once it is more than the present one.
pub fn best_streak(progress: &Progress) -> String {
    let is_behind = progress.streak < progress.best_streak;
    if is_behind { BEST.with(&[&progress.best_streak]) } else { String::new() }
}

pub fn goal(round: &Round, tally: Option<Tally>) -> String {
    match tally {
        Some(Tally::Found { found, of }) => FOUND.with(&[&found, &of]),
        Some(Tally::Solved(solved)) => SPRINT_SCORE.with(&[&solved]),
        Some(Tally::Stage { stage, of }) => DAILY_STAGE.with(&[&stage, &of]),
        Some(Tally::Points(_)) | None => common::goal(round.puzzle()),
    }
}

/// The small print under the goal: the hand's own level, and any rules that differ.
pub fn terms(game: &Game, settings: &Settings, progress: &Progress) -> String {
    let Some(round) = game.round() else { return String::new() };
    let (hand, has_tally) = (round.puzzle(), game.mode.way().name() != ModeName::Practice);
    super::dotted([
        (has_tally && hand.target() != Puzzle::USUAL_TARGET).then(|| common::goal(hand)),
        game.dealer.technique.map(|technique| learn::name(technique).into()),
        matches!(&game.mode, Mode::Daily(daily) if daily.is_past)
            .then(|| calendar::date(game.day())),
        game.level(settings).map(|level| common::level(Some(level)).into()),
        match game.mode.way().tally(round, progress) {
            Some(Tally::Points(total)) => Some(POINTS.with(&[&total])),
            _ => None,
        },
        // A beginner's deck shows its two signs, and needs no small print.
        (!game.dealer.edition().is_some_and(|it| it.has_own_targets() && it.holds(hand)))
            .then(|| common::differences(hand.rules())),
    ])
}

/// The line under the answer box.
pub fn status(attempt: &Attempt) -> String {
    match (attempt.refusal(), attempt.method) {
        (Some(fault), _) => faults::step(fault),
        _ if attempt.letter_to_pick().is_some() && !attempt.is_faulty() => {
            faults::PICK_VALUES.into()
        }
        (_, Method::Tapping) if attempt.has_just_begun_second_hand() => faults::OTHER_HAND.into(),
        (_, Method::Tapping)
            if !attempt.has_verdict() || attempt.next_tap() == NextTap::SecondCard =>
        {
            match attempt.next_tap() {
                NextTap::FirstCard => TAP_CARD,
                NextTap::Sign => TAP_SIGN,
                NextTap::SecondCard => TAP_ANOTHER,
            }
            .into()
        }
        _ => faults::answer(&attempt.judgement, &attempt.text()),
    }
}

/// What a screen reader says of an answer: its verdict, or the step just tapped.
pub fn news(attempt: &Attempt) -> Option<String> {
    if attempt.has_verdict() {
        return Some(status(attempt));
    }
    let latest =
        attempt.judgement.board.history.last().filter(|_| attempt.method == Method::Tapping);
    latest.map(|(_, step)| spoken::math(&attempt.judgement.board.shown(step)))
}

/// Any step goes in place of its `{0}`.
pub fn tip_phrase(tip: &Tip) -> Phrase {
    match tip {
        Tip::Technique(technique) => learn::technique(*technique).1,
        Tip::NeedsFraction(true) => NEEDS_FRACTION,
        Tip::NeedsFraction(false) => NO_FRACTION,
        Tip::AimFor(_) => AIM_FOR,
        Tip::Try(_) => TRY,
    }
}

pub fn tip(tip: &Tip, hand: &Puzzle) -> String {
    tip_phrase(tip).with(&[&match tip {
        Tip::Technique(technique) => {
            return [learn::name(*technique).text(), common::STOP.text(), tip_phrase(tip).text()]
                .concat();
        }
        Tip::NeedsFraction(_) => String::new(),
        Tip::AimFor(step) => AsIn(hand.cards(), &Operation(step)).pretty(),
        Tip::Try(step) => AsIn(hand.cards(), step).pretty(),
    }])
}

pub fn remark(remark: &Remark, hand: &Puzzle) -> String {
    let (target, show) = (hand.target(), |math: &dyn Print| AsIn(hand.cards(), math).pretty());
    match remark {
        Remark::DeadEnd { step, only_found: false, .. } => {
            DEAD_END.with(&[&show(&Operation(step)), &target.pretty()])
        }
        Remark::DeadEnd { step, .. } => NOTHING_NEW.with(&[&show(&Operation(step))]),
        Remark::AlreadyThere => ALREADY_THERE.with(&[&target.pretty()]),
        Remark::Impossible => IMPOSSIBLE.with(&[&target.pretty()]),
        Remark::TryValues { values, is_dead_end: false } => TRY.with(&[&values.pretty()]),
        Remark::TryValues { values, .. } => OTHER_VALUES.with(&[&values.pretty()]),
        Remark::CannotTell => CANNOT_TELL.into(),
        Remark::MendFirst => MEND_FIRST.into(),
        Remark::NoMoreHints => NO_MORE_HINTS.into(),
        Remark::TheRest(steps) => {
            format!(
                "{THE_REST} {}",
                steps.iter().map(|step| show(step)).collect::<Vec<_>>().join(", ")
            )
        }
        Remark::CannotCall => CANNOT_CALL.into(),
        Remark::NotImpossible => NOT_IMPOSSIBLE.into(),
    }
}

pub fn find(find: Find) -> String {
    let place = match find {
        Find::New => return NEW_SOLUTION.into(),
        Find::Reordered(0) => FIRST,
        Find::Reordered(1) => SECOND,
        Find::Reordered(2) => THIRD,
        Find::Reordered(3) => FOURTH,
        Find::Reordered(_) => EARLIER,
    };
    REORDERED.with(&[&place])
}

/// What is said once a hand is over. `solvable` is `None` where the search cannot tell.
pub fn aftermath(round: &Round, solvable: Option<bool>, is_beginner: bool) -> String {
    match (round.outcome, solvable) {
        (None, _) => String::new(),
        (Some(Outcome::GaveUp), Some(true)) => SHOWN.into(),
        (Some(Outcome::GaveUp), Some(false)) => WAS_IMPOSSIBLE.into(),
        (Some(Outcome::GaveUp), None) => solve::UNKNOWN.into(),
        (Some(Outcome::Declared), _) => {
            let off = round.declared.unwrap_or(0).abs_diff(round.puzzle().target());
            DECLARED.with(&[&off, &countdown::points(round)])
        }
        _ if countdown::points(round) > 0 => EXACT.with(&[&countdown::points(round)]),
        _ if round.found.is_empty() => RIGHTLY_IMPOSSIBLE.into(),
        (Some(Outcome::Solved), _) => SOLVED_IN.with(&[&seconds(round.elapsed_ms)]),
        _ if is_beginner => WELL_DONE.into(),
        (Some(Outcome::Helped), _) => HELPED.into(),
        (Some(Outcome::Copied), _) => COPIED.into(),
    }
}

pub fn onward(tally: Option<Tally>, ends_round: bool) -> Phrase {
    match tally {
        _ if ends_round => NEW_ROUND,
        Some(Tally::Stage { stage, of }) if stage >= of => SEE_RESULT,
        _ => NEXT_HAND,
    }
}

pub fn milestone(milestone: Milestone) -> String {
    match milestone {
        Milestone::Solved(1) => FIRST_SOLVED.into(),
        Milestone::Solved(hands) => MANY_SOLVED.with(&[&count(hands as usize)]),
        Milestone::Streak(hands) => IN_A_ROW.with(&[&hands]),
    }
}

/// The small print of a hand in a sprint's report.
pub fn lap(lap: Lap, hand: &Puzzle) -> String {
    super::dotted([
        (!lap.is_solved).then(|| SKIPPED.into()),
        hand.par_ms().map(|par| PAR.with(&[&seconds(par)])),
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
        format!("\n{mark} {} {}", clock(play.ms), outcome(play.outcome))
    };
    DAILY_RESULT.with(&[&calendar::date(day)]) + &plays.iter().map(line).collect::<String>()
}
