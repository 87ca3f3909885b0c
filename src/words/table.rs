//! The card table's words.

use super::board;
use super::{Phrase, common, dotted, faults, list, phrases, play};
use crate::engine::Puzzle;
use crate::hand::{Fault, Verdict};
use crate::notation::{AsIn, Operation, Print};
use crate::table::{
    CallFault, CardGame, Dealing, GameEnd, Phase, Scoring, Settlement, Setup, Slip, Standing,
    Strength, Table, read_call,
};

phrases!("table");

pub fn game(game: CardGame) -> Phrase {
    match game {
        CardGame::Short => SHORT,
        CardGame::Long => LONG,
        CardGame::Krypto => common::KRYPTO,
        CardGame::Tournament => TOURNAMENT,
    }
}

pub fn rules(setup: &Setup) -> Phrase {
    match (setup.game, setup.dealing()) {
        (CardGame::Short, Dealing::Stock) => SHORT_RULES,
        (CardGame::Short, _) => SHORT_RULES_FRESH,
        (CardGame::Long, _) => LONG_RULES,
        (CardGame::Krypto, _) => KRYPTO_RULES,
        (CardGame::Tournament, _) if setup.order.has_levels() => TOURNAMENT_RULES,
        (CardGame::Tournament, _) => TOURNAMENT_RULES_NO_LEVELS,
    }
}

pub fn seat(computer: Option<Strength>) -> Phrase {
    match computer {
        None => PERSON,
        Some(Strength::Gentle) => GENTLE,
        Some(Strength::Steady) => STEADY,
        Some(Strength::Sharp) => SHARP,
    }
}

pub fn name(table: &Table, seat: usize) -> String {
    let player = table.setup.players.get(seat).cloned().unwrap_or_default();
    match (player.name.trim(), player.computer) {
        ("", None) => PLAYER.with(&[&(seat + 1)]),
        ("", Some(_)) => COMPUTER.with(&[&(seat + 1)]),
        (name, _) => name.into(),
    }
}

pub fn score(table: &Table, seat: usize) -> String {
    let score = table.seats.get(seat).map_or(0, |seat| seat.score);
    let unit = if table.setup.scoring().counts_cards() { CARDS } else { POINTS };
    // The sign goes on afterwards, so that −1 takes the singular.
    [if score < 0 { "−" } else { "" }, &unit.with(&[&score.unsigned_abs()])].concat()
}

pub fn standing(table: &Table, seat: usize) -> String {
    let is_on_a_run = table.setup.scoring() == Scoring::Doubling && table.worth_to(seat) > 1;
    match (table.seats.get(seat).map(|seat| seat.standing), &table.phase) {
        (Some(Standing::Out), _) => OUT.into(),
        (_, Phase::Over(_)) if table.is_in_the_light(seat) => WINNER.into(),
        (_, Phase::Over(_)) => String::new(),
        (Some(Standing::SittingOut), Phase::Settled(_)) if !table.will_sit_out(seat) => {
            String::new()
        }
        (Some(Standing::Missed), _) => MISSED.into(),
        (Some(Standing::GaveUp), _) => GAVE_UP.into(),
        (Some(Standing::SittingOut), _) => SITTING_OUT.into(),
        _ if table.may_buzz(seat) && is_on_a_run => BUZZ_FOR.with(&[&table.worth_to(seat)]),
        _ if table.may_buzz(seat) => BUZZ.into(),
        (_, Phase::Open) => THINKING.into(),
        _ => String::new(),
    }
}

/// The hand's target, or with no hand in play the name of the game.
pub fn goal(table: &Table) -> String {
    let hand = table.puzzle().filter(|_| !table.is_over());
    hand.map_or_else(|| game(table.setup.game).into(), common::goal)
}

/// How far the game has got.
pub fn progress(table: &Table) -> String {
    if table.is_over() {
        return String::new();
    }
    let number = table.hand_number;
    dotted([
        Some(match table.setup.hand_limit() {
            Some(limit) => HAND_OF.with(&[&number, &limit]),
            None => HAND.with(&[&number]),
        }),
        (table.setup.dealing() == Dealing::Stock).then(|| IN_DECK.with(&[&table.stock.len()])),
    ])
}

/// What the hand is worth, where that varies, and any rules that differ.
pub fn terms(table: &Table) -> String {
    dotted([
        (table.setup.scoring() == Scoring::ByLevel).then(|| WORTH.with(&[&table.worth_to(0)])),
        table.puzzle().and_then(unknowns),
        table.puzzle().map(|hand| common::differences(hand.rules())),
    ])
}

fn unknowns(hand: &Puzzle) -> Option<String> {
    let phrase = if hand.second_hand().is_empty() { ANY_VALUES } else { SHARED_VALUES };
    hand.has_unknowns().then(|| phrase.into())
}

pub fn news(table: &Table) -> String {
    let has_missed = table.seats.iter().any(|seat| seat.standing == Standing::Missed);
    match (&table.phase, table.puzzle()) {
        (Phase::Over(_), _) => result(table),
        (Phase::Dealing(_), _) | (_, None) => DEALING.into(),
        (Phase::Open, _) if has_missed => REOPENED.into(),
        (Phase::Open, Some(hand)) => OPEN.with(&[&hand.target().pretty()]),
        (Phase::Answering(turn), Some(hand)) => {
            let name = name(table, turn.seat);
            match turn.called() {
                Some(step) => {
                    FINISH_WITH.with(&[&name, &AsIn(hand.cards(), &Operation(&step)).pretty()])
                }
                None if turn.naming().is_some() => NAME_LAST_STEP.with(&[&name]),
                None => ANSWERING.with(&[&name]),
            }
        }
        (Phase::Settled(outcome), _) => settled(table, outcome),
    }
}

fn settled(table: &Table, outcome: &Settlement) -> String {
    let counts_cards = table.setup.scoring().counts_cards();
    let cause = match *outcome {
        Settlement::Won { seat, .. } if counts_cards => return TAKES.with(&[&name(table, seat)]),
        Settlement::Won { seat, gain, .. } => return SCORES.with(&[&name(table, seat), &gain]),
        Settlement::FalseCall { seat } => {
            let phrase = if table.will_sit_out(seat) { FALSE_CALL } else { LAST_FALSE_CALL };
            return phrase.with(&[&name(table, seat)]);
        }
        _ if table.hand.as_ref().is_some_and(|hand| hand.is_impossible) => IMPOSSIBLE,
        Settlement::Unsolved => NOBODY,
        Settlement::Unclaimed => UNCLAIMED,
    };
    let go_back =
        table.setup.dealing() != Dealing::Fresh || table.setup.scoring() == Scoring::Stakes;
    cause.with(&[&match (table.will_deal_afresh(), go_back) {
        (true, _) => DEALT_AFRESH,
        (_, true) => CARDS_GO_BACK,
        _ => SET_ASIDE,
    }])
}

fn result(table: &Table) -> String {
    let winners: Vec<_> = table.winners().into_iter().map(|seat| name(table, seat)).collect();
    match winners.len() {
        0 => NO_GAME.into(),
        1 => WINS.with(&[&list(&winners)]),
        _ => TIE.with(&[&list(&winners)]),
    }
}

pub fn ending(ending: GameEnd) -> String {
    match ending {
        GameEnd::PlayedOut => String::new(),
        GameEnd::Stranded(cards) => NONE_SOLVABLE.with(&[&cards]),
        GameEnd::NothingFits => play::NOTHING_FITS.into(),
    }
}

/// Why the latest answer at this hand was not taken, unless the hand has been won since.
pub fn miss(table: &Table) -> String {
    let is_news = match &table.phase {
        Phase::Open => true,
        Phase::Settled(outcome) => outcome.winner().is_none(),
        _ => false,
    };
    let Some(miss) = table.miss.as_ref().filter(|_| is_news) else {
        return String::new();
    };
    let name = name(table, miss.seat);
    match (miss.slip, miss.faulty_attempt()) {
        (Slip::Miscalled, _) => MISCALLED.with(&[&name]),
        (Slip::Impossible, _) => CANNOT_BE_RIGHT.with(&[&name]),
        // Its working makes the target, and the others could read it off.
        (_, Some(attempt))
            if matches!(
                attempt.judgement.verdict,
                Verdict::Invalid(Fault::EndsOtherwise(_), _)
            ) =>
        {
            ENDED_OTHERWISE.with(&[&name])
        }
        (_, Some(attempt)) => {
            let text = attempt.text();
            TRIED.with(&[&name, &text.trim(), &faults::answer(&attempt.judgement, &text)])
        }
        (Slip::OutOfTime, None) => OUT_OF_TIME.with(&[&name]),
        (Slip::Admitted, None) if miss.turn.is_none() => SLIPPED.with(&[&name]),
        (Slip::Admitted, None) => UNFINISHED.with(&[&name]),
    }
}

/// The line under the box for the last step.
pub fn call_status(hand: &Puzzle, text: &str) -> String {
    let target = hand.target().pretty();
    match read_call(hand, text) {
        Ok(step) => AsIn(hand.cards(), &step).pretty(),
        Err(CallFault::Unfinished | CallFault::OtherResult) => CALL_PROMPT.with(&[&target]),
        Err(CallFault::NotOneStep) => ONE_STEP.into(),
        Err(CallFault::Forbidden(fault)) => faults::step(fault),
        Err(CallFault::Makes(value)) => {
            faults::WRONG.with(&[&AsIn(hand.cards(), &value).pretty(), &target])
        }
    }
}

pub fn onward(table: &Table) -> Phrase {
    match table.ending() {
        Some(_) => play::SEE_RESULT,
        None if table.will_deal_afresh() => DEAL_AFRESH,
        None => play::NEXT_HAND,
    }
}

/// The news, with the cards where they are open to all, and the cause of any miss.
pub fn spoken_news(table: &Table) -> String {
    let cards = table.puzzle().filter(|_| table.phase == Phase::Open);
    let cards = cards.map(|hand| board::dealt(hand) + common::STOP.text()).unwrap_or_default();
    format!("{cards}{} {}", news(table), miss(table)).trim_end().into()
}
