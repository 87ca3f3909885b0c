//! The card table's words.

use super::{Phrase, common, list, phrases, play};
use crate::game::table::{CardGame, Phase, Standing, Strength, Table};

phrases!("table");

/// Its name, and its rules.
pub fn game(game: CardGame) -> (Phrase, Phrase) {
    match game {
        CardGame::Short => (SHORT, SHORT_RULES),
        CardGame::Long => (LONG, LONG_RULES),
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

pub fn standing(table: &Table, seat: usize) -> String {
    match (table.seats.get(seat).map(|seat| seat.standing), &table.phase) {
        (Some(Standing::Out), _) => OUT.into(),
        (_, Phase::Over) => String::new(),
        (Some(Standing::Missed), _) => MISSED.into(),
        (Some(Standing::GaveUp), _) => GAVE_UP.into(),
        _ if table.may_buzz(seat) => BUZZ.into(),
        (_, Phase::Open) => THINKING.into(),
        _ => String::new(),
    }
}

pub fn hand_number(table: &Table) -> String {
    match (table.setup.game, table.setup.limit) {
        (CardGame::Long, Some(limit)) => HAND_OF.with(&[&table.hands_dealt, &limit]),
        _ => HAND.with(&[&table.hands_dealt]),
    }
}

pub fn stock(table: &Table) -> String {
    match table.setup.game {
        CardGame::Short => IN_DECK.with(&[&table.stock.len()]),
        CardGame::Long => String::new(),
    }
}

pub fn news(table: &Table) -> String {
    let has_missed = table.seats.iter().any(|seat| seat.standing == Standing::Missed);
    match &table.phase {
        Phase::Open if has_missed => REOPENED.into(),
        Phase::Open => OPEN.into(),
        Phase::Answering { seat, .. } => ANSWERING.with(&[&name(table, *seat)]),
        Phase::Settled { winner: Some(seat), .. } => TAKES.with(&[&name(table, *seat)]),
        Phase::Settled { answer: Some(_), .. } => NOBODY.into(),
        Phase::Settled { .. } => IMPOSSIBLE.into(),
        Phase::Over => {
            let leaders: Vec<_> =
                table.leaders().into_iter().map(|seat| name(table, seat)).collect();
            if leaders.len() == 1 { WINS } else { TIE }.with(&[&list(&leaders)])
        }
    }
}

/// The news, after the cards where they are open to all.
pub fn spoken_news(table: &Table) -> String {
    match table.phase {
        Phase::Open => [&play::dealt(&table.puzzle()), common::STOP.text(), &news(table)].concat(),
        _ => news(table),
    }
}
