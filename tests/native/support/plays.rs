//! Plays made up for the ledger, and the files that version 1 wrote of them.

use std::ops::Range;

use serde_json::{Value, json};
use twenty_four::player::{Change, ModeName, Outcome, Play, SprintScore};
use twenty_four::store::Id;

use super::player::DAY;
use super::puzzle;

pub fn play(at: i64) -> Play {
    Play {
        id: Id(at.unsigned_abs() + 1),
        number: 0,
        order: at,
        at,
        day: DAY,
        mode: ModeName::Practice,
        hand: puzzle("4,7,8,8"),
        level: None,
        outcome: Outcome::Solved,
        ms: 12_345,
        par_ms: None,
        technique: None,
        is_slow: false,
    }
}

pub fn solved(at: i64) -> [Change; 1] {
    [Change::Play(play(at))]
}

/// Version 1's progress after a hand was solved in each of these seconds.
pub fn old_progress(seconds: Range<i64>) -> Value {
    let played = seconds.end - seconds.start;
    let first_kept = seconds.start.max(seconds.end - 1_000);
    let aged = first_kept - seconds.start;
    let play = |second: i64| {
        json!({ "at": second * 1_000, "day": DAY, "mode": "practice", "hand": "cards=6,6,6,6",
            "level": "easy", "outcome": "solved", "ms": 4_100 })
    };
    json!({ "version": 1, "data": {
        "streak": played, "best_streak": played, "daily_run": [0, 0], "sprints": [], "review": [],
        "earlier": { "played": aged, "solved": aged, "until": if aged > 0 { (first_kept - 1) * 1_000 } else { 0 } },
        "history": (first_kept..seconds.end).map(play).collect::<Vec<_>>(),
    }})
}

pub fn sprint(class: &str, solved: u32) -> Change {
    Change::Sprint(SprintScore {
        at: solved.into(),
        solved,
        day: 0,
        seconds: 120,
        class: Some(class.into()),
    })
}
