//! The worker's side: takes encoded jobs, and does those on many hands.

use super::{CheckedRow, Desk, Job, Replies, Reply};
use crate::engine::{self, Puzzle};
use crate::game::report::Report;
use crate::notation::hand::HandError;
use crate::notation::sheet;

/// Rows are sent in batches of about this much work, where a quick hand is 1.
const BATCH: usize = 256;

pub fn serve(desk: &mut Desk, job: &[u8], send: &mut dyn FnMut(&[u8])) {
    let reply = &mut |reply: Reply| send(&postcard::to_allocvec(&reply).unwrap_or_default());
    match postcard::from_bytes(job) {
        Ok(Job::Reports(puzzles)) => report(&mut puzzles.into_iter().map(Ok).enumerate(), reply),
        Ok(Job::Check { file, target, rules, columns }) => {
            match sheet::read(&file, rules.preset.hand_size(), columns) {
                Ok((rows, notes)) => {
                    reply(Reply::Read(Ok((rows.len(), notes))));
                    let puzzle = |row: sheet::Row| {
                        (row.line, row.hand.and_then(|hand| hand.puzzle(target, rules)))
                    };
                    report(&mut rows.into_iter().map(puzzle), reply);
                }
                Err(error) => reply(Reply::Read(Err(error))),
            }
        }
        Ok(Job::WayOut(puzzle)) => {
            reply(Reply::Nearest(engine::nearest(&puzzle)));
            reply(Reply::Swap(
                puzzle.problem().is_decidable().then(|| engine::swap(&puzzle)).flatten(),
            ));
        }
        Ok(job) => desk.work(job, reply),
        Err(_) => reply(Reply::Crashed),
    }
    reply(Reply::Done);
}

fn report(hands: &mut dyn Iterator<Item = (usize, Result<Puzzle, HandError>)>, reply: Replies) {
    let (mut rows, mut work) = (Vec::new(), 0);
    for (line, hand) in hands {
        let is_slow = hand.as_ref().is_ok_and(|puzzle| !puzzle.problem().is_instant());
        work += if is_slow { BATCH / 8 } else { 1 };
        rows.push(CheckedRow { line, report: hand.map(|puzzle| Report::new(&puzzle)) });
        if work >= BATCH {
            reply(Reply::Rows(std::mem::take(&mut rows)));
            work = 0;
        }
    }
    reply(Reply::Rows(rows));
}
