//! What the page does for each activity: opens it from an address, and does its searches.

use std::cell::RefCell;
use std::collections::BTreeMap;
use twenty_four::course::{LessonInPlay, Place};
use twenty_four::engine::Puzzle;
use twenty_four::hand::Report;
use twenty_four::notation::Link;
use twenty_four::play::{Game, GameCommand, GameLink};
use twenty_four::sets::{HandSet, Homework, Projector, ProjectorCommand};
use twenty_four::sitting::{Activity, Context};
use twenty_four::table::{SavedTable, Table, TableCommand};

use super::sets::dealt;

pub trait Served: Activity + Sized {
    /// The time of day that a move takes.
    const PACE_MS: i64 = 1;

    fn at(link: &Link, context: &mut Context) -> Self;

    /// The reply to any search of its own that it is waiting for.
    fn reply(&self, _asked: &Link) -> Option<Self::Command> {
        None
    }

    /// If it keeps the address up to date.
    fn address(&self) -> Option<Link> {
        None
    }
}

impl Served for Game {
    fn at(link: &Link, context: &mut Context) -> Game {
        Game::open(GameLink::read(link, context.now.day).unwrap(), context)
    }

    fn reply(&self, _: &Link) -> Option<GameCommand> {
        Some(GameCommand::Dealt(self.deal.as_ref()?.hands(&mut |_| {})))
    }

    fn address(&self) -> Option<Link> {
        Some(self.link())
    }
}

impl Served for LessonInPlay {
    fn at(link: &Link, context: &mut Context) -> LessonInPlay {
        LessonInPlay::open(Place::from_link(link).unwrap().unwrap(), context.saves)
    }

    fn reply(&self, _: &Link) -> Option<Vec<Puzzle>> {
        // Each reload asks for the same hands, which are slow to find.
        thread_local!(static DEALT: RefCell<BTreeMap<(&'static str, u32), Vec<Puzzle>>> = RefCell::default());
        let (lesson, seed) = self.lacking()?;
        Some(DEALT.with_borrow_mut(|dealt| {
            dealt.entry((lesson.key(), seed)).or_insert_with(|| lesson.hands(seed)).clone()
        }))
    }

    fn address(&self) -> Option<Link> {
        Some(self.place_to_resume().link())
    }
}

impl Served for Homework {
    const PACE_MS: i64 = 0;

    fn at(link: &Link, context: &mut Context) -> Homework {
        let set = HandSet::from_link(link).unwrap();
        let solvable = set.hands().iter().map(Puzzle::solvable).collect();
        Homework::open(set, solvable, context)
    }
}

impl Served for Projector {
    fn at(link: &Link, context: &mut Context) -> Projector {
        Projector::open(&dealt(&link.query()).set, context.saves)
    }

    fn reply(&self, asked: &Link) -> Option<ProjectorCommand> {
        let wanted = self.wanted().filter(|_| self.slides.is_empty())?;
        Some(ProjectorCommand::Show(wanted.work_out(&dealt(&asked.query()))))
    }
}

impl Served for SavedTable {
    fn at(_: &Link, context: &mut Context) -> SavedTable {
        SavedTable::open(context.saves)
    }

    fn reply(&self, _: &Link) -> Option<TableCommand> {
        reply_to(self.0.as_ref()?)
    }
}

pub fn reply_to(table: &Table) -> Option<TableCommand> {
    let hand = table.deal_wanted().map(|deal| TableCommand::Dealt(deal.hands(&mut |_| {}).pop()));
    hand.or_else(|| Some(TableCommand::Reported(Box::new(Report::new(table.report_wanted()?)))))
}
