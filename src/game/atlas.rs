//! Every hand of a deck: which to show, in what order, and how they add up.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::deck::{Deck, hands_within};
use super::report::Report;
use crate::engine::difficulty::Level;
use crate::engine::{Card, Preset, Puzzle, Rules, Technique};
use crate::notation::link::{Link, LinkError};
use crate::notation::route::Route;
use crate::notation::{hand, print};

pub fn hands(deck: Deck, target: i32) -> Vec<Puzzle> {
    let hands = hands_within(&deck.cards(), Preset::Classic.hand_size()).into_iter();
    hands.filter_map(|cards| Puzzle::new(cards, target, Rules::default()).ok()).collect()
}

/// All that the atlas's address says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    pub deck: Deck,
    pub target: i32,
    pub filter: Filter,
    pub page: usize,
}

impl Query {
    pub fn from_link(link: &Link) -> Result<Query, LinkError> {
        let filter = Filter {
            holding: hand::read_cards(link.get("holding").unwrap_or_default())?,
            level: link.choice("level", &Level::ALL, Level::key)?,
            technique: link.choice("technique", &Technique::ALL, Technique::key)?,
            show: link.choice("show", &Show::ALL, Show::key)?.unwrap_or(Show::All),
            sort: link.choice("sort", &Sort::ALL, Sort::key)?.unwrap_or(Sort::Cards),
        };
        let deck = link.choice("deck", &Deck::PLAYING, Deck::key)?.unwrap_or(Deck::ToKing);
        Ok(Query { deck, target: link.target()?, filter, page: link.page()? })
    }

    pub fn link(&self) -> Link {
        let Filter { holding, level, technique, show, sort } = &self.filter;
        Link::to(Route::Atlas)
            .with("deck", self.deck.key())
            .with_target(self.target)
            .with("holding", &print::cards(holding, ","))
            .with("level", level.map_or("", Level::key))
            .with("technique", technique.map_or("", Technique::key))
            .with("show", show.key())
            .with("sort", sort.key())
            .with_page(self.page)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Show {
    All,
    Solvable,
    Unsolvable,
    NeedsFractions,
    SingleSolution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Cards,
    Easiest,
    Hardest,
    MostSolutions,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filter {
    /// Cards that the hand must hold, repeats included.
    pub holding: Vec<Card>,
    pub level: Option<Level>,
    pub technique: Option<Technique>,
    pub show: Show,
    pub sort: Sort,
}

impl Filter {
    /// The hands to show, in order. Which are `solved_by` its technique takes a search of its own.
    pub fn apply<'a>(&self, reports: &'a [Report], solved_by: &[Puzzle]) -> Vec<&'a Report> {
        let solved_by: FxHashSet<_> = solved_by.iter().collect();
        let has_technique =
            |report: &&Report| self.technique.is_none() || solved_by.contains(&report.puzzle);
        let mut shown: Vec<_> =
            reports.iter().filter(has_technique).filter(|report| self.admits(report)).collect();
        shown.sort_by_key(|report| {
            let effort = report.rating.map(|rating| i64::from(rating.ms()));
            Reverse(match self.sort {
                Sort::Cards => None,
                Sort::Easiest => effort.map(|effort| -effort),
                Sort::Hardest => effort,
                Sort::MostSolutions => Some(report.solutions as i64),
            })
        });
        shown
    }

    fn admits(&self, report: &Report) -> bool {
        let count =
            |cards: &[Card], card: Card| cards.iter().filter(|&&other| other == card).count();
        self.holding
            .iter()
            .all(|&card| count(report.puzzle.cards(), card) >= count(&self.holding, card))
            && self
                .level
                .is_none_or(|level| report.rating.is_some_and(|rating| rating.level == level))
            && self.show.admits(report)
    }
}

impl Sort {
    pub const ALL: [Sort; 4] = [Sort::Cards, Sort::Easiest, Sort::Hardest, Sort::MostSolutions];

    /// The name in links.
    pub fn key(self) -> &'static str {
        match self {
            Sort::Cards => "cards",
            Sort::Easiest => "easiest",
            Sort::Hardest => "hardest",
            Sort::MostSolutions => "solutions",
        }
    }
}

impl Show {
    pub const ALL: [Show; 5] =
        [Show::All, Show::Solvable, Show::Unsolvable, Show::NeedsFractions, Show::SingleSolution];

    /// The name in links.
    pub fn key(self) -> &'static str {
        match self {
            Show::All => "all",
            Show::Solvable => "solvable",
            Show::Unsolvable => "unsolvable",
            Show::NeedsFractions => "fractions",
            Show::SingleSolution => "single",
        }
    }

    pub fn admits(self, report: &Report) -> bool {
        match self {
            Show::All => true,
            Show::Solvable => report.solutions > 0,
            Show::Unsolvable => report.solutions == 0,
            Show::NeedsFractions => report.needs_fractions,
            Show::SingleSolution => report.solutions == 1,
        }
    }
}

/// How a hand is coloured in the chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Band {
    Rated(Level),
    Unrated,
    Impossible,
}

impl Band {
    /// From the easiest hands to the impossible.
    pub fn all() -> impl Iterator<Item = Band> {
        Level::ALL.map(Band::Rated).into_iter().chain([Band::Unrated, Band::Impossible])
    }

    pub fn of(report: &Report) -> Band {
        match report.rating {
            Some(rating) => Band::Rated(rating.level),
            None if report.solvable() == Some(false) => Band::Impossible,
            None => Band::Unrated,
        }
    }
}

/// The hands whose cards add up to one total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub total: i32,
    pub bands: Vec<Band>,
}

impl Column {
    pub fn count(&self, band: Band) -> usize {
        self.bands.iter().filter(|&&other| other == band).count()
    }
}

/// A column for each total of the cards, from the lowest.
pub fn by_total(reports: &[Report]) -> Vec<Column> {
    let total =
        |report: &Report| report.puzzle.cards().iter().filter_map(|card| card.whole()).sum::<i32>();
    let totals: Vec<i32> = reports.iter().map(total).collect();
    let column = |total| {
        let hands = reports.iter().zip(&totals).filter(|(_, own)| **own == total);
        Column { total, bands: hands.map(|(report, _)| Band::of(report)).collect() }
    };
    let range = totals.iter().min().zip(totals.iter().max());
    range.map(|(&lowest, &highest)| (lowest..=highest).map(column).collect()).unwrap_or_default()
}
