//! The parts that the addresses of games share.

use crate::engine::Puzzle;
use crate::notation::{Day, Link, Screen, calendar};
use crate::player::ModeName;

pub fn mode_link(mode: ModeName) -> Link {
    Link::to(Screen::Play)
        .with("mode", if mode == ModeName::Practice { "" } else { mode.tab().key() })
}

/// One day's hands of either daily.
pub fn dated_link(daily: ModeName, day: Day) -> Link {
    mode_link(daily).with("date", &calendar::date(day))
}

/// Adds hands that share their rules.
pub fn with_hands(link: Link, hands: &[Puzzle]) -> Link {
    link.with_rules(hands.first().map(Puzzle::rules).unwrap_or_default()).with_hands(hands)
}
