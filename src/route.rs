//! A screen, with what its address says to it.

use crate::course::Place;
use crate::engine::Rules;
use crate::explore::Query;
use crate::notation::{Day, Link, LinkError, Screen};
use crate::play::GameLink;
use crate::school::ClassLink;
use crate::sets::{Draft, HandSet, Printing};

#[derive(Clone, Debug)]
pub enum Route {
    /// The solver shows what is wrong with a link beside the part that is right, so it reads its own.
    Solve(Link),
    Play(GameLink),
    Table,
    /// `None` for the map.
    Learn(Option<Place>),
    Teach,
    Hands(Draft),
    Project(Draft),
    Worksheet(Draft, Printing),
    Assign(Draft),
    /// The link may hold a pupil's result.
    Results(Draft, Link),
    Class(ClassLink),
    /// A pupil is told of a damaged link in their own words.
    Set(Result<HandSet, LinkError>),
    Check {
        target: i32,
        rules: Rules,
    },
    Atlas(Query),
    Progress {
        page: usize,
    },
    Settings,
}

impl Route {
    /// A bare address for one of a set's uses means the `last_set` that was open.
    pub fn read(link: &Link, last_set: &Link, today: Day) -> Result<Route, LinkError> {
        let draft = || Draft::from_link(if link.has_parameters() { link } else { last_set });
        Ok(match link.screen()? {
            Screen::Solve => Route::Solve(link.clone()),
            Screen::Play => Route::Play(GameLink::read(link, today)?),
            Screen::Table => Route::Table,
            Screen::Learn => Route::Learn(Place::from_link(link)?),
            Screen::Teach => Route::Teach,
            Screen::Hands => Route::Hands(draft()?),
            Screen::Project => Route::Project(draft()?),
            Screen::Worksheet => Route::Worksheet(draft()?, Printing::from_link(link)?),
            Screen::Assign => Route::Assign(draft()?),
            Screen::Results => Route::Results(Draft::from_link(link)?, link.clone()),
            Screen::Class => Route::Class(ClassLink::read(link)?),
            Screen::Set => Route::Set(HandSet::as_given(link)),
            Screen::Check => Route::Check { target: link.target()?, rules: link.rules()? },
            Screen::Atlas => Route::Atlas(Query::from_link(link)?),
            Screen::Progress => Route::Progress { page: link.page()? },
            Screen::Settings => Route::Settings,
        })
    }
}
