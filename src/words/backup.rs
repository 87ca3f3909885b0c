//! What is said of backups.

use super::{Phrase, count, list, phrases};
use crate::notation::calendar;
use crate::school::{LastBackup, Restoring};

phrases!("backup");

pub fn status(last: Option<LastBackup>) -> String {
    last.map_or(NEVER.into(), |LastBackup(made)| LAST.with(&[&calendar::date(made.day)]))
}

/// `2 players, 12 sets and 340 results`.
pub fn contents(plan: &Restoring) -> String {
    let parts = [
        (PLAYERS, plan.players.len()),
        (CLASSES, plan.classes),
        (SETS, plan.sets),
        (RESULTS, plan.results),
    ];
    let parts = parts
        .into_iter()
        .filter(|it| it.1 > 0)
        .map(|(phrase, number)| phrase.with(&[&count(number)]));
    list(&parts.collect::<Vec<_>>())
}
